#include <QPushButton>

#include "app/canvas/move_marks.h"
#include "app/panels/flow/tutorial_form.h"
#include "app/render/tr.h"
#include "app/window/features.h"
#include "app/window/main_window.h"
#include "core/analysis/problems.h"
#include "core/analysis/verify.h"

namespace mw {
namespace {

/// Those up to the turn on the screen, so that stepping back takes a move back.
std::vector<Move> movesToForce(const PlaySession& play) {
    std::vector<Move> moves = play.moves();
    moves.resize(std::min(play.turnAt(play.position()), limits::kForcedMoves));
    moves.erase(std::find_if(moves.begin(), moves.end(), [](const Move& it) { return it.kind == Move::Kind::Timeout; }),
                moves.end());
    for (Move& move : moves) move = move.untimed();
    return moves;
}

void forcePlayedMoves(Workspace& workspace, Document& document) {
    Level level = document.level();
    level.script.moves = movesToForce(*document.play());
    level.seed = document.play()->seed();
    const std::vector<Problem> problems = findProblems(level, {.playtests = false});
    const bool needsThisDeal =
        std::any_of(problems.begin(), problems.end(), [](const Problem& it) { return it.code == "forced-move"; });
    if (needsThisDeal) level.deal = Dealing::Fixed;
    const QString forced =
        counted(std::ssize(level.script.moves), Tr::tr("%1 move is forced."), Tr::tr("%1 moves are forced."));
    document.edit(Tr::tr("Force moves"), std::move(level));
    document.stopPlay();
    emit workspace.notice(
        needsThisDeal ? Tr::tr("%1 Other deals would not allow that, so every player now gets this one.").arg(forced)
                      : forced);
}

/// Shows from the start of a recording until its preview ends.
QWidget* recordingBar(Workspace& workspace, QAction* force) {
    auto* text = new ElidedLabel("recording");
    auto* keep = new QPushButton;
    keep->setObjectName("keepForced");
    auto* cancel = new QPushButton(Tr::tr("Cancel"));
    QObject::connect(keep, &QPushButton::clicked, force, &QAction::trigger);
    QObject::connect(cancel, &QPushButton::clicked, cancel, [&workspace] { workspace.current()->stopPlay(); });
    QWidget* bar = rowOf({text, keep, cancel}, 6);
    bar->setContentsMargins(14, 6, 8, 6);
    bar->setBackgroundRole(QPalette::Highlight);
    bar->setForegroundRole(QPalette::WindowText);
    bar->setAutoFillBackground(true);
    bar->hide();
    text->setText(Tr::tr("Recording. Play the moves that the player must make."));
    QObject::connect(&workspace, &Workspace::aboutToSwitch, bar, &QWidget::hide);
    workspace.watch(bar, Aspect::Play, [bar, keep](const Document& document) {
        if (document.play() == nullptr) return bar->hide();
        const std::vector<Move> moves = movesToForce(*document.play());
        keep->setText(counted(std::ssize(moves), Tr::tr("Force %1 Move"), Tr::tr("Force %1 Moves")));
        keep->setEnabled(!moves.empty());
    });
    return bar;
}

}  // namespace

void installTutorial(MainWindow& window) {
    Workspace& workspace = window.workspace();
    const Condition played = [](const Document& it) {
        // No level holds starting specials, so it cannot force moves that build on them.
        return it.play() != nullptr && it.play()->start().empty() && !movesToForce(*it.play()).empty();
    };
    QAction* force =
        window.commands().add({"play.force", Tr::tr("Force the Moves Played"), "play/keep", "flag", {}, played},
                              [&](Document& it) { forcePlayedMoves(workspace, it); });
    QWidget* bar = recordingBar(workspace, force);
    window.addBelowBoard(bar);
    QAction* record = window.commands().add(
        {"play.record", Tr::tr("Record Forced Moves"), "play/keep", "replay"}, [&window, bar](Document& it) {
            // It goes on from the forced moves that are still legal, which no longer bind where one is not.
            Level level = it.level();
            level.script.moves = recordReplay(level, previewSeed(level), level.script.moves).moves;
            it.edit(Tr::tr("Remove illegal forced moves"), level);
            PlaySession& play = it.startPlay(previewSeed(level), level.script.moves);
            play.whenLoaded([&play] { play.seek(play.lastPosition()); });
            bar->show();
            window.canvas().setFocus();
        });
    window.inspector().addSection({"tutorial",
                                   Tr::tr("Tutorial"),
                                   60,
                                   {},
                                   [record](Form& form, Workspace& in) { buildTutorialForm(form, in, record); },
                                   false});
    window.canvas().addOverlay(Depth::Top, paintForcedMoves);
}

}  // namespace mw
