#include "app/panels/difficulty/player_figures.h"

#include "app/panels/difficulty/figure_rows.h"
#include "app/panels/difficulty/phrases.h"
#include "app/render/finding_words.h"
#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {
namespace {

using Tone = FigureRow::Tone;

/// Its rows stand there before their values do, so that nothing moves when those arrive.
FigureRow pendingRow(const QString& name) {
    return {.name = name, .value = QStringLiteral("…"), .tone = Tone::Faint};
}

void addSkills(std::vector<FigureRow>& rows, const Comparison* comparison, Tone tone) {
    rows.push_back(
        FigureRow::heading(Tr::tr("Win rate by skill"), comparison != nullptr ? skillRemark(*comparison) : QString()));
    for (const auto& [name, player] : {std::pair(Tr::tr("Beginner"), &Comparison::beginner),
                                       {Tr::tr("Typical"), &Comparison::typical},
                                       {Tr::tr("Strong"), &Comparison::strong}}) {
        FigureRow& row = rows.emplace_back(pendingRow(name));
        if (comparison == nullptr) continue;
        row.bar = (comparison->*player).rate();
        row.value = percentText(*row.bar);
        row.tone = tone;
    }
    FigureRow& row = rows.emplace_back(pendingRow(Tr::tr("Skill share")));
    if (comparison == nullptr) return;
    const std::optional<double> skill = comparison->skillShare();
    row.value = skill ? Tr::tr("%1, %2").arg(percentText(*skill), rewardName(rewardOf(*skill)).toLower())
                      : (comparison->typical.rate() > 0.5 ? Tr::tr("too easy to tell") : Tr::tr("too hard to tell"));
    if (comparison->isMisplayed()) row.value = Tr::tr("cannot tell");
    if (skill || tone == Tone::Stale) row.tone = tone;
}

void addAttempts(std::vector<FigureRow>& rows, const Report& report) {
    rows.push_back(FigureRow::heading(Tr::tr("Attempts"), Tr::tr("of the chosen bot")));
    const std::optional<std::int64_t> attempts = report.attemptsForNineInTen();
    rows.push_back({Tr::tr("Attempts per win"), attempts ? tenthsText(*report.attemptsPerWin()) : Tr::tr("no win")});
    if (attempts)
        rows.push_back(
            {Tr::tr("Nine in ten win within"), counted(*attempts, Tr::tr("%1 attempt"), Tr::tr("%1 attempts"))});
    if (report.lostToLimit() == 0) return;
    const auto ofLosses = [&](std::int64_t games) {
        return Tr::tr("%1 of losses").arg(percentText(shareOf(games, report.runs - report.wins)));
    };
    rows.push_back(
        {Tr::tr("Near misses, by up to %1").arg(limitName(report.worthOfMoves(Report::kNearMiss), report.isTimed())),
         ofLosses(report.nearMisses())});
    if (const std::optional<std::int64_t> turned = report.lossesTurnedBy(Report::kBoughtMoves))
        rows.push_back({(report.isTimed() ? Tr::tr("%1 more seconds would turn") : Tr::tr("%1 more moves would turn"))
                            .arg(report.worthOfMoves(Report::kBoughtMoves)),
                        ofLosses(*turned)});
}

void addBoosterGains(std::vector<FigureRow>& rows, const Level& level, const Comparison* comparison, Tone tone) {
    const std::vector<Special> specials = startingBoosters(level);
    if (!specials.empty())
        rows.push_back(FigureRow::heading(Tr::tr("Starting boosters"), Tr::tr("for a typical player")));
    for (const Special special : specials) {
        FigureRow& row = rows.emplace_back(pendingRow(specialName(special)));
        const Comparison::Boosted* tried = comparison != nullptr ? comparison->find(special) : nullptr;
        if (tried == nullptr) continue;
        const bool isNoise = comparison->isNoise(*tried);
        row.value = (isNoise ? Tr::tr("%1, within noise") : Tr::tr("%1 points"))
                        .arg(signedText(qRound(100 * comparison->gain(*tried))));
        if (!isNoise || tone == Tone::Stale) row.tone = tone;
    }
}

}  // namespace

QWidget* playerFigures(Workspace& workspace, Playtester& playtester, const Comparer& comparer) {
    const auto source = [&comparer](const Figures& figures) {
        std::vector<FigureRow> rows;
        const Tone tone = comparer.fresh() != nullptr ? Tone::Plain : Tone::Stale;
        addSkills(rows, comparer.comparison(), tone);
        addAttempts(rows, figures.report);
        addBoosterGains(rows, *figures.level, comparer.comparison(), tone);
        return rows;
    };
    auto* view = new FigureRows("difficulty.playerFigures", Tr::tr("What the level asks of players"), workspace,
                                playtester, source, {70, 0, 46, 0});
    QObject::connect(&comparer, &Comparer::changed, view, &FigureRows::refresh);
    return view;
}

}  // namespace mw
