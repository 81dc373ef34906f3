#include <iostream>

#include "app/cli/invocation.h"
#include "app/cli/wording.h"
#include "core/base/text.h"
#include "core/formats/play_json.h"
#include "core/modes/game.h"

namespace mw::cli {
namespace {

std::vector<Move> movesToPlay(const Invocation& invocation) {
    const std::string text = invocation.has("moves") ? invocation.text("moves").toStdString() : "";
    std::vector<Move> moves;
    for (const std::string_view word : splitWords(text)) {
        const auto move = parseMove(word);
        if (!move) throw UsageError("--moves: " + excerpt(word) + " is not a move such as 3,2-3,3 or 3,2 or skill:0@2");
        moves.push_back(*move);
    }
    return moves;
}

std::string turnLine(const Turn& turn, int number) {
    std::vector<std::string> steps;
    for (const Step& step : turn.steps) {
        steps.emplace_back(step.act ? step.act->element + ": " + std::string(nameOf(step.act->deed))
                                    : std::string(nameOf(step.kind)));
        if (step.score != 0) steps.back() += (step.score > 0 ? " +" : " ") + std::to_string(step.score);
    }
    if (turn.capped) steps.push_back("cut off after " + counted(limits::kRounds, "round"));
    return (turn.move ? std::to_string(number) + ". " + toText(*turn.move) : "Opening") + ": " + joined(steps, ", ");
}

template <class Fighters>
void addHealthLines(std::vector<std::string>& lines, const Fighters& fighters,
                    const std::vector<FighterState>& states) {
    for (std::size_t index = 0; index < states.size(); ++index)
        lines.push_back("  " + std::to_string(index) + ' ' + fighters[index].name + ": health " +
                        std::to_string(states[index].health) + " of " + std::to_string(fighters[index].health) +
                        ", mana " + std::to_string(states[index].mana));
}

std::string outcomeLines(const Snapshot& end, const Level& level) {
    constexpr std::array kStatuses{"Still playing", "Won", "Lost"};
    constexpr std::array kLosses{
        "", " (out of moves)", " (no move is left)", " (every hero is dead)", " (a timer ran out)", " (out of time)"};
    std::vector<std::string> lines;
    if (hasCombat(level.mode) && end.battle.wave < std::ssize(level.battle.waves)) {
        lines.push_back("Wave " + std::to_string(end.battle.wave + 1) + " of " +
                        std::to_string(level.battle.waves.size()));
        addHealthLines(lines, level.battle.waves[end.battle.wave].enemies, end.battle.enemies);
        lines.emplace_back("Heroes");
        addHealthLines(lines, level.battle.heroes, end.battle.heroes);
    }
    for (std::size_t index = 0; index < end.goals.size(); ++index) {
        const Goal& goal = level.goals[index];
        const std::int64_t remaining = end.goals[index].remaining;
        lines.push_back("Goal " + std::string(nameOf(goal.type)) + (goal.target.empty() ? "" : ' ' + goal.target) +
                        ": " + (remaining == 0 ? "met" : std::to_string(remaining) + " to go"));
    }
    if (runsClock(level))
        lines.push_back("Clock: " + secondsText(end.clock.now) +
                        (isTimed(level) ? " of " + secondsText(end.clock.deadline) : ""));
    lines.push_back(std::string(kStatuses[static_cast<std::size_t>(end.status)]) +
                    kLosses[static_cast<std::size_t>(end.loss)] + " after " + counted(end.movesPlayed, "move") +
                    ", with " + counted(end.score, "point") + '.');
    return joined(lines, "\n");
}

/// Records one turn at a time, from the game after its opening. An opening in which nothing happens is left out.
void forEachTurn(Game game, Turn turn, const std::vector<Move>& moves,
                 const std::function<void(const Turn&, int number, bool isFirst)>& visit) {
    const bool opens = !turn.steps.empty();
    if (opens) visit(turn, 0, true);
    for (int index = 0; index < std::ssize(moves) && std::cout && !game.play(moves[index], &turn); ++index)
        visit(turn, index + 1, index == 0 && !opens);
}

ExitStatus runPlay(const Invocation& invocation) {
    const std::vector<Move> moves = movesToPlay(invocation);
    const Level level = invocation.started(openLevel(invocation.file()).level);
    const std::uint64_t seed = invocation.seedFor(level);
    Turn opening{.detail = invocation.has("json") ? Turn::Detail::Whole : Turn::Detail::Outline};
    const Game start(level, seed, &opening);

    // The outcome comes before the turns in the JSON, so the game is first played without recording.
    Game game = start;
    std::string illegal;
    for (int index = 0; index < std::ssize(moves) && illegal.empty(); ++index)
        if (const auto refusal = game.play(moves[index]))
            illegal = "move " + std::to_string(index + 1) + " (" + toText(moves[index]) +
                      ") is illegal: " + describe(*refusal);
    const Snapshot end = game.snapshot();

    if (invocation.has("json")) {
        Json json = snapshotJson(end, level).add("seed", seed);
        if (end.status == Status::Won) json.add("stars", starsFor(level, end.score));
        if (!illegal.empty()) json.add("error", illegal);
        std::cout << textBeforeList(json, "turns");
        forEachTurn(start, std::move(opening), moves, [&](const Turn& turn, int /*number*/, bool isFirst) {
            if (!isFirst) std::cout << ',';
            writeTurn(turn, level, CellForm::List, [](std::string_view part) { std::cout << part; });
        });
        std::cout << kTextAfterList << '\n';
    } else {
        std::cout << headline(level) << ", seed " << std::to_string(seed) << '\n';
        forEachTurn(start, std::move(opening), moves, [](const Turn& turn, int number, bool isFirst) {
            std::cout << (isFirst ? "\n" : "") << turnLine(turn, number) << '\n';
        });
        std::cout << '\n' << boardTable(end.board, level) << '\n' << outcomeLines(end, level) << '\n';
    }
    if (illegal.empty()) return ExitStatus::Success;
    complain(invocation.file(), illegal);
    return ExitStatus::Failed;
}

}  // namespace

Command playCommand() {
    return {.name = "play",
            .usage = R"(LEVEL [--moves "M M ..."] [--seed S] [--start SPECIALS])",
            .summary = "Play moves, and show each turn's steps and the result.",
            .example = R"(ice-garden.json --moves "3,2-3,3 5,1-6,1")",
            .options = {QCommandLineOption("moves",
                                           "3,2-3,3 swaps or links, 3,2 taps, skill:0@2 uses a skill, hammer:3,2 a "
                                           "booster. On a clock, 3,2-3,3@1500 is made after 1.5 s.",
                                           "MOVES"),
                        seedOption("Deal and refill from this seed instead of the level's."), startOption()},
            .run = runPlay};
}

}  // namespace mw::cli
