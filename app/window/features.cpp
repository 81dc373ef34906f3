#include "app/window/features.h"

namespace mw {

void installFeatures(MainWindow& window) {
    // Menus list their groups in the order in which they are first used.
    installFileCommands(window);
    installEditCommands(window);
    installTools(window);
    installHighlights(window);
    installViewCommands(window);
    installLevelCommands(window);
    installWaveCommands(window);
    installPlayCommands(window);
    installFlow(window);
    installTutorial(window);
    installLinkVerdict(window);
    installPanels(window);
    installBattles(window);
    installReplays(window);
    installDifficulty(window);
    installSeeds(window);
    installRuleForms(window);
    installHint(window);
    installClock(window);
    installBoosters(window);
    installCompare(window);
    installComments(window);
    installPacks(window);
    installStatusBar(window);
    installProblems(window);
    installSectionCommands(window);
    installKeyboard(window);
    installHelp(window);
    installSession(window);
}

}  // namespace mw
