#pragma once

#include <QSize>
#include <QString>
#include <optional>
#include <vector>

#include "core/base/result.h"
#include "core/model/level.h"

namespace mw::tiled {

/// The tiles of a written map, row by row in one picture, which the caller draws.
struct PictureSheet {
    static constexpr int kTilePixels = 64;
    static constexpr int kColumns = 8;

    std::vector<Token> tokens;
    QString path;

    int rows() const { return (static_cast<int>(tokens.size()) + kColumns - 1) / kColumns; }
    QSize pixels() const { return QSize(kColumns, rows()) * kTilePixels; }
};

/// Writes a .tmj with an embedded tileset, in which each tile's type is its token. Its picture belongs beside it.
Result<PictureSheet> writeMap(const Level& level, const QString& path);

}  // namespace mw::tiled
