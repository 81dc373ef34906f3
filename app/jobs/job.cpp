#include "app/jobs/job.h"

namespace mw {

void Job::Run::post(std::function<void()> deliver) const {
    QMetaObject::invokeMethod(
        receiver_,
        [stale = stale_, call = std::move(deliver)] {
            if (!*stale) call();
        },
        Qt::QueuedConnection);
}

Job::Job() {
    // A thread of its own, so that a long job never holds up another.
    pool_.setMaxThreadCount(1);
}

Job::~Job() {
    cancel();
    pool_.waitForDone();
}

void Job::start(std::function<void(const Run&)> work) {
    cancel();
    run_ = {};
    run_.receiver_ = &pool_;
    pool_.start([run = run_, call = std::move(work)] { call(run); });
}

void Job::cancel() {
    *run_.stale_ = true;
    pool_.clear();
}

}  // namespace mw
