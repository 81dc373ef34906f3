#pragma once

#include "app/exchange/export.h"

namespace mw {

/// A .tmj with an embedded tileset, whose picture goes beside it. Each tile's type is its token.
Result<Exported> writeTiledMap(const ExportSource& source, const QString& path);

}  // namespace mw
