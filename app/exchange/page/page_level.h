#pragma once

#include "app/exchange/export.h"
#include "app/exchange/page/sketchbook.h"

namespace mw {

/// Its name, or else its file's.
QString pageTitleOf(const ExportSource& source);

/// The level's game export, with the words and drawings that show it: `PageLevel` in app/page/types.d.ts.
Json pageLevelJson(const ExportSource& source, Sketchbook& book);

}  // namespace mw
