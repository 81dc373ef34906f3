#pragma once

#include <QImage>

#include "core/edit/region.h"
#include "core/model/level.h"

namespace mw {

/// A level without its random tiles, which would hide its layout at this size. Safe on any thread.
QImage designPicture(const Level& level, const QString& folder, int side, const Region& marked = {});

}  // namespace mw
