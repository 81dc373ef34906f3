#pragma once

#include <atomic>
#include <vector>

#include "core/analysis/parallel.h"

namespace mw {

/// Calls `work` for each item on all cores, and waits.
template <class Item, class Work>
void forEachInParallel(std::vector<Item>& items, const Work& work) {
    std::atomic<std::size_t> next = 0;
    inParallel(items.size() > 1 ? workersFor(0) : 1, [&](int /*worker*/) {
        for (std::size_t index = next++; index < items.size(); index = next++) work(items[index]);
    });
}

}  // namespace mw
