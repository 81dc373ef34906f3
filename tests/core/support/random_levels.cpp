#include "tests/core/support/random_levels.h"

#include <algorithm>

#include "core/model/token_text.h"
#include "tests/core/support/dice.h"
#include "tests/core/support/random_mechanics.h"

namespace mw::test {
namespace {

class LevelMaker : Dice {
public:
    LevelMaker(Mode mode, Random& random) : Dice(random), mode_(mode) {}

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
        if (chance(40)) changeNumbers();
        for (int count = between(0, 4); count > 0; --count) inventElement();
        if (mode_ != Mode::Link) {
            for (int count = between(0, 4); count > 0; --count) addFixture();
            for (int count = chance(50) ? 3 : 0; count > 0; --count) paintSpecials();
        }
        if (chance(15)) addWalls();
        if (chance(10)) paintRun();
        if (chance(12))
            addItemsToDrop();
        else
            for (int count = between(0, 2); count > 0; --count) addGoal();
        if (chance(30)) level_.moves = between(1, 12);
        if (chance(10)) level_.seconds = between(1, 40);
        for (const Cell cell : level_.board.pieces.cells())
            if (level_.board.pieces[cell].isHole()) level_.board.floor[cell] = level_.board.cover[cell] = {};
        if (chance(60)) addLaterMechanics(level_, random_);
        return level_;
    }

private:
    Cell anyCell() { return cellOn(level_.board); }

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
        fighter.color = between(1, 6);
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
            wave.enemies.resize(chance(8) ? 0 : between(1, limits::kEnemies));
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
        rules.chainGroup = chance(30) ? between(4, 6) : 0;
        rules.closeColumns = mode_ == Mode::Blast && chance(30);
        rules.scoring = chance(mode_ == Mode::Blast ? 30 : 10) ? Scoring::SameGame : Scoring::Combo;
        rules.shift = static_cast<Shift>(between(0, 6));
        rules.difficulty = between(0, 100);
    }

    void changeNumbers() {
        Rules& rules = level_.rules;
        for (int* size : {&rules.lineAt, &rules.bombAt, &rules.rainbowAt})
            if (chance(40)) *size = chance(25) ? 0 : between(3, 7);
        rules.bombRadius = between(0, 2);
        rules.bigBombRadius = between(0, 3);
        rules.tileScore = between(0, 30);
        rules.bonusScore = between(0, 30);
        rules.emptyBonus = between(0, 500);
        rules.minGroup = between(1, 5);
        rules.shuffles = between(0, 2);
        rules.secondsPerMove = between(1, 5);
        if (mode_ != Mode::Battle) return;
        level_.battle.tileDamage = between(0, 200);
        level_.battle.tileMana = between(0, 30);
    }

    void inventElement() {
        Element element{.name = "own" + std::to_string(level_.elements.size())};
        element.layer = oneOf(std::array{Layer::Pieces, Layer::Pieces, Layer::Floor, Layer::Cover});
        element.hits = between(0, 3);
        element.hitByClearBeside = chance(50);
        element.hitBySpecial = chance(50);
        element.spreads = chance(25);
        element.color = chance(20) ? between(1, 3) : 0;
        if (element.layer == Layer::Pieces) {
            element.falls = chance(60);
            element.swappable = chance(30);
            element.exits = element.falls && chance(50);
        } else {
            element.hitByClearOn = chance(70);
            element.pins = element.layer == Layer::Cover && chance(60);
        }
        if (chance(20)) element.leaves = toText(anyPiece(false), level_);
        if (chance(15)) element.emits = toText(anyPiece(false), level_);
        level_.elements.push_back(element);
        for (int count = between(1, 4); count > 0; --count) {
            Token& copy = level_.board.layer(element.layer)[anyCell()] = element.token();
            if (copy.hits > 0 && chance(20)) copy.hits = between(1, 3);
            if (chance(10)) copy.color = between(1, 3);
        }
    }

    Token anySpecial() {
        const auto special = static_cast<Special>(between(1, 5));
        if (mode_ == Mode::Blast || special == Special::Rainbow) return Token::colorless(special);
        return chance(30) ? Token{.kind = Token::Kind::Random, .special = special}
                          : Token::tile(between(1, 3), special);
    }

    /// Of the elements, it knows those that have been invented so far.
    Token anyPiece(bool mustFall) {
        const int draw = between(0, 5);
        if (draw == 0) return Token::random();
        if (draw == 1 && mode_ != Mode::Link) return anySpecial();
        if (draw <= 2) return Token::tile(between(1, 3));
        std::vector<const Element*> elements = availableElements(level_);
        std::erase_if(elements, [&](const Element* element) {
            return element->layer != Layer::Pieces || (mustFall && !element->falls);
        });
        return oneOf(elements)->token();
    }

    /// Up to three that touch, so that they can combine.
    void paintSpecials() {
        Cell cell = anyCell();
        const Token first = anySpecial();
        for (int count = between(1, 3); count > 0 && level_.board.contains(cell); --count) {
            level_.board.pieces[cell] = chance(50) ? first : anySpecial();
            cell = neighbor(cell, oneOf(kDirections));
        }
    }

    void paintRun() {
        const Direction way = oneOf(kDirections);
        Cell cell = anyCell();
        for (int count = between(3, 5); count > 0 && level_.board.contains(cell); --count, cell = neighbor(cell, way))
            level_.board.pieces[cell] = Token::tile(1);
    }

    /// So many that some corners are closed both ways round.
    void addWalls() {
        Board& board = level_.board;
        board.walls.clear();
        for (const Cell cell : board.pieces.cells())
            for (const Direction side : {Direction::Right, Direction::Down})
                if (board.contains(neighbor(cell, side)) && chance(20)) board.walls.push_back({cell, side});
    }

    void addItemsToDrop() {
        const Element& item =
            level_.elements.emplace_back(Element{.name = "item", .hits = 0, .falls = true, .exits = true});
        for (int count = between(1, 3); count > 0; --count) level_.board.pieces[anyCell()] = item.token();
        if (mode_ != Mode::Link && chance(40))
            for (const Cell cell : level_.board.pieces.cells())
                if (chance(30)) level_.board.exits.push_back({cell});
        level_.goals.push_back({GoalType::Drop, item.name, between(0, 1)});
    }

    void addFixture() {
        Board& board = level_.board;
        const Cell cell = anyCell();
        const int draw = between(0, 4);
        if (draw < 2) board.portals.push_back({cell, anyCell()});
        if (draw == 2) {
            Spawner& spawner = board.spawners.emplace_back(Spawner{cell});
            if (chance(80)) spawner.choices.push_back({Token::random(), 5});
            for (int count = between(0, 2); count > 0; --count)
                spawner.choices.push_back({anyPiece(true), between(1, 2)});
        }
        if (draw == 3) board.exits.push_back({cell});
        if (draw == 4) {
            const int lane = isVertical(level_.rules.gravity) ? cell.column : cell.row;
            RefillQueue& queue = level_.script.refills.emplace_back(RefillQueue{lane});
            for (int count = between(1, 4); count > 0; --count) queue.pieces.push_back(anyPiece(true));
        }
    }

    /// Its target need not suit its type.
    void addGoal() {
        Goal& goal = level_.goals.emplace_back(Goal{static_cast<GoalType>(between(0, 3))});
        if (goal.type == GoalType::Score) {
            goal.count = between(1, chance(60) ? 150 : 2'000);
            return;
        }
        std::vector<std::string> targets{"1",     "2",    kAllTiles, "ice",  "chain",
                                         "crate", "vase", "row",     "bomb", "rainbow"};
        std::vector<std::string> items;
        for (const Element& element : level_.elements) {
            targets.insert(targets.end(), 2, element.name);
            if (element.exits) items.push_back(element.name);
        }
        if (goal.type == GoalType::Clear) targets.insert(targets.end(), 5, "crate");
        if (goal.type == GoalType::Drop && items.empty() && chance(80)) goal.type = GoalType::Collect;
        goal.target = oneOf(goal.type == GoalType::Drop && !items.empty() ? items : targets);
        if (goal.type == GoalType::Drop) goal.count = between(0, 2);
        if (goal.type == GoalType::Collect) goal.count = between(1, chance(50) ? 4 : 40);
    }

    Mode mode_;
    Level level_;
};

}  // namespace

Level ordinaryLevel(Mode mode, Random& random) {
    return LevelMaker(mode, random).ordinary();
}

Level wildLevel(Mode mode, Random& random) {
    return LevelMaker(mode, random).wild();
}

Move anyBooster(const Level& level, Random& random) {
    Dice dice(random);
    const BoosterType type = dice.oneOf(level.boosters).type;
    if (type == BoosterType::Extra) return Move::extra(dice.between(1, 3));
    if (type == BoosterType::Shuffle || type == BoosterType::Hint) return Move::boost(type);
    const Cell cell = dice.cellOn(level.board);
    return Move::boost(type, cell, type == BoosterType::Switch ? neighbor(cell, dice.oneOf(kDirections)) : cell);
}

std::optional<Move> anyLegalMove(const Game& game, const Level& level, Random& random) {
    const std::vector<Move> moves = game.legalMoves();
    if (!level.boosters.empty() && (moves.empty() || random.below(3) == 0))
        for (int trial = 0; trial < 8; ++trial)
            if (const Move use = anyBooster(level, random); !game.refusal(use)) return use;
    return moves.empty() ? std::nullopt : std::optional(Dice(random).oneOf(moves));
}

}  // namespace mw::test
