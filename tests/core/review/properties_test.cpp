#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/edit/comments.h"
#include "core/formats/level_json.h"
#include "core/review/difference.h"
#include "core/review/merge.h"
#include "tests/core/review/edits.h"

namespace mw::test {
namespace {

constexpr int kReviewCases = 120;

std::vector<std::array<Level, 3>> editedLevels(bool reshapes) {
    std::vector<std::array<Level, 3>> cases;
    for (int seed = 0; seed < kReviewCases; ++seed) {
        Random random(seed);
        const Level base = savedWildLevel(kModes[seed % kModes.size()], random);
        const Level other = savedWildLevel(base.mode, random);
        auto& versions = cases.emplace_back();
        versions[0] = editedAtRandom(base, other, random, false);
        for (const int side : {1, 2}) versions[side] = editedAtRandom(versions[0], other, random, reshapes);
    }
    return cases;
}

void forEachEditedLevel(bool reshapes, const std::function<void(const Level&, const Level&, const Level&)>& check) {
    static std::map<bool, std::vector<std::array<Level, 3>>> made;
    if (!made.contains(reshapes)) made[reshapes] = editedLevels(reshapes);
    for (int seed = 0; seed < kReviewCases && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        std::apply(check, made[reshapes][seed]);
    }
}

std::multiset<std::string> sentencesBetween(const Level& before, const Level& after) {
    const LevelDifference difference = differenceOf(before, after);
    std::multiset<std::string> sentences;
    for (const SettingChange& change : difference.settings) sentences.insert(sentenceOf(change));
    for (const CellChange& change : difference.cells) sentences.insert(toText(change.cell) + ' ' + sentenceOf(change));
    return sentences;
}

TEST(ReviewProperties, TwoLevelsDifferJustWhenTheirFilesDo) {
    forEachEditedLevel(true, [](const Level& base, const Level& ours, const Level& theirs) {
        EXPECT_TRUE(differenceOf(ours, ours).empty());
        for (const Level* other : {&base, &theirs}) {
            const LevelDifference difference = differenceOf(*other, ours);
            EXPECT_EQ(difference.empty(), writeLevel(*other) == writeLevel(ours))
                << writeLevel(*other) << writeLevel(ours);
            for (const CellChange& change : difference.cells)
                for (const SettingChange& part : change.parts) EXPECT_NE(part.before, part.after);
        }
    });
}

TEST(ReviewProperties, OneEditOrTheSameTwiceMergesToItself) {
    forEachEditedLevel(true, [](const Level& base, const Level& edited, const Level&) {
        for (const MergedLevel& merged :
             {mergeLevels(base, edited, base), mergeLevels(base, base, edited), mergeLevels(base, edited, edited)}) {
            EXPECT_EQ(writeLevel(merged.level), writeLevel(edited));
            for (const MergeConflict& conflict : merged.conflicts) ADD_FAILURE() << sentenceOf(conflict);
        }
    });
}

TEST(ReviewProperties, EveryMergeOpensAsItself) {
    int clashes = 0;
    forEachEditedLevel(true, [&](const Level& base, const Level& ours, const Level& theirs) {
        const MergedLevel merged = mergeLevels(base, ours, theirs);
        const Result<LoadedLevel> loaded = readLevel(writeLevel(merged.level));
        ASSERT_TRUE(loaded) << loaded.error().message;
        EXPECT_TRUE(loaded->level == merged.level);
        EXPECT_EQ(merged.conflicts.empty(), mergeLevels(base, theirs, ours).conflicts.empty());
        clashes += merged.conflicts.empty() ? 0 : 1;
    });
    EXPECT_GT(clashes, kReviewCases / 20);
    EXPECT_LT(clashes, kReviewCases / 2);
}

TEST(ReviewProperties, AMergeWithoutConflictsHasEveryEditedCellAndComment) {
    forEachEditedLevel(false, [](const Level& base, const Level& ours, const Level& theirs) {
        const MergedLevel merged = mergeLevels(base, ours, theirs);
        if (!merged.conflicts.empty()) return;
        for (const Cell cell : base.board.pieces.cells()) {
            for (const Layer layer : kLayers) {
                const Token& our = ours.board.layer(layer)[cell];
                const Token& their = theirs.board.layer(layer)[cell];
                const Token& old = base.board.layer(layer)[cell];
                EXPECT_TRUE(our == old || their == old || our == their);
                EXPECT_TRUE(merged.level.board.layer(layer)[cell] == (our == old ? their : our));
            }
            for (const Level* side : {&ours, &theirs})
                EXPECT_TRUE(commentAt(*side, cell) == commentAt(base, cell) ||
                            commentAt(merged.level, cell).find(commentAt(*side, cell)) != std::string::npos);
        }
    });
}

TEST(ReviewProperties, AMergeWithoutConflictsHasEveryEditedValue) {
    forEachEditedLevel(false, [](const Level& base, const Level& ours, const Level& theirs) {
        const MergedLevel merged = mergeLevels(base, ours, theirs);
        if (!merged.conflicts.empty()) return;
        const std::multiset<std::string> made = sentencesBetween(base, merged.level);
        for (const Level* side : {&ours, &theirs})
            for (const SettingChange& change : differenceOf(base, *side).settings) {
                // The other side may have renumbered a list's items, or added to an unknown key.
                const bool isFixed = change.key.find('[') == std::string::npos && !change.key.ends_with("studio") &&
                                     !change.after.empty();
                EXPECT_TRUE(!isFixed || made.contains(sentenceOf(change))) << sentenceOf(change);
            }
    });
}

}  // namespace
}  // namespace mw::test
