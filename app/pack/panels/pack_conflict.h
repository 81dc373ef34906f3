#pragma once

#include <QWidget>

#include "app/pack/model/open_pack.h"

namespace mw {

/// If the folder's pack file has git's conflict markers, offers its two sides and their merge, and writes the choice.
/// False if the markers are still there.
bool settlePackConflict(QWidget& parent, const QString& folder);

/// Leads there, while the open pack has such a conflict.
QWidget* packConflictBanner(OpenPack& pack);

}  // namespace mw
