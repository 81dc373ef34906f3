#pragma once

#include <functional>
#include <vector>

#include "core/model/turn.h"
#include "core/rules/plan.h"

namespace mw {

/// Turns what the rules do into the steps of a Turn. It only watches: a game plays the same without one.
class Recorder {
public:
    /// Gives the game as it stands.
    using Look = std::function<Snapshot(bool withBoard)>;

    /// Starts `turn` afresh, in the detail that it asks for.
    Recorder(const Tables& tables, Look look, std::optional<Move> move, Turn& turn);

    /// The step being built.
    Step& step() { return step_; }

    /// A piece goes straight from one cell to another.
    void moved(int from, int to);
    /// A piece follows its stream.
    void fell(int from, int to);
    /// A new piece follows its stream from the source.
    void entered(int to);
    /// Pieces change places all at once: the one on `from[i]` goes to `to[i]`.
    void rearranged(const std::vector<int>& from, const std::vector<int>& to);

    /// A piece rides a conveyor.
    void conveyed(int from, int to);

    /// A step that has an `act` is of the kind Behavior, whatever it did.
    void endStep(StepKind kind, int round);
    /// Ends the step only if a piece has moved in it.
    void endMotions(StepKind kind, int round);
    void markCapped() { turn_.capped = true; }

    /// Row by row.
    template <class Cells>
    std::vector<Cell> cellsOf(const Cells& set) const {
        return isWhole() ? listCells(tables_.geometry, set) : std::vector<Cell>();
    }

    template <class Cells>
    static std::vector<Cell> listCells(const Geometry& geometry, const Cells& set) {
        std::vector<Cell> cells;
        cells.reserve(set.count());
        set.forEach([&](int cell) { cells.push_back(geometry.cellAt(cell)); });
        sortCells(cells);
        return cells;
    }

private:
    static void sortCells(std::vector<Cell>& cells);
    bool isWhole() const { return turn_.detail == Turn::Detail::Whole; }
    int motionOn(int cell);
    void travel(int motion, int to, bool byPortal);
    SharedToken shared(const Token& token);
    std::vector<Change> changesTo(const Board& board);
    void describeBoard(const Board& board);

    const Tables& tables_;
    Look look_;
    Turn& turn_;
    Snapshot before_;
    Step step_;
    bool hasMoved_ = false;
    std::vector<SharedToken> tokens_;
    std::vector<int> motionAt_;  ///< By cell: the motion of the piece that is there now.
    std::vector<int> freeAt_;    ///< By cell: the first tick at which another piece may arrive.
};

}  // namespace mw
