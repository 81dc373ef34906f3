#pragma once

#include <functional>

namespace mw {

/// `threads` itself, or for 0 the number of cores.
int workersFor(int threads);

/// Runs `work(0)` to `work(workers - 1)` at once and waits for them all. Throws again what any of them threw.
void inParallel(int workers, const std::function<void(int)>& work);

}  // namespace mw
