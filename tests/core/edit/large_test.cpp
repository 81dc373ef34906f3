#include "core/edit/large.h"

#include "core/base/random.h"
#include "core/edit/block.h"
#include "core/edit/convert.h"
#include "core/edit/elements.h"
#include "core/edit/timers.h"
#include "tests/core/edit/boards.h"

namespace mw::editing {
namespace {

Level yardWith(const Rows& rows) {
    std::string list;
    for (const std::string& row : rows) list += (list.empty() ? "\"" : ", \"") + row + '"';
    return levelFrom(R"({"mode": "swap", "elements": [
        {"name": "safe", "width": 2, "height": 2, "hits": 3,
         "behaviors": [{"on": "break", "do": "place", "choices": [{"piece": "fuse"}, {"piece": "?+fuse"}, {"piece": "rug"}]}]},
        {"name": "log", "width": 3, "timer": 4, "behaviors": [{"on": "timer", "do": "become", "piece": "safe"}]},
        {"name": "fuse", "layer": "rider", "timer": 9,
         "behaviors": [{"on": "break", "do": "hit", "area": "board", "target": "safe"}]},
        {"name": "rug", "layer": "floor", "width": 2, "height": 3},
        {"name": "veil", "layer": "cover", "width": 2}],
        "board": {"pieces": [)" +
                     list + "]}}");
}

Ink inkNamed(const Level& level, const std::string& name) {
    const Element& element = *findElement(level, name);
    return {element.layer, element.token()};
}

TEST(LargeEdits, ACopyIsPaintedWholeOrNotAtAll) {
    const Level level = yardWith({"? ? ? #", "? ? ? ?"});
    const Ink safe = inkNamed(level, "safe");
    EXPECT_EQ(rowsOf(painted(level, {{0, 1}}, safe)), (Rows{"? safe + #", "? + + ?"}));
    for (const Cell corner : {Cell{0, 2}, Cell{1, 0}, Cell{-1, 0}}) EXPECT_EQ(painted(level, {corner}, safe), level);
    EXPECT_EQ(painted(level, {{0, 0}}, safe, {Layer::Floor}), level);
    EXPECT_EQ(rowsOf(withCopies(level, {{{0, 0}, 3, 2}}, safe)), (Rows{"safe:width=3 + + #", "+ + + ?"}));
}

TEST(LargeEdits, ImagesNeverOverlapAndAStrokeOverTheAxisStaysSymmetric) {
    const Board five = yardWith({"? ? ? ? ?", "? ? ? ? ?"}).board;
    EXPECT_EQ(placesIn({{0, 0}}, 2, 2, Symmetry::LeftRight, five),
              (std::vector<Bounds>{{{0, 0}, 2, 2}, {{0, 3}, 2, 2}}));
    EXPECT_EQ(placesIn({{0, 1}}, 2, 2, Symmetry::LeftRight, five), (std::vector<Bounds>{{{0, 1}, 2, 2}}));
    EXPECT_EQ(placesIn(five.pieces.cells(), 2, 2, Symmetry::LeftRight, five),
              (std::vector<Bounds>{{{0, 0}, 2, 2}, {{0, 3}, 2, 2}}));
}

TEST(LargeEdits, LosingOneCellTakesAllOfIt) {
    const Level level = yardWith({"safe + 1", "+ + 2"});
    EXPECT_EQ(rowsOf(erased(level, {{1, 1}})), (Rows{"? ? 1", "? ? 2"}));
    EXPECT_EQ(rowsOf(peeled(level, {{0, 1}})), (Rows{"? ? 1", "? ? 2"}));
    EXPECT_EQ(rowsOf(painted(level, {{1, 1}}, {.token = Token::hole()})), (Rows{"? ? 1", "? # 2"}));
    EXPECT_EQ(rowsOf(painted(level, {{0, 1}}, inkNamed(level, "safe"))), (Rows{"? safe +", "? + +"}));
    EXPECT_EQ(rowsOf(resized(level, 3, 1)), Rows{"? ? 1"});
    EXPECT_EQ(rowsOf(withoutColumns(level, 0)), (Rows{"? 1", "? 2"}));
    const Level veiled = painted(level, {{0, 1}}, inkNamed(level, "veil"));
    EXPECT_EQ(rowsOf(veiled, Layer::Cover), (Rows{". veil +", ". . ."}));
    EXPECT_EQ(rowsOf(painted(veiled, {{0, 2}}, {.token = Token::hole()}), Layer::Cover), (Rows{". . .", ". . ."}));
}

TEST(LargeEdits, ItIsFlippedTurnedAndPartedWhole) {
    const Level level = yardWith({"log + + 1", "2 safe + 3", "4 + + 5"});
    EXPECT_EQ(rowsOf(transformed(level, Transform::FlipLeftRight)), (Rows{"1 log + +", "3 safe + 2", "5 + + 4"}));
    EXPECT_EQ(rowsOf(transformed(level, Transform::RotateRight)),
              (Rows{"4 2 log:width=1:height=3", "safe + +", "+ + +", "5 3 1"}));
    EXPECT_EQ(transformed(transformed(level, Transform::RotateRight), Transform::RotateLeft), level);
    EXPECT_EQ(rowsOf(withRowInserted(level, 2)), (Rows{"log + + 1", "2 safe + 3", "? + + ?", "4 ? ? 5"}));
}

TEST(LargeEdits, ItIsPickedSelectedAndFilledFromAnyOfItsCells) {
    const Level level = yardWith({"safe + 1", "+ + 2"});
    const Region whole = boxRegion({0, 0}, {1, 1});
    EXPECT_EQ(topInk(level.board, {1, 1}), inkNamed(level, "safe"));
    EXPECT_EQ(withWholeElements({{1, 1}}, level.board), whole);
    EXPECT_EQ(floodRegion(level.board, {1, 0}, Layer::Pieces), whole);
    EXPECT_EQ(rowsOf(replaced(level, {{0, 1}}, inkNamed(level, "safe"), {.token = Token::tile(3)})),
              (Rows{"3 3 1", "3 3 2"}));
}

TEST(LargeEdits, ItIsPastedWithItsDefinitionAndAsATable) {
    Level level = yardWith({"safe + 1+fuse:timer=5", "+ + 2"});
    level = painted(level, {{1, 1}}, inkNamed(level, "veil"));
    const Block block = copied(level, level.board.pieces.cells());
    const Level other = levelWith({"? ? ? ? ? ?", "? ? ? ? ? ?"});
    const Level twice = pasted(other, block, {}, LayerSet::all(), Symmetry::LeftRight);
    EXPECT_EQ(rowsOf(twice), (Rows{"safe + 1+fuse:timer=5 1+fuse:timer=5 safe +", "+ + 2 2 + +"}));
    EXPECT_NE(findElement(twice, "rug"), nullptr);
    EXPECT_EQ(rowsOf(pasted(other, block, {0, 5})), rowsOf(other));
    EXPECT_EQ(toTable(block), "safe\t+\t1+fuse:timer=5\n+\t+|veil\t2\n");
    EXPECT_EQ(parseTable(toTable(block), level)->level.board, block.level.board);
}

TEST(RiderEdits, ARiderNeedsATileAndComesOffFirst) {
    const Level bare = yardWith({"? 2 3+bomb crate #"});
    const Ink fuse = inkNamed(bare, "fuse");
    const Level level = painted(bare, bare.board.pieces.cells(), fuse);
    EXPECT_EQ(rowsOf(level), Rows{"?+fuse 2+fuse 3+fuse crate #"});
    EXPECT_EQ(painted(bare, {{0, 1}}, fuse, {Layer::Floor, Layer::Rider}), bare);
    EXPECT_EQ(topInk(level.board, {0, 1}), fuse);
    EXPECT_EQ(inksIn(level.board, {{0, 1}}).back(), fuse);
    EXPECT_EQ(sameRegion(level.board, {0, 1}, Layer::Rider), boxRegion({0, 0}, {0, 2}));
    EXPECT_EQ(rowsOf(peeled(level, {{0, 1}})), Rows{"?+fuse 2 3+fuse crate #"});
}

TEST(TimerEdits, OnlyCopiesWithATimerChangeAndEachAsAWhole) {
    const Level level = yardWith({"log + + 2+fuse:timer=2/9 crate"});
    EXPECT_EQ(timerIn(level.board, {{0, 3}, {0, 4}}), 2);
    EXPECT_EQ(timerIn(level.board, {{0, 4}}), std::nullopt);
    EXPECT_EQ(rowsOf(withTimers(level, boxRegion({0, 2}, {0, 4}), 7)), Rows{"log:timer=7 + + 2+fuse:timer=7 crate"});
    EXPECT_EQ(rowsOf(withTimers(level, {{0, 3}}, -3)), Rows{"log + + 2+fuse:timer=1 crate"});
}

TEST(LargeEdits, CopiesFollowANewSizeWhereTheyHaveRoom) {
    const Level level = yardWith({"safe + ? safe +", "+ + ? + +"});
    Element wide = *findElement(level, "safe");
    wide.name = "vault";
    wide.width = 3;
    const Level after = withElement(level, wide, "safe");
    EXPECT_EQ(rowsOf(after), (Rows{"vault + + vault:width=2 +", "+ + + + +"}));
    EXPECT_EQ(findElement(after, "fuse")->behaviors.at(0).target, "vault");
    EXPECT_EQ(findElement(after, "log")->behaviors.at(0).piece, "vault");
    const Level gone = withoutElement(level, "safe");
    EXPECT_EQ(rowsOf(gone), (Rows{"? ? ? ? ?", "? ? ? ? ?"}));
    EXPECT_TRUE(findElement(gone, "fuse")->behaviors.empty() && findElement(gone, "log")->behaviors.empty());
}

TEST(RiderEdits, TilesAndChoicesFollowARidersNameAndTimer) {
    const Level level = yardWith({"1+fuse 2+fuse:timer=3"});
    Element wick = *findElement(level, "fuse");
    wick.name = "wick";
    wick.timer = 6;
    const auto choicesIn = [](const Level& it) {
        Rows pieces;
        for (const PieceChoice& choice : findElement(it, "safe")->behaviors.at(0).choices)
            pieces.push_back(choice.piece);
        return pieces;
    };
    const Level renamed = withElement(level, wick, "fuse");
    EXPECT_EQ(rowsOf(renamed), Rows{"1+wick 2+wick:timer=3"});
    EXPECT_EQ(choicesIn(renamed), (Rows{"wick", "?+wick", "rug"}));
    EXPECT_EQ(rowsOf(withoutElement(level, "fuse")), Rows{"1 2"});
    EXPECT_EQ(choicesIn(withoutElement(level, "fuse")), (Rows{"?", "rug"}));
}

/// One edit of any kind, anywhere.
class EditDrawer {
public:
    explicit EditDrawer(std::uint64_t seed) : random_(seed) {}

    Level edited(const Level& level, int kind) {
        const Cell corner = cellOn(level);
        const Region box = boxRegion(corner, cellOn(level));
        const LayerSet layers =
            random_.below(4) == 0 ? LayerSet::all().except({kLayers[random_.below(3)]}) : LayerSet::all();
        const auto turn = static_cast<Transform>(random_.below(4));
        const auto symmetry = static_cast<Symmetry>(random_.below(5));
        const Ink ink = inkFor(level);
        switch (kind) {
        case 0: return painted(level, box, ink, layers);
        case 1: return withCopies(level, placesAmong({boundsOf(box)}, symmetry, level.board), ink, layers);
        case 2: return peeled(level, {corner}, layers);
        case 3: return erased(level, {corner}, layers);
        case 4: return resized(level, 3 + corner.row, 3 + corner.column, Anchor::Middle, Anchor::End);
        case 5: return withColumnInserted(withRowInserted(level, corner.row), corner.column);
        case 6: return withoutRows(withoutColumns(level, corner.column), corner.row);
        case 7: return transformed(level, turn);
        case 8: return relocated(level, box, transformInPlace(box, turn, level.board), layers);
        case 9: return pasted(level, transformed(copied(level, box), turn), cellOn(level), layers, symmetry);
        case 10: return replaced(level, box, topInk(level.board, corner), ink);
        case 11: return withTimers(level, box, random_.below(12), layers);
        case 12: return redefined(level);
        case 13: return withMode(level, kModes[random_.below(4)]);
        default: return painted(level, {corner}, ink);
        }
    }

private:
    Cell cellOn(const Level& level) {
        const int row = random_.below(level.board.height());
        return {row, random_.below(level.board.width())};
    }

    Ink inkFor(const Level& level) {
        const int index = random_.below(static_cast<int>(level.elements.size()) + 2);
        if (index < 2) return {.token = index == 0 ? Token::hole() : Token::tile(2)};
        return inkNamed(level, level.elements[index - 2].name);
    }

    Level redefined(const Level& level) {
        const Element old = level.elements[random_.below(static_cast<int>(level.elements.size()))];
        if (level.elements.size() > 3 && random_.below(6) == 0) return withoutElement(level, old.name);
        Element element{.name = freeElementName(level, "thing"), .layer = old.layer, .behaviors = old.behaviors};
        if (random_.below(2) == 0) element.layer = kElementLayers[random_.below(4)];
        element.timer = random_.below(3);
        if (element.layer != Layer::Rider) {
            element.hits = random_.below(3);
            element.width = 1 + random_.below(3);
            element.height = 1 + random_.below(3);
        }
        return withElement(level, element, old.name);
    }

    Random random_;
};

TEST(LargeEdits, AnyEditsLeaveALevelThatSavesAndReadsBack) {
    int largeCells = 0;
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        EditDrawer drawer(seed);
        Random kinds(~seed);
        Level level = resized(yardWith({"safe + 1+fuse", "+ + ?", "log + +"}), 6, 6, Anchor::Middle, Anchor::Middle);
        for (int edit = 0; edit < 30; ++edit) {
            const int kind = kinds.below(20);
            const Level before = std::exchange(level, drawer.edited(level, kind));
            const Result<LoadedLevel> read = readLevel(writeLevel(level));
            const auto story = [&] {
                return "edit of kind " + std::to_string(kind) + '\n' + writeLevel(before) + writeLevel(level);
            };
            ASSERT_TRUE(read) << read.error().message << '\n' << story();
            ASSERT_TRUE(read->level == level) << story();
            for (const Token& piece : level.board.pieces) largeCells += piece.isLarge() ? 1 : 0;
        }
    }
    EXPECT_GT(largeCells, 600);
}

}  // namespace
}  // namespace mw::editing
