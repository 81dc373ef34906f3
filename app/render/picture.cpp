#include "app/render/picture.h"

#include <QPainter>

#include "app/render/battle_painter.h"
#include "app/render/board_painter.h"
#include "app/render/flow_painter.h"

namespace mw {

void paintLevel(QPainter& painter, const Skin& skin, const Board& board, const SceneLayout& layout, const Theme& theme,
                int wave, const Board* dealt) {
    const Level& level = skin.level();
    paintGround(painter, board, layout, skin, theme);
    for (const Conveyor& conveyor : board.conveyors) paintBelt(painter, conveyor, layout);
    for (const Layer layer : {Layer::Floor, Layer::Pieces, Layer::Cover})
        paintLayer(painter, board, layer, layout, skin, dealt);
    paintMarks(painter, board, LayerSet::all(), layout, skin);
    paintFixtures(painter, board, layout, level);
    if (!hasCombat(level.mode)) return;
    paintLanes(painter, layout, theme);
    paintFighters(painter, wave, nullptr, static_cast<int>(level.battle.heroes.size()), layout, skin);
}

QImage levelPicture(const Skin& skin, const Board& board, QSize size, const Theme& theme) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintLevel(painter, skin, board, SceneLayout::fitted(skin.level(), image.rect().adjusted(1, 1, -1, -1)), theme);
    painter.end();
    return image;
}

}  // namespace mw
