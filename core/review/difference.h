#pragma once

#include "core/review/wording.h"

namespace mw {

/// In words. `before` is empty for a thing that was added, `after` for one that was removed, and both for a list that
/// has a new order.
struct SettingChange : SettingPlace {
    std::string before;
    std::string after;
};

struct CellChange {
    Cell cell;
    std::optional<Cell> was;           ///< Its place on the old board, unless a resize added it.
    std::vector<SettingChange> parts;  ///< By the key of a layer, of a list of fixtures, or of the comments.
};

struct LevelDifference {
    std::vector<CellChange> cells;  ///< Row by row, on the new board.
    std::vector<SettingChange> settings;

    bool empty() const { return cells.empty() && settings.empty(); }
};

/// Empty only if the two save and play alike. After a resize, cells are compared with those that they were.
LevelDifference differenceOf(const Level& before, const Level& after, const Vocabulary& vocabulary = {});
std::vector<SettingChange> differenceOf(const Pack& before, const Pack& after);

/// `Moves: 20 → 25`
std::string sentenceOf(const SettingChange& change);
/// `? → crate; wall right added`
std::string sentenceOf(const CellChange& change);
/// `3 cells and 1 setting`, or `nothing`.
std::string summaryOf(const LevelDifference& difference);

}  // namespace mw
