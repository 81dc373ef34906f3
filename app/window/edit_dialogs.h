#pragma once

#include "app/window/main_window.h"

namespace mw {

/// One thing for another, across the selection or else the level.
void askToReplace(MainWindow& window, Document& document);
/// Names the selection, or else the brush's stamp, and adds it to the palette.
void askToKeepStamp(MainWindow& window, Document& document);
void askToResize(MainWindow& window, Document& document);

}  // namespace mw
