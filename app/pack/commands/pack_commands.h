#pragma once

#include "app/pack/model/pack_desk.h"
#include "app/window/main_window.h"
#include "core/analysis/calibration/calibrator.h"

/// The parts of installPacks.
namespace mw {

void addPackOpenCommands(MainWindow& window, PackDesk& desk);
void addPackLevelCommands(MainWindow& window, PackDesk& desk);
void addBulkEditCommands(MainWindow& window, PackDesk& desk);
void addBulkPlaytestCommands(MainWindow& window, PackDesk& desk);
void addDraftCommands(MainWindow& window, PackDesk& desk);
void addPlayerDataCommand(MainWindow& window, PackDesk& desk);
void addTesterCommands(MainWindow& window, PackDesk& desk);
void addExportCommands(MainWindow& window, PackDesk& desk);
void addReportCommands(MainWindow& window, PackDesk& desk);
void addPageCommands(MainWindow& window, PackDesk& desk);
void addSpriteCommands(MainWindow& window, PackDesk& desk);
void sharePackElements(MainWindow& window, PackDesk& desk);

/// Opens a pack and then one of its levels, or says why it cannot. A large one is still being read on return.
void openPack(MainWindow& window, PackDesk& desk, const QString& folder);
/// Gives `folder` a pack file, unless it has one, and opens it without opening a level.
bool createPack(MainWindow& window, PackDesk& desk, const QString& folder, const Pack& pack);
/// Asks for a new level, and offers one of `mode` first.
void addLevel(MainWindow& window, PackDesk& desk, Mode mode = Mode::Swap);
/// Whether the open pack may go: no batch is running, or the user gave it up.
bool settleBatch(MainWindow& window, PackDesk& desk);

/// Without paths it asks for files first.
void askToImport(MainWindow& window, PackDesk& desk, QStringList paths);
/// Tunes each to its own target, with the bot whose results are shown: within limits, or without any by its one knob.
void tuneLevels(MainWindow& window, PackDesk& desk, const QStringList& paths, bool sparesThoseOnTarget,
                const std::optional<TuneLimits>& allowed);
/// Fits in the background, and stores the result as one undo step. Only while no batch is running.
void calibratePack(MainWindow& window, PackDesk& desk, std::vector<PlayedLevel> levels);

}  // namespace mw
