#include "tests/core/support/random_mechanics.h"

#include <algorithm>

#include "core/model/footprint.h"
#include "core/model/token_text.h"
#include "tests/core/support/dice.h"

namespace mw::test {
namespace {

class Mixer : Dice {
public:
    Mixer(Level& level, Random& random) : Dice(random), level_(level), board_(level.board) {}

    void mix() {
        if (may(Mechanic::Specials, 60)) changeSpecials();
        if (chance(80)) addElements();
        for (int count = may(Mechanic::Conveyors, 30) ? between(1, 3) : 0; count > 0; --count) addConveyor();
        if (may(Mechanic::CellGravity, 30)) bendGravity();
        if (may(Mechanic::Quotas, 30)) addQuota();
        if (may(Mechanic::ColorWeights, 20)) weighColors();
        if (chance(10)) addJam();
        if (chance(15)) addEdgeWalls();
        if (chance(35)) addBoosters();
        if (may(Mechanic::Clock, 35)) addClock();
        for (int count = may(Mechanic::Specials, 25) ? between(1, 4) : 0; count > 0; --count)
            level_.start.push_back(anySpecial());
        if (may(Mechanic::Combat, 75)) changeBattle();
        for (Goal& goal : level_.goals)
            if (goal.type == GoalType::Drop && chance(50)) goal.target.clear();
    }

private:
    bool may(Mechanic mechanic, int percent) { return allows(level_.mode, mechanic) && chance(percent); }
    /// Hits that answer hits run to the cap. That is slow on a large board, and in the search that deals link tiles.
    bool mayLoop() const { return !linksPairs(level_.mode) && board_.width() * board_.height() <= 42; }
    Special anySpecial() { return static_cast<Special>(between(1, 5)); }

    void changeSpecials() {
        Rules& rules = level_.rules;
        for (bool* rule : {&rules.swapFires, &rules.tapFires, &rules.colorlessSpecials})
            *rule = swapsTiles(level_.mode) && chance(35);
        rules.bombTwice = chance(40);
        rules.bombShape = chance(30) ? BombShape::Diamond : BombShape::Square;
        rules.flyerTargets = between(1, 3);
        if (chance(70)) return;
        level_.goals = {{GoalType::Collect, kAnyLine, 3}};
        for (const char* target : kCombinationTargets) level_.goals.push_back({GoalType::Collect, target, 2});
    }

    /// All are named before any gets a behaviour, so that they can set each other off in loops.
    void addElements() {
        const std::size_t first = level_.elements.size();
        for (int count = between(1, 4); count > 0; --count) {
            names_.push_back("later" + std::to_string(count));
            level_.elements.push_back(anyElement(names_.back()));
        }
        for (std::size_t index = first; index < level_.elements.size(); ++index) {
            Element& element = level_.elements[index];
            for (int count = between(0, 3); count > 0; --count) addBehavior(element);
            if (element.hits == 0 && mayLoop() && chance(30))
                element.behaviors.push_back({.on = Trigger::Hit, .area = Reach::Self, .target = element.name});
            if (element.layer != Layer::Rider && chance(10)) element.leaves = anyProduct();
            if (element.layer != Layer::Rider && chance(10)) element.emits = anyProduct();
            for (int count = between(1, 5); count > 0; --count) paint(element);
            if (element.coats && chance(40)) level_.goals.push_back({GoalType::Cover, element.name});
            if (chance(10)) level_.goals.push_back({GoalType::Clear, element.name});
            if (chance(15)) level_.goals.push_back({GoalType::Collect, element.name, between(1, 6)});
        }
    }

    Element anyElement(const std::string& name) {
        Element element{.name = name};
        element.layer = oneOf(std::array{Layer::Pieces, Layer::Pieces, Layer::Floor, Layer::Cover, Layer::Rider});
        if (may(Mechanic::Timers, 40)) element.timer = between(1, 4);
        if (element.layer == Layer::Rider) return element;
        element.hits = chance(20) ? 0 : between(1, 4);
        element.hitByClearBeside = chance(60);
        element.hitBySpecial = chance(70);
        element.hitByClearAnywhere = chance(15);
        element.hitResetsTimer = element.timer > 0 && chance(40);
        element.stopsLines = chance(25);
        element.spreads = chance(15);
        element.color = chance(25) ? between(1, 3) : 0;
        if (chance(40)) {
            element.width = between(1, 2);
            element.height = between(1, 2);
            element.hitsEachCell = chance(50);
        }
        if (element.layer == Layer::Pieces) {
            element.falls = chance(70);
            element.swappable = chance(20);
            element.exits = element.falls && chance(35);
        } else {
            element.coats = element.layer == Layer::Floor && chance(50);
            element.hitByClearOn = chance(element.coats ? 20 : 70);
            element.pins = element.layer == Layer::Cover && chance(50);
        }
        return element;
    }

    /// A token of any layer.
    std::string anyProduct() {
        if (chance(60)) return oneOf(names_);
        if (linksPairs(level_.mode) || chance(40)) return oneOf(std::array{"crate", "vase", "ice", "chain"});
        return oneOf(std::array{"?", "2", "rainbow", tapsGroups(level_.mode) ? "bomb" : "?+bomb"});
    }

    void addBehavior(Element& element) {
        std::vector triggers{Trigger::Hit, Trigger::Hit, Trigger::Break, Trigger::Break};
        if (element.timer > 0) triggers.insert(triggers.end(), 4, Trigger::Timer);
        if (element.exits) triggers.insert(triggers.end(), 4, Trigger::Exit);
        if (swapsTiles(level_.mode) && hostOf(element.layer) == Layer::Pieces) triggers.push_back(Trigger::Swap);
        Behavior behavior{.on = oneOf(triggers)};
        behavior.deed = chance(25) ? Deed::Hit : static_cast<Deed>(between(0, 6));

        if (behavior.hasArea()) behavior.area = static_cast<Reach>(between(0, 6));
        if (behavior.area == Reach::Square) behavior.radius = between(0, 2);
        if ((behavior.hasArea() || behavior.deed == Deed::Collect || behavior.deed == Deed::AddMoves) && chance(40))
            behavior.count = between(1, 3);
        if (behavior.deed == Deed::Hit && (linksPairs(level_.mode) || chance(35)))
            behavior.target = chance(80) ? oneOf(names_) : "ice";
        if (behavior.on == Trigger::Hit && behavior.deed == Deed::Hit && !mayLoop()) behavior.on = Trigger::Break;
        if (linksPairs(level_.mode) && behavior.target >= element.name) behavior.target = "ice";
        if (behavior.deed == Deed::Place && chance(40))
            for (int count = between(1, 3); count > 0; --count)
                behavior.choices.push_back({anyProduct(), between(1, 3)});
        else if (behavior.deed == Deed::Place || behavior.deed == Deed::Become)
            behavior.piece = anyProduct();
        if (!behavior.mechanic() || allows(level_.mode, *behavior.mechanic())) element.behaviors.push_back(behavior);
    }

    /// One copy, unless the drawn cell has no room. A hole may cut a large piece.
    void paint(const Element& element) {
        const Cell corner = cellOn(board_);
        Token copy = element.token();
        if (may(Mechanic::Timers, 15)) {
            copy.timer = between(1, 4);
            copy.timeLeft = between(0, copy.timer - 1);
        }
        if (Token& piece = board_.pieces[corner]; element.layer == Layer::Rider) {
            if (piece.isTile() || piece.isRandom()) piece = piece.carrying(copy);
            return;
        }
        if (chance(10)) copy.width = between(1, 3);
        if (chance(10)) copy.color = between(1, 3);
        Grid<Token>& layer = board_.layer(element.layer);
        std::vector<Cell> holes;
        for (const Cell cell : footprintOf(copy, corner).cells()) {
            if (!board_.contains(cell) || layer[cell].isLarge()) return;
            if (board_.pieces[cell].isHole()) holes.push_back(cell);
        }
        if (!holes.empty() && (element.layer != Layer::Pieces || holes.front() == corner)) return;
        lay(layer, corner, copy);
        for (const Cell cell : holes) layer[cell] = Token::hole();
    }

    /// A cover goal with most of the work done, since chance alone would seldom finish one.
    void addJam() {
        const Element& jam = level_.elements.emplace_back(
            Element{.name = "jam", .layer = Layer::Floor, .hits = 0, .spreads = chance(30), .coats = true});
        level_.goals = {{GoalType::Cover, jam.name}};
        for (const Cell cell : board_.pieces.cells())
            board_.floor[cell] = board_.pieces[cell].isHole() ? Token{} : jam.token();
        for (int count = between(1, 3); count > 0; --count) board_.floor[cellOn(board_)] = {};
    }

    /// Its cells mostly touch. Nothing keeps it off a hole or another conveyor.
    void addConveyor() {
        std::vector<Cell>& cells = board_.conveyors.emplace_back().cells;
        const Direction way = oneOf(kDirections);
        Cell cell = cellOn(board_);
        for (int count = between(2, 6); count > 0; --count) {
            cells.push_back(cell);
            cell = neighbor(cell, way);
            if (!board_.contains(cell)) cell = cellOn(board_);
        }
    }

    /// All that lies past a drawn cell falls another way, and stray arrows make joins and loops.
    void bendGravity() {
        const Cell corner = cellOn(board_);
        const Direction way = oneOf(kDirections);
        const int strays = oneOf(std::array{0, 10, 80});
        for (const Cell cell : board_.pieces.cells()) {
            Direction pull = cell.row >= corner.row && cell.column >= corner.column ? way : level_.rules.gravity;
            if (chance(strays)) pull = oneOf(kDirections);
            if (pull != level_.rules.gravity && !board_.pieces[cell].isHole()) board_.gravity.push_back({cell, pull});
        }
    }

    /// With spawners that offer its piece.
    void addQuota() {
        const char* line = tapsGroups(level_.mode) ? "row" : "?+row";
        std::vector<std::pair<std::string, std::string>> offers{{"vase", "vase"}, {"row", line}, {kAnyLine, line}};
        for (const Element& element : level_.elements)
            if (element.layer == Layer::Rider)
                offers.emplace_back(element.name, "?+" + element.name);
            else if (canEnter(element.token(), level_))
                offers.emplace_back(element.name, element.name);
        const auto [name, text] = oneOf(offers);
        Quota& quota = level_.quotas.emplace_back(Quota{name});
        for (int* bound : {&quota.least, &quota.most, &quota.every, &quota.total})
            *bound = chance(50) ? between(1, 5) : 0;
        for (int count = between(1, 4); count > 0; --count) {
            const Cell cell = cellOn(board_);
            std::erase_if(board_.spawners, [&](const Spawner& other) { return other.cell == cell; });
            board_.spawners.push_back({cell, {{productOf(text, level_), between(1, 3)}}});
            if (chance(80)) board_.spawners.back().choices.push_back({Token::random(), 2});
        }
    }

    /// Few colours would cascade for as long as the rules allow, so only one may be left out.
    void weighColors() {
        for (int color = 0; color < level_.colors; ++color) level_.colorWeights.push_back(between(2, 4));
        if (level_.colors > 4 && chance(70)) level_.colorWeights[between(0, level_.colors - 1)] = 0;
    }

    Effect anyEffect() {
        const bool isAdded = chance(75);
        return {static_cast<EffectType>(
                    isAdded ? between(static_cast<int>(EffectType::Shield), static_cast<int>(EffectType::Revive))
                            : between(0, static_cast<int>(EffectType::DamageOverTime))),
                static_cast<EffectTarget>(between(0, 5)), between(0, 130), between(1, 4)};
    }

    void addEffects(std::optional<Skill>& skill, bool mayPlace) {
        if (!skill && chance(60)) skill.emplace();
        for (int count = skill ? between(1, 2) : 0; count > 0; --count) skill->effects.push_back(anyEffect());
        if (!skill || !mayPlace || !chance(35)) return;
        Effect& effect = skill->effects.emplace_back(Effect{EffectType::Place});
        // Moves that an enemy keeps bringing would never run out.
        const auto givesMoves = [](const Element& element) {
            return std::any_of(element.behaviors.begin(), element.behaviors.end(),
                               [](const Behavior& it) { return it.deed == Deed::AddMoves; });
        };
        const bool isPlain = names_.empty() || std::any_of(level_.elements.begin(), level_.elements.end(), givesMoves);
        effect.piece = isPlain ? oneOf(std::array{"crate", "ice", "chain", "2"}) : anyProduct();
        effect.count = between(1, 4);
        effect.ownColumns = chance(50);
    }

    void changeBattle() {
        Battle& battle = level_.battle;
        for (Hero& hero : battle.heroes) addEffects(hero.skill, false);
        for (Wave& wave : battle.waves)
            for (Enemy& enemy : wave.enemies) {
                addEffects(enemy.skill, true);
                for (int count = chance(40) ? between(1, limits::kPhases) : 0, below = 99; count > 0; --count) {
                    below = std::max(1, below - between(1, 35));
                    enemy.phases.push_back(
                        {below, between(1, 5), between(50, 200), between(50, 200), between(1, 4), between(10, 60)});
                    addEffects(enemy.phases.back().skill, true);
                }
            }
        for (int count = chance(50) ? between(1, 3) : 0; count > 0; --count) {
            StageRule rule{anyEffect(), static_cast<StageTime>(between(0, 1)), static_cast<Camp>(between(0, 1))};
            rule.target = Effect().target;
            if (chance(80)) rule.power /= 4;
            battle.stageRules.push_back(rule);
        }
    }

    void addEdgeWalls() {
        for (const Cell cell : board_.pieces.cells())
            for (const Direction side : kDirections)
                if (!board_.contains(neighbor(cell, side)) && chance(25)) board_.walls.push_back({cell, side});
    }

    void addClock() {
        level_.rules.clock = true;
        level_.seconds = chance(85) ? between(1, 30) : 0;
        level_.rules.pairSeconds = between(0, 2);
        level_.rules.comboSeconds = between(0, 3);
    }

    void addBoosters() {
        for (const BoosterType type : kBoosterTypes)
            if (allows(level_.mode, type) && chance(60))
                level_.boosters.push_back(
                    {type, between(1, 2), type == BoosterType::Extra ? between(1, 4) : Booster().moves});
    }

    Level& level_;
    Board& board_;
    std::vector<std::string> names_;  ///< Of the elements that it has added.
};

}  // namespace

void addLaterMechanics(Level& level, Random& random) {
    Mixer(level, random).mix();
}

}  // namespace mw::test
