#pragma once

/// Each feature adds its commands, tools, overlays and panels to the window, from a file of its own.
namespace mw {

class MainWindow;

void installFeatures(MainWindow& window);

void installFileCommands(MainWindow& window);
void installEditCommands(MainWindow& window);
void installTools(MainWindow& window);
void installHighlights(MainWindow& window);
void installViewCommands(MainWindow& window);
void installLevelCommands(MainWindow& window);
void installWaveCommands(MainWindow& window);
void installPlayCommands(MainWindow& window);
void installPanels(MainWindow& window);
void installBattles(MainWindow& window);
void installReplays(MainWindow& window);
void installDifficulty(MainWindow& window);
void installSeeds(MainWindow& window);
void installPacks(MainWindow& window);
void installStatusBar(MainWindow& window);
void installFlow(MainWindow& window);
void installRuleForms(MainWindow& window);
void installTutorial(MainWindow& window);
void installProblems(MainWindow& window);
void installLinkVerdict(MainWindow& window);
void installHint(MainWindow& window);
void installClock(MainWindow& window);
void installBoosters(MainWindow& window);
void installCompare(MainWindow& window);
void installComments(MainWindow& window);
/// After every feature that adds a section to the inspector.
void installSectionCommands(MainWindow& window);
void installKeyboard(MainWindow& window);
void installHelp(MainWindow& window);
void installSession(MainWindow& window);

}  // namespace mw
