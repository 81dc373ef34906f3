#include "app/cli/invocation.h"
#include "app/cli/wording.h"
#include "core/formats/play_json.h"
#include "core/modes/game.h"

namespace mw::cli {
namespace {

std::string groupLines(const std::vector<Group>& groups, const std::string& one, const std::string& many) {
    std::string text = counted(std::ssize(groups), one, many) + '\n';
    for (const Group& group : groups) {
        std::vector<std::string> facts;
        if (group.color != 0) facts.push_back("colour " + std::to_string(group.color));
        if (group.shape != Shape::Group && group.shape != Shape::Specials) facts.emplace_back(nameOf(group.shape));
        if (group.score != 0) facts.push_back(counted(group.score, "point"));
        if (group.leaves != Special::None) facts.push_back("leaves " + std::string(nameOf(group.leaves)));
        text += "  " + joined(facts, ", ") + (facts.empty() ? "" : ": ") + joined(textsOf(group.cells), " ") + '\n';
    }
    return text;
}

std::string highlightLines(const Highlights& found, Mode mode) {
    if (swapsTiles(mode))
        return groupLines(found.matches, "match", "matches") + counted(std::ssize(found.moves), "move") + '\n' +
               wrapped(textsOf(found.moves));
    if (tapsGroups(mode))
        return groupLines(found.groups, "group", "groups") +
               (found.specials.empty() ? "" : groupLines(found.specials, "special to fire", "specials to fire"));
    std::string text = counted(std::ssize(found.links), "link") + '\n';
    for (const LinkPath& path : found.links) text += "  " + joined(textsOf(path), " > ") + '\n';
    return text;
}

ExitStatus runAnalyze(const Invocation& invocation) {
    Level level = openLevel(invocation.file()).level;
    level.seed = invocation.seedFor(level);
    const Analysis analysis = analyze(level);

    Json json = highlightsJson(analysis.highlights, level.mode);
    json.add("mode", nameOf(level.mode)).add("seed", level.seed).add("board", boardJson(analysis.deal.board, level));
    std::string text = headline(level) + ", seed " + std::to_string(level.seed) + "\n\n" +
                       boardTable(analysis.deal.board, level) + '\n' + highlightLines(analysis.highlights, level.mode);
    text.pop_back();
    invocation.report(json, text);
    return ExitStatus::Success;
}

}  // namespace

Command analyzeCommand() {
    return {.name = "analyze",
            .usage = "LEVEL [--seed S]",
            .summary = "List the matches, moves, groups or links of the dealt board.",
            .example = "ice-garden.json --json",
            .options = {seedOption("Deal from this seed instead of the level's.")},
            .run = runAnalyze};
}

}  // namespace mw::cli
