#include "core/edit/elements.h"

#include "core/base/random.h"
#include "core/edit/library.h"
#include "core/edit/script.h"
#include "tests/core/edit/boards.h"

namespace mw::editing {
namespace {

Level levelWithEggs() {
    return levelFrom(R"({"mode": "swap",
        "goals": [{"type": "collect", "target": "egg", "count": 3}, {"type": "score", "count": 9}],
        "elements": [{"name": "egg", "hits": 2, "hitBySpecial": true, "falls": true},
                     {"name": "hen", "hits": 1, "leaves": "egg", "emits": "egg:5"}],
        "board": {"pieces": ["egg egg:5 hen crate"], "floor": [". ice . ."],
                  "spawners": [{"cell": {"row": 0, "column": 0}, "choices": [{"piece": "?"}, {"piece": "egg"}]}]},
        "script": {"refills": [{"lane": 1, "pieces": "egg 2"}]},
        "names": [{"type": "element", "target": "egg", "key": "EGG"},
                  {"type": "element", "target": "egg:2", "picture": "whole.png"}]})");
}

TEST(ElementEdits, AllThatNamesAnElementFollowsItsNameAndHits) {
    const Level before = levelWithEggs();
    Element nut = before.elements[0];
    nut.name = "nut";
    nut.hits = 3;
    const Level level = withElement(before, nut, "egg");
    EXPECT_EQ(rowsOf(level), Rows{"nut nut:5 hen crate"});
    EXPECT_EQ(level.goals[0].target, "nut");
    EXPECT_EQ(level.elements[1].leaves, "nut");
    EXPECT_EQ(level.elements[1].emits, "nut:5");
    EXPECT_EQ(level.board.spawners[0].choices[1].piece, nut.token());
    EXPECT_EQ(refillText(level, 1), "nut 2");
    EXPECT_EQ(level.names[0].target, "nut");
    EXPECT_EQ(level.names[1].target, "nut:2");
}

TEST(ElementEdits, CopiesMoveToANewLayerWhereItIsFree) {
    const Level level = withElement(levelWithEggs(), {.name = "egg", .layer = Layer::Floor}, "egg");
    EXPECT_EQ(rowsOf(level), Rows{"? ? hen crate"});
    EXPECT_EQ(rowsOf(level, Layer::Floor), Rows{"egg ice . ."});
    EXPECT_EQ(refillText(level, 1), "? 2");
    EXPECT_EQ(level.elements[1].leaves, "");
}

TEST(ElementEdits, DeletingTakesAllThatNamesItAlong) {
    const Level level = withoutElement(levelWithEggs(), "egg");
    EXPECT_EQ(rowsOf(level), Rows{"? ? hen crate"});
    EXPECT_EQ(level.goals.size(), 1U);
    EXPECT_EQ(level.board.spawners[0].choices.size(), 1U);
    EXPECT_EQ(writeLevel(level).find("egg"), std::string::npos);
}

TEST(ElementEdits, DeletingAnOverrideBringsTheBuiltInOneBack) {
    const Level before = levelWithEggs();
    const Level changed = withElement(before, {.name = "crate", .hits = 4}, "crate");
    EXPECT_EQ((changed.board.pieces[{0, 3}].hits), 4);
    EXPECT_EQ(withoutElement(changed, "crate"), before);
}

TEST(ElementEdits, AnySeriesOfEditsLeavesALevelThatIsReadBack) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Random random(seed, Stream::Deal);
        Level level = levelWithEggs();
        for (int edit = 0; edit < 6; ++edit) {
            const std::vector<const Element*> known = availableElements(level);
            const std::string name = known[random.below(static_cast<int>(known.size()))]->name;
            Element element = elementLibrary()[random.below(static_cast<int>(elementLibrary().size()))].element;
            element.name = random.below(2) == 0 ? name : freeElementName(level, element.name);
            level = random.below(4) == 0 ? withoutElement(level, name) : withElement(level, element, name);
            ASSERT_EQ(levelFrom(writeLevel(level)), level) << "seed " << seed;
        }
    }
}

}  // namespace
}  // namespace mw::editing
