#include "app/panels/advice/what_if_view.h"

#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/controls.h"

namespace mw {
namespace {

// Orange and blue stay apart for colour-blind eyes.
constexpr QRgb kHarder = 0xf0691e;
constexpr QRgb kEasier = 0x2b9bff;
constexpr QRgb kNeither = 0x2a2e45;

/// The change that gets the full colour. Small effects must not look large for want of larger ones.
double fullChangeOf(const WhatIfMap& map) {
    double most = 0.1;
    for (const std::optional<WhatIf>& cell : map.cells)
        if (cell && !cell->isNoise) most = std::max(most, std::abs(cell->change));
    return most;
}

void drawEffect(QPainter& painter, const QRectF& square, double share) {
    drawCard(painter, square, square.width() * 0.1,
             faded(blended(kNeither, share < 0 ? kHarder : kEasier, 0.35 + 0.65 * std::abs(share)), 0.9));
}

void drawNoise(QPainter& painter, const QRectF& square, qreal pixels) {
    drawCard(painter, square, square.width() * 0.1, faded(kNeither, 0.72));
    drawLabel(painter, square, QStringLiteral("≈"), sizedFont(pixels), faded(Qt::white, 0.6), Qt::AlignHCenter);
}

class WhatIfLegend : public QWidget {
public:
    WhatIfLegend(Workspace& workspace, const WhatIfMapper& mapper) : workspace_(workspace), mapper_(mapper) {
        setObjectName("whatIfLegend");
        setAccessibleName(Tr::tr("What-if map"));
        setFixedHeight(28);
        setBackgroundRole(QPalette::Dark);
        setAutoFillBackground(true);
        QToolButton* close = iconButton("whatIf.close", "close", Tr::tr("Hide the what-if map"),
                                        [this] { workspace_.setOption(WhatIfMapper::kShown, false); });
        close->setIconSize({12, 12});
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(0, 0, 10, 0);
        layout->addWidget(close, 0, Qt::AlignRight);
        workspace.watch(this, Aspect::Options | Aspect::Play | Aspect::Brush, [this](Document& document) {
            setVisible(workspace_.option(WhatIfMapper::kShown) && document.play() == nullptr);
            follow();
        });
        connect(&mapper, &WhatIfMapper::changed, this, &WhatIfLegend::follow);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr qreal kKeyWidth = 250;
        const Theme& theme = currentTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (mapper_.hasQuestion() && mapper_.progress() < 1)
            painter.fillRect(QRectF(0, height() - 2, width() * mapper_.progress(), 2), theme.accentText);
        const QFont font = sizedFont(12);
        const QRectF room = rect().adjusted(16, 0, -40, 0);
        const bool hasKey = mapper_.map() != nullptr;
        drawLabel(painter, room.adjusted(0, 0, hasKey ? -kKeyWidth : 0, 0), accessibleDescription(), font,
                  hasKey ? theme.text : theme.muted);
        if (!hasKey) return;
        qreal left = room.right() - kKeyWidth + 10;
        const auto entry = [&](const QString& name) {
            const QRectF swatch = squareAt({left + 7, height() / 2.0}, 14);
            const qreal wide = QFontMetricsF(font).horizontalAdvance(name) + 2;
            drawLabel(painter, {left + 19, 0, wide, room.height()}, name, font, theme.muted);
            left += wide + 30;
            return swatch;
        };
        drawEffect(painter, entry(Tr::tr("Harder")), -1);
        drawEffect(painter, entry(Tr::tr("Easier")), 1);
        drawNoise(painter, entry(Tr::tr("Within luck")), 11);
    }

private:
    void follow() {
        if (workspace_.current() == nullptr || isHidden()) return;
        setAccessibleDescription(title(workspace_.current()->level()));
        update();
    }

    QString title(const Level& level) const {
        if (!hasWinCondition(level)) return Tr::tr("The what-if map needs a level that can be won");
        if (!mapper_.hasQuestion()) return Tr::tr("Choose a tile or an element, to see what it would do on each cell");
        const Ink& ink = workspace_.brush().ink;
        const QString name = tokenName(fitted(ink.token, level, ink.layer), level);
        const WhatIfMap* map = mapper_.map();
        if (map == nullptr) return Tr::tr("%1: trying it on each cell…").arg(name);
        if (std::count(map->cells.begin(), map->cells.end(), std::nullopt) == map->cells.width() * map->cells.height())
            return Tr::tr("%1: it would change no cell").arg(name);
        return Tr::tr("%1: points of win rate, from %2 games a cell").arg(name, numberText(map->runs));
    }

    Workspace& workspace_;
    const WhatIfMapper& mapper_;
};

}  // namespace

void paintWhatIfMap(QPainter& painter, const Scene& scene, const WhatIfMap& map) {
    constexpr qreal kSmallestWithFigure = 26;
    const double full = fullChangeOf(map);
    const qreal pixels = std::clamp(scene.layout.cell * 0.28, 10.0, 17.0);
    for (const Cell cell : map.cells.cells()) {
        const std::optional<WhatIf>& effect = map.cells[cell];
        if (!effect) continue;
        const QRectF square = inset(scene.layout.cellRect(cell), 1);
        if (effect->isNoise) {
            drawNoise(painter, square, pixels);
            continue;
        }
        drawEffect(painter, square, effect->change / full);
        if (scene.layout.cell >= kSmallestWithFigure)
            drawLabel(painter, square, signedText(qRound(100 * effect->change)), sizedFont(pixels, QFont::Bold),
                      Qt::white, Qt::AlignHCenter);
    }
}

void paintWhatIfFigure(QPainter& painter, const Scene& scene, const WhatIfMap& map) {
    if (!scene.onBoard() || !map.cells[scene.cell()]) return;
    const WhatIf& effect = *map.cells[scene.cell()];
    const QString points =
        (effect.change < 0 ? QStringLiteral("−") : QStringLiteral("+")) + tenthsText(100 * std::abs(effect.change));
    const QRectF square = scene.layout.cellRect(scene.cell());
    drawPill(painter, {square.center().x(), square.top() - 12},
             (effect.isNoise ? Tr::tr("%1 points, within luck") : Tr::tr("%1 points")).arg(points), 12,
             effect.isNoise ? faded(Qt::white, 0.4) : QColor(effect.change < 0 ? kHarder : kEasier));
}

QWidget* whatIfLegend(Workspace& workspace, const WhatIfMapper& mapper) {
    return new WhatIfLegend(workspace, mapper);
}

}  // namespace mw
