#pragma once

#include <QString>
#include <array>
#include <functional>
#include <string>
#include <vector>

#include "core/base/result.h"
#include "core/model/level.h"

namespace mw {

enum class ExportFormat : std::uint8_t { Game, Tiled, Cubes, Csv, Png };
template <>
struct EnumNames<ExportFormat> {
    static constexpr std::array names{"game", "tiled", "cubes", "csv", "png"};
};

/// Without the dot.
QString extensionOf(ExportFormat format);

/// Such a format needs a QGuiApplication, which may be offscreen.
constexpr bool drawsPictures(ExportFormat format) {
    return format == ExportFormat::Tiled || format == ExportFormat::Png;
}

struct ExportSource {
    const Level& level;
    QString path;    ///< The level's own file, if it has one. Its pictures are found from there.
    int number = 1;  ///< Its place in its pack, from 1.
};

struct Exported {
    std::vector<QString> files;      ///< The one that was asked for, then a Tiled map's tileset picture.
    std::vector<std::string> notes;  ///< What the format could not hold, and faulty pictures.
};

/// It never replaces the level's own file. Safe on any thread.
Result<Exported> exportLevel(const ExportSource& source, ExportFormat format, const QString& path);

/// They do not stop an export, but whoever exports names them. It may search, so the editor asks in the background.
std::vector<std::string> designErrors(const Level& level, const std::function<bool()>& stop = {});

/// Makes the folder that a pack's exports go into, and refuses the pack's own.
std::optional<Error> prepareExportFolder(const QString& folder, const QString& packFolder);

/// The name comes from the level's file and never from its text, so the path cannot lead out of `folder`.
QString exportPathIn(const QString& folder, const QString& levelPath, ExportFormat format);

}  // namespace mw
