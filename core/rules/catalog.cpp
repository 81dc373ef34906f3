#include "core/rules/catalog.h"

#include <algorithm>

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
                return element != nullptr && asksFor(goal, *element);
            });
        return {Kind::Drop, 0, goal.count > 0 ? goal.count : std::max(1, static_cast<int>(painted))};
    }
    if (namesElement) return {clears ? Kind::ClearElement : Kind::CollectElement, 0, goal.count};
    // Colour 0 stands for any colour.
    if (goal.target == kAllTiles) return {clears ? Kind::ClearTiles : Kind::CollectColor, 0, goal.count};
    if (const int color = parseDigits(goal.target).value_or(0); color >= 1 && color <= maxColors(level.mode))
        return {clears ? Kind::ClearColor : Kind::CollectColor, color, goal.count};
    if (const Special special = named<Special>(goal.target).value_or(Special::None);
        special != Special::None && !clears)
        return {Kind::CollectSpecial, static_cast<int>(special), goal.count};
    return {};
}

}  // namespace

Catalog::Catalog(const Level& level) {
    for (const Layer layer : kLayers) {
        Grid<Piece>& pieces = layers[static_cast<int>(layer)];
        pieces = Grid<Piece>(level.board.width(), level.board.height());
        std::transform(level.board.layer(layer).begin(), level.board.layer(layer).end(), pieces.begin(),
                       [&](const Token& token) { return compile(token, level); });
    }
    if (allows(level.mode, Mechanic::Refills)) compileRefills(level);
    // A type's products may be new types, which this loop then reaches too.
    for (std::size_t index = 0; index < types.size(); ++index) {  // NOLINT(modernize-loop-convert)
        const Element& element = *findElement(level, types[index].traits.name);
        const Piece leaves = compileProduct(element.leaves, level);
        const Piece emits = compileProduct(element.emits, level);
        types[index].leaves = leaves;
        types[index].emits = emits;
    }
    compileGoals(level);
}

Token Catalog::tokenOf(Slot slot) const {
    Token token = typeOf(slot).token;
    token.hits = slot.hits;
    return token;
}

Piece Catalog::compile(const Token& token, const Level& level) {
    if (!token.isElement()) return {token.kind, token.color, {0, 0, token.special}};
    const Element* element = findElement(level, token.element);
    if (element == nullptr) return {};
    const int hits = element->hits == 0 ? 0 : std::max(1, token.hits);
    const int type = typeFor(token, *element, level);
    return {token.kind, 0, {static_cast<std::uint16_t>(type), static_cast<std::uint8_t>(hits), Special::None}};
}

Piece Catalog::compileProduct(const std::string& text, const Level& level) {
    if (text.empty()) return {};
    const Result<Token> token = parseToken(text, level);
    return token && !token->isHole() ? compile(*token, level) : Piece{};
}

int Catalog::typeFor(const Token& token, const Element& element, const Level& level) {
    Token plain = token;
    plain.hits = 0;
    const auto entry = typeByToken_.try_emplace(toText(plain, level), static_cast<int>(types.size()));
    if (entry.second) {
        const int kind = kindByName_.try_emplace(element.name, static_cast<int>(kindByName_.size())).first->second;
        // A level can have thousands of types of one element, so they leave out its texts, which may be of any size.
        const auto sibling =
            std::find_if(types.rbegin(), types.rend(), [&](const ElementType& type) { return type.kind == kind; });
        Element traits = sibling == types.rend() ? element : sibling->traits;
        traits.picture = std::string();
        traits.extras = Extras();
        traits.color = token.color != 0 ? token.color : element.color;
        types.push_back({.traits = std::move(traits), .token = plain, .kind = kind});
    }
    return entry.first->second;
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
            if (!asksFor(goal, type.traits)) continue;
            goals.back().countsItems = type.traits.exits;
            if (kind == GoalRule::Kind::ClearElement) type.clearGoals |= bit;
            if (kind == GoalRule::Kind::CollectElement) type.collectGoals |= bit;
            if (kind == GoalRule::Kind::Drop) type.dropGoals |= bit;
        }
    }
}

}  // namespace mw
