#include "core/modes/mode_base.h"

#include <algorithm>
#include <tuple>

namespace mw {

void sortRowByRow(Highlights& highlights) {
    for (std::vector<Group>* groups : {&highlights.matches, &highlights.groups, &highlights.specials})
        std::sort(groups->begin(), groups->end(),
                  [](const Group& a, const Group& b) { return a.cells[0] < b.cells[0]; });
    std::sort(highlights.links.begin(), highlights.links.end(), [](const LinkPath& a, const LinkPath& b) {
        return std::tie(a.front(), a.back()) < std::tie(b.front(), b.back());
    });
}

}  // namespace mw
