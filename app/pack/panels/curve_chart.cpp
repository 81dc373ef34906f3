#include "app/pack/panels/curve_chart.h"

#include <QMouseEvent>

#include "app/pack/panels/levels_model.h"
#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "app/render/tr.h"

namespace mw {
namespace {

QString readout(const CurvePoint& point) {
    QStringList parts{QString::number(point.number) + "  " + point.title.left(60)};
    if (point.target) parts << Tr::tr("target %1%").arg(*point.target);
    if (point.measured)
        parts << (point.measured->predicted ? Tr::tr("predicted %1%") : Tr::tr("measured %1%"))
                     .arg(qRound(100 * point.measured->rate()));
    if (point.real) parts << realText(*point.real);
    return parts.join(QStringLiteral(" · "));
}

/// A diamond: hollow if the level was edited since, and ringed if it surprises.
void drawRealMark(QPainter& painter, QPointF at, qreal radius, const RealRate& real) {
    const QColor color = realColor(real);
    painter.setPen(roundPen(color, 1.2));
    painter.setBrush(real.edited ? QBrush() : QBrush(color));
    painter.drawPolygon(QPolygonF(
        {at - QPointF(radius, 0), at - QPointF(0, radius), at + QPointF(radius, 0), at + QPointF(0, radius)}));
    painter.setBrush(Qt::NoBrush);
    if (real.surprises) painter.drawEllipse(at, radius + 3.5, radius + 3.5);
}

}  // namespace

CurveChart::CurveChart() {
    setAccessibleName(Tr::tr("Difficulty curve"));
    setMouseTracking(true);
    setMinimumHeight(150);
}

void CurveChart::setPoints(std::vector<CurvePoint> points) {
    points_ = std::move(points);
    if (hovered_ >= std::ssize(points_)) hovered_ = -1;
    update();
}

QRectF CurveChart::plot() const {
    return QRectF(rect()).adjusted(52, 34, -16, -26);
}

qreal CurveChart::pitch() const {
    return plot().width() / static_cast<qreal>(std::max<std::size_t>(1, points_.size()));
}

QPointF CurveChart::positionOf(int index, double percent) const {
    return plot().topLeft() + QPointF((index + 0.5) * pitch(), plot().height() * std::clamp(percent, 0., 100.) / 100);
}

int CurveChart::indexAt(QPointF position) const {
    return std::min(std::max(qFloor((position.x() - plot().left()) / pitch()), 0),
                    static_cast<int>(points_.size()) - 1);
}

void CurveChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = currentTheme();
    for (int index = 0; index < std::ssize(points_); ++index) {
        if (!points_[index].chosen && index != hovered_) continue;
        const int left = qRound(plot().left() + index * pitch());
        painter.fillRect(left, qRound(plot().top()), std::max(1, qRound(plot().left() + (index + 1) * pitch()) - left),
                         qRound(plot().height()), points_[index].chosen ? theme.accentSoft : theme.hover);
    }
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintTargets(painter);
    paintMeasured(painter);
    paintReal(painter);
    paintHeading(painter);
}

void CurveChart::paintAxes(QPainter& painter) const {
    const Theme& theme = currentTheme();
    const QFont small = sizedFont(11);
    for (int percent = 0; percent <= 100; percent += 25) {
        const qreal y = std::round(positionOf(0, percent).y());
        painter.fillRect(QRectF(plot().left(), y, plot().width(), 1), theme.border);
        drawLabel(painter, {0, y - 8, plot().left() - 8, 16}, Tr::tr("%1%").arg(percent), small, theme.muted,
                  Qt::AlignRight);
    }
    constexpr std::array kSteps{1, 2, 5, 10, 20, 50, 100, 200, 500, 1'000};
    const int step = *std::find_if(kSteps.begin(), kSteps.end() - 1, [this](int it) { return it * pitch() >= 40; });
    for (int index = step - 1; index < std::ssize(points_); index += step)
        drawLabel(painter, {positionOf(index, 0).x() - 25, plot().bottom() + 6, 50, 16},
                  QString::number(points_[index].number), small, theme.muted, Qt::AlignHCenter);
}

void CurveChart::paintTargets(QPainter& painter) const {
    const QColor color = currentTheme().accentText;
    // A line at a time, since one path of thousands of corners is slow to stroke.
    for (int index = 0; index < std::ssize(points_); ++index) {
        const std::optional<int> target = points_[index].target;
        if (!target) continue;
        const QPointF here = positionOf(index, *target);
        const bool joins = index > 0 && points_[index - 1].target;
        painter.setPen(roundPen(color, pitch() < 3 ? 1 : 2));
        if (joins) painter.drawLine(positionOf(index - 1, *points_[index - 1].target), here);
        if (pitch() < 8 && joins) continue;
        painter.setPen(roundPen(color, 5));
        painter.drawPoint(here);
    }
}

void CurveChart::paintMeasured(QPainter& painter) const {
    const qreal radius = std::clamp(pitch() / 2, 1.5, 4.0);
    for (int index = 0; index < std::ssize(points_); ++index) {
        const CurvePoint& point = points_[index];
        if (!point.measured) continue;
        // Beside the real rates' marks, a plain dot would be hard to tell apart.
        const bool isPlainPrediction = point.measured->predicted && !point.target;
        const QColor color =
            isPlainPrediction ? currentTheme().accentText : verdictColor(*point.measured, point.target);
        if (pitch() >= 4) {
            const Interval interval = point.measured->interval();
            painter.setPen(roundPen(faded(color, 0.55), 1.5));
            painter.drawLine(positionOf(index, 100 * interval.low), positionOf(index, 100 * interval.high));
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawEllipse(positionOf(index, 100 * point.measured->rate()), radius, radius);
    }
}

void CurveChart::paintReal(QPainter& painter) const {
    const qreal radius = std::clamp(pitch() / 2 - 1, 1.0, 3.5);
    for (int index = 0; index < std::ssize(points_); ++index)
        if (const std::optional<RealRate>& real = points_[index].real)
            drawRealMark(painter, positionOf(index, 100 * real->data.rate()), radius, *real);
}

bool CurveChart::any(const std::function<bool(const CurvePoint&)>& holds) const {
    return std::any_of(points_.begin(), points_.end(), holds);
}

QRectF CurveChart::paintLegend(QPainter& painter, QRectF line) const {
    const Theme& theme = currentTheme();
    const QFont small = sizedFont(11);
    /// Returns the right end of the key's mark.
    const auto addText = [&](const QString& text, qreal length) {
        drawLabel(painter, line, text, small, theme.muted, Qt::AlignRight);
        const QPointF end(line.right() - QFontMetricsF(small).horizontalAdvance(text) - 9, line.center().y());
        line.setRight(end.x() - length - 16);
        return end;
    };
    const auto addKey = [&](const QString& text, const QColor& color, qreal length) {
        const QPointF end = addText(text, length);
        painter.setPen(roundPen(color, length > 1 ? 2 : 8));
        painter.drawLine(end - QPointF(length, 0), end);
    };
    const auto addRealKey = [&](const QString& text, const RealRate& kind) {
        const auto isSuch = [&](const CurvePoint& it) {
            return it.real && it.real->edited == kind.edited && it.real->surprises == kind.surprises;
        };
        if (any(isSuch)) drawRealMark(painter, addText(text, 6) - QPointF(2, 0), 3.5, kind);
    };
    addRealKey(Tr::tr("Edited since"), {.edited = true});
    addRealKey(Tr::tr("Surprise"), {.surprises = true});
    addRealKey(Tr::tr("Players"), {});
    if (any([](const CurvePoint& it) { return it.measured && it.measured->predicted && !it.target; }))
        addKey(Tr::tr("Predicted"), theme.accentText, 0.1);
    if (any([](const CurvePoint& it) { return it.measured && it.target; })) {
        addKey(Tr::tr("Further off"), theme.warning, 0.1);
        addKey(Tr::tr("Within %1 points").arg(WinRate::kOnTarget), theme.good, 0.1);
    }
    if (any([](const CurvePoint& it) { return it.target.has_value(); })) addKey(Tr::tr("Target"), theme.accentText, 12);
    return line;
}

void CurveChart::paintHeading(QPainter& painter) const {
    const Theme& theme = currentTheme();
    const QRectF line(16, 6, width() - 32, 18);
    const bool predicts = any([](const CurvePoint& it) { return it.measured && it.measured->predicted; });
    // With players' results the readout needs the legend's room, and says the same in words.
    if (hovered_ >= 0)
        drawLabel(painter, points_[hovered_].real ? line : paintLegend(painter, line), readout(points_[hovered_]),
                  font(), theme.text);
    else
        drawLabel(
            painter, paintLegend(painter, line),
            predicts ? Tr::tr("Players' predicted win rate: harder is higher") : Tr::tr("Win rate: harder is higher"),
            sizedFont(11), theme.muted);
    if (!points_.empty() && !any([](const CurvePoint& it) { return it.measured || it.target || it.real; }))
        drawLabel(painter, plot().adjusted(0, 0, 0, -plot().height() / 4),
                  Tr::tr("Simulate the levels to measure them, and set targets to aim for."), font(), theme.muted,
                  Qt::AlignHCenter);
}

void CurveChart::mousePressEvent(QMouseEvent* event) {
    if (points_.empty() || event->button() != Qt::LeftButton) return;
    if (!event->modifiers().testFlag(Qt::ShiftModifier)) anchor_ = indexAt(event->position());
    mouseMoveEvent(event);
}

void CurveChart::mouseMoveEvent(QMouseEvent* event) {
    const int index = indexAt(event->position());
    if (std::exchange(hovered_, index) != index) update();
    if (index >= 0 && event->buttons().testFlag(Qt::LeftButton))
        emit rangePicked(std::min(anchor_, index), std::max(anchor_, index));
}

void CurveChart::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!points_.empty()) emit activated(indexAt(event->position()));
}

void CurveChart::leaveEvent(QEvent* /*event*/) {
    hovered_ = -1;
    update();
}

}  // namespace mw
