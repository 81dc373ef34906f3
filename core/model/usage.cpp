#include <algorithm>
#include <set>

#include "core/model/pack.h"
#include "core/model/rule_fields.h"
#include "core/model/token_text.h"
#include "core/model/trait_fields.h"

namespace mw {
namespace {

/// Calls `visit(token)` for all that is painted, spawned or scripted, but for what needs a mechanic outside `allowed`.
void forEachToken(const Level& level, Mechanics allowed, const auto& visit) {
    for (const Layer layer : kLayers)
        for (const Token& token : level.board.layer(layer)) visit(token);
    Board::visitFixtures([&](auto list, const FixtureType& type) {
        if (allowed.has(type.mechanic)) forEachIn<Token>(level.board.*list, visit);
    });
    if (allowed.has(Mechanic::BoardSkills))
        forEachEnemyEffect(level.battle, [&](const Effect& effect, EffectSite) {
            if (effect.type == EffectType::Place) visit(productOf(effect.piece, level));
        });
    if (!allowed.has(Mechanic::ScriptedRefills)) return;
    for (const RefillQueue& queue : level.script.refills)
        for (const Token& piece : queue.pieces) visit(piece);
}

/// What the fields of a record use, among those that `counts` accepts.
template <class Owner>
Mechanics mechanicsIn(const Owner& record, const auto& counts) {
    Mechanics found;
    Fields<Owner>::visit([&](const Field<Owner>& field, auto member) {
        if (field.mechanic && counts(field)) found.addIf(*field.mechanic, isInUse(record, member));
    });
    return found;
}

template <class Owner>
Mechanics mechanicsIn(const Owner& record) {
    return mechanicsIn(record, [](const Field<Owner>&) { return true; });
}

/// Follows tokens to their elements, and those to the tokens that they make.
class TokenSurvey {
public:
    /// With `followsNames`, also to the elements that behaviours only aim at.
    TokenSurvey(const Level& level, bool followsNames) : level_(level), followsNames_(followsNames) {}

    void add(const Token& token) {
        mechanics.addIf(Mechanic::Holes, token.isHole());
        mechanics.addIf(Mechanic::Specials, token.special != Special::None);
        mechanics.addIf(Mechanic::Flyers, token.special == Special::Flyer);
        const Element* element = token.element.empty() ? nullptr : findElement(level_, token.element);
        if (element == nullptr) return;
        mechanics.addIf(Mechanic::ColoredElements, token.isElement() && token.color != 0);
        mechanics.addIf(Mechanic::LargeElements, token.isLarge());
        mechanics.addIf(Mechanic::Timers, token.timer > 0);
        add(*element);
    }

    void add(const Element& element) {
        if (!elements.insert(&element).second) return;
        mechanics |= mechanicsIn(element).with(Mechanic::Elements);
        mechanics.addIf(Mechanic::Riders, element.layer == Layer::Rider);
        mechanics.addIf(Mechanic::Swappables, element.has(Trigger::Swap));
        for (const Behavior& behavior : element.behaviors) {
            if (const std::optional<Mechanic> needed = behavior.mechanic()) mechanics.addIf(*needed, true);
            if (const Element* target = followsNames_ ? findElement(level_, behavior.target) : nullptr) add(*target);
        }
        Element::forEachProduct(element, [&](const std::string& text) { add(productOf(text, level_)); });
    }

    std::set<const Element*> elements;
    Mechanics mechanics;

private:
    const Level& level_;
    bool followsNames_;
};

}  // namespace

std::vector<const Element*> usedElements(const Level& level) {
    TokenSurvey survey(level, true);
    forEachToken(level, Mechanics::all(), [&](const Token& token) { survey.add(token); });
    for (const Goal& goal : level.goals)
        if (const Element* element = findElement(level, goal.target)) survey.add(*element);
    for (const Quota& quota : level.quotas)
        if (const Element* element = findElement(level, quota.piece)) survey.add(*element);
    std::vector<const Element*> used = availableElements(level);
    std::erase_if(used, [&](const Element* element) { return !survey.elements.contains(element); });
    return used;
}

Mechanics mechanicsOf(const Level& level) {
    TokenSurvey survey(level, false);
    forEachToken(level, typeOf(level.mode).mechanics, [&](const Token& token) { survey.add(token); });
    Mechanics found =
        survey.mechanics | mechanicsIn(level.rules, [&](const Field<Rules>& field) { return field.suits(level.mode); });
    Board::visitFixtures(
        [&](auto list, const FixtureType& type) { found.addIf(type.mechanic, !(level.board.*list).empty()); });
    for (const Wall& wall : level.board.walls)
        found.addIf(Mechanic::EdgeWalls, wall.side == Direction::Up || wall.side == Direction::Left);
    found.addIf(Mechanic::ScriptedRefills, !level.script.refills.empty());
    found.addIf(Mechanic::ForcedMoves, !level.script.moves.empty());
    if (hasCombat(level.mode)) found |= mechanicsOf(level.battle).with(Mechanic::Combat);
    found.addIf(Mechanic::Specials, !level.start.empty());
    found.addIf(Mechanic::Flyers, std::count(level.start.begin(), level.start.end(), Special::Flyer) > 0);
    found.addIf(Mechanic::Quotas, !level.quotas.empty());
    found.addIf(Mechanic::ColorWeights, !level.colorWeights.empty());
    found.addIf(Mechanic::SeedPools, level.deal == Dealing::Pool || !level.seeds.empty());
    found.addIf(Mechanic::Boosters, !level.boosters.empty());
    for (const Move& move : level.script.moves) found |= move.mechanics();
    for (const Goal& goal : level.goals) {
        found.addIf(Mechanic::Coats, goal.type == GoalType::Cover);
        const bool isAdded = specialTargetOf(goal.target) && !named<Special>(goal.target);
        found.addIf(Mechanic::CombinationGoals,
                    goal.type == GoalType::Collect && isAdded && findElement(level, goal.target) == nullptr);
    }
    return found;
}

Mechanics requirementsOf(const Level& level) {
    TokenSurvey survey(level, true);
    forEachToken(level, Mechanics::all(), [&](const Token& token) { survey.add(token); });
    for (const Element& element : level.elements) survey.add(element);
    Mechanics found = survey.mechanics | mechanicsOf(level) | mechanicsIn(level.rules) | mechanicsOf(level.battle);
    // Turning off a rule of the pack takes its key too.
    if (level.pack) found |= mechanicsIn(level.pack->rulesFor(level.mode));
    return found & kAddedMechanics;
}

Mechanics requirementsOf(const Pack& pack) {
    Mechanics found;
    for (const Mode mode : kModes)
        found |= requirementsOf(Level{.mode = mode, .rules = pack.rulesFor(mode), .elements = pack.elements});
    Level everyone{.mode = Mode::Battle, .elements = pack.elements};
    std::vector<Hero>& heroes = everyone.battle.heroes = pack.heroes;
    heroes.insert(heroes.end(), pack.heroTemplates.begin(), pack.heroTemplates.end());
    for (const Team& team : pack.teams) heroes.insert(heroes.end(), team.heroes.begin(), team.heroes.end());
    everyone.battle.waves = {Wave{pack.enemyTemplates}};
    return (found | requirementsOf(everyone)).with(Mechanic::Teams, !pack.teams.empty());
}

}  // namespace mw
