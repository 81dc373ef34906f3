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
    if (level.seconds == 0) return level.moves;
    const int inTime = std::max(1, level.seconds / std::max(1, level.rules.secondsPerMove));
    return level.moves == 0 ? inTime : std::min(level.moves, inTime);
}

int starsFor(const Level& level, std::int64_t score) {
    return static_cast<int>(std::count_if(level.stars.begin(), level.stars.end(),
                                          [&](int needed) { return needed > 0 && score >= needed; }));
}

}  // namespace mw
