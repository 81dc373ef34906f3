#include "app/panels/difficulty/progress_chart.h"

#include "app/panels/difficulty/chart_axes.h"
#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

/// The limit, unless nothing more happens long before it.
int lastChartedMove(const Report& report) {
    constexpr double kNearlyAll = 0.995;
    const std::vector<double> done = report.course.progress();
    const int longest = static_cast<int>(done.size()) - 1;
    if (report.moveLimit > 0 && longest >= report.moveLimit) return report.moveLimit;
    int move = longest;
    while (move > 1 && done.back() > 0 && done[move - 1] >= kNearlyAll * done.back()) --move;
    return std::max(1, move);
}

double doneAfter(const std::vector<double>& done, int move) {
    return done[std::min<std::size_t>(move, done.size() - 1)];
}

QString trackName(const Level& level, std::size_t track) {
    if (track < level.goals.size()) return goalName(level.goals[track], level);
    return hasCombat(level.mode) ? Tr::tr("Enemies") : Tr::tr("Tiles");
}

/// Dashes tell lines apart where hues do not.
QPen trackPen(std::size_t track, const Theme& theme) {
    const std::array colors{theme.accentText, theme.warning, theme.good, theme.bad};
    return roundPen(colors[track % colors.size()], 2, track < colors.size() ? Qt::SolidLine : Qt::DotLine);
}

}  // namespace

ProgressChart::ProgressChart(Workspace& workspace, Playtester& playtester)
    : FigureView("difficulty.progress", Tr::tr("Progress by move"), workspace, playtester) {
    setFixedHeight(104);
    setToolTip(
        Tr::tr("<p>How much of each goal the average game has done after each move. A line that begins flat "
               "is a slow start, and one that ends flat under the top a long tail.</p>"));
}

QString ProgressChart::describe(const Figures& figures) const {
    const Course& course = figures.report.course;
    const int last = lastChartedMove(figures.report);
    QStringList lines;
    for (std::size_t track = 0; track < course.gains.size(); ++track) {
        const std::vector<double> done = course.progress(track);
        lines << Tr::tr("%1: %2 by move %3, %4 by move %5")
                     .arg(trackName(*figures.level, track), percentText(doneAfter(done, last / 2)),
                          numberText(last / 2), percentText(doneAfter(done, last)), numberText(last));
    }
    return lines.join('\n');
}

void ProgressChart::draw(QPainter& painter, const Figures& figures, const Theme& theme) {
    constexpr qreal kKeyWidth = 34;
    const Course& course = figures.report.course;
    const QRectF plot = QRectF(rect()).adjusted(32, 26, -6, -16);
    const int last = lastChartedMove(figures.report);
    drawShareByMoveAxes(painter, plot, last, theme);
    const qreal keyLeft = width() - kKeyWidth * static_cast<qreal>(course.gains.size());
    drawLabel(painter, {0, 0, keyLeft, 18}, accessibleName(), sizedFont(12, QFont::DemiBold), theme.muted);
    for (std::size_t track = 0; track < course.gains.size(); ++track) {
        const std::vector<double> done = course.progress(track);
        QPolygonF line;
        for (int move = 0; move <= last; ++move)
            line << QPointF(plot.left() + plot.width() * move / last,
                            plot.bottom() - plot.height() * doneAfter(done, move));
        const qreal x = keyLeft + kKeyWidth * static_cast<qreal>(track);
        painter.setPen(trackPen(track, theme));
        painter.drawPolyline(line);
        if (course.gains.size() == 1) break;
        painter.drawLine(QLineF(x + 6, 9, x + 13, 9));
        const QRectF key = squareAt({x + kKeyWidth - 9, 9}, 17);
        if (track < figures.level->goals.size())
            workspace().current()->skin().drawGoal(painter, figures.level->goals[track], key);
        else
            themedIcon(hasCombat(figures.level->mode) ? "sword" : "links").paint(&painter, key.toRect());
    }
}

}  // namespace mw
