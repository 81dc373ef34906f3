#include "app/pack/model/batch.h"

#include "app/jobs/for_each.h"

namespace mw {

Batch::Batch() {
    reportSoon_.setSingleShot(true);
    reportSoon_.setInterval(50);
    connect(&reportSoon_, &QTimer::timeout, this, &Batch::progressed);
    connect(this, &Batch::progressed, &reportSoon_, &QTimer::stop);
}

void Batch::start(const QString& title, std::vector<Task> tasks, std::function<void(bool cancelled)> finished,
                  Order order) {
    if (tasks.empty()) {
        finished(false);
        return;
    }
    title_ = title;
    done_ = 0;
    total_ = static_cast<int>(tasks.size());
    cancelled_ = std::make_shared<std::atomic<bool>>(false);
    clock_.start();
    job_.start([this, order, all = std::move(tasks), finish = std::move(finished),
                flag = cancelled_](const Job::Run& run) mutable {
        const Stop stop = [&flag] { return flag->load(); };
        const auto perform = [&](const Task& task) {
            if (stop()) return;
            run.post([this, deliver = task(stop)] {
                if (deliver) deliver();
                ++done_;
                if (!reportSoon_.isActive()) reportSoon_.start();
            });
        };
        if (order == Order::OnAllCores)
            forEachInParallel(all, perform);
        else
            std::for_each(all.begin(), all.end(), perform);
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
