#include "core/model/level.h"

#include <algorithm>

#include "core/model/pack.h"

namespace mw {
namespace {

/// The pack's list, or else the level's own once more, which adds nothing.
template <class T>
const std::vector<T>* sharedOr(const Level& level, std::vector<T> Pack::*shared, const std::vector<T>& own) {
    return level.pack ? &((*level.pack).*shared) : &own;
}

bool canBecome(const Level& level, const Element& first, const Element& wanted) {
    std::vector<const Element*> stages{&first};
    for (std::size_t next = 0; next < stages.size(); ++next)  // NOLINT(modernize-loop-convert): it grows.
        for (const Behavior& behavior : stages[next]->behaviors) {
            const Element* stage = findElement(level, behavior.piece.substr(0, behavior.piece.find(':')));
            if (behavior.deed != Deed::Become || stage == nullptr) continue;
            if (stage->name == wanted.name) return true;
            if (std::find(stages.begin(), stages.end(), stage) == stages.end()) stages.push_back(stage);
        }
    return false;
}

}  // namespace

Level blankLevel(Mode mode, int width, int height) {
    Level level;
    level.mode = mode;
    level.rules = defaultRules(mode);
    level.board = Board(width, height, Token::random());
    return level;
}

const Element* findElement(const Level& level, std::string_view name) {
    for (const std::vector<Element>* elements :
         {&level.elements, sharedOr(level, &Pack::elements, level.elements), &builtInElements()})
        for (const Element& element : *elements)
            if (element.name == name) return &element;
    return nullptr;
}

std::vector<const Element*> availableElements(const Level& level) {
    std::vector<const Element*> available;
    for (const std::vector<Element>* elements :
         {&builtInElements(), sharedOr(level, &Pack::elements, level.elements), &level.elements})
        for (const Element& element : *elements) {
            const Element* meant = findElement(level, element.name);
            if (std::find(available.begin(), available.end(), meant) == available.end()) available.push_back(meant);
        }
    return available;
}

bool canEnter(const Token& piece, const Level& level) {
    if (!piece.isElement()) return piece.isRandom() || piece.isTile() || piece.kind == Token::Kind::Special;
    const Element* element = findElement(level, piece.element);
    return element != nullptr && element->layer == Layer::Pieces && element->falls && !piece.isLarge();
}

bool asksFor(const Goal& goal, const Element& element, const Level& level) {
    if (goal.target.empty()) return goal.type == GoalType::Drop && element.exits;
    if (goal.target == element.name) return true;
    const Element* target = element.behaviors.empty() ? nullptr : findElement(level, goal.target);
    return target != nullptr && canBecome(level, *target, element) && canBecome(level, element, *target);
}

std::vector<int> weightsOfColors(const Level& level) {
    std::vector<int> weights = allows(level.mode, Mechanic::ColorWeights) ? level.colorWeights : std::vector<int>();
    weights.resize(level.colors, 1);
    if (std::all_of(weights.begin(), weights.end(), [](int weight) { return weight == 0; }))
        weights.assign(level.colors, 1);
    return weights;
}

std::uint64_t seedFor(const Level& level, std::uint64_t drawn) {
    const std::vector<std::uint64_t>& pool = level.seeds;
    if (level.deal == Dealing::Random) return drawn;
    if (level.deal == Dealing::Fixed || pool.empty()) return level.seed;
    return std::find(pool.begin(), pool.end(), drawn) != pool.end() ? drawn : pool[drawn % pool.size()];
}

const Booster* findBooster(const Level& level, BoosterType type) {
    for (const Booster& booster : level.boosters)
        if (booster.type == type && allows(level.mode, type)) return &booster;
    return nullptr;
}

const GameName* findGameName(const Level& level, Subject type, std::string_view target) {
    const std::string wanted = lowered(target);
    for (const std::vector<GameName>* names : {&level.names, sharedOr(level, &Pack::names, level.names)})
        for (const GameName& name : *names)
            if (name.type == type && name.target == wanted) return &name;
    return nullptr;
}

const GameName* findGameName(const Level& level, const Token& token) {
    if (token.isTile())
        return findGameName(level, linksPairs(level.mode) ? Subject::Kind : Subject::Color,
                            std::to_string(token.color));
    if (token.isElement()) return findGameName(level, Subject::Element, token.element);
    return token.kind == Token::Kind::Special ? findGameName(level, Subject::Special, nameOf(token.special)) : nullptr;
}

int moveBudget(const Level& level) {
    if (level.seconds == 0 || runsClock(level)) return level.moves;
    const int inTime = std::max(1, level.seconds / std::max(1, level.rules.secondsPerMove));
    return level.moves == 0 ? inTime : std::min(level.moves, inTime);
}

int starsFor(const Level& level, std::int64_t score) {
    return static_cast<int>(std::count_if(level.stars.begin(), level.stars.end(),
                                          [&](int needed) { return needed > 0 && score >= needed; }));
}

}  // namespace mw
