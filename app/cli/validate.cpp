#include <QFileInfo>
#include <algorithm>

#include "app/cli/application.h"
#include "app/cli/levels.h"
#include "app/cli/wording.h"
#include "app/exchange/format_problems.h"
#include "app/exchange/picture_problems.h"
#include "app/io/picture_paths.h"
#include "core/formats/play_json.h"

namespace mw::cli {
namespace {

Json problemJson(const Problem& problem) {
    Json json = Json::object()
                    .add("severity", nameOf(problem.severity))
                    .add("code", problem.code)
                    .add("message", problem.message + ' ' + problem.fix)
                    .add("cells", cellsJson(problem.cells));
    if (problem.goal) json.add("goal", *problem.goal);
    if (problem.wave)
        json.add("wave", *problem.wave).add("enemies", Json::arrayOf(problem.enemies, [](int index) { return index; }));
    return json;
}

std::string problemText(const Problem& problem, const std::string& file) {
    constexpr std::size_t kCellsShown = 12;
    std::vector<std::string> cells = textsOf(problem.cells);
    if (cells.size() > kCellsShown) {
        cells[kCellsShown - 1] = "and " + std::to_string(cells.size() - kCellsShown + 1) + " more";
        cells.resize(kCellsShown);
    }
    return file + ": " + std::string(nameOf(problem.severity)) + ": " + problem.message + " [" + problem.code +
           "]\n  " + problem.fix + (cells.empty() ? "" : "\n  Cells: " + joined(cells, " "));
}

ExitStatus runValidate(const Invocation& invocation) {
    return forEachLevel(invocation, [&](const LevelSource& source) {
        const std::string file = source.path.toStdString();
        // Reading an SVG may need fonts.
        if (!pictureFiles(source.loaded.level).isEmpty()) invocation.application().enableDrawing();
        const std::vector<Problem> problems =
            withFormatProblems(findProblemsWithPictures(source.loaded.level, QFileInfo(source.path).path()),
                               source.loaded.level, source.path);
        std::vector<std::string> lines;
        lines.reserve(problems.size());
        for (const Problem& problem : problems) lines.push_back(problemText(problem, file));
        invocation.report(Json::object().add("file", file).add("problems", Json::arrayOf(problems, problemJson)),
                          problems.empty() ? file + ": no problems" : joined(lines, "\n"));
        const auto fails = [&](const Problem& problem) {
            return problem.severity == Severity::Error || invocation.has("strict");
        };
        return std::any_of(problems.begin(), problems.end(), fails) ? ExitStatus::Failed : ExitStatus::Success;
    });
}

}  // namespace

Command validateCommand() {
    return {.name = "validate",
            .usage = "LEVEL|PACK... [--strict]",
            .summary = "List the design problems of levels, and exit with 1 on an error.",
            .example = "levels",
            .options = {QCommandLineOption("strict", "Exit with 1 on a warning too.")},
            .takesManyFiles = true,
            .run = runValidate};
}

}  // namespace mw::cli
