#include "core/advice/suggest.h"
#include "app/cli/advice_options.h"
#include "app/cli/progress.h"
#include "app/io/held_edits.h"
#include "core/formats/json_parser.h"

namespace mw::cli {
namespace {

void printSuggestion(const Invocation& invocation, const Suggestion& suggestion, const Finding* answered) {
    constexpr int kDecimals = 6;
    const auto cellJson = [](Cell cell) { return Json::arrayOf(std::array{cell.row, cell.column}); };
    Json json = Json::object()
                    .add("change", suggestion.change)
                    .add("winRate", fraction(suggestion.rate.rate, kDecimals))
                    .add("cells", Json::arrayOf(suggestion.cells, cellJson));
    if (answered != nullptr) json.add("finding", nameOf(answered->kind));
    json.add("level", *parseJson(writeLevel(suggestion.level)));
    invocation.report(withPrediction(std::move(json), suggestion.rate),
                      (answered != nullptr ? '[' + std::string(nameOf(answered->kind)) + "] " : "") +
                          suggestion.change + ": " + percent(suggestion.rate.rate));
}

/// Returns how many it printed.
std::size_t printRemedies(const Invocation& invocation, const Level& level, const AdviceOptions& options) {
    constexpr int kRuns = 1'000;
    std::size_t printed = 0;
    for (const Finding& finding : findingsOf(level, measure(level, options, SeedSet::Searching, kRuns).report))
        for (const Suggestion& remedy : suggestRemedies(level, finding, options).value_or(std::vector<Suggestion>{})) {
            printSuggestion(invocation, remedy, &finding);
            ++printed;
        }
    return printed;
}

std::size_t printSuggestions(const Invocation& invocation, const Level& level, AdviceOptions options) {
    const double target = invocation.decimal("target", 0, 1);
    const std::vector<Suggestion> all = [&] {
        ProgressBar bar("trying edits");
        options.progress = [&](double share) { bar.show(share); };
        return suggest(level, target, options).value_or(std::vector<Suggestion>{});
    }();
    for (const Suggestion& suggestion : all) printSuggestion(invocation, suggestion, nullptr);
    return all.size();
}

ExitStatus runSuggest(const Invocation& invocation) {
    AdviceOptions options = adviceOptionsOf(invocation);
    const bool answersFindings = invocation.has("findings");
    if (answersFindings && invocation.has("target"))
        throw UsageError("--target and --findings cannot be used together");
    const Level level = openLevel(invocation.file()).level;
    options = keptToFile(std::move(options), invocation.file());
    options.seed = invocation.seedFor(level);
    if (!hasWinCondition(level)) {
        complain(invocation.file(), "nothing wins this level, so it has no win rate; give it a goal");
        return ExitStatus::Failed;
    }
    catchInterrupts();
    const std::size_t printed =
        answersFindings ? printRemedies(invocation, level, options) : printSuggestions(invocation, level, options);
    if (wasInterrupted()) return ExitStatus::Interrupted;
    if (printed == 0)
        complain(invocation.file(),
                 answersFindings
                     ? "it has no finding that one small edit answers"
                     : "it is on its target, or no one small edit gets near that; tune --within combines several");
    return ExitStatus::Success;
}

}  // namespace

Command suggestCommand() {
    return {
        .name = "suggest",
        .usage = "LEVEL --target RATE|--findings [--bot BOT] [--skill S] [--seed S] [--threads T]",
        .summary = "Offer small edits that bring a level to a win rate, or that answer its findings.",
        .example = "ice-garden.json --target 0.4",
        .options = {targetOption(), QCommandLineOption("findings", "Answer what simulate finds, and aim at no rate."),
                    botOption(), skillOption(), seedOption("Seed the runs from this instead of the level's seed."),
                    threadsOption()},
        .run = runSuggest};
}

}  // namespace mw::cli
