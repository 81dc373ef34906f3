#pragma once

#include <QString>
#include <array>
#include <functional>
#include <string>
#include <vector>

#include "app/io/game_folder.h"
#include "core/base/result.h"
#include "core/model/level.h"

namespace mw {

enum class ExportFormat : std::uint8_t { Game, Tiled, Cubes, Csv, Png, Web };
template <>
struct EnumNames<ExportFormat> {
    static constexpr std::array names{"game", "tiled", "cubes", "csv", "png", "web"};
};

/// One of those formats, or else a game's own.
struct ExportKind {
    ExportKind(ExportFormat ours) : format(ours) {}
    ExportKind(ProfileRef its) : profile(std::move(its)) {}

    std::string name() const { return profile ? profile->name : std::string(nameOf(format)); }
    /// A whole pack then goes into one file.
    bool holdsManyLevels() const { return profile && profile->levels; }

    ExportFormat format = ExportFormat::Game;
    ProfileRef profile;
};

/// Without the dot.
QString extensionOf(const ExportKind& kind);

/// Such a format needs a QGuiApplication, which may be offscreen.
constexpr bool drawsPictures(ExportFormat format) {
    return format == ExportFormat::Tiled || format == ExportFormat::Png || format == ExportFormat::Web;
}

struct ExportSource {
    const Level& level;
    QString path;            ///< The level's own file, if it has one. Its pictures are found from there.
    int number = 1;          ///< Its place in its pack, from 1.
    bool withPack = false;   ///< A game export then states that number.
    bool renumbers = false;  ///< A game's own file then gets that number in place of the one that it came with.
};

struct Exported {
    std::vector<QString> files;      ///< The one that was asked for, then a Tiled map's tileset picture.
    std::vector<std::string> notes;  ///< What the format could not hold, and faulty pictures.
};

/// It never replaces the level's own file. Safe on any thread.
Result<Exported> exportLevel(const ExportSource& source, const ExportKind& kind, const QString& path);
/// For a profile of many levels a file. A note starts with its level's name.
Result<Exported> exportTogether(const std::vector<ExportSource>& sources, const Profile& profile, const QString& path);

/// They do not stop an export, but whoever exports names them. It may search, so the editor asks in the background.
std::vector<std::string> designErrors(const Level& level, const std::function<bool()>& stop = {});

/// Makes the folder that a pack's exports go into, and refuses the pack's own.
std::optional<Error> prepareExportFolder(const QString& folder, const QString& packFolder);

}  // namespace mw
