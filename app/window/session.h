#pragma once

#include <QStringList>

/// What is remembered from one run to the next.
namespace mw {

class MainWindow;

/// Those that still exist, the newest first.
QStringList recentFiles();
QStringList recentPacks();
void addRecentPack(const QString& folder);

/// Offers back the unsaved work of editors that ended without closing.
void offerRecovery(MainWindow& window);

}  // namespace mw
