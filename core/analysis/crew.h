#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace mw {

/// Threads that stay for many short rounds of work, each of which would take less time than starting them.
class Crew {
public:
    /// The caller is worker 0. It makes do with the threads that the system grants.
    explicit Crew(int workers);
    ~Crew();
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;

    /// Runs `work(0)`, and `work(n)` for each other worker that comes before that has returned, so a busy machine
    /// holds nothing up. `work` has to take its tasks from a common pile. Throws again what any of them threw.
    void share(const std::function<void(int)>& work);

private:
    void help(int worker);
    void attempt(const std::function<void(int)>& work, int worker);
    std::unique_lock<std::mutex> lockWhen(const std::function<bool()>& holds);

    std::mutex mutex_;
    std::condition_variable changed_;
    // These change under the lock, and are polled without it.
    std::atomic<std::uint64_t> round_ = 0;
    std::atomic<int> helping_ = 0;
    const std::function<void(int)>* work_ = nullptr;
    bool isDismissed_ = false;
    std::exception_ptr failure_;
    std::vector<std::thread> helpers_;
};

}  // namespace mw
