#include "app/cli/levels.h"
#include "app/io/files.h"

namespace mw::cli {
namespace {

ExitStatus formatFile(const Invocation& invocation, const LoadedLevel& loaded, const QString& path) {
    if (loaded.imported)
        throw Failure(fileError(path, "is a " + loaded.format + ", not a level file; import converts it").message);
    const auto before = readFile(path);
    // A game's file has the form that its game gave it.
    const bool differs = !gameSourceOf(path).profile && (!before || before->toStdString() != writeLevel(loaded.level));
    const bool onlyChecks = invocation.has("check");
    if (differs && !onlyChecks) {
        if (loaded.hadComments) complain(path, R"(warning: saving drops its comments; "notes" keeps such text)");
        throwIfFailed(saveLevel(loaded.level, path));
    }
    const char* outcome = !differs ? "already canonical" : onlyChecks ? "not canonical" : "rewritten";
    invocation.report(Json::object().add("file", path.toStdString()).add(onlyChecks ? "differs" : "changed", differs),
                      path.toStdString() + ": " + outcome);
    return differs && onlyChecks ? ExitStatus::Failed : ExitStatus::Success;
}

ExitStatus runFormat(const Invocation& invocation) {
    return forEachLevel(invocation,
                        [&](const LevelSource& source) { return formatFile(invocation, source.loaded, source.path); });
}

}  // namespace

Command formatCommand() {
    return {.name = "format",
            .usage = "LEVEL|PACK... [--check]",
            .summary = "Rewrite level files in canonical form, as the editor saves them.",
            .example = "levels/*.json",
            .options = {QCommandLineOption("check", "Write nothing, and exit with 1 if a file would change.")},
            .takesManyFiles = true,
            .run = runFormat};
}

}  // namespace mw::cli
