#include "core/model/element.h"

#include <algorithm>

#include "core/model/limits.h"

namespace mw {

const std::vector<Element>& builtInElements() {
    static const std::vector<Element> elements{
        {.name = "crate", .hitByClearBeside = true, .hitBySpecial = true, .picture = "crate"},
        {.name = "stone", .hitBySpecial = true, .picture = "stone"},
        {.name = "vase", .hits = 2, .hitByClearBeside = true, .hitBySpecial = true, .falls = true, .picture = "vase"},
        {.name = "block", .hits = 0, .picture = "block"},
        {.name = "ice", .layer = Layer::Floor, .hitByClearOn = true, .picture = "ice"},
        {.name = "chain", .layer = Layer::Cover, .hitByClearOn = true, .pins = true, .picture = "chain"},
    };
    return elements;
}

bool isElementName(std::string_view name) {
    const auto isLetter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto isAllowed = [&](char letter) {
        return isLetter(letter) || (letter >= '0' && letter <= '9') || letter == '_' || letter == '-';
    };
    // The game export names a cell's piece with these words, and goals use "tiles".
    constexpr std::array<std::string_view, 6> kReserved{"tile", "tiles", "hole", "empty", "random", "special"};
    return !name.empty() && name.size() <= limits::kElementName && isLetter(name.front()) &&
           std::all_of(name.begin(), name.end(), isAllowed) && !named<Special>(name) &&
           std::find(kReserved.begin(), kReserved.end(), name) == kReserved.end();
}

}  // namespace mw
