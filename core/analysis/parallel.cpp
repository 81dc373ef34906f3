#include "core/analysis/parallel.h"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace mw {

int workersFor(int threads) {
    return threads > 0 ? threads : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void inParallel(int workers, const std::function<void(int)>& work) {
    // A future from std::async waits in its destructor, so no thread outlives `work` even if this one throws.
    std::vector<std::future<void>> others;
    for (int worker = 1; worker < workers; ++worker)
        others.push_back(std::async(std::launch::async, std::cref(work), worker));
    work(0);
    for (std::future<void>& other : others) other.get();
}

}  // namespace mw
