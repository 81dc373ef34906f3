#pragma once

#include <QStringList>

/// What is remembered from one run to the next.
namespace mw {

class MainWindow;

/// Those that still exist, the newest first.
QStringList recentFiles();

/// Opens the levels that were open when the editor last ran.
void reopenLastLevels(MainWindow& window);
/// Offers back the unsaved work of editors that ended without closing.
void offerRecovery(MainWindow& window);

}  // namespace mw
