#pragma once

#include <QImage>

#include "app/render/skin.h"
#include "app/render/theme.h"

namespace mw {

/// A level on a clear background, fitted into `size` pixels. `board` is its own or a deal of it. Text needs a
/// QGuiApplication, which may be offscreen.
QImage levelPicture(const Skin& skin, const Board& board, QSize size, const Theme& theme = darkTheme());

}  // namespace mw
