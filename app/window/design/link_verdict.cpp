#include "app/canvas/move_marks.h"
#include "app/panels/checks/verdict_bar.h"
#include "app/render/tr.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {
namespace {

void playSolution(Workspace& workspace, Document& document, const std::vector<Move>& solution) {
    PlaySession& play = document.startPlay(previewSeed(document.level()), solution);
    play.run();
    play.whenLoaded([&workspace, &play, links = solution.size()] {
        if (play.moves().size() == links || play.lastGame().status() == Status::Won) return;
        emit workspace.notice(Tr::tr("The level's limit or its forced moves allow only %1 of the solution's %2 links.")
                                  .arg(play.moves().size())
                                  .arg(links));
    });
}

}  // namespace

void installLinkVerdict(MainWindow& window) {
    Workspace& workspace = window.workspace();
    auto& check = window.keep<LinkCheck>(workspace);
    const auto isSolved = [&check] { return !check.findings().solution.empty(); };
    QAction* play = window.commands().add({"play.linkSolution",
                                           Tr::tr("Play Solution"),
                                           "play/game",
                                           "play",
                                           {},
                                           [isSolved](const Document&) { return isSolved(); },
                                           inModes(modesWith(Gesture::Link))},
                                          [&](Document& it) {
                                              window.canvas().setFocus();
                                              playSolution(workspace, it, check.findings().solution);
                                          });
    QObject::connect(&check, &LinkCheck::changed, &window.canvas(), [&window, play, isSolved] {
        play->setEnabled(isSolved());
        window.canvas().update();
    });
    window.addBelowBoard(verdictBar(workspace, check, play));
    window.canvas().addOverlay(Depth::OverPieces, [&check](QPainter& painter, const Scene& scene) {
        if (const std::optional<Clearance>& clearance = check.findings().clearance;
            clearance && scene.play() == nullptr)
            paintMarkedCells(painter, scene, clearance->leftover,
                             clearance->proof == Deal::Proof::Unsolvable ? darkTheme().bad : darkTheme().warning);
    });
}

}  // namespace mw
