#include <algorithm>
#include <map>
#include <set>

#include "core/base/hash.h"
#include "core/model/replay.h"
#include "core/model/rule_fields.h"
#include "core/model/token_text.h"
#include "core/model/trait_fields.h"

namespace mw {
namespace {

/// Stored replays depend on every byte that goes in here, so what version 1 had is spelled out and never changes.
/// Later fields and fixtures join under their keys, and only when in use. A later value of an enum must go at its end.
class Fingerprinter {
public:
    explicit Fingerprinter(const Level& level) : level_(level) {
        put(level.mode, level.rulesVersion, level.colors, moveBudget(level), level.deal);
        if (level.deal == Dealing::Fixed) put(level.seed);
        put(level.rules, level.board, level.goals, level.script.refills, level.script.moves);
        addTagged("quotas", level.quotas);
        addTagged("boosters", level.boosters);
        if (isTimed(level)) put(nameOf(Mechanic::Clock), level.seconds, level.rules.secondsPerMove);
        if (!level.colorWeights.empty()) addTagged("colorWeights", weightsOfColors(level));
        if (level.deal == Dealing::Pool)
            addTagged("seeds", level.seeds.empty() ? std::vector{level.seed} : level.seeds);
        addUsedElements();
        if (hasCombat(level.mode)) put(level.battle);
        addUsedElements();  // Those that only skills place.
    }

    std::uint64_t value() const { return hash_.value(); }

private:
    void put(const auto&... values) { (add(values), ...); }

    template <class T>
    void add(const T& value) {
        if constexpr (Described<T>) {
            Fields<T>::visit([&](const Field<T>& field, auto member) {
                if (!field.isAdded() && (field.when == nullptr || field.when(value))) addField(field, value.*member);
            });
            addLaterFields(value);
        } else if constexpr (requires { value.size(); }) {
            add(value.size());
            for (const auto& item : value) add(item);
        } else if constexpr (requires { value.has_value(); }) {
            add(value.has_value());
            if (value) add(*value);
        } else {
            hash_.add(static_cast<std::uint64_t>(value));
        }
    }

    template <class Owner, class T>
    void addField(const Field<Owner>& field, const T& value) {
        if constexpr (std::is_same_v<T, std::string>) {
            if (field.content == Content::Product) return add(productOf(value, level_));
            if (field.content == Content::Name) return addName(value);
        }
        add(value);
    }

    /// The list grows as elements turn out to leave or emit others.
    void addUsedElements() {
        while (elementsAdded_ < used_.size()) add(*used_[elementsAdded_++]);
    }

    void addTagged(std::string_view tag, const auto& list) {
        if (!list.empty()) put(tag, list);
    }

    void addName(const std::string& name) {
        const std::size_t element = numberOf(name);
        put(element);
        if (element == 0) hash_.add(name);
    }

    template <class Owner>
    void addLaterFields(const Owner& record) {
        Fields<Owner>::visit([&](const Field<Owner>& field, auto member) {
            if (!field.isAdded() || !field.suits(level_.mode) || !isInUse(record, member)) return;
            if (field.when != nullptr && !field.when(record)) return;
            hash_.add(field.key);
            addField(field, record.*member);
        });
    }

    /// An element goes by the order in which it first appears, so its name and where it is defined do not count.
    std::size_t numberOf(std::string_view name) {
        const Element* element = findElement(level_, name);
        if (element == nullptr) return 0;
        const auto index = static_cast<std::size_t>(std::find(used_.begin(), used_.end(), element) - used_.begin());
        if (index == used_.size()) used_.push_back(element);
        return index + 1;
    }

    Token tokenOf(const std::string& text) const {
        if (text.empty()) return {};
        const auto token = parseToken(text, level_);
        return token ? *token : Token{};
    }

    void add(const Rules& rules) {
        addLaterFields(rules);
        put(rules.shuffle, rules.scoring);
        if (rules.scoring == Scoring::Combo)
            put(rules.tileScore, rules.bonusScore);
        else
            put(rules.emptyBonus);
        if (linksPairs(level_.mode)) {
            put(rules.outsidePaths, rules.shift, rules.shuffle ? rules.shuffles : 0, rules.difficulty);
            return;
        }
        put(rules.specials, rules.refill, rules.slide, rules.gravity, rules.bombRadius, rules.bigBombRadius);
        if (rules.specials) put(rules.lineAt, rules.bombAt, rules.rainbowAt);
        if (tapsGroups(level_.mode))
            put(rules.minGroup, rules.chainGroup, rules.closeColumns);
        else
            put(rules.flyers);
    }

    void add(const Element& element) {
        put(element.layer, element.hits, element.hitByClearBeside, element.hitByClearOn, element.hitBySpecial);
        put(element.color, element.falls, element.swappable, element.exits, element.pins, element.spreads);
        put(tokenOf(element.leaves), tokenOf(element.emits));
        addLaterFields(element);
    }

    void add(const Goal& goal) {
        put(goal.type, goal.type == GoalType::Clear || goal.type == GoalType::Cover ? 0 : goal.count);
        if (goal.type != GoalType::Score) addName(goal.target);
    }

    void add(const Token& token) {
        put(token.kind);
        if (token.isElement())
            put(numberOf(token.element), token.hits, token.color);
        else if (!token.isEmpty())
            put(token.special, token.color);
        if (token.hasRider()) put(nameOf(Mechanic::Riders), numberOf(token.element));
        if (token.isLarge()) put(nameOf(Mechanic::LargeElements), token.width, token.height, token.part);
        if (token.timer > 0) put(nameOf(Mechanic::Timers), token.timer, token.countdown());
    }

    void add(const Board& board) {
        put(board.width(), board.height());
        for (const Layer layer : kLayers)
            for (const Token& token : board.layer(layer)) add(token);
        // The order in which walls and exits were painted means nothing.
        std::map<Direction, std::set<Cell>> walls;
        std::set<Cell> exits;
        for (const Wall& wall : board.walls) walls[wall.side].insert(wall.cell);
        for (const Exit& exit : board.exits) exits.insert(exit.cell);
        put(walls[Direction::Right], walls[Direction::Down], exits, board.portals, board.spawners);
        for (const Direction side : {Direction::Up, Direction::Left})
            if (!walls[side].empty()) put(nameOf(Mechanic::EdgeWalls), side, walls[side]);
        Board::visitFixtures([&](auto list, const FixtureType& type) {
            if (kAddedMechanics.has(type.mechanic)) addTagged(type.key, board.*list);
        });
    }

    void add(const Cell& cell) { put(cell.row, cell.column); }
    void add(const RefillQueue& queue) { put(queue.lane, queue.pieces); }
    void add(const Move& move) { hash_.add(toText(move)); }

    void add(const Battle& battle) {
        put(battle.tileDamage, battle.variance, battle.exponent, battle.cascadeBonus, battle.tileMana);
        put(battle.heroes, battle.waves);
        addTagged("stageRules", battle.stageRules);
    }
    void add(const StageRule& rule) { put(static_cast<const Effect&>(rule), rule.when, rule.side); }
    void add(const Phase& phase) {
        put(phase.below, phase.color, phase.attack, phase.defense, phase.turns, phase.mana, phase.skill);
    }
    void add(const Wave& wave) { put(wave.enemies); }
    void add(const Enemy& enemy) {
        put(static_cast<const Fighter&>(enemy), enemy.line, enemy.column, enemy.width, enemy.turns);
        addTagged("phases", enemy.phases);
    }
    void add(const Fighter& one) { put(one.color, one.health, one.attack, one.defense, one.mana, one.skill); }
    void add(const Skill& skill) { put(skill.effects); }
    void add(const Effect& effect) {
        if (effect.type == EffectType::Place)
            return put(effect.type, productOf(effect.piece, level_), effect.count, effect.ownColumns);
        put(effect.type, effect.target, effect.hasPower() ? effect.power : 0, effect.lasts() ? effect.turns : 0);
    }

    const Level& level_;
    std::vector<const Element*> used_;
    std::size_t elementsAdded_ = 0;
    Hash hash_;
};

}  // namespace

std::string fingerprint(const Level& level) {
    constexpr std::string_view kHex = "0123456789abcdef";
    const std::uint64_t value = Fingerprinter(level).value();
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) digits += kHex[value >> shift & 15];
    return digits;
}

}  // namespace mw
