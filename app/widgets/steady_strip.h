#pragma once

#include <QWidget>

namespace mw {

/// Holds a strip whose texts change at every painted cell, so that the whole window is not laid out again for them.
QWidget* steadyStrip(QWidget* strip);

}  // namespace mw
