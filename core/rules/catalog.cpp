#include "core/rules/catalog.h"

#include <algorithm>
#include <limits>

#include "core/base/text.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

GoalRule ruleFor(const Goal& goal, const Level& level) {
    using Kind = GoalRule::Kind;
    if (goal.type == GoalType::Score) return {Kind::Score, 0, goal.count};
    const bool clears = goal.type == GoalType::Clear;
    const bool namesElement = findElement(level, goal.target) != nullptr;
    if (goal.type == GoalType::Drop) {
        if (!namesElement && !goal.target.empty()) return {};
        const auto painted =
            std::count_if(level.board.pieces.begin(), level.board.pieces.end(), [&](const Token& token) {
                const Element* element = findElement(level, token.element);
                return element != nullptr && token.isElement() && token.isCorner() && asksFor(goal, *element, level);
            });
        return {Kind::Drop, 0, goal.count > 0 ? goal.count : std::max(1, static_cast<int>(painted))};
    }
    if (goal.type == GoalType::Cover)
        return namesElement && findElement(level, goal.target)->layer == Layer::Floor ? GoalRule{Kind::Cover}
                                                                                      : GoalRule{};
    if (namesElement) return {clears ? Kind::ClearElement : Kind::CollectElement, 0, goal.count};
    // Colour 0 stands for any colour.
    if (goal.target == kAllTiles) return {clears ? Kind::ClearTiles : Kind::CollectColor, 0, goal.count};
    if (const int color = parseDigits(goal.target).value_or(0); color >= 1 && color <= maxColors(level.mode))
        return {clears ? Kind::ClearColor : Kind::CollectColor, color, goal.count};
    if (const std::optional<SpecialTarget> specials = specialTargetOf(goal.target); specials && !clears)
        return {.kind = specials->partner.empty() ? Kind::CollectSpecial : Kind::CollectCombination,
                .count = goal.count,
                .specials = *specials};
    return {};
}

}  // namespace

Catalog::Catalog(const Level& level) : mix(level) {
    for (const Layer layer : kLayers) {
        Grid<Piece>& pieces = layers[static_cast<int>(layer)];
        pieces = Grid<Piece>(level.board.width(), level.board.height());
        std::transform(level.board.layer(layer).begin(), level.board.layer(layer).end(), pieces.begin(),
                       [&](const Token& token) { return compile(token, level); });
    }
    if (allows(level.mode, Mechanic::Refills)) compileRefills(level);
    if (allows(level.mode, Mechanic::BoardSkills)) compilePlacements(level);
    // A type's products may be new types, which this loop then reaches too.
    for (std::size_t index = 0; index < types.size(); ++index) completeType(index, level);
    compileGoals(level);
    compileQuotas(level);
    sumUpTypes();
}

void Catalog::sumUpTypes() {
    for (ElementType& type : types) {
        const Element& traits = type.traits;
        type.hitBy.addIf(HitCause::ClearOn, traits.hitByClearOn);
        type.hitBy.addIf(HitCause::ClearBeside, traits.hitByClearBeside);
        type.hitBy.addIf(HitCause::Special, traits.hitBySpecial);
        type.onlyWears =
            !type.isLarge && type.triggers.empty() && type.emits.kind == Token::Kind::Empty && !traits.hitResetsTimer;
        if (traits.layer != Layer::Rider) hitBy[static_cast<int>(traits.layer)] |= type.hitBy;
        if (type.quota != kNoQuota)
            quotaLayers[type.quota] = traits.layer == Layer::Rider ? Layer::Rider : Layer::Pieces;
        timedLayers.addIf(traits.layer, traits.timer > 0);
        hasSwapTriggers = hasSwapTriggers || type.triggers.has(Trigger::Swap);
    }
    for (const ElementType& type : types)
        if (const int layer = static_cast<int>(type.traits.layer); type.traits.layer != Layer::Rider)
            areHitAlike[layer] = areHitAlike[layer] && type.hitBy == hitBy[layer] && type.traits.color == 0;
}

Token Catalog::tokenOf(Slot slot) const {
    Token token = typeOf(slot).token;
    token.hits = slot.hits;
    token.timeLeft = slot.timeLeft() == token.timer ? 0 : slot.timeLeft();
    return token;
}

Piece Catalog::compile(const Token& token, const Level& level) {
    Piece piece{token.kind, token.special, false, token.isElement() ? 0 : token.color};
    if (token.element.empty()) return piece;
    const Element* element = findElement(level, token.element);
    if (element == nullptr || types.size() > std::numeric_limits<std::uint16_t>::max())
        return token.isElement() ? Piece{} : piece;
    piece.hasRider = token.hasRider();
    const int hits = element->hits == 0 || element->layer == Layer::Rider ? 0 : std::max(1, token.hits);
    piece.slot = {static_cast<std::uint16_t>(typeFor(piece.hasRider ? token.rider() : token, *element, level)),
                  static_cast<std::uint8_t>(hits),
                  static_cast<std::uint8_t>(token.timer > 0 ? token.countdown() | Slot::kFresh : 0)};
    return piece;
}

Piece Catalog::compileProduct(const std::string& text, const Level& level) {
    return layerOfText(text, level) == Layer::Pieces ? compile(productOf(text, level), level) : Piece{};
}

int Catalog::kindOf(const std::string& name) {
    return kindByName_.try_emplace(name, static_cast<int>(kindByName_.size())).first->second;
}

int Catalog::typeFor(const Token& token, const Element& element, const Level& level) {
    Token plain = token;
    plain.hits = plain.timeLeft = 0;
    plain.part = {};
    const auto entry = typeByToken_.try_emplace(toText(plain, level), static_cast<int>(types.size()));
    if (!entry.second) return entry.first->second;
    const int kind = kindOf(element.name);
    // A level can have thousands of types of one element, so they leave out its texts, which may be of any size.
    const auto sibling =
        std::find_if(types.rbegin(), types.rend(), [&](const ElementType& type) { return type.kind == kind; });
    Element traits = sibling == types.rend() ? element : sibling->traits;
    traits.picture = std::string();
    traits.extras = Extras();
    traits.behaviors = std::vector<Behavior>();
    traits.color = token.color != 0 ? token.color : element.color;
    traits.width = token.width;
    traits.height = token.height;
    traits.timer = token.timer;
    traits.swappable = (element.swappable || element.has(Trigger::Swap)) && !token.isLarge();
    traits.spreads = element.spreads && !token.isLarge() && element.layer != Layer::Rider;
    hasFallingLarge |= token.isLarge() && element.falls && element.layer == Layer::Pieces;
    types.push_back({.traits = std::move(traits), .token = plain, .kind = kind, .isLarge = token.isLarge()});
    return entry.first->second;
}

/// Compiling may add types, so it works on a copy.
void Catalog::completeType(std::size_t index, const Level& level) {
    ElementType type = types[index];
    const Element& element = *findElement(level, type.traits.name);
    if (element.layer != Layer::Rider) {
        type.leaves = compileProduct(element.leaves, level);
        type.emits = compileProduct(element.emits, level);
    }
    for (const Behavior& behavior : element.behaviors)
        if (std::optional<Reaction> reaction = compileBehavior(behavior, type.token, level)) {
            type.triggers.addIf(behavior.on, true);
            type.deeds.addIf(behavior.deed, true);
            type.reactions.push_back(std::move(*reaction));
        }
    if (type.deeds.has(Deed::Recolor) && type.traits.color != 0) {
        Token next = type.token;
        next.color = mix.after(type.traits.color);
        type.recolored = compile(next, level).slot.type;
    }
    if (element.coats && element.layer == Layer::Floor) {
        Token coat = element.token();
        coat.width = coat.height = 1;
        type.coat = compile(coat, level);
    }
    types[index] = std::move(type);
}

std::optional<Reaction> Catalog::compileBehavior(const Behavior& behavior, const Token& actor, const Level& level) {
    if (const std::optional<Mechanic> needed = behavior.mechanic(); needed && !allows(level.mode, *needed))
        return std::nullopt;
    const int count = behavior.deed == Deed::Hit ? behavior.count : std::max(1, behavior.count);
    Reaction reaction{behavior.on, behavior.deed, behavior.area, behavior.radius, count};
    if (behavior.deed == Deed::Hit && !behavior.target.empty()) {
        const Element* target = findElement(level, behavior.target);
        if (target == nullptr) return std::nullopt;
        reaction.target = kindOf(behavior.target);
        reaction.targetLayer = target->layer;
    }
    const std::vector<PieceChoice> products = behavior.products();
    for (const PieceChoice& choice : products) {
        Token token = productOf(choice.piece, level);
        // In link a new tile would have no partner.
        if (token.isEmpty() || (linksPairs(level.mode) && !token.isElement())) continue;
        if (behavior.deed == Deed::Become && token.isElement() &&
            findElement(level, token.element)->layer != Layer::Rider) {
            token.width = actor.width;
            token.height = actor.height;
        }
        reaction.products.pieces.push_back(compile(token, level));
        reaction.products.weights.push_back(choice.weight);
        reaction.products.totalWeight += choice.weight;
    }
    if (!products.empty() && reaction.products.pieces.empty()) return std::nullopt;
    return reaction;
}

void Catalog::compilePlacements(const Level& level) {
    forEachEnemyEffect(level.battle, [&](const Effect& effect, EffectSite site) {
        if (effect.type != EffectType::Place) return;
        const Behavior behavior{.deed = Deed::Place,
                                .area = effect.ownColumns ? Reach::Column : Reach::Whole,
                                .count = effect.count,
                                .piece = effect.piece};
        if (std::optional<Reaction> reaction = compileBehavior(behavior, {}, level))
            placements.emplace(site, std::move(*reaction));
    });
}

void Catalog::compileQuotas(const Level& level) {
    specialQuotas.fill(kNoQuota);
    for (int index = 0; index < std::min<int>(std::ssize(level.quotas), limits::kQuotas); ++index) {
        const std::string& name = level.quotas[index].piece;
        for (ElementType& type : types)
            if (type.traits.name == name) type.quota = index;
        if (const auto specials = specialTargetOf(name);
            specials && specials->partner.empty() && findElement(level, name) == nullptr)
            specials->leader.forEach([&](Special special) { specialQuotas[static_cast<int>(special)] = index; });
    }
    for (SpawnTable& table : spawners)
        for (const Piece& piece : table.pieces)
            table.hasQuotas |= table.quotas.emplace_back(quotaOf(piece)) != kNoQuota;
}

void Catalog::compileRefills(const Level& level) {
    const auto entering = [&](const Token& token) {
        const Piece piece = compile(token, level);
        const bool isPiece = piece.kind != Token::Kind::Empty && piece.kind != Token::Kind::Hole;
        return isPiece ? piece : Piece{Token::Kind::Random};
    };
    for (const Spawner& spawner : level.board.spawners) {
        SpawnTable& table = spawners.emplace_back();
        for (const SpawnChoice& choice : spawner.choices) {
            table.pieces.push_back(entering(choice.piece));
            table.weights.push_back(choice.weight);
            table.totalWeight += choice.weight;
        }
    }
    for (const RefillQueue& queue : level.script.refills) {
        queues.resize(limits::kSide);
        if (queue.lane < 0 || queue.lane >= limits::kSide) continue;
        for (const Token& token : queue.pieces)
            if (queues[queue.lane].size() < limits::kQueue) queues[queue.lane].push_back(entering(token));
    }
}

void Catalog::compileGoals(const Level& level) {
    for (const Goal& goal : level.goals) {
        if (goals.size() == limits::kGoals) break;
        const unsigned bit = 1U << goals.size();
        const GoalRule::Kind kind = goals.emplace_back(ruleFor(goal, level)).kind;
        collectsColors |= kind == GoalRule::Kind::CollectColor;
        for (ElementType& type : types) {
            if (!asksFor(goal, *findElement(level, type.traits.name), level)) continue;
            goals.back().countsItems = type.traits.exits;
            if (kind == GoalRule::Kind::ClearElement) type.clearGoals |= bit;
            if (kind == GoalRule::Kind::CollectElement) type.collectGoals |= bit;
            if (kind == GoalRule::Kind::Drop) type.dropGoals |= bit;
            if (kind == GoalRule::Kind::Cover && type.traits.layer == Layer::Floor) type.coverGoals |= bit;
        }
    }
}

}  // namespace mw
