#include "app/cli/invocation.h"
#include "app/cli/wording.h"

namespace mw::cli {
namespace {

ExitStatus runImport(const Invocation& invocation) {
    constexpr auto& kModes = EnumNames<Mode>::names;
    ImportOptions options;
    if (invocation.has("mode"))
        options.mode = static_cast<Mode>(invocation.choice("mode", {kModes.begin(), kModes.end()}));
    const QString output = invocation.separateOutput();
    const auto loaded = loadLevel(invocation.file(), options);
    if (!loaded) throw Failure(loaded.error().message);
    const Level& level = loaded->level;
    throwIfFailed(saveLevel(level, output));

    std::vector<std::string> notes = loaded->notes;
    if (loaded->hadComments) notes.emplace_back("its comments were dropped");
    Json json = Json::object().add("file", invocation.file().toStdString()).add("format", loaded->format);
    json.add("mode", nameOf(level.mode)).add("width", level.board.width()).add("height", level.board.height());
    json.add("notes", Json::arrayOf(notes, [](const std::string& note) { return note; }))
        .add("output", output.toStdString());
    std::string text = "Read a " + loaded->format + ". " + headline(level) + '\n';
    for (const std::string& note : notes) text += "  note: " + note + '\n';
    invocation.report(json, text + "Wrote " + output.toStdString());
    return ExitStatus::Success;
}

}  // namespace

Command importCommand() {
    return {.name = "import",
            .usage = "FILE [--mode M] -o OUT",
            .summary = "Turn a game export, a layout or a text grid into a level file.",
            .example = "board.txt --mode blast -o board.json",
            .options = {QCommandLineOption("mode", "swap, blast, battle or link, for a file that names no mode.", "M"),
                        outputOption("The level file to write.")},
            .run = runImport};
}

}  // namespace mw::cli
