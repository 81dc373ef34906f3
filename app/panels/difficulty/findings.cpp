#include "app/panels/difficulty/findings.h"

#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {
namespace {

constexpr int kFindingHeight = 21;
constexpr int kFindingNoteHeight = 16;

struct Finding {
    QString name;
    QString value;
    QString note;
    std::optional<Goal> goal;
    std::optional<double> bar;

    int height() const { return kFindingHeight + (note.isEmpty() ? 0 : kFindingNoteHeight); }
};

void addLosses(std::vector<Finding>& findings, const Report& report) {
    const std::array<std::pair<std::int64_t, QString>, 5> causes{{
        {report.outOfMoves, Tr::tr("Out of moves")},
        {report.defeats, Tr::tr("The heroes fall")},
        {report.timeouts, Tr::tr("A timer runs out")},
        {report.deadEnds, Tr::tr("No move left")},
        {report.unfinished, Tr::tr("Given up after %1 moves").arg(numberText(kEndlessMoves))},
    }};
    for (const auto& [games, cause] : causes)
        if (games > 0) findings.push_back({cause, Tr::tr("%1 of games").arg(percentText(shareOf(games, report.runs)))});
    if (report.outOfMoves > 0)
        findings.push_back(
            {Tr::tr("Near misses"),
             Tr::tr("%1 of losses").arg(percentText(shareOf(report.nearMisses(), report.runs - report.wins))),
             Tr::tr("%1 more moves would have won them").arg(Report::kNearMiss)});
}

void addWaves(std::vector<Finding>& findings, const Report& report) {
    double longest = 0;
    for (const Report::WaveCount& wave : report.waves) longest = std::max(longest, shareOf(wave.moves, wave.reached));
    int number = 0;
    for (const Report::WaveCount& wave : report.waves) {
        const double moves = shareOf(wave.moves, wave.reached);
        findings.push_back({.name = Tr::tr("Wave %1").arg(++number),
                            .value = wave.reached == 0
                                         ? Tr::tr("never fought")
                                         : Tr::tr("%1 moves · %2 lost")
                                               .arg(tenthsText(moves), percentText(shareOf(wave.lost, report.runs))),
                            .bar = longest > 0 ? moves / longest : 0});
    }
}

std::vector<Finding> findingsOf(const Figures& figures) {
    const Report& report = figures.report;
    std::vector<Finding> findings;
    addWaves(findings, report);
    if (hasWinCondition(*figures.level)) addLosses(findings, report);
    if (const std::optional<int> index = report.hardestGoal()) {
        const Report::GoalCount& count = report.goals[*index];
        const Goal& goal = figures.level->goals[*index];
        findings.push_back({Tr::tr("Hardest goal"), goalName(goal, *figures.level),
                            Tr::tr("Failed in %1 of games, with %2 left")
                                .arg(percentText(shareOf(count.failed, report.runs)),
                                     tenthsText(shareOf(count.remaining, count.failed))),
                            goal});
    }
    if (const std::optional<double> attempts = report.attemptsPerWin();
        attempts && figures.level->deal != Dealing::Fixed)
        findings.push_back({Tr::tr("Attempts per win"), tenthsText(*attempts)});
    if (const std::optional<double> moves = report.meanMovesToWin())
        findings.push_back({Tr::tr("A win takes"), Tr::tr("%1 moves").arg(tenthsText(*moves))});
    findings.push_back({Tr::tr("Shuffles"),
                        report.shuffles == 0
                            ? Tr::tr("none")
                            : Tr::tr("in %1 of games").arg(percentText(shareOf(report.runsShuffled, report.runs)))});
    return findings;
}

}  // namespace

Findings::Findings(Workspace& workspace, Playtester& playtester)
    : FigureView("difficulty.findings", Tr::tr("How the bot's games go"), workspace, playtester) {
    connect(&playtester, &Playtester::changed, this, [this, &playtester] {
        const Figures* figures = playtester.figures();
        if (figures == nullptr) return;
        int needed = 0;
        for (const Finding& finding : findingsOf(*figures)) needed += finding.height();
        // Rare losses turn up late, and the panel must not jump about until they do.
        setFixedHeight(figures->complete() ? needed : std::max(needed, minimumHeight()));
    });
}

QString Findings::describe(const Figures& figures) const {
    QStringList lines;
    for (const Finding& finding : findingsOf(figures))
        lines << (Tr::tr("%1: %2").arg(finding.name, finding.value) + ' ' + finding.note).trimmed();
    return lines.join('\n');
}

void Findings::draw(QPainter& painter, const Figures& figures, const Theme& theme) {
    const QFont plain = sizedFont(12);
    const QFont strong = sizedFont(12, QFont::DemiBold);
    QRectF line(0, 0, width(), kFindingHeight);
    for (const Finding& finding : findingsOf(figures)) {
        drawLabel(painter, line, finding.name, plain, theme.text);
        const qreal taken = QFontMetricsF(plain).horizontalAdvance(finding.name) + (finding.goal ? 30 : 8);
        const QRectF rest = line.adjusted(taken, 0, 0, 0);
        drawFittedLabel(painter, rest, finding.value, strong, theme.text, Qt::AlignRight);
        if (finding.goal) {
            const qreal text = std::min(rest.width(), QFontMetricsF(strong).horizontalAdvance(finding.value));
            workspace().current()->skin().drawGoal(painter, *finding.goal,
                                                   squareAt({line.right() - text - 13, line.center().y()}, 18));
        }
        if (finding.bar) {
            constexpr qreal kBarLeft = 54;
            constexpr qreal kValueWidth = 146;
            drawCard(painter, {kBarLeft, line.center().y() - 3, (width() - kBarLeft - kValueWidth) * *finding.bar, 6},
                     3, theme.accentText);
        }
        drawLabel(painter, {0, line.bottom() - 3, line.width(), kFindingNoteHeight}, finding.note, sizedFont(11),
                  theme.muted);
        line.translate(0, finding.height());
    }
}

}  // namespace mw
