#include "app/exchange/export.h"

#include <QDir>

#include "app/exchange/pictures.h"
#include "app/io/files.h"
#include "app/io/level_files.h"
#include "core/analysis/problems.h"
#include "core/formats/exchange/cubes.h"
#include "core/formats/exchange/text_grid.h"

namespace mw {
namespace {

Result<Exported> outcomeOf(const std::optional<Error>& error, Exported exported) {
    return error ? Result<Exported>(*error) : std::move(exported);
}

Result<Exported> writeText(const ExportedText& exported, const QString& path) {
    return outcomeOf(writeFile(path, QByteArray::fromStdString(exported.text)), {{path}, exported.notes});
}

Result<Exported> writeTiledMap(const ExportSource& source, const QString& path) {
    const Result<tiled::PictureSheet> sheet = tiled::writeMap(source.level, path);
    if (!sheet) return sheet.error();
    return outcomeOf(writePng(sheet->path, tilesetPicture(*sheet, skinOf(source))),
                     {{path, sheet->path}, pictureNotes(source)});
}

}  // namespace

QString extensionOf(ExportFormat format) {
    constexpr std::array kExtensions{"json", "tmj", "json", "csv", "png"};
    return kExtensions[static_cast<std::size_t>(format)];
}

Result<Exported> exportLevel(const ExportSource& source, ExportFormat format, const QString& path) {
    if (isSameFile(path, source.path))
        return fileError(path, "is the level's own file; export to another, so that it is not lost");
    switch (format) {
    case ExportFormat::Game: return outcomeOf(exportGame(source.level, path), {{path}});
    case ExportFormat::Tiled: return writeTiledMap(source, path);
    case ExportFormat::Cubes: return writeText(writeCubes(source.level, source.number), path);
    case ExportFormat::Csv: return writeText(writeCsvGrid(source.level), path);
    case ExportFormat::Png: break;
    }
    return outcomeOf(writePng(path, exportPicture(source)), {{path}, pictureNotes(source)});
}

std::vector<std::string> designErrors(const Level& level, const std::function<bool()>& stop) {
    std::vector<std::string> errors;
    for (const Problem& problem : findProblems(level, {.playtests = false, .stop = stop}))
        if (problem.severity == Severity::Error) errors.push_back(problem.message);
    return errors;
}

std::optional<Error> prepareExportFolder(const QString& folder, const QString& packFolder) {
    if (isSameFile(folder, packFolder))
        return fileError(folder, "is the folder that is read; write to another, so that no level is replaced");
    return makeFolder(folder);
}

QString exportPathIn(const QString& folder, const QString& levelPath, ExportFormat format) {
    return QDir(folder).filePath(QFileInfo(levelPath).completeBaseName() + '.' + extensionOf(format));
}

}  // namespace mw
