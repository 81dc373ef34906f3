#pragma once

#include <QDragEnterEvent>
#include <type_traits>

namespace mw {

/// Newer versions of Qt want a QPointF where a drag enters, and older ones take only a QPoint.
using DragPoint = std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions,
                                                             const QMimeData*, Qt::MouseButtons, Qt::KeyboardModifiers>,
                                     QPointF, QPoint>;

}  // namespace mw
