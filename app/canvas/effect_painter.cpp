#include "app/canvas/effect_painter.h"

#include <numbers>

#include "app/canvas/step_painter.h"
#include "app/render/cell_painter.h"
#include "app/render/drawing.h"
#include "app/render/outline.h"
#include "app/render/theme.h"
#include "app/render/tr.h"

namespace mw {
namespace {

constexpr QRgb kEffectGold = 0xffd93b;
constexpr QRgb kEffectGreen = 0x7be495;
constexpr QRgb kEffectRed = 0xff4d5e;

void paintRing(QPainter& painter, QPointF center, qreal radius, const QColor& color, qreal width) {
    drawCard(painter, squareAt(center, 2 * radius), radius, Qt::NoBrush, QPen(color, width));
}

class ActPainter {
public:
    ActPainter(QPainter& painter, const SceneLayout& layout, const Act& act, qreal progress)
        : painter_(painter),
          layout_(layout),
          act_(act),
          progress_(progress),
          place_(layout.cellRect(act.place.corner).topLeft(), QSizeF(act.place.width, act.place.height) * layout.cell) {
    }

    void paint() {
        switch (act_.deed) {
        case Deed::Hit: paintWave(); break;
        case Deed::Place: paintThrows(); break;
        case Deed::Become: paintHalo(); break;
        case Deed::Recolor: paintColorWheel(); break;
        case Deed::Collect: paintGain('+' + numberText(act_.count), kEffectGold); break;
        case Deed::AddMoves:
            paintGain(counted(act_.count, Tr::tr("+%1 move"), Tr::tr("+%1 moves")), kEffectGreen);
            break;
        case Deed::Lose: paintAlarm(); break;
        }
        drawCard(painter_, place_, layout_.cell * 0.18, Qt::NoBrush,
                 QPen(QColor(act_.deed == Deed::Lose ? kEffectRed : kEffectGold), 2.5));
    }

private:
    qreal reach() const { return std::max(place_.width(), place_.height()) / 2; }
    qreal distanceTo(Cell cell) const { return QLineF(place_.center(), layout_.center(cell)).length(); }

    /// The cells light up from the element outward.
    void paintWave() {
        qreal farthest = 1;
        for (const Cell cell : act_.cells) farthest = std::max(farthest, distanceTo(cell));
        for (const Cell cell : act_.cells) {
            const qreal arrival = 0.35 * distanceTo(cell) / farthest;
            if (progress_ >= arrival)
                drawCard(painter_, inset(layout_.cellRect(cell), 1), layout_.cell * 0.14,
                         faded(kEffectGold, 0.7 - 0.52 * phase(progress_, arrival, arrival + 0.5)));
        }
    }

    void paintThrows() {
        const qreal flown = phase(progress_, 0, 0.55);
        for (const Cell cell : act_.cells) {
            const QPointF lift(0, std::sin(flown * std::numbers::pi) * layout_.cell * 0.7);
            const QPointF at = QLineF(place_.center(), layout_.center(cell)).pointAt(flown) - lift;
            if (flown < 1)
                drawCard(painter_, squareAt(at, layout_.cell * 0.26), layout_.cell * 0.13, QColor(kEffectGreen),
                         QPen(Qt::white, 1.5));
        }
        if (flown >= 1) painter_.strokePath(outlineOf(act_.cells, layout_, -0.04, 0.2), QPen(QColor(kEffectGreen), 2));
    }

    void paintHalo() {
        paintRing(painter_, place_.center(), reach() * (1.7 - 0.9 * progress_),
                  faded(Qt::white, std::sin(progress_ * std::numbers::pi)), layout_.cell * 0.08);
    }

    void paintColorWheel() {
        constexpr int kSpokes = 6;
        for (int spoke = 0; spoke < kSpokes; ++spoke) {
            const QPointF at =
                place_.center() + QLineF::fromPolar(reach(), 360.0 * spoke / kSpokes - 180 * progress_).p2();
            drawCard(painter_, squareAt(at, layout_.cell * 0.16), layout_.cell * 0.08, tileColor(spoke + 1));
        }
    }

    void paintGain(const QString& text, const QColor& color) {
        drawFloatingText(painter_, place_.center() - QPointF(0, layout_.cell * 0.45 * progress_), text,
                         std::max(13.0, layout_.cell * 0.4), color);
    }

    void paintAlarm() {
        drawCard(painter_, layout_.boardRect(), layout_.cell * 0.14,
                 faded(kEffectRed, 0.1 + 0.25 * std::sin(progress_ * std::numbers::pi)));
        for (const qreal delay : {0.0, 0.2, 0.4}) {
            const qreal grown = phase(progress_, delay, delay + 0.6);
            if (grown > 0)
                paintRing(painter_, place_.center(), reach() + grown * layout_.cell * 2, faded(kEffectRed, 1 - grown),
                          layout_.cell * 0.1);
        }
    }

    QPainter& painter_;
    const SceneLayout& layout_;
    const Act& act_;
    qreal progress_;
    QRectF place_;
};

}  // namespace

void paintEffects(QPainter& painter, const SceneLayout& layout, const Skin& skin, const Step& step, qreal progress) {
    if (step.act) ActPainter(painter, layout, *step.act, progress).paint();
    if (step.kind != StepKind::Timer) return;
    for (const Change& change : step.changes) {
        const Token& token = *change.after;
        const std::optional<QRectF> dial =
            skin.countdownRect(token, footprintRect(token, layout.cellRect(change.cell)));
        if (dial && token.isCorner())
            paintRing(painter, dial->center(), dial->width() * (0.5 + 0.25 * progress),
                      faded(Qt::white, 1 - 0.5 * progress), 2);
    }
}

}  // namespace mw
