#include "app/exchange/export.h"

#include <QDir>

#include "app/exchange/page/page_level.h"
#include "app/exchange/page/playable_page.h"
#include "app/exchange/pictures.h"
#include "app/io/files.h"
#include "app/io/game_bytes.h"
#include "app/io/level_files.h"
#include "app/io/level_places.h"
#include "app/io/tiled/packed_layers.h"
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

Result<Exported> writePageOf(const ExportSource& source, const QString& path) {
    PlayablePage page(pageTitleOf(source));
    page.add(source);
    return page.write(path);
}

Result<ExportedText> inGameFormat(const ExportSource& source, const Profile& profile) {
    Result<GameFile> file =
        gameFileOf(source.level, profile, gameSourceOf(source.path), source.number, source.renumbers);
    if (!file) return file.error();
    const QByteArray original = bytesIfThere(source.path).value_or(QByteArray());
    ExportedText exported{tiled::withLayersPacked(file->bytes, viewOf(original))};
    for (const FormatLoss& loss : file->losses)
        exported.notes.push_back(loss.message.substr(0, loss.message.find_last_not_of('.') + 1));
    return exported;
}

Result<Exported> writeGameText(const Result<ExportedText>& exported, const QString& path) {
    if (!exported) return fileError(path, "was not written: " + exported.error().message);
    return outcomeOf(writeFile(path, QByteArray::fromStdString(exported->text), MayReplace::GameFile),
                     {{path}, exported->notes});
}

std::optional<Error> refusalOfOwnFile(const ExportSource& source, const QString& path) {
    if (!isSameFile(path, fileOfLevel(source.path))) return std::nullopt;
    return fileError(path, "is the level's own file; export to another, so that it is not lost");
}

}  // namespace

QString extensionOf(const ExportKind& kind) {
    if (kind.profile) return QString::fromStdString(kind.profile->extension);
    constexpr std::array kExtensions{"json", "tmj", "json", "csv", "png", "html"};
    return kExtensions[static_cast<std::size_t>(kind.format)];
}

Result<Exported> exportLevel(const ExportSource& source, const ExportKind& kind, const QString& path) {
    if (std::optional<Error> refusal = refusalOfOwnFile(source, path)) return *refusal;
    if (kind.profile) return writeGameText(inGameFormat(source, *kind.profile), path);
    switch (kind.format) {
    case ExportFormat::Game:
        return outcomeOf(exportGame(source.level, path, source.withPack ? source.number : 0), {{path}});
    case ExportFormat::Tiled: return writeTiledMap(source, path);
    case ExportFormat::Cubes: return writeText(writeCubes(source.level, source.number), path);
    case ExportFormat::Csv: return writeText(writeCsvGrid(source.level), path);
    case ExportFormat::Web: return writePageOf(source, path);
    case ExportFormat::Png: break;
    }
    return outcomeOf(writePng(path, exportPicture(source)), {{path}, pictureNotes(source)});
}

Result<Exported> exportTogether(const std::vector<ExportSource>& sources, const Profile& profile, const QString& path) {
    std::vector<std::string> files;
    std::vector<std::string> notes;
    for (const ExportSource& source : sources) {
        if (std::optional<Error> refusal = refusalOfOwnFile(source, path)) return *refusal;
        const std::string name = QFileInfo(source.path).fileName().toStdString() + ": ";
        Result<ExportedText> one = inGameFormat(source, profile);
        if (!one) return writeGameText(Error{name + one.error().message}, path);
        files.push_back(std::move(one->text));
        for (const std::string& note : one->notes) notes.push_back(name + note);
    }
    if (files.empty()) return writeGameText(Error{"there is no level"}, path);
    const Result<std::string> all = withLevelsAdded(files.front(), profile, {files.begin() + 1, files.end()});
    return all ? writeGameText(ExportedText{*all, notes}, path) : writeGameText(all.error(), path);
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

}  // namespace mw
