#include "app/canvas/guides.h"

#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/outline.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/tools/ghost.h"

namespace mw {

void paintSelection(QPainter& painter, const Scene& scene) {
    const Region& selection = scene.document.selection();
    if (selection.empty() || scene.play() != nullptr) return;
    painter.fillPath(outlineOf(selection, scene.layout, 0, 0.14), faded(0x8f9bff, 0.22));
    paintOutline(painter, scene, selection, Qt::white, Qt::DashLine);
}

void paintSymmetryAxes(QPainter& painter, const Scene& scene) {
    const Symmetry symmetry = scene.brush().symmetry;
    if (symmetry == Symmetry::None || scene.play() != nullptr) return;
    const QRectF board = inset(scene.layout.boardRect(), -scene.layout.cell * 0.1);
    const QPointF middle = board.center();
    painter.setPen(QPen(faded(0x7fe8ff, 0.75), 1.5, Qt::DashLine));
    if (symmetry == Symmetry::LeftRight || symmetry == Symmetry::Both)
        painter.drawLine(QLineF(middle.x(), board.top(), middle.x(), board.bottom()));
    if (symmetry == Symmetry::TopBottom || symmetry == Symmetry::Both)
        painter.drawLine(QLineF(board.left(), middle.y(), board.right(), middle.y()));
    if (symmetry == Symmetry::Rotational) painter.drawEllipse(middle, scene.layout.cell * 0.6, scene.layout.cell * 0.6);
}

void paintOutcome(QPainter& painter, const Scene& scene) {
    const PlaySession* play = scene.play();
    if (play == nullptr || play->shown().status == Status::Playing) return;
    const Snapshot& end = play->shown();
    const bool won = end.status == Status::Won;
    const bool starred = won && scene.level().stars != std::array<int, 3>{};
    const Theme& theme = currentTheme();
    QRectF card(0, 0, 240, starred ? 136 : 88);
    card.moveCenter(scene.layout.boardRect().center() + QPointF(0, 16 * (1 - play->progress())));
    painter.setOpacity(play->progress());
    drawCard(painter, inset(card, -5).translated(0, 4), 18, faded(Qt::black, 0.25));
    drawCard(painter, card, 14, theme.panel, QPen(won ? theme.good : theme.bad, 2));
    drawLabel(painter, {card.left(), card.bottom() - 74, card.width(), 32}, outcomeName(end),
              sizedFont(21, QFont::Bold), theme.text, Qt::AlignHCenter);
    drawLabel(painter, {card.left(), card.bottom() - 40, card.width(), 24},
              Tr::tr("%1 points in %2")
                  .arg(numberText(end.score), counted(end.movesPlayed, Tr::tr("%1 move"), Tr::tr("%1 moves"))),
              sizedFont(13), theme.muted, Qt::AlignHCenter);
    for (int star = 0; starred && star < 3; ++star)
        drawArt(painter, star < starsFor(scene.level(), end.score) ? "terrain/star" : "terrain/star-empty",
                squareAt({card.center().x() + (star - 1) * 46, card.top() + 38}, 42));
}

}  // namespace mw
