#include "app/render/picture.h"

#include <QPainter>

#include "app/render/battle_painter.h"
#include "app/render/board_painter.h"
#include "app/render/flow_painter.h"

namespace mw {

QImage levelPicture(const Skin& skin, const Board& board, QSize size, const Theme& theme) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const Level& level = skin.level();
    const SceneLayout layout = SceneLayout::fitted(level, image.rect().adjusted(1, 1, -1, -1));
    paintGround(painter, board, layout, skin, theme);
    for (const Conveyor& conveyor : board.conveyors) paintBelt(painter, conveyor, layout);
    for (const Layer layer : {Layer::Floor, Layer::Pieces, Layer::Cover})
        paintLayer(painter, board, layer, layout, skin);
    paintMarks(painter, board, LayerSet::all(), layout, skin);
    paintFixtures(painter, board, layout, level);
    if (hasCombat(level.mode)) {
        paintLanes(painter, layout, theme);
        paintFighters(painter, 0, nullptr, static_cast<int>(level.battle.heroes.size()), layout, skin);
    }
    painter.end();
    return image;
}

}  // namespace mw
