#include "app/pack/panels/waiting.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProgressDialog>
#include <QTimer>

#include "app/jobs/job.h"
#include "app/render/tr.h"

namespace mw {

bool waitFor(QWidget& parent, const QString& title, int steps, const std::function<void(const WorkStep&)>& work) {
    constexpr int kUnnoticedMs = 300;
    std::atomic<int> done = 0;
    std::atomic<bool> cancelled = false;
    bool isOver = false;
    Job job;
    job.start([&](const Job::Run& run) {
        work([&] {
            ++done;
            return !cancelled;
        });
        run.post([&isOver] { isOver = true; });
    });
    QElapsedTimer clock;
    clock.start();
    QTimer pulse;
    pulse.start(50);
    std::optional<QProgressDialog> dialog;
    while (!isOver) {
        if (!dialog && clock.hasExpired(kUnnoticedMs)) {
            dialog.emplace(title, Tr::tr("Cancel"), 0, steps, &parent);
            dialog->setWindowTitle(QCoreApplication::applicationName());
            dialog->setWindowModality(Qt::ApplicationModal);
            dialog->setAutoReset(false);
            QObject::connect(&*dialog, &QProgressDialog::canceled, [&cancelled] { cancelled = true; });
            QObject::connect(&*dialog, &QDialog::rejected, [&cancelled] { cancelled = true; });
            dialog->show();
        }
        if (dialog && !cancelled) dialog->setValue(std::min<int>(done, steps));
        QEventLoop::ProcessEventsFlags flags = QEventLoop::WaitForMoreEvents;
        QCoreApplication::processEvents(flags.setFlag(QEventLoop::ExcludeUserInputEvents, !dialog || cancelled));
    }
    return !cancelled;
}

}  // namespace mw
