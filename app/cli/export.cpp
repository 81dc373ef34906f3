#include "app/exchange/export.h"

#include <QDir>
#include <deque>

#include "app/cli/application.h"
#include "app/cli/levels.h"
#include "app/cli/wording.h"
#include "app/exchange/export_names.h"
#include "app/exchange/page/playable_page.h"
#include "app/exchange/pictures.h"
#include "core/model/pack.h"

namespace mw::cli {
namespace {

std::vector<std::string> warnOfErrors(const ExportSource& source) {
    std::vector<std::string> errors = designErrors(source.level);
    for (const std::string& error : errors) complain(source.path, "warning: exported with an error: " + error);
    return errors;
}

ExitStatus exportOne(const Invocation& invocation, const ExportSource& source, const ExportKind& kind,
                     const QString& path) {
    const auto exported = exportLevel(source, kind, path);
    if (!exported) throw Failure(exported.error().message);
    std::vector<std::string> files;
    for (const QString& file : exported->files) files.push_back(file.toStdString());
    Json json = Json::object().add("file", source.path.toStdString()).add("format", kind.name());
    json.add("output", files.front()).add("written", Json::arrayOf(files)).add("notes", Json::arrayOf(exported->notes));
    json.add("errors", Json::arrayOf(warnOfErrors(source)));
    invocation.report(json,
                      "Wrote " + joined(files, " and ") + ". " + headline(source.level) + noteLines(exported->notes));
    return ExitStatus::Success;
}

/// The levels that can be read, all at once.
struct Gathered {
    std::deque<Level> levels;
    std::vector<ExportSource> sources;
    ExitStatus status = ExitStatus::Success;
};

Gathered gather(const Invocation& invocation, bool renumbers = false) {
    Gathered all;
    all.status = forEachLevel(invocation, [&](const LevelSource& source) {
        all.sources.push_back(
            {all.levels.emplace_back(source.loaded.level), source.path, source.number, true, renumbers});
        return ExitStatus::Success;
    });
    return all;
}

ExitStatus exportIntoFolder(const Invocation& invocation, const ExportKind& kind) {
    const QString folder = invocation.output();
    const QString pattern = invocation.has("names") ? invocation.text("names") : kUsualNamePattern;
    const QString indexName = invocation.has("index") ? invocation.text("index") : QString();
    const Gathered all = gather(invocation, pattern.contains("{number"));
    std::vector<NamedLevel> levels;
    for (const ExportSource& source : all.sources)
        levels.push_back({source.path, source.number, source.level.id, source.level.name});
    const Result<QStringList> names = exportNames(levels, pattern, extensionOf(kind), indexName);
    if (!names) throw Failure(names.error().message);
    const QString read = isFolder(invocation.file()) ? invocation.file() : QFileInfo(invocation.file()).path();
    throwIfFailed(prepareExportFolder(folder, read));
    ExitStatus worst = all.status;
    for (qsizetype place = 0; place < names->size(); ++place) {
        const QString path = QDir(folder).filePath(names->at(place));
        worst = std::max(worst, attempt([&] { return exportOne(invocation, all.sources[place], kind, path); }));
    }
    if (!indexName.isEmpty()) throwIfFailed(writeExportIndex(folder, indexName, levels, *names));
    return worst;
}

ExitStatus exportIntoOneFile(const Invocation& invocation, const Profile& profile) {
    const QString output = invocation.separateOutput();
    const Gathered all = gather(invocation, true);
    // The later levels would take the place of a missing one.
    if (all.status != ExitStatus::Success) throw Failure("wrote nothing");
    const Result<Exported> exported = exportTogether(all.sources, profile, output);
    if (!exported) throw Failure(exported.error().message);
    for (const ExportSource& source : all.sources) warnOfErrors(source);
    Json json = Json::object().add("file", invocation.file().toStdString()).add("format", profile.name);
    json.add("output", output.toStdString())
        .add("levels", all.sources.size())
        .add("notes", Json::arrayOf(exported->notes));
    invocation.report(json, "Wrote " + output.toStdString() + ", with " + counted(std::ssize(all.sources), "level") +
                                noteLines(exported->notes));
    return ExitStatus::Success;
}

ExitStatus exportSheet(const Invocation& invocation) {
    const QString output = invocation.separateOutput();
    const auto [levels, sources, status] = gather(invocation);
    for (const ExportSource& source : sources) warnOfErrors(source);
    if (sources.empty()) return status;
    const ContactSheet sheet = contactSheet(sources);
    throwIfFailed(writePng(output, sheet.image()));
    Json json = Json::object().add("file", invocation.file().toStdString()).add("format", "png");
    json.add("output", output.toStdString()).add("levels", sources.size()).add("notes", Json::arrayOf(sheet.notes()));
    invocation.report(json, "Wrote " + output.toStdString() + ", a sheet of " + counted(std::ssize(sources), "level") +
                                noteLines(sheet.notes()));
    return status;
}

QString titleOfPack(const QString& path, const PackRef& pack) {
    const QString name = pack ? QString::fromStdString(pack->name).simplified() : QString();
    return name.isEmpty() ? QFileInfo(QDir(path).absolutePath()).fileName() : name;
}

ExitStatus exportPackPage(const Invocation& invocation) {
    const QString output = invocation.separateOutput();
    const Gathered all = gather(invocation);
    PlayablePage page(titleOfPack(invocation.file(), all.levels.empty() ? PackRef() : all.levels.front().pack));
    for (const ExportSource& source : all.sources) {
        page.add(source);
        warnOfErrors(source);
    }
    const Result<Exported> exported = page.write(output);
    if (!exported) throw Failure(exported.error().message);
    Json json = Json::object().add("file", invocation.file().toStdString()).add("format", "web");
    json.add("output", output.toStdString()).add("levels", all.sources.size());
    json.add("notes", Json::arrayOf(exported->notes));
    invocation.report(json, "Wrote " + output.toStdString() + ", a page that plays " +
                                counted(std::ssize(all.sources), "level") + noteLines(exported->notes));
    return all.status;
}

ExitStatus runExport(const Invocation& invocation) {
    const bool asSheet = invocation.has("sheet");
    const ExportFormat usual = asSheet ? ExportFormat::Png : ExportFormat::Game;
    const ExportFormat format = invocation.has("format") ? invocation.choice<ExportFormat>("format") : usual;
    if (asSheet && format != ExportFormat::Png) throw UsageError("--sheet makes a picture, so its format is png");
    if (invocation.has("profile") && (asSheet || invocation.has("format")))
        throw UsageError("--profile gives the format, so --format and --sheet do not go with it");
    const ExportKind kind = invocation.has("profile") ? ExportKind(invocation.profile()) : format;
    const bool isPack = holdsManyLevels(invocation.file());
    const bool asPage = format == ExportFormat::Web;
    const bool asOneFile = !isPack || asSheet || asPage || kind.holdsManyLevels();
    if ((invocation.has("names") || invocation.has("index")) && asOneFile)
        throw UsageError("--names and --index are for a pack that is written as a file a level");
    const QString output = invocation.output();
    if (drawsPictures(format)) invocation.application().enableDrawing();
    if (asSheet) return exportSheet(invocation);
    if (asPage) throwIfFailed(refusalOfPages());
    if (asPage && isPack) return exportPackPage(invocation);
    if (isPack)
        return kind.holdsManyLevels() ? exportIntoOneFile(invocation, *kind.profile)
                                      : exportIntoFolder(invocation, kind);
    return forEachLevel(invocation, [&](const LevelSource& source) {
        // A game's file that starts from the profile's blank takes the number in its own name.
        return exportOne(invocation, {source.loaded.level, source.path, kind.profile ? numberInName(output) : 1}, kind,
                         output);
    });
}

}  // namespace

Command exportCommand() {
    return {.name = "export",
            .usage =
                "LEVEL|PACK [--format game|tiled|cubes|csv|png|web] [--profile P] [--names PATTERN] [--index FILE] "
                "[--sheet] "
                "-o OUT",
            .summary = "Write a level or a pack for a game or another tool, as pictures, or as a page that plays it.",
            .example = "levels --format game -o Assets/Levels",
            .options =
                {QCommandLineOption(
                     "format", "game, which is the default, tiled, cubes, csv, png, or web for a playable page.", "F"),
                 profileOption(),
                 QCommandLineOption(
                     "names", "For a pack's files, such as level_{number:3}; also {file}, {name} and {id}.", "PATTERN"),
                 QCommandLineOption("index", "Also list a pack's files in order, in a file of this name.", "FILE"),
                 QCommandLineOption("sheet", "Draw all the levels on one contact sheet."),
                 outputOption("The file to write, or the folder for a pack's files.")},
            .run = runExport};
}

}  // namespace mw::cli
