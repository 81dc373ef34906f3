#include "core/edit/library.h"

#include <algorithm>

#include "core/edit/library/families.h"
#include "core/model/pack.h"

namespace mw {
namespace {

bool makesOrAimsAt(const Element& element, const std::string& name) {
    bool makes = false;
    Element::forEachProduct(element, [&](const std::string& text) { makes = makes || text == name; });
    return makes || std::any_of(element.behaviors.begin(), element.behaviors.end(),
                                [&](const Behavior& behavior) { return behavior.target == name; });
}

bool needsEntry(const Element& element, const Element& other) {
    const bool isHitByPlay =
        element.hitByClearBeside || element.hitByClearOn || element.hitByClearAnywhere || element.hitBySpecial;
    const bool waitsForOthers = element.layer != Layer::Rider && element.hits > 0 && !isHitByPlay;
    return makesOrAimsAt(element, other.name) || (waitsForOthers && makesOrAimsAt(other, element.name));
}

}  // namespace

const std::vector<LibraryEntry>& elementLibrary() {
    static const std::vector<LibraryEntry> entries = [] {
        std::vector<LibraryEntry> all;
        for (const auto family : {library::blockers, library::floorsAndCovers, library::items, library::riders,
                                  library::makers, library::largeOnes})
            for (LibraryEntry& entry : family()) {
                if (entry.element.picture.empty()) entry.element.picture = entry.element.name;
                all.push_back(std::move(entry));
            }
        return all;
    }();
    return entries;
}

std::vector<Element> libraryElements(std::string_view name) {
    std::vector<Element> found;
    for (const LibraryEntry& entry : elementLibrary())
        if (entry.element.name == name) found.push_back(entry.element);
    for (std::size_t next = 0; next < found.size(); ++next)
        for (const LibraryEntry& entry : elementLibrary())
            if (needsEntry(found[next], entry.element) && std::count(found.begin(), found.end(), entry.element) == 0)
                found.push_back(entry.element);
    return found;
}

std::vector<Element> missingLibraryElements(const Level& level, std::string_view name) {
    std::vector<Element> missing = libraryElements(name);
    std::erase_if(missing, [&](const Element& element) { return findElement(level, element.name) != nullptr; });
    return missing;
}

}  // namespace mw
