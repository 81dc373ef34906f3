#include "app/exchange/export.h"

#include <deque>

#include "app/cli/application.h"
#include "app/cli/levels.h"
#include "app/cli/wording.h"
#include "app/exchange/pictures.h"

namespace mw::cli {
namespace {

std::vector<std::string> warnOfErrors(const LevelSource& source) {
    std::vector<std::string> errors = designErrors(source.loaded.level);
    for (const std::string& error : errors) complain(source.path, "warning: exported with an error: " + error);
    return errors;
}

ExitStatus exportOne(const Invocation& invocation, const LevelSource& source, ExportFormat format,
                     const QString& path) {
    const auto exported = exportLevel({source.loaded.level, source.path, source.number}, format, path);
    if (!exported) throw Failure(exported.error().message);
    std::vector<std::string> files;
    for (const QString& file : exported->files) files.push_back(file.toStdString());
    Json json = Json::object().add("file", source.path.toStdString()).add("format", nameOf(format));
    json.add("output", files.front()).add("written", Json::arrayOf(files)).add("notes", Json::arrayOf(exported->notes));
    json.add("errors", Json::arrayOf(warnOfErrors(source)));
    invocation.report(
        json, "Wrote " + joined(files, " and ") + ". " + headline(source.loaded.level) + noteLines(exported->notes));
    return ExitStatus::Success;
}

ExitStatus exportSheet(const Invocation& invocation) {
    const QString output = invocation.separateOutput();
    std::deque<Level> levels;
    std::vector<ExportSource> sources;
    const ExitStatus status = forEachLevel(invocation, [&](const LevelSource& source) {
        sources.push_back({levels.emplace_back(source.loaded.level), source.path, source.number});
        warnOfErrors(source);
        return ExitStatus::Success;
    });
    if (sources.empty()) return status;
    const ContactSheet sheet = contactSheet(sources);
    throwIfFailed(writePng(output, sheet.image()));
    Json json = Json::object().add("file", invocation.file().toStdString()).add("format", "png");
    json.add("output", output.toStdString()).add("levels", sources.size()).add("notes", Json::arrayOf(sheet.notes()));
    invocation.report(json, "Wrote " + output.toStdString() + ", a sheet of " + counted(std::ssize(sources), "level") +
                                noteLines(sheet.notes()));
    return status;
}

ExitStatus runExport(const Invocation& invocation) {
    const bool asSheet = invocation.has("sheet");
    const ExportFormat usual = asSheet ? ExportFormat::Png : ExportFormat::Game;
    const ExportFormat format = invocation.has("format") ? invocation.choice<ExportFormat>("format") : usual;
    if (asSheet && format != ExportFormat::Png) throw UsageError("--sheet makes a picture, so its format is png");
    const QString output = invocation.output();
    if (drawsPictures(format)) invocation.application().enableDrawing();
    if (asSheet) return exportSheet(invocation);

    const bool intoFolder = isFolder(invocation.file());
    if (intoFolder) throwIfFailed(prepareExportFolder(output, invocation.file()));
    return forEachLevel(invocation, [&](const LevelSource& source) {
        return exportOne(invocation, source, format, intoFolder ? exportPathIn(output, source.path, format) : output);
    });
}

}  // namespace

Command exportCommand() {
    return {.name = "export",
            .usage = "LEVEL|PACK [--format game|tiled|cubes|csv|png] [--sheet] -o OUT",
            .summary = "Write a level or a pack for a game or another tool, or as pictures.",
            .example = "levels --format game -o Assets/Levels",
            .options = {QCommandLineOption("format", "game, which is the default, tiled, cubes, csv or png.", "F"),
                        QCommandLineOption("sheet", "Draw all the levels on one contact sheet."),
                        outputOption("The file to write, or for a pack the folder.")},
            .run = runExport};
}

}  // namespace mw::cli
