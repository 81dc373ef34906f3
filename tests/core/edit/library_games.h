#pragma once

#include "core/edit/library.h"
#include "core/model/pack.h"
#include "tests/core/support/boards.h"

namespace mw::test {

/// A few moves with one of the library's elements, on a board without refills. Rows have ` / ` between them.
struct LibraryGame {
    const char* name;
    const char* before;
    const char* moves;
    const char* after;
    const char* ownLayer = nullptr;  ///< Before, of a floor or a cover.
};

// Most are blast games in which pairs drop to the element's side, one a move.
inline constexpr LibraryGame kLibraryGames[]{
    {"egg", "egg 2 egg / 1 1 3", "1,0", ". . egg / . 2 3; collected 1"},
    {"egg", "egg / 2 / 1 / 1", "3,0", ". / . / egg / 2"},
    {"sandbag", "row 1 sandbag 2 sandbag", "0,0", ". . . 2 sandbag; collected 1"},
    {"balloon", "2 2 balloon 3 3", "0,0", ". . balloon 3 3"},
    {"balloon", "1 1 balloon", "0,0", ". . .; collected 1"},
    {"bulb", "2 2 . / 1 1 bulb", "1,0", ". . . / 2 2 bulb:1"},
    {"paintbox", "1 1 paintbox:color=2 / 3 1 paintbox", "0,0", ". . paintbox:color=2 / 3 . .; collected 1"},
    {"lantern", "3 3 lantern 2 2", "0,0", ". . lantern:color=2 2 2"},
    {"lantern", "3 3 lantern 2 2", "0,0 0,3", ". . . . .; collected 1"},
    {"tortoise", "1 1 tortoise 2 2", "0,0", ". . tortoise-out 2 2"},
    {"tortoise-out", "1 1 tortoise-out 3 tortoise-out", "0,0", ". . . 3 tortoise; collected 1"},
    {"moss", "1 1 2 3 moss", "0,0", ". . 2 moss moss"},
    {"butter", "1 1 butter butter", "0,0", ". . . butter; collected 1"},
    {"keg", "1 1 keg:1 2 3", "0,0", ". . . . 3; collected 1"},
    {"chest", "row 1 chest", "0,0", ". . chest"},
    {"chest", "1+key 1+key 1+key 2 chest", "0,0", ". . . 2 .; collected 1"},

    {"grass", "1 1 2", "0,0", ". . 2; floor . . grass; collected 1", ". grass grass"},
    {"jelly", "1 1 2", "0,0", ". . 2; floor . jelly:1 jelly", ". jelly jelly"},
    {"jam", "1 1 1 2", "0,0", ". . . 2; floor jam jam jam .", "jam . . ."},
    {"bubble", "1 1 2", "0,0", ". 1 2; cover . . bubble; collected 1", ". bubble bubble"},
    {"latch", "1 1 2", "0,0", ". 1 2; cover . . latch; collected 1", ". latch latch"},
    {"cage", "1 1 1 2", "0,0", ". . 1 2; cover . . . cage; collected 1", ". . cage cage"},
    {"honey", "2 1 1 3", "0,1", "2 . 1 3; cover . . . honey; collected 2", "honey . honey honey"},
    {"ivy", "1 1 2 3", "0,0", ". . 2 3; cover . . ivy ivy", ". . . ivy"},

    {"acorn", "acorn 2 / 1 1", "1,0", ". . / . 2; collected 1"},
    {"duck", "duck duck / 1 2 / 1 3", "1,0", ". duck / . 2 / . 3; collected 1"},
    {"cherry", "cherry 2 / 1 1", "1,0", ". . / . 2; collected 1; gained 2"},
    {"wheel", "1 wheel 2 / 3 4 5", "0,1-1,1", ". . . / 1 4 2; collected 1"},
    {"glider", "glider 1 2 3 4", "0,0-0,1", ". . . 3 .; collected 1"},
    {"rabbit", "1 1 rabbit rabbit", "0,0", ". . . rabbit; collected 1"},

    {"fuse", "1 1+fuse 2+fuse", "0,0", ". . 2+fuse:timer=8/9; collected 1"},
    {"fuse", "1 1 2+fuse:timer=1", "0,0", ". . 2+fuse:timer=1; lost"},
    {"key", "1 1+key 2 chest chest:1", "0,0", ". . 2 chest:2 .; collected 1"},
    {"hourglass", "1 1+hourglass 2", "0,0", ". . 2; collected 1; gained 3"},
    {"chameleon", "1 1 2+chameleon", "0,0", ". . 3+chameleon"},
    {"surprise", "1 1+surprise 2", "0,0", ". egg 2; collected 1"},

    {"gift", "2 2 . / 1 1 gift", "1,0 1,0", ". . . / . . rainbow; collected 1"},
    {"oyster", "3 3 . / 2 2 . / 1 1 oyster", "2,0 2,0 2,0", ". . . / . . . / . . rainbow; collected 1"},
    {"hive", "1 1 hive", "0,0", ". 4 hive"},
    {"postbox", "1 1 postbox 2 2", "0,0 0,3", ". . postbox . .; collected 2"},
    {"hat", "1 1 hat", "0,0", "rabbit . hat"},
    {"stump", "1 1 2 2 3 3 4 stump", "0,0 0,2 0,4", ". . . . . . moss stump"},
    {"churn", "1 1 2 2 3 3 4 churn 5", "0,0 0,2 0,4", ". . . . . . butter churn butter"},
    {"churn", "2 3 4 5 / 1 1 churn:1 4", "1,0", ". . . . / 2 3 . 5; collected 1"},
    {"honeypot", "1 1 honeypot:1 2 3", "0,0", ". . . 2 3; cover . . . honey .; collected 1"},
    {"sprout", "1 1 sprout", "0,0", ". . sunflower; collected 1"},
    {"sunflower", "1 1 sunflower 2 3 4", "0,0", ". . . . . .; collected 1"},

    {"cupboard", "1 cupboard + / 1 + +", "0,0", ". cupboard:6 + / . + +; collected 2"},
    {"safe", "1 safe + 2 / 1 + + row", "0,0 1,3", ". safe:2 + . / . + + 2"},
    {"bush", "1 bush:1 + 2 3 / 1 + + 4 5", "0,0",
     ". . . 2 3 / . . . 4 5; floor grass grass grass grass . / grass grass grass grass .; collected 1"},
    {"cake", "1 cake:2 + 2 3 / 1 + + 4 5", "0,0", ". . . . . / . . . . .; collected 1"},
    {"pumpkin", "pumpkin + / + + / 1 1", "2,0", ". . / pumpkin:2 + / + +"},
    {"curtain", "1 1 2 3 4 / 1 5 5 4 3", "0,0", ". . 2 3 4 / . 5 5 4 3; cover . . . curtain:9 + / . . . + +",
     ". . . curtain + / . . . + +"},
    {"fossil", "1 1 / 1 2", "0,0", ". . / . 2; floor fossil:3 + / + +", "fossil + / + +"},
};

inline Rows rowsIn(std::string_view text) {
    Rows rows(1);
    for (const char letter : text)
        if (letter == '/')
            rows.emplace_back();
        else
            rows.back() += letter;
    return rows;
}

/// Its one goal counts the element, and is never met.
inline Level levelOf(const LibraryGame& game) {
    const bool swaps = std::string_view(game.moves).find('-') != std::string_view::npos;
    Level level = stillLevelOf(swaps ? Mode::Swap : Mode::Blast, rowsIn(game.before), libraryElements(game.name));
    const Element& element = level.elements.front();
    if (game.ownLayer != nullptr) draw(level, rowsIn(game.ownLayer), element.layer);
    level.moves = 10;
    level.goals = {{element.exits ? GoalType::Drop : GoalType::Collect, element.name, 99}};
    return level;
}

}  // namespace mw::test
