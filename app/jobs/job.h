#pragma once

#include <QThreadPool>
#include <atomic>
#include <functional>
#include <memory>

namespace mw {

/// Background work of which only the newest run matters, such as the analysis of a level that is being painted.
class Job {
public:
    /// What the work sees of its job. A copy may be used on any thread while the work lasts.
    class Run {
    public:
        /// Long work polls this, and returns once it is set.
        const std::atomic<bool>& stale() const { return *stale_; }
        /// The same, as the core's searches take it.
        std::function<bool()> stop() const {
            return [flag = stale_] { return flag->load(); };
        }
        /// Calls `deliver` on the job's own thread, unless the run is stale by then.
        void post(std::function<void()> deliver) const;

    private:
        friend class Job;
        QObject* receiver_ = nullptr;
        std::shared_ptr<std::atomic<bool>> stale_ = std::make_shared<std::atomic<bool>>(false);
    };

    Job();
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    /// Waits for work that has begun.
    ~Job();

    /// Makes every earlier run stale. `work` must own what it reads: see Document::sharedLevel.
    void start(std::function<void(const Run&)> work);
    void cancel();

private:
    QThreadPool pool_;
    Run run_;
};

}  // namespace mw
