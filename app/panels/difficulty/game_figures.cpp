#include "app/panels/difficulty/game_figures.h"

#include "app/panels/difficulty/figure_rows.h"
#include "app/panels/difficulty/phrases.h"
#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {
namespace {

std::array<std::pair<std::int64_t, QString>, 6> lossCauses(const Report& report) {
    return {{
        {report.outOfMoves, Tr::tr("Out of moves")},
        {report.outOfTime, Tr::tr("Out of time")},
        {report.defeats, Tr::tr("The heroes fall")},
        {report.timeouts, Tr::tr("A timer runs out")},
        {report.deadEnds, Tr::tr("No move left")},
        {report.unfinished, Tr::tr("Given up after %1 moves").arg(numberText(kEndlessMoves))},
    }};
}

void addLosses(std::vector<FigureRow>& rows, const Report& report) {
    for (const auto& [games, cause] : lossCauses(report))
        if (games > 0) rows.push_back({cause, Tr::tr("%1 of games").arg(percentText(shareOf(games, report.runs)))});
}

void addWaves(std::vector<FigureRow>& rows, const Report& report) {
    double longest = 0;
    for (const Report::WaveCount& wave : report.waves) longest = std::max(longest, shareOf(wave.moves, wave.reached));
    int number = 0;
    for (const Report::WaveCount& wave : report.waves) {
        const double moves = shareOf(wave.moves, wave.reached);
        rows.push_back({.name = Tr::tr("Wave %1").arg(++number),
                        .value = wave.reached == 0
                                     ? Tr::tr("never fought")
                                     : Tr::tr("%1 moves · %2 lost")
                                           .arg(tenthsText(moves), percentText(shareOf(wave.lost, report.runs))),
                        .bar = longest > 0 ? moves / longest : 0});
    }
}

void addEndings(std::vector<FigureRow>& rows, const Figures& figures) {
    const Report& report = figures.report;
    rows.push_back(FigureRow::heading(Tr::tr("How games end")));
    addWaves(rows, report);
    if (const std::optional<double> seconds = report.meanSecondsToWin()) {
        rows.push_back(
            {Tr::tr("A win takes"),
             Tr::tr("%1 s, with %2 s left").arg(tenthsText(*seconds), tenthsText(*report.meanSecondsLeft()))});
    } else if (const std::optional<double> moves = report.meanMovesToWin()) {
        const std::optional<double> left = report.meanMovesLeft();
        rows.push_back(
            {Tr::tr("A win takes"), left ? Tr::tr("%1 moves, with %2 left").arg(tenthsText(*moves), tenthsText(*left))
                                         : Tr::tr("%1 moves").arg(tenthsText(*moves))});
    }
    addLosses(rows, report);
    if (const std::optional<int> index = report.hardestGoal()) {
        const Report::GoalCount& count = report.goals[*index];
        const Goal& goal = figures.level->goals[*index];
        rows.push_back({Tr::tr("Hardest goal"), goalName(goal, *figures.level),
                        Tr::tr("Failed in %1 of games, with %2 left")
                            .arg(percentText(shareOf(count.failed, report.runs)),
                                 tenthsText(shareOf(count.remaining, count.failed))),
                        goal});
    }
}

std::vector<FigureRow> gameRows(const Figures& figures) {
    const Report& report = figures.report;
    const PerGame mean = report.perGame();
    std::vector<FigureRow> rows;
    if (hasWinCondition(*figures.level)) addEndings(rows, figures);
    rows.push_back(FigureRow::heading(Tr::tr("In the average game")));
    if (mean.specialsMade + mean.specialsFired > 0) {
        rows.push_back(
            {Tr::tr("Specials"),
             Tr::tr("%1 made, %2 fired").arg(tenthsText(mean.specialsMade), tenthsText(mean.specialsFired))});
        rows.push_back({Tr::tr("Combinations"), tenthsText(mean.combinations)});
    }
    if (mean.cascades > 0) rows.push_back({Tr::tr("Cascades"), tenthsText(mean.cascades)});
    if (mean.idleMoves > 0) rows.push_back({Tr::tr("Moves without progress"), tenthsText(mean.idleMoves)});
    rows.push_back({Tr::tr("Shuffles"),
                    report.shuffles == 0
                        ? Tr::tr("none")
                        : Tr::tr("in %1 of games").arg(percentText(shareOf(report.runsShuffled, report.runs)))});
    return rows;
}

}  // namespace

QString commonestLossText(const Report& report) {
    const auto causes = lossCauses(report);
    const auto& [games, cause] = *std::max_element(causes.begin(), causes.end());
    return games > 0 ? Tr::tr("%1 in %2 of games.").arg(cause, percentText(shareOf(games, report.runs))) : QString();
}

QWidget* gameFigures(Workspace& workspace, Playtester& playtester) {
    return new FigureRows("difficulty.gameFigures", Tr::tr("How the bot's games go"), workspace, playtester, gameRows,
                          {54, 0, 146, 0});
}

}  // namespace mw
