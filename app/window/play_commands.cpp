#include <QPushButton>
#include <QWidgetAction>

#include "app/render/tr.h"
#include "app/widgets/flat_style.h"
#include "app/widgets/icons.h"
#include "app/window/features.h"
#include "app/window/new_level.h"
#include "core/edit/convert.h"

namespace mw {
namespace {

bool isPlaying(const Document& document) {
    return document.play() != nullptr;
}

void addPlayButton(MainWindow& window, QAction* toggle) {
    auto* button = new QPushButton;
    button->setObjectName("playButton");
    button->setProperty(FlatStyle::kPrimary, true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumWidth(92);
    button->setToolTip(toggle->toolTip());
    QObject::connect(button, &QPushButton::clicked, toggle, &QAction::trigger);
    window.workspace().watch(button, Aspect::Play, [button](Document& document) {
        button->setText(' ' + (isPlaying(document) ? Tr::tr("Stop") : Tr::tr("Play")));
        button->setIcon(themedIcon(isPlaying(document) ? "stop" : "play", &Theme::onAccent));
    });
    auto* holder = new QWidgetAction(&window.canvas());
    QWidget* padded = rowOf({button});
    padded->setContentsMargins(6, 0, 6, 0);
    holder->setDefaultWidget(padded);
    window.addToToolBar("play", holder);
}

void addTimelineCommands(MainWindow& window) {
    const auto add = [&](const char* id, const QString& text, const char* icon, const char* keys, bool forward,
                         void (*run)(PlaySession&), std::function<bool()> checked = {}) {
        const Condition possible = [forward, toggles = checked != nullptr](const Document& it) {
            const PlaySession* play = it.play();
            if (play == nullptr) return false;
            return toggles   ? play->lastPosition() > 0
                   : forward ? play->position() < play->lastPosition()
                             : play->position() > 0;
        };
        window.commands().add({id, text, "play/steps", icon, keys, possible, {}, std::move(checked)},
                              [run](Document& it) { run(*it.play()); });
    };
    add("play.first", Tr::tr("To the &Deal"), "step-first", "Home", false, [](PlaySession& play) { play.seek(0); });
    add("play.back", Tr::tr("Step &Back"), "step-back", ",", false,
        [](PlaySession& play) { play.seek(play.position() - 1); });
    add(
        "play.run", Tr::tr("&Animate"), "play", "K", true,
        [](PlaySession& play) {
            if (play.isRunning()) {
                play.pause();
                return;
            }
            if (play.position() == play.lastPosition()) play.seek(0);
            play.run();
        },
        [&workspace = window.workspace()] {
            return workspace.current() != nullptr && isPlaying(*workspace.current()) &&
                   workspace.current()->play()->isRunning();
        });
    add("play.forward", Tr::tr("Step &Forward"), "step-forward", ".", true,
        [](PlaySession& play) { play.stepForward(); });
    add("play.last", Tr::tr("To the &Last Step"), "step-last", "End", true,
        [](PlaySession& play) { play.seek(play.lastPosition()); });
}

}  // namespace

void installPlayCommands(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Commands& commands = window.commands();
    const auto playing = [&] { return workspace.current() != nullptr && isPlaying(*workspace.current()); };
    QAction* toggle = commands.add({"play.toggle", Tr::tr("&Preview"), "play/game", "play", "T; F5", {}, {}, playing},
                                   [&](Document& it) {
                                       window.canvas().setFocus();
                                       window.canvas().cancel();
                                       if (isPlaying(it))
                                           it.stopPlay();
                                       else
                                           it.startPlay(previewSeed(it.level())).run();
                                   });
    addPlayButton(window, toggle);
    commands.add({"play.restart", Tr::tr("&Restart"), "play/game", "restart", "Shift+T", isPlaying},
                 [](Document& it) { it.startPlay(it.play()->seed(), {}, it.play()->start()).run(); });
    addTimelineCommands(window);
    commands.add({"play.toLevel", Tr::tr("&New Level from This Step"), "play/keep", "new", {}, isPlaying},
                 [&](Document& it) {
                     const Snapshot& now = it.play()->shown();
                     Level level = startingFrom(it.level(), now);
                     level.name = Tr::tr("%1, step %2").arg(it.title()).arg(it.play()->position()).toStdString();
                     addNewLevel(workspace, std::move(level)).history().resetClean();
                 });
}

}  // namespace mw
