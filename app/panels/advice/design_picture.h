#pragma once

#include <QImage>

#include "core/model/level.h"

namespace mw {

/// A level without its random tiles, which would hide its layout at this size. Safe on any thread.
QImage designPicture(const Level& level, const QString& folder, int side);

}  // namespace mw
