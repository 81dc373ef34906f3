#include "core/analysis/solve.h"

#include <algorithm>
#include <chrono>

#include "app/cli/bot_options.h"
#include "app/cli/progress.h"
#include "app/cli/wording.h"
#include "app/io/replay_files.h"
#include "app/io/write_guard.h"
#include "core/analysis/verify.h"
#include "core/formats/play_json.h"

namespace mw::cli {
namespace {

std::string solutionText(const Solution& solution, Objective objective) {
    const auto isSkill = [](const Move& move) { return move.kind == Move::Kind::Skill; };
    const auto skills = std::count_if(solution.moves.begin(), solution.moves.end(), isSkill);
    const std::string line = counted(std::ssize(solution.moves) - skills, "move") +
                             (skills > 0 ? " and " + counted(skills, "skill") : "") + ", scoring " +
                             std::to_string(solution.score);
    const std::string moves = solution.moves.empty() ? "" : '\n' + wrapped(textsOf(solution.moves));
    if (objective == Objective::Score)
        return (solution.optimal ? "The best game: " : "The best game found: ") + line + '.' + moves;
    if (solution.result == Deal::Proof::Solved)
        return "Solved in " + line + (solution.optimal ? ". No win is shorter." : ".") + moves;
    return std::string(solution.result == Deal::Proof::Unsolvable
                           ? "Unsolvable: no game wins."
                           : "Unknown: no win was found, and none was ruled out.") +
           (solution.leftover.empty() ? "" : "\nLeft over:\n" + wrapped(textsOf(solution.leftover)));
}

ExitStatus runSolve(const Invocation& invocation) {
    constexpr double kDefaultSeconds = 2;
    constexpr double kMostSeconds = 1e6;
    constexpr std::array kResults{"solved", "unsolvable", "unknown"};
    SolveOptions options{.threads = threadsOf(invocation)};
    if (invocation.has("objective"))
        options.objective = static_cast<Objective>(invocation.choice("objective", {"win", "score"}));
    options.nodes = static_cast<std::int64_t>(invocation.number("nodes", 1, limits::kSeed).value_or(0));
    const bool isTimed = invocation.has("seconds") || options.nodes == 0;
    const double seconds =
        invocation.has("seconds") ? invocation.decimal("seconds", 0.001, kMostSeconds) : kDefaultSeconds;
    ResultPrinter printer(invocation);
    Level level = openLevel(invocation.file()).level;
    const QString replayPath = invocation.has("output") ? invocation.separateOutput() : QString();
    if (!replayPath.isEmpty()) throwIfFailed(refusalToReplace(replayPath, MayReplace::Output));
    catchInterrupts();
    const Solution solution = [&] {
        ProgressBar bar("solving");
        const auto start = std::chrono::steady_clock::now();
        options.timeUsed = [&] {
            const double used =
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / seconds;
            return wasInterrupted() ? 1 : isTimed ? used : 0;
        };
        options.progress = [&](double share) { bar.show(share); };
        return solve(level, options);
    }();
    if (!replayPath.isEmpty())
        throwIfFailed(
            saveReplay(recordReplay(level, previewSeed(level), solution.moves), replayPath, invocation.file()));
    Json json = Json::object()
                    .add("result", kResults[static_cast<std::size_t>(solution.result)])
                    .add("moves",
                         invocation.has("csv") ? Json(joined(textsOf(solution.moves), " ")) : movesJson(solution.moves))
                    .add("score", solution.score)
                    .add("optimal", solution.optimal);
    if (linksPairs(level.mode)) json.add("leftover", cellsJson(solution.leftover));
    std::string text = solutionText(solution, options.objective);
    if (text.back() == '\n') text.pop_back();
    printer.print(json, text);
    return wasInterrupted() ? ExitStatus::Interrupted : ExitStatus::Success;
}

}  // namespace

Command solveCommand() {
    return {.name = "solve",
            .usage = "LEVEL [--objective win|score] [--seconds T] [--nodes N] [--threads T] [--csv] [-o REPLAY]",
            .summary = "Find a short win or a high score for a level's own seed.",
            .example = "ice-garden.json --seconds 10",
            .options = {QCommandLineOption("objective", "win (the default), in few moves; or score.", "WHAT"),
                        QCommandLineOption("seconds", "Search for up to T seconds; 2 by default.", "T"),
                        QCommandLineOption("nodes", "Search about N positions, which gives a repeatable result.", "N"),
                        threadsOption(), csvOption(), outputOption("Save the game as a replay.")},
            .run = runSolve};
}

}  // namespace mw::cli
