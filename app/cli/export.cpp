#include "app/cli/invocation.h"
#include "app/cli/wording.h"

namespace mw::cli {
namespace {

ExitStatus runExport(const Invocation& invocation) {
    const std::vector<std::string> formats{"game"};
    const std::string& format = formats[invocation.has("format") ? invocation.choice("format", formats) : 0];
    const QString output = invocation.separateOutput();
    const Level level = openLevel(invocation.file()).level;
    throwIfFailed(exportGame(level, output));
    invocation.report(Json::object()
                          .add("file", invocation.file().toStdString())
                          .add("format", format)
                          .add("output", output.toStdString()),
                      "Wrote " + output.toStdString() + ", a " + format + " export. " + headline(level));
    return ExitStatus::Success;
}

}  // namespace

Command exportCommand() {
    return {.name = "export",
            .usage = "LEVEL [--format game] -o OUT",
            .summary = "Write a level as one self-contained JSON file for a game.",
            .example = "ice-garden.json --format game -o Assets/Levels/ice-garden.json",
            .options = {QCommandLineOption("format", "game, which is the default.", "F"),
                        outputOption("The file to write.")},
            .run = runExport};
}

}  // namespace mw::cli
