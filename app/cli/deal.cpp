#include <iostream>

#include "app/cli/invocation.h"
#include "app/cli/wording.h"
#include "core/formats/play_json.h"
#include "core/modes/game.h"

namespace mw::cli {
namespace {

Json dealJson(const Deal& dealt, const Level& level, std::uint64_t seed) {
    constexpr std::array kProofs{"solved", "unsolvable", "unknown"};
    Json json = Json::object().add("seed", seed).add("board", boardJson(dealt.board, level));
    if (linksPairs(level.mode)) json.add("result", kProofs[static_cast<std::size_t>(dealt.proof)]);
    if (dealt.proof == Deal::Proof::Solved) json.add("solution", movesJson(dealt.solution));
    return json;
}

std::string dealText(const Deal& dealt, const Level& level, std::uint64_t seed) {
    std::string text = "Seed " + std::to_string(seed) + '\n' + boardTable(dealt.board, level);
    if (dealt.proof == Deal::Proof::Solved) text += "Solution:\n" + wrapped(textsOf(dealt.solution));
    if (dealt.proof == Deal::Proof::Unsolvable) text += "No deal of this board can be cleared.\n";
    return text;
}

ExitStatus runDeal(const Invocation& invocation) {
    const std::uint64_t count = invocation.number("count", 1, limits::kCount).value_or(1);
    const bool saves = invocation.has("output");
    if (saves && count > 1) throw UsageError("-o saves one deal, so it cannot be used with --count");
    LoadedLevel loaded = openLevel(invocation.file());
    Level& level = loaded.level;
    const std::uint64_t first = invocation.seedFor(level);
    if (count - 1 > limits::kSeed - first) throw UsageError("the seeds would pass " + std::to_string(limits::kSeed));

    const bool asJson = invocation.has("json");
    for (std::uint64_t seed = first; seed < first + count && std::cout; ++seed) {
        const Deal dealt = deal(level, seed);
        if (saves) {
            level.seed = seed;
            level.board = dealt.board;
            if (loaded.hadComments) complain(invocation.file(), "warning: its comments are not in the dealt level");
            keepLevel(level, loaded.imported ? invocation.separateOutput() : invocation.text("output"),
                      invocation.file());
        }
        std::cout << (asJson ? compactText(dealJson(dealt, level, seed)) : dealText(dealt, level, seed)) << '\n';
    }
    if (saves && !asJson) std::cout << "Wrote " << invocation.text("output").toStdString() << '\n';
    return ExitStatus::Success;
}

}  // namespace

Command dealCommand() {
    return {.name = "deal",
            .usage = "LEVEL [--seed S] [--count N] [-o OUT]",
            .summary = "Fill in each ? of a level, for one seed or many.",
            .example = "ice-garden.json --seed 100 --count 20 --json",
            .options = {seedOption("Start at this seed instead of the level's."),
                        QCommandLineOption("count", "Deal N boards, for seeds S, S+1, ...", "N"),
                        outputOption("Save the level with each ? filled in.")},
            .run = runDeal};
}

}  // namespace mw::cli
