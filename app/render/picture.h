#pragma once

#include <QImage>

#include "app/render/scene_layout.h"
#include "app/render/skin.h"
#include "app/render/theme.h"

namespace mw {

/// The skin's level, with one of its waves. `board` is its own or a deal of it, and `dealt` shows through its `?`.
void paintLevel(QPainter& painter, const Skin& skin, const Board& board, const SceneLayout& layout, const Theme& theme,
                int wave = 0, const Board* dealt = nullptr);

/// A level on a clear background, fitted into `size` pixels. `board` is its own or a deal of it. Text needs a
/// QGuiApplication, which may be offscreen.
QImage levelPicture(const Skin& skin, const Board& board, QSize size, const Theme& theme = darkTheme());

}  // namespace mw
