#include <QApplication>
#include <QElapsedTimer>
#include <QTimer>

#include "app/panels/timeline.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {
namespace {

constexpr const char* kRunClock = "play.clock";

/// Passes real time to the current preview, while that waits for a move.
class Ticker {
public:
    explicit Ticker(Workspace& workspace) : workspace_(workspace) {
        constexpr int kTickMs = 40;
        timer_.setInterval(kTickMs);
        QObject::connect(&timer_, &QTimer::timeout, &timer_, [this] { tick(); });
        QObject::connect(&workspace, &Workspace::changed, &timer_, [this] { startOrStop(); });
    }

private:
    PlaySession* waitingGame() const {
        PlaySession* play = workspace_.current() != nullptr ? workspace_.current()->play() : nullptr;
        return play != nullptr && play->awaitsTimedMove() && workspace_.option(kRunClock) ? play : nullptr;
    }

    void startOrStop() {
        if (waitingGame() == nullptr) return timer_.stop();
        if (timer_.isActive()) return;
        sinceTick_.start();
        timer_.start();
    }

    void tick() {
        // Any longer gap is the machine's, as when it slept.
        constexpr qint64 kLongestTickMs = 1'000;
        const auto passed = static_cast<int>(std::min(sinceTick_.restart(), kLongestTickMs));
        if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr) return;
        if (PlaySession* play = waitingGame()) play->passTime(passed);
    }

    Workspace& workspace_;
    QTimer timer_;
    QElapsedTimer sinceTick_;
};

}  // namespace

void installClock(MainWindow& window) {
    const Condition hasClock = [](const Document& it) { return runsClock(it.level()); };
    QAction* action = window.commands().addOption(
        {.id = kRunClock, .text = Tr::tr("Run the &Clock"), .place = "play/game", .icon = "clock", .shown = hasClock},
        true);
    QToolButton* button = actionButton(action);
    button->setObjectName(kRunClock);
    window.part<Timeline>().layout()->addWidget(button);
    window.workspace().watch(button, Aspect::Level, [=](const Document& it) { button->setVisible(hasClock(it)); });
    window.keep<Ticker>(window.workspace());
}

}  // namespace mw
