#include "app/cli/invocation.h"

#include <iostream>

#include "app/cli/wording.h"
#include "app/io/files.h"
#include "app/io/level_places.h"
#include "core/base/text.h"
#include "core/model/token_text.h"

namespace mw::cli {

Invocation::Invocation(Application& application, const Command& command, const QStringList& words)
    : application_(application) {
    parser_.addOptions(command.options);
    if (!parser_.parse(words)) throw UsageError(parser_.errorText().toStdString());
    if (has("help")) return;
    for (const QCommandLineOption& option : command.options)
        if (!option.valueName().isEmpty() && parser_.values(option).size() > 1)
            throw UsageError("--" + option.names().back().toStdString() + " is given twice");
    if (command.takesNoFile && !files().isEmpty())
        throw UsageError(excerpt(files().front().toStdString()) + " belongs to no option");
    if (files().isEmpty() && !command.takesNoFile) throw UsageError("no file is given");
    if (files().size() > 1 && !command.takesManyFiles)
        throw UsageError("it takes one file, and " + excerpt(files()[1].toStdString()) + " is a second");
}

QString Invocation::text(const char* option) const {
    if (!has(option)) throw UsageError(std::string("--") + option + " is missing");
    return parser_.value(option);
}

std::optional<std::uint64_t> Invocation::number(const char* option, std::uint64_t least, std::uint64_t most) const {
    if (!has(option)) return std::nullopt;
    bool isNumber = false;
    const std::uint64_t value = text(option).toULongLong(&isNumber);
    if (isNumber && value >= least && value <= most) return value;
    throw UsageError(std::string("--") + option + " needs a whole number from " + std::to_string(least) + " to " +
                     std::to_string(most) + ", not " + excerpt(text(option).toStdString()));
}

double Invocation::decimal(const char* option, double least, double most) const {
    bool isNumber = false;
    const double value = text(option).toDouble(&isNumber);
    if (isNumber && value >= least && value <= most) return value;
    throw UsageError(std::string("--") + option + " needs a number from " + QString::number(least).toStdString() +
                     " to " + QString::number(most, 'g', 10).toStdString() + ", not " +
                     excerpt(text(option).toStdString()));
}

std::size_t Invocation::choice(const char* option, const std::vector<std::string>& names) const {
    const std::string word = text(option).toStdString();
    for (std::size_t index = 0; index < names.size(); ++index)
        if (equalIgnoringCase(word, names[index])) return index;
    throw UsageError(std::string("--") + option + " does not know " + excerpt(word) + "; it takes " +
                     joined(names, ", "));
}

std::uint64_t Invocation::seedFor(const Level& level) const {
    const std::uint64_t seed = number("seed", 0, limits::kSeed).value_or(level.seed);
    return level.deal == Dealing::Pool ? mw::seedFor(level, seed) : seed;
}

Level Invocation::started(Level level) const {
    if (!has("start")) return level;
    const Result<std::vector<Special>> specials = parseStart(text("start").toStdString(), level.mode);
    if (!specials) throw UsageError("--start: " + specials.error().message);
    level.start = *specials;
    return level;
}

ProfileRef Invocation::profile() const {
    if (!has("profile")) return {};
    const Result<ProfileRef> loaded = loadProfile(text("profile"));
    if (!loaded) throw Failure(loaded.error().message);
    return *loaded;
}

QString Invocation::output() const {
    QString path = text("output");
    if (path.isEmpty()) throw UsageError("--output needs the name of a file");
    return path;
}

QString Invocation::separateOutput() const {
    QString path = output();
    if (isSameFile(path, fileOfLevel(file())))
        throw Failure(fileError(path, "is the file that is read; write to another, so that it is not lost").message);
    return path;
}

void Invocation::report(const Json& json, const std::string& forPeople) const {
    std::cout << (has("json") ? compactText(json) : forPeople) << '\n';
}

QCommandLineOption seedOption(const char* description) {
    return QCommandLineOption("seed", description, "S");
}

QCommandLineOption startOption() {
    return {"start", R"(Begin with these specials on drawn tiles, such as "bomb rainbow".)", "SPECIALS"};
}

QCommandLineOption profileOption() {
    return {"profile", "A profile's file, or candy-match-3-kit, puzzle-match-kit or jelly-garden.", "P"};
}

QCommandLineOption outputOption(const char* description) {
    return QCommandLineOption({"o", "output"}, description, "OUT");
}

LoadedLevel openLevel(const QString& path, const ImportOptions& options) {
    auto loaded = loadLevel(path, options);
    if (!loaded) throw Failure(loaded.error().message);
    reportNotes(path, *loaded);
    return std::move(*loaded);
}

void keepLevel(const Level& level, const QString& path, const QString& source) {
    const QString place = placeToSave(path);
    throwIfFailed(saveLevel(level, place, gameSourceOf(source)));
    warnOfLosses(level, place);
}

void warnOfLosses(const Level& level, const QString& path) {
    if (const Result<std::vector<FormatLoss>> losses = lossesAt(level, path))
        for (const FormatLoss& loss : *losses) complain(path, "warning: " + loss.message);
}

void reportNotes(const QString& path, const LoadedLevel& loaded) {
    for (const std::string& note : loaded.notes) complain(path, (loaded.imported ? "note: " : "warning: ") + note);
}

void throwIfFailed(const std::optional<Error>& error) {
    if (error) throw Failure(error->message);
}

void complain(const std::string& message) {
    std::cerr << "matchwright-cli: " << message << '\n';
}

void complain(const QString& path, const std::string& message) {
    complain(fileError(path, message).message);
}

}  // namespace mw::cli
