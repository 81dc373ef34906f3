#include "core/analysis/crew.h"

#include <chrono>
#include <system_error>
#include <utility>

namespace mw {

Crew::Crew(int workers) {
    helpers_.reserve(workers - 1);
    try {
        for (int worker = 1; worker < workers; ++worker) helpers_.emplace_back(&Crew::help, this, worker);
    } catch (const std::system_error&) {
        return;
    }
}

Crew::~Crew() {
    {
        const std::lock_guard lock(mutex_);
        isDismissed_ = true;
        ++round_;
    }
    changed_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
}

void Crew::share(const std::function<void(int)>& work) {
    if (helpers_.empty()) return work(0);
    std::unique_lock lock(mutex_);
    work_ = &work;
    ++round_;
    lock.unlock();
    changed_.notify_all();
    attempt(work, 0);
    lock.lock();
    work_ = nullptr;
    lock.unlock();
    lock = lockWhen([&] { return helping_ == 0; });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Crew::help(int worker) {
    for (std::uint64_t seen = 0;;) {
        std::unique_lock lock = lockWhen([&] { return round_ != seen; });
        if (isDismissed_) return;
        seen = round_;
        const std::function<void(int)>* work = work_;
        if (work == nullptr) continue;
        ++helping_;
        lock.unlock();
        attempt(*work, worker);
        lock.lock();
        --helping_;
        changed_.notify_all();
    }
}

void Crew::attempt(const std::function<void(int)>& work, int worker) {
    try {
        work(worker);
    } catch (...) {
        const std::lock_guard lock(mutex_);
        failure_ = std::current_exception();
    }
}

std::unique_lock<std::mutex> Crew::lockWhen(const std::function<bool()>& holds) {
    // Waking a thread that sleeps can take as long as a whole round.
    const auto sleepsAt = std::chrono::steady_clock::now() + std::chrono::microseconds(300);
    while (!holds() && std::chrono::steady_clock::now() < sleepsAt) std::this_thread::yield();
    std::unique_lock lock(mutex_);
    changed_.wait(lock, holds);
    return lock;
}

}  // namespace mw
