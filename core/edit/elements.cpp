#include "core/edit/elements.h"

#include <algorithm>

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
        for (Element& element : level_.elements) {
            followInProduct(element.leaves);
            followInProduct(element.emits);
        }
        followTargets(level_.goals, [](const Goal& goal) { return goal.type != GoalType::Score; });
        followTargets(level_.names, [](const GameName& name) { return name.type == Subject::Element; });
    }

private:
    Token successor(Token token) const {
        if (token.element != old_.name) return token;
        if (heir_ == nullptr) return {};
        token.element = heir_->name;
        if (token.hits == old_.hits || heir_->hits == 0) token.hits = heir_->hits;
        return token;
    }

    void followOnBoard() {
        Board& board = level_.board;
        for (const Cell cell : board.pieces.cells()) {
            Token& place = board.layer(old_.layer)[cell];
            if (place.element != old_.name) continue;
            const Token token = successor(place);
            place = old_.layer == Layer::Pieces ? blankPiece(level_) : Token{};
            if (heir_ == nullptr) continue;
            Token& home = board.layer(heir_->layer)[cell];
            if (!home.isElement() && !home.isHole()) home = token;
        }
    }

    void followInRefills() {
        mapEnteringPieces(level_.board, level_, [&](const Token& piece) { return successor(piece); });
        // The pieces after it keep their turn.
        for (RefillQueue& queue : level_.script.refills)
            for (Token& piece : queue.pieces)
                piece = canEnter(successor(piece), level_) ? successor(piece) : Token::random();
    }

    void followInProduct(std::string& text) const {
        const Result<Token> product = parseToken(text, before_);
        if (!product || product->element != old_.name) return;
        text = heir_ != nullptr && heir_->layer == Layer::Pieces ? toText(successor(*product), level_) : "";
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

const std::vector<Element>& starterElements() {
    static const std::vector<Element> elements{
        {.name = "acorn", .hits = 0, .falls = true, .swappable = true, .exits = true, .picture = "acorn"},
        {.name = "moss", .hitByClearBeside = true, .hitBySpecial = true, .spreads = true, .picture = "moss"},
        {.name = "balloon", .hitByClearBeside = true, .color = 1, .falls = true, .picture = "balloon"},
        {.name = "gift",
         .hits = 2,
         .hitByClearBeside = true,
         .hitBySpecial = true,
         .leaves = "rainbow",
         .picture = "gift"},
        {.name = "hive", .hits = 0, .hitByClearBeside = true, .hitBySpecial = true, .emits = "4", .picture = "hive"},
        {.name = "jelly", .layer = Layer::Floor, .hits = 2, .hitByClearOn = true, .picture = "jelly"},
        {.name = "cage",
         .layer = Layer::Cover,
         .hitByClearBeside = true,
         .hitBySpecial = true,
         .pins = true,
         .picture = "cage"},
    };
    return elements;
}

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

bool canEnter(const Token& piece, const Level& level) {
    if (!piece.isElement()) return !piece.isEmpty() && !piece.isHole();
    const Element* element = findElement(level, piece.element);
    return element != nullptr && element->layer == Layer::Pieces && element->falls;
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
        if (element->layer == Layer::Pieces) pieces.push_back(element->token());
    return pieces;
}

}  // namespace mw
