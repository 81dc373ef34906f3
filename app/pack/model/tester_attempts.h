#pragma once

#include <QSet>
#include <QThreadPool>
#include <atomic>

#include "app/pack/model/results_archive.h"

namespace mw {

/// Testers' attempts at the levels of each folder that the window has shown. All reading, verifying and writing is
/// done in the background, in the order of asking.
class TesterAttempts : public QObject {
    Q_OBJECT

public:
    TesterAttempts() { worker_.setMaxThreadCount(1); }
    ~TesterAttempts() override;

    /// See ResultsArchive::Books. Empty until the folder has been followed and read.
    const AttemptBook& in(const QString& folder) const;
    void follow(const QString& folder);
    /// Looks at the disk again.
    void refresh();

    void takeIn(const QStringList& files, OfferedLevels offered, std::function<void(const Intake&)> done);

signals:
    void changed();
    /// A kept file cannot be read.
    void failed(const QString& cause);

private:
    void read(const QString& folder);
    /// What `work` returns is called on this thread, once the books are up to date.
    void enqueue(std::function<std::function<void()>()> work);

    ResultsArchive archive_;  ///< The worker's alone.
    ResultsArchive::Books books_;
    QSet<QString> followed_;
    std::atomic<bool> stopping_ = false;
    QThreadPool worker_;
};

}  // namespace mw
