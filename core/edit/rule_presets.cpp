#include "core/edit/rule_presets.h"

#include <algorithm>

#include "core/edit/block.h"
#include "core/edit/library.h"

namespace mw {
namespace {

Rules changedRules(Mode mode, void (*change)(Rules&)) {
    Rules rules = defaultRules(mode);
    change(rules);
    return rules;
}

}  // namespace

const std::vector<RulePreset>& rulePresets() {
    constexpr const char* kBombInARun = "4 2 3 5 4\n3 5 1 2 3\n1 1+bomb 4 3 5\n5 3 2 4 2\n2 4 5 2 3";
    const Move intoTheRun = Move::pair({1, 2}, {2, 2});
    const Move lowTap = Move::tap({4, 2});
    const std::vector<const char*> forBlast{"balloon", "duck", "bubble", "bulb", "paintbox"};
    static const std::vector<RulePreset> presets{
        {"standard",
         "Standard rules",
         "Each mode's own rules, and no elements but the built-in ones.",
         Mode::Swap,
         defaultRules(Mode::Swap),
         {},
         "4 2 3 5 4\n3 5 1 2 3\n1 1+row 4 3 5\n5 3 2 4 2\n2 4 5 2 3",
         {intoTheRun}},
        {"coloredSpecials",
         "Coloured specials",
         "A classic match-3. Specials keep their colour and fire in a match, and a bomb goes off twice.",
         Mode::Swap,
         changedRules(Mode::Swap, [](Rules& rules) { rules.bombTwice = true; }),
         {"jelly", "moss", "cage", "acorn", "fuse", "cake"},
         kBombInARun,
         {intoTheRun}},
        {"powerUps",
         "Power-ups",
         "A modern match-3. Power-ups have no colour and fire at a tap or a swap, and a square leaves a flyer.",
         Mode::Swap,
         changedRules(Mode::Swap,
                      [](Rules& rules) {
                          rules.colorlessSpecials = rules.swapFires = rules.tapFires = rules.flyers = true;
                          rules.bombRadius = 2;
                          rules.bigBombRadius = 4;
                      }),
         {"egg", "cupboard", "postbox", "bush", "safe", "curtain"},
         "2 4 3 5 4\n3 5 4 2 3\n4 2 5 1 5\n5 1 1 4 2\ncolumn 1 3 1 3",
         {Move::pair({4, 3}, {4, 2}), Move::tap({4, 0})}},
        {"rocketsAtFour",
         "Rockets at four",
         "A generous tap-to-blast game. A group of four leaves a rocket that clears a line.",
         Mode::Blast,
         changedRules(Mode::Blast, [](Rules& rules) { rules.lineAt = 4; }),
         forBlast,
         "2 3 4 2 3\n4 2 3 4 2\n3 4 2 3 4\n2 3 1 2 3\n4 1 1 1 2",
         {lowTap, lowTap}},
        {"rocketsAtFive",
         "Rockets at five",
         "A classic tap-to-blast game. Five tiles leave a rocket, seven a bomb and nine a rainbow.",
         Mode::Blast,
         defaultRules(Mode::Blast),
         forBlast,
         "2 3 4 2 3\n4 2 3 4 2\n3 4 2 3 4\n2 3 1 2 3\n4 1 1 1 1",
         {lowTap, lowTap}},
        {"plusBombs",
         "Plus-shaped bombs",
         "A match-3 battler. A bomb clears only its four neighbours, so each one aims at few enemies.",
         Mode::Battle,
         changedRules(Mode::Battle, [](Rules& rules) { rules.bombShape = BombShape::Diamond; }),
         {"moss", "cage", "fuse"},
         kBombInARun,
         {intoTheRun}},
    };
    return presets;
}

Pack packOf(const RulePreset& preset) {
    Pack pack;
    pack.rulesFor(preset.mode) = preset.rules;
    for (const char* name : preset.elements)
        for (Element& element : libraryElements(name))
            if (std::find(pack.elements.begin(), pack.elements.end(), element) == pack.elements.end())
                pack.elements.push_back(std::move(element));
    return pack;
}

Level demonstrationOf(const RulePreset& preset) {
    // Enemies would leave the board too small to read.
    Level level = blankLevel(hasCombat(preset.mode) ? Mode::Swap : preset.mode, 1, 1);
    level.rules = preset.rules;
    level.board = parseTable(preset.board, level)->level.board;
    return level;
}

}  // namespace mw
