#include "core/rules/recorder.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace mw {
namespace {

constexpr int kNoMotion = -1;

int cellsApart(Cell a, Cell b) {
    return std::max(std::abs(a.row - b.row), std::abs(a.column - b.column));
}

/// Whether a piece passes `middle` without turning, waiting or jumping.
bool passesThrough(const Motion::Stop& first, const Motion::Stop& middle, const Motion::Stop& last) {
    const int before = middle.tick - first.tick;
    const int after = last.tick - middle.tick;
    return !middle.portal && !last.portal &&
           (middle.cell.row - first.cell.row) * after == (last.cell.row - middle.cell.row) * before &&
           (middle.cell.column - first.cell.column) * after == (last.cell.column - middle.cell.column) * before;
}

void addStop(std::vector<Motion::Stop>& path, const Motion::Stop& stop) {
    if (path.size() >= 2 && passesThrough(path[path.size() - 2], path.back(), stop)) path.pop_back();
    path.push_back(stop);
}

}  // namespace

Recorder::Recorder(const Tables& tables, Look look, std::optional<Move> move, Turn& turn)
    : tables_(tables),
      look_(std::move(look)),
      turn_(turn),
      before_(look_(isWhole())),
      motionAt_(tables.geometry.size(), kNoMotion),
      freeAt_(tables.geometry.size(), 0) {
    turn_ = {.detail = turn_.detail, .move = move, .before = before_};
}

void Recorder::sortCells(std::vector<Cell>& cells) {
    std::sort(cells.begin(), cells.end());
}

int Recorder::motionOn(int cell) {
    if (motionAt_[cell] != kNoMotion) return std::exchange(motionAt_[cell], kNoMotion);
    step_.motions.push_back({.path = {{tables_.geometry.cellAt(cell), 0}}});
    return static_cast<int>(step_.motions.size()) - 1;
}

// The rules move pieces in whatever order is fastest. Sending each as soon as its way is clear gives them the timing
// of a real fall.
void Recorder::travel(int motion, int to, bool byPortal) {
    std::vector<Motion::Stop>& path = step_.motions[motion].path;
    const Motion::Stop last = path.back();
    const Cell target = tables_.geometry.cellAt(to);
    const int duration = byPortal ? 1 : cellsApart(last.cell, target);
    const int departure = std::max(last.tick, freeAt_[to] - duration);
    if (departure > last.tick) addStop(path, {last.cell, departure});
    addStop(path, {target, departure + duration, byPortal});
    freeAt_[to] = departure + duration + 1;
    if (before_.board.contains(last.cell) && !(step_.motions[motion].spawned && last.tick == 0))
        freeAt_[tables_.geometry.indexOf(last.cell)] = departure + 1;
    motionAt_[to] = motion;
}

void Recorder::moved(int from, int to) {
    hasMoved_ = true;
    if (isWhole()) travel(motionOn(from), to, false);
}

void Recorder::fell(int from, int to) {
    hasMoved_ = hasMoved_ || from != to;
    while (isWhole() && from != to) {
        const int next = tables_.streams.nodes[from].follower;
        travel(motionOn(from), next, tables_.streams.nodes[next].byPortal);
        from = next;
    }
}

void Recorder::entered(int to) {
    hasMoved_ = true;
    if (!isWhole()) return;
    const int source = tables_.streams.nodes[to].source;
    const Cell outside = neighbor(tables_.geometry.cellAt(source), opposite(tables_.streams.nodes[source].direction));
    step_.motions.push_back({.spawned = true, .path = {{outside, 0}}});
    travel(static_cast<int>(step_.motions.size()) - 1, source, false);
    fell(source, to);
}

void Recorder::rearranged(const std::vector<int>& from, const std::vector<int>& to) {
    constexpr int kShuffleTicks = 4;
    hasMoved_ = hasMoved_ || from != to;
    if (!isWhole()) return;
    const Geometry& geometry = tables_.geometry;
    const int ticks = from.size() > 2 ? kShuffleTicks : 1;
    for (std::size_t index = 0; index < from.size(); ++index)
        if (from[index] != to[index])
            step_.motions.push_back({.path = {{geometry.cellAt(from[index]), 0}, {geometry.cellAt(to[index]), ticks}}});
}

void Recorder::conveyed(int from, int to) {
    hasMoved_ = true;
    const Cell start = tables_.geometry.cellAt(from);
    const Cell end = tables_.geometry.cellAt(to);
    constexpr int kTicks = 3;
    const bool jumps = std::abs(start.row - end.row) + std::abs(start.column - end.column) > 1;
    if (isWhole()) step_.motions.push_back({.path = {{start, 0}, {end, kTicks, jumps}}});
}

SharedToken Recorder::shared(const Token& token) {
    for (const SharedToken& known : tokens_)
        if (*known == token) return known;
    return tokens_.emplace_back(token);
}

std::vector<Change> Recorder::changesTo(const Board& board) {
    std::vector<Change> changes;
    const std::vector<Cell> cells = board.pieces.cells();
    for (const Layer layer : kLayers)
        for (const Cell cell : cells) {
            const Token& before = before_.board.layer(layer)[cell];
            const Token& after = board.layer(layer)[cell];
            if (before != after) changes.push_back({cell, layer, shared(before), shared(after)});
        }
    changes.shrink_to_fit();
    return changes;
}

void Recorder::describeBoard(const Board& board) {
    if (step_.motions.empty()) {
        step_.changes = changesTo(board);
        return;
    }
    for (Motion& motion : step_.motions)
        motion.piece = shared(motion.spawned ? board.pieces[motion.path.back().cell]
                                             : before_.board.pieces[motion.path.front().cell]);
    step_.motions.shrink_to_fit();
    applyStep(step_, before_.board);
    step_.adjustments = changesTo(board);
    std::fill(motionAt_.begin(), motionAt_.end(), kNoMotion);
    std::fill(freeAt_.begin(), freeAt_.end(), 0);
}

void Recorder::endStep(StepKind kind, int round) {
    Snapshot now = look_(isWhole());
    if (isWhole())
        describeBoard(now.board);
    else
        step_ = {.strikes = std::move(step_.strikes), .act = std::move(step_.act)};
    step_.kind = step_.act ? StepKind::Behavior : kind;
    step_.round = round;
    step_.score = now.score - before_.score;
    step_.after = static_cast<const Standing&>(now);
    turn_.steps.push_back(std::exchange(step_, {}));
    before_ = std::move(now);
    hasMoved_ = false;
}

void Recorder::endMotions(StepKind kind, int round) {
    if (hasMoved_) endStep(kind, round);
}

}  // namespace mw
