#pragma once

#include <algorithm>
#include <functional>

#include "core/model/grid.h"

/// The arithmetic of counts that are added up over runs.
namespace mw {

inline double ratio(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

template <class T, class Add>
void addEach(std::vector<T>& sums, const std::vector<T>& more, Add add) {
    sums.resize(std::max(sums.size(), more.size()));
    for (std::size_t index = 0; index < more.size(); ++index) add(sums[index], more[index]);
}

/// Either may be empty.
inline void addGrid(Grid<std::int64_t>& sums, const Grid<std::int64_t>& more) {
    if (sums.width() == 0)
        sums = more;
    else
        std::transform(more.begin(), more.end(), sums.begin(), sums.begin(), std::plus());
}

}  // namespace mw
