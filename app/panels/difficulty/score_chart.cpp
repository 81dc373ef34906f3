#include "app/panels/difficulty/score_chart.h"

#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {

ScoreChart::ScoreChart(Workspace& workspace, Playtester& playtester)
    : FigureView("difficulty.scores", Tr::tr("Spread of scores"), workspace, playtester) {
    setFixedHeight(82);
    setToolTip(
        Tr::tr("<p>The bot's scores, with won games bright and lost games grey. The marks suggest one star for "
               "about any win, two for the better half of them, and three for the best fifth.</p>"));
}

QString ScoreChart::describe(const Figures& figures) const {
    const Histogram& scores = figures.report.scores;
    return Tr::tr("From %1 to %2, typically %3")
        .arg(numberText(scores.lowest()), numberText(scores.highest()), numberText(scores.quantile(0.5)));
}

void ScoreChart::draw(QPainter& painter, const Figures& figures, const Theme& theme) {
    constexpr int kBars = 32;
    const Report& report = figures.report;
    // One lucky cascade would squeeze the rest, so the last bar holds the top hundredth.
    const std::int64_t low = report.scores.lowest();
    const std::int64_t high = report.scores.quantile(0.99);
    const std::vector<std::int64_t> all = report.scores.bars(kBars, low, high);
    const std::vector<std::int64_t> won = report.winningScores.bars(kBars, low, high);
    const std::int64_t tallest = *std::max_element(all.begin(), all.end());
    const QRectF area = QRectF(rect()).adjusted(0, 16, 0, -17);
    for (int bar = 0; bar < kBars; ++bar) {
        const auto fill = [&](std::int64_t games, const QColor& color) {
            const qreal tall = games == 0 ? 0 : std::max(1.5, area.height() * shareOf(games, tallest));
            drawCard(painter,
                     {area.width() * bar / kBars + 0.75, area.bottom() - tall, area.width() / kBars - 1.5, tall}, 1.5,
                     color);
        };
        fill(all[bar], faded(theme.disabled, 0.7));
        fill(won[bar], theme.accentText);
    }
    const QRectF axis(0, area.bottom() + 3, width(), 13);
    drawLabel(painter, axis, compactText(low), sizedFont(10), theme.muted);
    drawLabel(painter, axis, Tr::tr("typically %1").arg(compactText(report.scores.quantile(0.5))), sizedFont(10),
              theme.muted, Qt::AlignHCenter);
    drawLabel(painter, axis, compactText(high), sizedFont(10), theme.muted, Qt::AlignRight);
    if (report.wins == 0) return;

    constexpr qreal kStarWidth = 10;
    qreal free = 0;
    int stars = 0;
    for (const int score : report.suggestedStars()) {
        const qreal x = std::round(std::clamp(shareOf(score - low, high - low + 1), 0.0, 1.0) * (area.width() - 1));
        painter.fillRect(QRectF(x, area.top() - 2, 1, area.height() + 2), theme.warning);
        const qreal across = kStarWidth * ++stars;
        const qreal room = width() - (stars == 1 ? 6 : stars == 2 ? 5 : 3) * kStarWidth - (3 - stars) * 6;
        const qreal left = std::max(free, std::min(x - across / 2, room));
        for (int star = 0; star < stars; ++star)
            drawLabel(painter, {left + star * kStarWidth - 3, 0, kStarWidth + 6, 13}, QStringLiteral("★"),
                      sizedFont(10), theme.warning, Qt::AlignHCenter);
        free = left + across + 6;
    }
}

}  // namespace mw
