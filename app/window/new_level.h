#pragma once

#include "app/window/level_card.h"
#include "app/window/main_window.h"

namespace mw {

/// Opens `level` as an untitled document with an id of its own.
Document& addNewLevel(Workspace& workspace, Level level);
/// A preset at a size, with a name and no id. Empty if the user cancels.
std::optional<Level> askForLevel(QWidget& parent, Mode offered = Mode::Swap);
void askForNewLevel(MainWindow& window);

LevelCard* presetCard(Preset preset);
/// Those that are built into the program.
std::vector<Level> sampleLevels();
/// "Swap · 9 × 9"
QString levelSummary(const Level& level);

}  // namespace mw
