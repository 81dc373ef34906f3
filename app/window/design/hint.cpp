#include "core/analysis/hint.h"

#include "app/canvas/move_marks.h"
#include "app/panels/timeline.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {
namespace {

/// A hint, which holds only while the preview rests where it was asked for.
class Hinter {
public:
    explicit Hinter(MainWindow& window) : window_(window) {
        window.workspace().watch(&window.canvas(), Aspect::Play, [this](Document&) {
            job_.cancel();
            move_.reset();
        });
    }

    void ask(Document& document) {
        PlaySession& play = *document.play();
        play.settle();
        std::vector<Move> played = play.moves();
        played.resize(play.turnAt(play.position()));
        Level level = document.level();
        level.start = play.start();
        job_.start([this, level, seed = play.seed(), played](const Job::Run& run) {
            run.post([this, found = hint(level, seed, played, run.stop())] { show(found); });
        });
    }

    void paint(QPainter& painter, const Scene& scene) const {
        if (move_ && scene.play() != nullptr) paintSuggestedMove(painter, scene, *move_, Tr::tr("Hint"), 0xffd93b);
    }

private:
    void show(const std::optional<Move>& move) {
        if (window_.workspace().current() == nullptr) return;
        move_ = move;
        if (move)
            emit window_.workspace().notice(
                Tr::tr("Hint: %1").arg(moveName(*move, window_.workspace().current()->level().mode)));
        window_.canvas().update();
    }

    MainWindow& window_;
    std::optional<Move> move_;
    Job job_;
};

}  // namespace

void installHint(MainWindow& window) {
    auto& hinter = window.keep<Hinter>(window);
    const Condition goesOn = [](const Document& it) {
        return it.play() != nullptr && it.play()->game().status() == Status::Playing;
    };
    QAction* action = window.commands().add({"play.hint", Tr::tr("&Hint"), "play/game", "hint", "Shift+H", goesOn},
                                            [&hinter](Document& it) { hinter.ask(it); });
    window.part<Timeline>().addButton(action);
    window.canvas().addOverlay(Depth::Top,
                               [&hinter](QPainter& painter, const Scene& scene) { hinter.paint(painter, scene); });
}

}  // namespace mw
