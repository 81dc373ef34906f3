#include "core/model/level.h"

#include <algorithm>

namespace mw {

Level blankLevel(Mode mode, int width, int height) {
    Level level;
    level.mode = mode;
    level.rules = defaultRules(mode);
    level.board = Board(width, height, Token::random());
    return level;
}

const Element* findElement(const Level& level, std::string_view name) {
    for (const std::vector<Element>* elements : {&level.elements, &builtInElements()})
        for (const Element& element : *elements)
            if (element.name == name) return &element;
    return nullptr;
}

std::vector<const Element*> availableElements(const Level& level) {
    std::vector<const Element*> available;
    for (const std::vector<Element>* elements : {&builtInElements(), &level.elements})
        for (const Element& element : *elements) {
            const Element* meant = findElement(level, element.name);
            if (std::find(available.begin(), available.end(), meant) == available.end()) available.push_back(meant);
        }
    return available;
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
