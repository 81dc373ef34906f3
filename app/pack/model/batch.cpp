#include "app/pack/model/batch.h"

namespace mw {

Batch::Batch() {
    reportSoon_.setSingleShot(true);
    reportSoon_.setInterval(50);
    connect(&reportSoon_, &QTimer::timeout, this, &Batch::progressed);
    connect(this, &Batch::progressed, &reportSoon_, &QTimer::stop);
}

void Batch::start(const QString& title, std::vector<Task> tasks, std::function<void(bool cancelled)> finished) {
    if (tasks.empty()) {
        finished(false);
        return;
    }
    title_ = title;
    done_ = 0;
    total_ = static_cast<int>(tasks.size());
    cancelled_ = std::make_shared<std::atomic<bool>>(false);
    clock_.start();
    job_.start([this, all = std::move(tasks), finish = std::move(finished), flag = cancelled_](const Job::Run& run) {
        const Stop stop = [&flag] { return flag->load(); };
        for (const Task& task : all) {
            if (stop()) break;
            run.post([this, deliver = task(stop)] {
                if (deliver) deliver();
                ++done_;
                if (!reportSoon_.isActive()) reportSoon_.start();
            });
        }
        run.post([this, finish, cancelled = stop()] {
            total_ = 0;
            emit progressed();
            finish(cancelled);
        });
    });
    emit progressed();
}

void Batch::abandon() {
    cancel();
    job_.cancel();
    total_ = 0;
    emit progressed();
}

std::optional<qint64> Batch::secondsLeft() const {
    constexpr qint64 kSettlingMs = 2'000;
    if (done_ == 0 || clock_.elapsed() < kSettlingMs) return std::nullopt;
    return clock_.elapsed() * (total_ - done_) / done_ / 1'000;
}

}  // namespace mw
