#pragma once

#include <QIcon>
#include <functional>

#include "app/render/theme.h"

namespace mw {

/// One of resources/icons, in a colour of whichever theme is current when it is drawn.
QIcon themedIcon(const QString& name, QColor Theme::*color = &Theme::text);

/// An icon that is drawn at the size asked for, and so is sharp on any screen.
QIcon drawnIcon(std::function<void(QPainter&, const QRectF&)> draw);
/// A stock picture, such as "tiles/1".
QIcon artIcon(const QString& name);

}  // namespace mw
