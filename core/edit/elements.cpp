#include "core/edit/elements.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/edit/large.h"
#include "core/edit/paint.h"
#include "core/model/pack.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

/// Brings all that names one element into line with what has taken its place, if anything has.
class Succession {
public:
    Succession(const Level& before, const Element& old, Level& level, const Element* heir)
        : before_(before), old_(old), level_(level), heir_(heir) {}

    void run() {
        followOnBoard();
        followInRefills();
        for (Element& element : level_.elements) followInElement(element);
        followInQuotas();
        forEachEnemyEffect(level_.battle,
                           [&](Effect& effect, EffectSite) { followInProduct(effect.piece, LayerSet::all()); });
        followTargets(level_.goals, [](const Goal& goal) { return goal.type != GoalType::Score; });
        followTargets(level_.names, [](const GameName& name) { return name.type == Subject::Element; });
    }

private:
    Token successor(Token token) const {
        if (token.element != old_.name) return token;
        const bool heirRides = heir_ != nullptr && heir_->layer == Layer::Rider;
        if (token.hasRider()) return token.carrying(heirRides ? successor(token.rider()) : Token{});
        if (heir_ == nullptr) return {};
        const Token was = old_.token();
        const Token usual = heir_->token();
        token.element = heir_->name;
        if (token.hits == was.hits || usual.hits == 0) token.hits = usual.hits;
        if (token.timer == was.timer && was.timer != usual.timer)
            std::tie(token.timer, token.timeLeft) = std::pair(usual.timer, 0);
        if (heirRides) token.color = 0;
        if (heirRides || (token.width == was.width && token.height == was.height))
            std::tie(token.width, token.height) = std::pair(usual.width, usual.height);
        return token;
    }

    void followOnBoard() {
        Grid<Token>& layer = level_.board.layer(old_.layer);
        for (const Cell cell : layer.cells()) {
            const Token& painted = before_.board.layer(old_.layer)[cell];
            if (painted.element != old_.name || !painted.isCorner()) continue;
            const Token copy = painted.hasRider() ? painted.rider() : painted;
            const Bounds place = footprintOf(copy, cell);
            for (const Cell part : place.cells())
                if (!layer[part].isHole())
                    put(level_.board, part, {old_.layer, old_.layer == Layer::Pieces ? blankPiece(level_) : Token{}});
            if (heir_ != nullptr) settle(successor(copy), place);
        }
    }

    /// A copy that has no room for its new size keeps its old one.
    void settle(Token token, const Bounds& oldPlace) {
        Board& board = level_.board;
        if (heir_->layer == Layer::Rider) return put(board, oldPlace.corner, {Layer::Rider, token});
        Grid<Token>& home = board.layer(heir_->layer);
        const auto isFree = [&](const Bounds& place) {
            const std::vector<Cell> cells = place.cells();
            return hasGround(board, place) &&
                   std::none_of(cells.begin(), cells.end(), [&](Cell cell) { return home[cell].isElement(); });
        };
        if (!isFree(footprintOf(token, oldPlace.corner))) {
            if (heir_->layer != old_.layer && !isFree(oldPlace)) return;
            std::tie(token.width, token.height) = std::pair(oldPlace.width, oldPlace.height);
        }
        for (const Cell cell : Bounds{oldPlace.corner, token.width, token.height}.cells()) {
            token.part = {cell.row - oldPlace.corner.row, cell.column - oldPlace.corner.column};
            if (!home[cell].isHole()) home[cell] = token;
        }
    }

    void followInRefills() {
        mapEnteringPieces(level_.board, level_, [&](const Token& piece) { return successor(piece); });
        // The pieces after it keep their turn.
        for (RefillQueue& queue : level_.script.refills)
            for (Token& piece : queue.pieces)
                piece = canEnter(successor(piece), level_) ? successor(piece) : Token::random();
    }

    /// Says whether the text named the element, and now names nothing.
    bool followInProduct(std::string& text, LayerSet layers) const {
        const Token product = productOf(text, before_);
        if (product.element != old_.name) return false;
        const bool lasts = product.hasRider() || (heir_ != nullptr && layers.has(heir_->layer));
        text = lasts ? toText(successor(product), level_) : "";
        return !lasts;
    }

    /// A behaviour goes with what it names.
    void followInElement(Element& element) const {
        followInProduct(element.leaves, {Layer::Pieces});
        followInProduct(element.emits, {Layer::Pieces});
        for (Behavior& behavior : std::exchange(element.behaviors, {})) {
            bool isVoid = followInProduct(behavior.piece, LayerSet::all());
            const bool hadChoices = !behavior.choices.empty();
            for (PieceChoice& choice : std::exchange(behavior.choices, {}))
                if (!followInProduct(choice.piece, LayerSet::all())) behavior.choices.push_back(std::move(choice));
            if (hadChoices) isVoid = behavior.choices.empty();
            if (behavior.target == old_.name && heir_ != nullptr) behavior.target = heir_->name;
            isVoid = isVoid || (behavior.target == old_.name && heir_ == nullptr);
            if (!isVoid) element.behaviors.push_back(std::move(behavior));
        }
    }

    void followInQuotas() {
        if (heir_ == nullptr)
            std::erase_if(level_.quotas, [&](const Quota& quota) { return quota.piece == old_.name; });
        for (Quota& quota : level_.quotas)
            if (heir_ != nullptr && quota.piece == old_.name) quota.piece = heir_->name;
    }

    template <class T, class Applies>
    void followTargets(std::vector<T>& list, Applies applies) const {
        if (heir_ != nullptr && heir_->name == old_.name) return;
        // A picture's target may go on with a count of hits, as in `crate:2`.
        const auto stem = [](const T& entry) { return entry.target.substr(0, entry.target.find(':')); };
        const auto names = [&](const T& entry) { return applies(entry) && stem(entry) == old_.name; };
        if (heir_ == nullptr) {
            std::erase_if(list, names);
            return;
        }
        // What was left over under the new name would be there twice.
        if (std::any_of(list.begin(), list.end(), names))
            std::erase_if(list, [&](const T& entry) { return applies(entry) && stem(entry) == heir_->name; });
        for (T& entry : list)
            if (names(entry)) entry.target.replace(0, old_.name.size(), heir_->name);
    }

    const Level& before_;
    const Element& old_;
    Level& level_;
    const Element* heir_;
};

}  // namespace

bool definesElement(const Level& level, std::string_view name) {
    return std::any_of(level.elements.begin(), level.elements.end(),
                       [&](const Element& element) { return element.name == name; });
}

bool hasRoomForElement(const Level& level) {
    return level.elements.size() + (level.pack ? level.pack->elements.size() : 0) < 2 * std::size_t{limits::kElements};
}

std::string freeElementName(const Level& level, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; findElement(level, name) != nullptr; ++number) {
        const std::string suffix = std::to_string(number);
        name = wanted.substr(0, limits::kElementName - suffix.size()) + suffix;
    }
    return name;
}

Level withElement(Level level, const Element& element, const std::string& replaced) {
    const Level before = level;
    const Element* old = findElement(before, replaced);
    if (old != nullptr && *old == element) return level;
    const auto own = std::find_if(level.elements.begin(), level.elements.end(),
                                  [&](const Element& it) { return it.name == replaced; });
    if (own != level.elements.end())
        *own = element;
    else if (hasRoomForElement(level))
        level.elements.push_back(element);
    else
        return level;
    if (old != nullptr) Succession(before, *old, level, findElement(level, element.name)).run();
    return level;
}

Level withoutElement(Level level, const std::string& name) {
    const Level before = level;
    if (std::erase_if(level.elements, [&](const Element& element) { return element.name == name; }) > 0)
        Succession(before, *findElement(before, name), level, findElement(level, name)).run();
    return level;
}

void mapEnteringPieces(Board& board, const Level& level, const std::function<Token(const Token&)>& change) {
    Board::visitFixtures([&](auto list, const FixtureType& /*type*/) {
        forEachIn<std::vector<SpawnChoice>>(board.*list, [&](std::vector<SpawnChoice>& choices) {
            for (SpawnChoice& choice : choices) choice.piece = change(choice.piece);
            std::erase_if(choices, [&](const SpawnChoice& choice) { return !canEnter(choice.piece, level); });
        });
    });
}

std::vector<Token> commonPieces(const Level& level) {
    std::vector<Token> pieces{Token::random()};
    for (int color = 1; color <= level.colors; ++color) pieces.push_back(Token::tile(color));
    for (const Special special : {Special::Row, Special::Column, Special::Bomb, Special::Rainbow, Special::Flyer})
        if (allows(level.mode, Mechanic::Specials) && (special != Special::Flyer || swapsTiles(level.mode)))
            pieces.push_back(fitted(Token::colorless(special), level, Layer::Pieces));
    for (const Element* element : availableElements(level))
        if (element->layer == Layer::Pieces)
            pieces.push_back(element->token());
        else if (element->layer == Layer::Rider)
            pieces.push_back(Token::random().carrying(element->token()));
    return pieces;
}

}  // namespace mw
