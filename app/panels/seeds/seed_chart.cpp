#include "app/panels/seeds/seed_chart.h"

#include <QMouseEvent>

#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "app/render/tr.h"

namespace mw {

SeedChart::SeedChart(SeedSurvey& survey) : survey_(survey) {
    setObjectName("seeds.chart");
    setAccessibleName(Tr::tr("Win rate of each seed"));
    setToolTip(Tr::tr("Drag the band's edges. Click a bar, or use the arrow keys, to see its board."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(440, 260);
    connect(&survey, &SeedSurvey::changed, this, qOverload<>(&QWidget::update));
}

const SeedRate* SeedChart::picked() const {
    const std::vector<SeedRate>& ranking = survey_.ranking();
    if (ranking.empty()) return nullptr;
    for (const SeedRate& rate : ranking)
        if (rate.seed == picked_) return &rate;
    const Interval band = survey_.band();
    const auto distance = [&](const SeedRate& rate) { return std::abs(2 * rate.counted() - band.low - band.high); };
    return &*std::min_element(ranking.begin(), ranking.end(), [&](const SeedRate& one, const SeedRate& other) {
        return distance(one) < distance(other);
    });
}

QRectF SeedChart::plot() const {
    return QRectF(rect()).adjusted(38, 8, -2, -20);
}

QPointF SeedChart::pointOf(std::size_t rank, double rate) const {
    const double across =
        (static_cast<double>(rank) + 0.5) / static_cast<double>(std::max<std::size_t>(1, survey_.ranking().size()));
    return {plot().left() + across * plot().width(), plot().bottom() - rate * plot().height()};
}

void SeedChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = currentTheme();
    const QRectF area = plot();
    const auto lineAt = [&](double rate, qreal thickness) {
        return QRectF(area.left(), std::round(pointOf(0, rate).y() - thickness / 2), area.width(), thickness);
    };
    const Interval band = survey_.band();
    painter.fillRect(lineAt(band.low, 1) | lineAt(band.high, 1), faded(theme.accentText, 0.12));
    for (const double rate : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        painter.fillRect(lineAt(rate, 1), theme.border);
        drawLabel(painter, {0, pointOf(0, rate).y() - 7, area.left() - 6, 14}, percentText(rate), sizedFont(10),
                  theme.muted, Qt::AlignRight);
    }
    const std::vector<SeedRate>& ranking = survey_.ranking();
    const auto drawSeed = [&](const SeedRate& rate, const QColor& color) {
        const qreal step = area.width() / static_cast<qreal>(ranking.size());
        const qreal wide = std::clamp(step < 4 ? step : step - 1, 1.0, 24.0);
        const QPointF top = pointOf(&rate - ranking.data(), rate.counted());
        const qreal tall = std::max(2.0, area.bottom() - top.y());
        painter.fillRect(QRectF(top.x() - wide / 2, area.bottom() - tall, wide, tall), color);
    };
    for (const SeedRate& rate : ranking)
        drawSeed(rate, rate.liesIn(band) ? theme.accentText : blended(theme.panel, theme.disabled, 0.7));
    if (const SeedRate* rate = picked()) drawSeed(*rate, hasFocus() ? theme.warning : theme.text);
    for (const double edge : {band.low, band.high}) painter.fillRect(lineAt(edge, 2), theme.accent);
    const QRectF axis(area.left(), area.bottom() + 5, area.width(), 14);
    drawLabel(painter, axis, Tr::tr("Hardest seed"), sizedFont(10), theme.muted);
    drawLabel(painter, axis, Tr::tr("Easiest seed"), sizedFont(10), theme.muted, Qt::AlignRight);
}

std::optional<double> SeedChart::edgeOpposite(qreal y) const {
    constexpr qreal kGrip = 6;
    const Interval band = survey_.band();
    const qreal toLow = std::abs(y - pointOf(0, band.low).y());
    const qreal toHigh = std::abs(y - pointOf(0, band.high).y());
    if (std::min(toLow, toHigh) > kGrip) return std::nullopt;
    return toLow < toHigh ? band.high : band.low;
}

void SeedChart::pick(std::ptrdiff_t rank) {
    const std::vector<SeedRate>& ranking = survey_.ranking();
    if (ranking.empty()) return;
    picked_ = ranking[std::clamp<std::ptrdiff_t>(rank, 0, std::ssize(ranking) - 1)].seed;
    update();
    emit pickChanged();
}

void SeedChart::mousePressEvent(QMouseEvent* event) {
    stillEdge_ = edgeOpposite(event->position().y());
    if (!stillEdge_) mouseMoveEvent(event);
}

void SeedChart::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        setCursor(edgeOpposite(at.y()) ? Qt::SizeVerCursor : Qt::ArrowCursor);
    } else if (stillEdge_) {
        const double rate = std::clamp((plot().bottom() - at.y()) / plot().height(), 0.0, 1.0);
        survey_.chooseBand({std::min(rate, *stillEdge_), std::max(rate, *stillEdge_)});
    } else {
        const double across = (at.x() - plot().left()) / plot().width();
        pick(static_cast<std::ptrdiff_t>(across * static_cast<double>(survey_.ranking().size())));
    }
}

void SeedChart::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Left ? -1 : event->key() == Qt::Key_Right ? 1 : 0;
    if (step == 0 || picked() == nullptr) return QWidget::keyPressEvent(event);
    pick(picked() - survey_.ranking().data() + step);
}

}  // namespace mw
