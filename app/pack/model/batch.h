#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include "app/jobs/job.h"

namespace mw {

/// Long work on many levels, in the background. What is finished before a cancel counts.
class Batch : public QObject {
    Q_OBJECT

public:
    using Stop = std::function<bool()>;
    using Delivery = std::function<void()>;
    /// It runs on another thread, and owns what it reads. What it returns, if anything, runs on this one.
    using Task = std::function<Delivery(const Stop&)>;

    enum class Order : std::uint8_t { OneByOne, OnAllCores };

    Batch();
    ~Batch() override { cancel(); }

    /// Only while it is not running.
    void start(const QString& title, std::vector<Task> tasks, std::function<void(bool cancelled)> finished,
               Order order = Order::OneByOne);
    void cancel() { *cancelled_ = true; }
    /// Cancels, and delivers nothing more.
    void abandon();

    bool isRunning() const { return total_ > 0; }
    const QString& title() const { return title_; }
    int done() const { return done_; }
    int total() const { return total_; }
    /// Empty until there is enough to go by.
    std::optional<qint64> secondsLeft() const;

signals:
    void progressed();

private:
    QString title_;
    int done_ = 0;
    int total_ = 0;
    QElapsedTimer clock_;
    QTimer reportSoon_;  ///< Tasks may end far more often than progress is worth showing.
    std::shared_ptr<std::atomic<bool>> cancelled_ = std::make_shared<std::atomic<bool>>(false);
    Job job_;
};

}  // namespace mw
