#include "app/panels/difficulty/strength_chart.h"

#include "app/panels/difficulty/chart_axes.h"
#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"

namespace mw {
namespace {

/// Of the curve and the teams, with some room at both ends.
std::pair<int, int> chartedStrengths(const TeamTrials& trials) {
    constexpr std::int64_t kMostCharted = 1'000'000'000;
    std::int64_t low = trials.own.strength;
    std::int64_t high = low;
    for (const auto* list : {&trials.curve, &trials.teams})
        for (const TeamTrials::Trial& trial : *list) {
            low = std::min(low, trial.strength);
            high = std::max(high, trial.strength);
        }
    const std::int64_t room = (high - low) / 25 + 1;
    return {static_cast<int>(std::clamp<std::int64_t>(low - room, 0, kMostCharted - 1)),
            static_cast<int>(std::min(high + room, kMostCharted))};
}

}  // namespace

StrengthChart::StrengthChart(Workspace& workspace, Playtester& playtester, const Comparer& comparer)
    : FigureView("difficulty.strength", Tr::tr("Win rate by team strength"), workspace, playtester),
      comparer_(comparer) {
    setFixedHeight(132);
    setToolTip(
        Tr::tr("<p>The line is this level's own team, made weaker and stronger. The dots are the pack's teams: one "
               "that lies above the line has colours or skills that suit this battle.</p><p>A hero's strength is the "
               "geometric mean of health, attack and defence.</p>"));
    connect(&comparer, &Comparer::changed, this, [this, &playtester] {
        setAccessibleDescription(comparer_.areTeamsFresh() ? describe(*playtester.figures()) : QString());
        update();
    });
}

QString StrengthChart::describe(const Figures& /*figures*/) const {
    QStringList lines;
    if (comparer_.areTeamsFresh())
        for (const TeamTrials::Trial& point : comparer_.teams()->curve)
            lines << Tr::tr("%1: %2").arg(numberText(point.strength), percentText(point.games.rate()));
    return lines.join('\n');
}

void StrengthChart::draw(QPainter& painter, const Figures& /*figures*/, const Theme& theme) {
    const QRectF plot = QRectF(rect()).adjusted(32, 26, -6, -16);
    drawLabel(painter, QRectF(0, 0, width(), 18), accessibleName(), sizedFont(12, QFont::DemiBold), theme.muted);
    const TeamTrials* trials = comparer_.teams();
    if (trials == nullptr)
        return drawLabel(painter, plot, QStringLiteral("…"), sizedFont(12), theme.muted, Qt::AlignHCenter);
    const std::pair<int, int> range = chartedStrengths(*trials);
    drawShareByMoveAxes(painter, plot, range.second, theme, range.first);
    const auto at = [&](std::int64_t strength, double rate) {
        return QPointF(
            plot.left() + plot.width() * static_cast<qreal>(strength - range.first) / (range.second - range.first),
            plot.bottom() - plot.height() * rate);
    };
    const auto ink = [&](const QColor& color) { return comparer_.areTeamsFresh() ? color : theme.disabled; };
    const double wanted = recommendingRate(workspace().current()->level());
    if (const std::optional<std::int64_t> strength = trials->strengthFor(wanted)) {
        const QPointF point = at(*strength, wanted);
        painter.setPen(QPen(ink(theme.good), 1, Qt::DashLine));
        painter.drawPolyline(QPolygonF({{plot.left(), point.y()}, point, {point.x(), plot.bottom()}}));
    }
    QPolygonF line;
    for (const TeamTrials::Trial& point : trials->curve) line << at(point.strength, point.games.rate());
    painter.setPen(roundPen(ink(theme.accentText), 2));
    painter.drawPolyline(line);

    const QFont small = sizedFont(10, QFont::DemiBold);
    std::vector<QRectF> labels;
    for (const TeamTrials::Trial& team : trials->teams) {
        const QPointF dot = at(team.strength, team.games.rate());
        drawCard(painter, squareAt(dot, 7), 3.5, ink(theme.warning));
        // The curve rises, so there is room at a dot's upper left and at its lower right.
        const QString name = QString::fromStdString(team.name);
        const QSizeF size(std::min(90.0, QFontMetricsF(small).horizontalAdvance(name) + 2), 13);
        for (const QPointF corner : {dot + QPointF(5, 1), dot - QPointF(size.width() + 4, 14),
                                     dot + QPointF(-size.width() / 2, -18), dot + QPointF(-size.width() + 4, 4)}) {
            const QRectF label(corner, size);
            if (!plot.adjusted(-2, -8, 6, 2).contains(label) ||
                std::any_of(labels.begin(), labels.end(), [&](const QRectF& other) { return other.intersects(label); }))
                continue;
            drawLabel(painter, labels.emplace_back(label), name, small, ink(theme.text));
            break;
        }
    }
}

}  // namespace mw
