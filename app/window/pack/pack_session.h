#pragma once

#include <QStringList>

namespace mw {

class MainWindow;

/// Those that still exist, the newest first.
QStringList recentPacks();
/// Opens the pack that was open when the editor last ran, but none of its levels.
void reopenLastPack(MainWindow& window);

}  // namespace mw
