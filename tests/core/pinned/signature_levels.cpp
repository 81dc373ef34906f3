#include "tests/core/pinned/signature_levels.h"

#include <algorithm>

namespace mw::test {
namespace {

/// Draws once a statement, since compilers order arguments differently.
class FrozenMaker {
public:
    FrozenMaker(Mode mode, Random& random) : mode_(mode), random_(random) {}

    Level ordinary() {
        const int longest = chance(6) ? limits::kSide : chance(15) ? 16 : 9;
        const int width = between(2, longest);
        level_ = blankLevel(mode_, width, between(2, longest));
        level_.colors = between(3, mode_ == Mode::Link ? 20 : 8);
        level_.seed = random_.next() & limits::kSeed;
        level_.rules.specials = swapsTiles(mode_) && chance(60);
        level_.rules.refill = mode_ != Mode::Link && chance(75);
        level_.rules.slide = mode_ != Mode::Link && chance(50);
        level_.rules.outsidePaths = chance(70);
        level_.rules.minGroup = between(2, 3);
        if (mode_ == Mode::Battle) addFighters();
        if (chance(30)) {
            level_.rules.closeColumns = mode_ == Mode::Blast && !level_.rules.slide && chance(70);
            return level_;
        }
        for (const Cell cell : level_.board.pieces.cells()) furnish(cell);
        return level_;
    }

    Level wild() {
        ordinary();
        changeRules();
        for (int count = between(0, 4); count > 0; --count) inventElement();
        for (int count = mode_ == Mode::Link ? 0 : between(0, 3); count > 0; --count) addFixture();
        if (mode_ != Mode::Link && chance(50))
            for (int count = 0; count < 4; ++count) {
                const auto special = static_cast<Special>(between(1, mode_ == Mode::Blast ? 4 : 5));
                const bool colorless = mode_ == Mode::Blast || special == Special::Rainbow;
                level_.board.pieces[anyCell()] = colorless ? Token::colorless(special) : Token::tile(1, special);
            }
        if (chance(40)) level_.goals.push_back({GoalType::Collect, "2", between(1, 40)});
        if (chance(30)) level_.goals.push_back({GoalType::Clear, "ice"});
        if (chance(30)) level_.moves = between(1, 12);
        for (const Cell cell : level_.board.pieces.cells())
            if (level_.board.pieces[cell].isHole()) level_.board.floor[cell] = level_.board.cover[cell] = {};
        return level_;
    }

private:
    int between(int low, int high) { return low + random_.below(high - low + 1); }
    bool chance(int percent) { return random_.below(100) < percent; }

    Cell anyCell() {
        const int row = random_.below(level_.board.height());
        return {row, random_.below(level_.board.width())};
    }

    Token copyOf(const char* name) {
        Token token = findElement(level_, name)->token();
        if (token.hits > 0) token.hits = between(1, 2);
        return token;
    }

    void furnish(Cell cell) {
        Board& board = level_.board;
        const int draw = random_.below(100);
        if (draw < 8) board.pieces[cell] = copyOf(std::array{"crate", "stone", "vase", "block"}[draw % 4]);
        if (draw >= 8 && draw < 13) board.pieces[cell] = Token::hole();
        if (draw >= 13 && draw < 16) board.pieces[cell] = {};
        if (draw >= 16 && draw < 26) board.pieces[cell] = Token::tile(between(1, 2));
        if (!board.pieces[cell].isHole() && chance(12)) board.floor[cell] = copyOf("ice");
        if (draw >= 16 && chance(4)) board.cover[cell] = copyOf("chain");
        for (const Direction side : {Direction::Right, Direction::Down})
            if (board.contains(neighbor(cell, side)) && chance(2)) board.walls.push_back({cell, side});
    }

    void equip(Fighter& fighter) {
        fighter.color = between(1, 5);
        fighter.health = between(50, 900);
        fighter.attack = between(30, 200);
        fighter.defense = between(30, 200);
        fighter.mana = between(10, 80);
        if (chance(60)) fighter.skill.emplace();
        for (int count = fighter.skill ? between(1, 3) : 0; count > 0; --count) {
            Effect& effect = fighter.skill->effects.emplace_back();
            effect.type = static_cast<EffectType>(between(0, 6));
            effect.target = static_cast<EffectTarget>(between(0, 5));
            effect.power = between(10, 150);
            effect.turns = between(1, 3);
        }
    }

    void addFighters() {
        Battle& battle = level_.battle;
        battle.variance = between(0, 30);
        battle.exponent = between(50, 150);
        battle.cascadeBonus = between(0, 25);
        battle.heroes.resize(between(1, limits::kHeroes));
        for (Hero& hero : battle.heroes) equip(hero);
        battle.waves.resize(between(1, 3));
        for (Wave& wave : battle.waves) {
            wave.enemies.resize(between(1, limits::kEnemies));
            for (Enemy& enemy : wave.enemies) {
                equip(enemy);
                enemy.line = static_cast<Line>(between(0, 2));
                enemy.column = random_.below(level_.board.width() - 1);
                enemy.width = between(2, 4);
                enemy.turns = between(1, 4);
            }
        }
    }

    void changeRules() {
        Rules& rules = level_.rules;
        rules.specials = mode_ != Mode::Link && chance(70);
        rules.shuffle = chance(70);
        rules.gravity = static_cast<Direction>(between(0, 3));
        rules.flyers = swapsTiles(mode_) && chance(30);
        rules.bombRadius = between(1, 2);
        rules.chainGroup = chance(30) ? between(4, 6) : 0;
        rules.closeColumns = mode_ == Mode::Blast && chance(30);
        rules.scoring = mode_ == Mode::Blast && chance(30) ? Scoring::SameGame : Scoring::Combo;
        rules.shift = static_cast<Shift>(between(0, 6));
        rules.difficulty = between(0, 100);
    }

    void inventElement() {
        Element element{.name = "own" + std::to_string(level_.elements.size())};
        element.layer = static_cast<Layer>(between(0, 2));
        element.hits = between(0, 3);
        element.hitByClearBeside = chance(50);
        element.hitBySpecial = chance(50);
        element.spreads = chance(25);
        element.color = chance(20) ? between(1, 3) : 0;
        if (element.layer == Layer::Pieces) {
            element.falls = chance(50);
            element.swappable = chance(30);
            element.exits = element.falls && chance(40);
        } else {
            element.hitByClearOn = chance(70);
            element.pins = element.layer == Layer::Cover && chance(60);
        }
        if (chance(20)) element.leaves = chance(50) ? "crate" : "?";
        if (chance(15)) element.emits = chance(50) ? "vase" : "2";
        level_.elements.push_back(element);
        for (int count = between(1, 4); count > 0; --count)
            level_.board.layer(element.layer)[anyCell()] = element.token();
    }

    void addFixture() {
        Board& board = level_.board;
        const Cell cell = anyCell();
        const int draw = between(0, 4);
        if (draw < 2) board.portals.push_back({cell, anyCell()});
        if (draw == 2)
            board.spawners.push_back({cell, {{Token::random(), 5}, {Token::tile(1), 2}, {copyOf("vase"), 1}}});
        if (draw == 3) board.exits.push_back({cell});
        if (draw == 4) level_.script.refills.push_back({0, {Token::tile(2), Token::tile(3), Token::random()}});
    }

    Mode mode_;
    Random& random_;
    Level level_;
};

}  // namespace

Level frozenOrdinaryLevel(Mode mode, Random& random) {
    return FrozenMaker(mode, random).ordinary();
}

Level frozenWildLevel(Mode mode, Random& random) {
    return FrozenMaker(mode, random).wild();
}

}  // namespace mw::test
