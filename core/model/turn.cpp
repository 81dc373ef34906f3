#include "core/model/turn.h"

namespace mw {

const Token& SharedToken::operator*() const {
    static const Token empty;
    return token_ ? *token_ : empty;
}

void applyStep(const Step& step, Board& board) {
    for (const Motion& motion : step.motions)
        if (!motion.spawned) board.pieces[motion.path.front().cell] = {};
    for (const Motion& motion : step.motions) board.pieces[motion.path.back().cell] = *motion.piece;
    for (const auto* changes : {&step.changes, &step.adjustments})
        for (const Change& change : *changes) board.layer(change.layer)[change.cell] = *change.after;
}

void applyStep(const Step& step, Snapshot& snapshot) {
    applyStep(step, snapshot.board);
    static_cast<Standing&>(snapshot) = step.after;
}

Snapshot snapshotAfter(const Turn& turn, std::size_t steps) {
    Snapshot snapshot = turn.before;
    for (std::size_t index = 0; index < steps; ++index) applyStep(turn.steps[index], snapshot);
    return snapshot;
}

}  // namespace mw
