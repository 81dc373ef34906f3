#include "app/panels/difficulty/moves_chart.h"

#include <QMouseEvent>
#include <QPainterPath>

#include "app/panels/difficulty/chart_axes.h"
#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "core/analysis/tune.h"

namespace mw {
namespace {

QString limitText(const Figures& figures, int moves) {
    return Tr::tr("%1: %2").arg(limitName(moves, figures.report.isTimed()), percentText(figures.counted(moves).rate));
}

QString chartTitle(const Figures& figures) {
    if (figures.report.isTimed())
        return figures.predicts() ? Tr::tr("Players by time limit") : Tr::tr("Win rate by time limit");
    return figures.predicts() ? Tr::tr("Players by move limit") : Tr::tr("Win rate by move limit");
}

}  // namespace

MovesChart::MovesChart(Workspace& workspace, Playtester& playtester)
    : FigureView("difficulty.chart", Tr::tr("Win rate by limit"), workspace, playtester) {
    setFixedHeight(104);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

QRectF MovesChart::plot() const {
    return QRectF(rect()).adjusted(32, 24, -6, -16);
}

int MovesChart::lastMove() const {
    constexpr int kShortest = 10;
    const Report& report = playtester().figures()->report;
    if (report.isTimed()) {
        // In round steps, so that the axis rests while games come in.
        constexpr int kStep = 30;
        const int slowest = std::max(report.timeLimit * 9 / 8, static_cast<int>(report.winsBySeconds.size()));
        return std::min(report.lastSecond, (slowest / kStep + 1) * kStep);
    }
    if (report.moveLimit > 0) return std::min(report.lastMove, limits::kMoves);
    // Without a limit, a few very long games would squeeze the curve into a corner.
    int moves = kShortest;
    while (moves < report.lastMove && report.winRateWithin(moves) < 0.99 * report.winRate()) ++moves;
    return std::min(report.lastMove, (moves + moves / 8) / 5 * 5 + 5);
}

QPointF MovesChart::pointAt(int moves) const {
    return {plot().left() + plot().width() * moves / lastMove(),
            plot().bottom() - plot().height() * playtester().figures()->counted(moves).rate};
}

int MovesChart::movesAt(qreal x) const {
    return std::clamp(qRound((x - plot().left()) / plot().width() * lastMove()), 1, lastMove());
}

QString MovesChart::describe(const Figures& figures) const {
    const int last = lastMove();
    return limitText(figures, last / 3) + ", " + limitText(figures, last * 2 / 3) + ", " + limitText(figures, last);
}

void MovesChart::drawAxes(QPainter& painter, const Theme& theme) const {
    const QRectF area = plot();
    drawShareByMoveAxes(painter, area, lastMove(), theme);
    if (const std::optional<int> target = workspace().current()->level().targetWinRate) {
        const qreal y = std::round(area.bottom() - area.height() * *target / 100) + 0.5;
        painter.setPen(QPen(theme.muted, 1, Qt::DotLine));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
    }
}

void MovesChart::drawCurve(QPainter& painter, const Figures& figures, const Theme& theme) const {
    const QRectF area = plot();
    const int last = lastMove();
    const int points = std::min(last, static_cast<int>(area.width() / 2));
    QPolygonF curve;
    for (int point = 0; point <= points; ++point) {
        const int moves = last * point / points;
        curve << QPointF(area.left() + area.width() * moves / last,
                         area.bottom() - area.height() * figures.counted(moves).rate);
    }
    QLinearGradient wash(area.topLeft(), area.bottomLeft());
    wash.setColorAt(0, faded(theme.accent, 0.55));
    wash.setColorAt(1, faded(theme.accent, 0.12));
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(QPolygonF(curve) << area.bottomRight() << area.bottomLeft());
    painter.setPen(roundPen(theme.accentText, 2));
    painter.drawPolyline(curve);
}

void MovesChart::drawMark(QPainter& painter, int moves, const QColor& color, const Theme& theme) const {
    const QPointF at = pointAt(moves);
    painter.fillRect(QRectF(std::round(at.x()) - 0.5, plot().top(), 1, plot().height()), faded(color, 0.6));
    painter.setPen(QPen(theme.panel, 2));
    painter.setBrush(color);
    painter.drawEllipse(QPointF(std::round(at.x()), at.y()), 4.5, 4.5);
}

void MovesChart::draw(QPainter& painter, const Figures& figures, const Theme& theme) {
    drawAxes(painter, theme);
    drawCurve(painter, figures, theme);
    const Level& level = workspace().current()->level();
    const int limit = limitOf(level);
    if (limit > 0 && limit <= lastMove() && isTimed(level) == figures.report.isTimed())
        drawMark(painter, limit, theme.text, theme);
    if (pointer_) drawMark(painter, movesAt(*pointer_), theme.warning, theme);

    const QRectF caption(0, 0, width(), 16);
    drawLabel(painter, caption, pointer_ ? Tr::tr("Click to set the limit") : chartTitle(figures), sizedFont(12),
              hasFocus() ? theme.accentText : theme.muted);
    drawLabel(painter, caption,
              pointer_    ? limitText(figures, movesAt(*pointer_))
              : limit > 0 ? limitName(limit, isTimed(level))
                          : Tr::tr("No limit"),
              sizedFont(12, QFont::DemiBold), pointer_ ? theme.warning : theme.text, Qt::AlignRight);
}

void MovesChart::setLimit(int moves, const QString& mergeKey) {
    Document& document = *workspace().current();
    const bool inSeconds = isTimed(document.level());
    if (inSeconds != playtester().figures()->report.isTimed()) return;  // The figures are of an earlier state.
    document.edit(inSeconds ? Tr::tr("Change seconds") : Tr::tr("Change moves"), withLimit(document.level(), moves),
                  mergeKey);
}

void MovesChart::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position().x();
    update();
}

void MovesChart::mousePressEvent(QMouseEvent* event) {
    // The axis follows the limit, so the second click of a double click would land on another number.
    if (event->type() != QEvent::MouseButtonPress || event->button() != Qt::LeftButton) return;
    pointer_.reset();
    if (playtester().figures() != nullptr) setLimit(movesAt(event->position().x()));
    update();
}

void MovesChart::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

void MovesChart::keyPressEvent(QKeyEvent* event) {
    if (playtester().figures() == nullptr || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        return QWidget::keyPressEvent(event);
    const int limit = limitOf(workspace().current()->level());
    setLimit(limit == 0 ? lastMove() : limit + (event->key() == Qt::Key_Left ? -1 : 1), objectName());
}

}  // namespace mw
