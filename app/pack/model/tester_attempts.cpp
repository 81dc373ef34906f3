#include "app/pack/model/tester_attempts.h"

namespace mw {

TesterAttempts::~TesterAttempts() {
    stopping_ = true;
    worker_.clear();
    worker_.waitForDone();
}

const AttemptBook& TesterAttempts::in(const QString& folder) const {
    static const AttemptBook none;
    const auto found = books_.constFind(folder);
    return found != books_.constEnd() ? **found : none;
}

void TesterAttempts::follow(const QString& folder) {
    if (folder.isEmpty() || followed_.contains(folder)) return;
    followed_.insert(folder);
    read(folder);
}

void TesterAttempts::refresh() {
    for (const QString& folder : std::as_const(followed_)) read(folder);
}

void TesterAttempts::read(const QString& folder) {
    enqueue([this, folder] {
        return [this, faults = archive_.refresh(folder)] {
            if (!faults.isEmpty()) emit failed(faults.front());
        };
    });
}

void TesterAttempts::takeIn(const QStringList& files, OfferedLevels offered, std::function<void(const Intake&)> done) {
    enqueue([this, files, levels = std::move(offered), deliver = std::move(done)] {
        return [deliver, intake = archive_.takeIn(files, levels, [this] { return stopping_.load(); })] {
            deliver(intake);
        };
    });
}

void TesterAttempts::enqueue(std::function<std::function<void()>()> work) {
    worker_.start([this, task = std::move(work)] {
        const std::function<void()> deliver = task();
        QMetaObject::invokeMethod(
            this,
            [this, deliver, books = archive_.books()] {
                if (std::exchange(books_, books) != books) emit changed();
                deliver();
            },
            Qt::QueuedConnection);
    });
}

}  // namespace mw
