#include "core/edit/rule_presets.h"

#include <gtest/gtest.h>

#include "core/formats/pack_json.h"
#include "core/modes/game.h"

namespace mw {
namespace {

TEST(RulePresets, EachDemonstrationIsLegalAndEndsInABlast) {
    for (const RulePreset& preset : rulePresets()) {
        Turn turn;
        Game game(demonstrationOf(preset), 0, &turn);
        EXPECT_TRUE(turn.steps.empty()) << preset.title;
        for (const Move& move : preset.moves) EXPECT_EQ(game.play(move, &turn), std::nullopt) << preset.title;
        const auto blasts = [](const Step& step) { return !step.blasts.empty(); };
        EXPECT_TRUE(std::any_of(turn.steps.begin(), turn.steps.end(), blasts)) << preset.title;
    }
}

TEST(RulePresets, EachPackHasItsElementsAndSurvivesASave) {
    EXPECT_EQ(packOf(rulePresets().front()), Pack{});
    for (const RulePreset& preset : rulePresets()) {
        const Pack pack = packOf(preset);
        const Level level = blankLevel(preset.mode, 1, 1, PackRef(pack));
        EXPECT_EQ(level.rules, preset.rules);
        for (const char* name : preset.elements) EXPECT_NE(findElement(level, name), nullptr) << name;
        EXPECT_EQ(readPack(writePack(pack))->pack, pack) << preset.title;
    }
}

}  // namespace
}  // namespace mw
