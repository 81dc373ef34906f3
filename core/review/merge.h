#pragma once

#include "core/model/pack.h"
#include "core/review/wording.h"

namespace mw {

/// Something that both sides changed, each in its own way. The three values are in words, and may be empty.
struct MergeConflict : SettingPlace {
    std::vector<Cell> cells;
    std::string base;
    std::string ours;
    std::string theirs;
    std::string outcome = "ours is kept";
};

struct MergedLevel {
    Level level;
    std::vector<MergeConflict> conflicts;
};

/// Joins two edits of `base`, all three in one pack. The result can be saved and opened if `ours` can, and each change
/// that it lacks is in a conflict.
MergedLevel mergeLevels(const Level& base, const Level& ours, const Level& theirs);

struct MergedPack {
    Pack pack;
    std::vector<MergeConflict> conflicts;
};

/// Joins two edits of a pack's settings in the same way. Two edits that each fit may together be more than a file
/// holds.
MergedPack mergePacks(const Pack& base, const Pack& ours, const Pack& theirs);

/// `Moves: was 20, ours 25, theirs 30; ours is kept`
std::string sentenceOf(const MergeConflict& conflict);

}  // namespace mw
