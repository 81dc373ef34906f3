#include "app/panels/difficulty/heat_map.h"

#include "app/panels/difficulty/figure_view.h"
#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"

namespace mw {
namespace {

/// From dark to light, so that it reads without telling hues apart.
constexpr std::array<QRgb, 5> kHeatRamp{0x1c1a4e, 0x6b2482, 0xc63d68, 0xf98a3a, 0xfdf0a0};

QColor heatColor(double share) {
    const double place = std::clamp(share, 0.0, 1.0) * (kHeatRamp.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(place), kHeatRamp.size() - 2);
    return blended(kHeatRamp[below], kHeatRamp[below + 1], place - static_cast<double>(below));
}

bool showsHeat(const Workspace& workspace) {
    return (workspace.option(Playtester::kClearsMap) || workspace.option(Playtester::kLeftOverMap)) &&
           workspace.current()->play() == nullptr;
}

/// The map that is switched on.
struct Heat {
    Heat(const Workspace& workspace, const Report& report)
        : clears(workspace.option(Playtester::kClearsMap)),
          counts(clears ? report.cleared : report.leftOver),
          games(clears ? report.runs : report.runs - report.wins),
          most(counts.width() == 0 ? 0 : *std::max_element(counts.begin(), counts.end())) {}

    QString textOf(std::int64_t count) const {
        return clears ? tenthsText(shareOf(count, games)) : percentText(shareOf(count, games));
    }

    QString title() const {
        if (clears) return Tr::tr("Clears on each cell in the bot's average game");
        if (games == 0) return Tr::tr("The bot lost no game, so nothing is left over");
        return most == 0 ? Tr::tr("Lost games leave no target on the board")
                         : counted(games, Tr::tr("Targets left in the bot's %1 lost game"),
                                   Tr::tr("Targets left in the bot's %1 lost games"));
    }

    bool clears;
    const Grid<std::int64_t>& counts;
    std::int64_t games;
    std::int64_t most;
};

class HeatLegend : public FigureView {
public:
    HeatLegend(Workspace& workspace, Playtester& playtester)
        : FigureView("heatLegend", Tr::tr("Heat map"), workspace, playtester) {
        setFixedHeight(26);
        setBackgroundRole(QPalette::Dark);
        setAutoFillBackground(true);
        workspace.watch(this, Aspect::Options | Aspect::Play,
                        [this, &workspace](Document&) { setVisible(showsHeat(workspace)); });
    }

protected:
    QString describe(const Figures& figures) const override { return Heat(workspace(), figures.report).title(); }

    void drawWithoutFigures(QPainter& painter, const Theme& theme) override {
        drawLabel(painter, rect(), Tr::tr("The heat map appears once the bot has played"), sizedFont(12), theme.muted,
                  Qt::AlignHCenter);
    }

    void draw(QPainter& painter, const Figures& figures, const Theme& theme) override {
        const Heat heat(workspace(), figures.report);
        const QFont font = sizedFont(12);
        if (heat.most == 0) return drawLabel(painter, rect(), heat.title(), font, theme.muted, Qt::AlignHCenter);
        constexpr qreal kRampWidth = 120;
        constexpr qreal kEndWidth = 42;
        const qreal scale = kRampWidth + 2 * kEndWidth;
        const qreal text = std::min(QFontMetricsF(font).horizontalAdvance(heat.title()), width() - scale);
        const QRectF title((width() - text - scale) / 2, 0, text, height());
        const QRectF ramp(title.right() + kEndWidth, height() / 2.0 - 4, kRampWidth, 8);
        QLinearGradient colors(ramp.topLeft(), ramp.topRight());
        for (std::size_t stop = 0; stop < kHeatRamp.size(); ++stop)
            colors.setColorAt(static_cast<qreal>(stop) / (kHeatRamp.size() - 1), kHeatRamp[stop]);
        drawLabel(painter, title, heat.title(), font, theme.text);
        drawLabel(painter, {title.right(), 0, kEndWidth - 6, title.height()}, numberText(0), font, theme.muted,
                  Qt::AlignRight);
        drawCard(painter, ramp, 4, colors, QPen(theme.border, 1));
        drawLabel(painter, {ramp.right() + 6, 0, kEndWidth, title.height()}, heat.textOf(heat.most), font, theme.muted);
    }
};

}  // namespace

void paintHeatMap(QPainter& painter, const Scene& scene, const Playtester& playtester) {
    constexpr qreal kSmallestNumberedCell = 30;
    const Figures* figures = playtester.figures();
    if (figures == nullptr || !showsHeat(scene.workspace)) return;
    const Heat heat(scene.workspace, figures->report);
    const Board& board = scene.level().board;
    if (heat.most == 0 || heat.counts.width() != board.width() || heat.counts.height() != board.height()) return;
    const qreal side = scene.layout.cell;
    const QFont font = sizedFont(std::clamp(side * 0.26, 10.0, 17.0), QFont::Bold);
    // A stale map fades, which also shows what is being painted under it.
    painter.setOpacity(playtester.isFresh() ? 1 : 0.45);
    for (const Cell cell : heat.counts.cells()) {
        if (board.pieces[cell].isHole()) continue;
        const std::int64_t count = heat.counts[cell];
        const double share = shareOf(count, heat.most);
        const QRectF square = scene.layout.cellRect(cell);
        const bool idle = count == 0 && !heat.clears;
        painter.fillRect(inset(square, side < kSmallestNumberedCell ? 0 : 1),
                         idle ? faded(currentTheme().frame, 0.6) : faded(heatColor(share), 0.84));
        if (!idle && side >= kSmallestNumberedCell)
            drawLabel(painter, square, heat.textOf(count), font, share > 0.62 ? QColor(kHeatRamp[0]) : Qt::white,
                      Qt::AlignHCenter);
    }
}

QWidget* heatLegend(Workspace& workspace, Playtester& playtester) {
    return new HeatLegend(workspace, playtester);
}

}  // namespace mw
