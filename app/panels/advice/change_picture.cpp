#include "app/panels/advice/change_picture.h"

#include <QPainter>

#include "app/render/art.h"
#include "app/render/skin.h"
#include "app/render/words.h"

namespace mw {
namespace {

bool isMoreThanTile(const Token& token) {
    return !token.element.empty() || token.special != Special::None;
}

/// These two draw what changed, and return its figure.
std::optional<QString> drawChangedCells(QPainter& painter, const Skin& skin, const Level& before, const Region& cells,
                                        const QRectF& square) {
    for (const Layer layer : kLayers) {
        const Grid<Token>& old = before.board.layer(layer);
        const Grid<Token>& now = skin.level().board.layer(layer);
        const auto shownAt = [&](Cell cell) -> const Token& {
            return isMoreThanTile(now[cell]) ? now[cell] : old[cell];
        };
        Region corners = cells;
        std::erase_if(corners, [&](Cell cell) { return old[cell] == now[cell] || !shownAt(cell).isCorner(); });
        if (corners.empty()) continue;
        const Cell first = corners.front();
        const int count = static_cast<int>(corners.size());
        skin.drawSwatch(painter, shownAt(first), square);
        if (isMoreThanTile(old[first]) == isMoreThanTile(now[first])) return QStringLiteral("×%1").arg(count);
        return signedText(isMoreThanTile(now[first]) ? count : -count);
    }
    return std::nullopt;
}

QString drawChangedSetting(QPainter& painter, const Skin& skin, const Level& before, const QRectF& square) {
    const Level& after = skin.level();
    if (const auto goal =
            std::mismatch(after.goals.begin(), after.goals.end(), before.goals.begin(), before.goals.end()).first;
        goal != after.goals.end()) {
        skin.drawGoal(painter, *goal, square);
        return compactText(goal->count);
    }
    if (after.moves != before.moves || after.seconds != before.seconds) {
        const bool isTime = after.moves == before.moves;
        drawArt(painter, isTime ? "terrain/time" : "terrain/moves", square);
        return compactText(isTime ? after.seconds : after.moves);
    }
    const std::vector<Wave>& waves = after.battle.waves;
    if (waves != before.battle.waves && !waves.back().enemies.empty())
        drawArt(painter, skin.faceArt(waves.back().enemies.front(), false), square);
    else  // Colours, their weights, quotas and the deal all decide what comes by chance.
        skin.drawSwatch(painter, Token::random(), square);
    return after.colors != before.colors ? QString::number(after.colors) : QString();
}

}  // namespace

ChangePicture changePicture(const Level& before, const Suggestion& suggestion, const QString& folder, int side) {
    ChangePicture picture{QImage(side, side, QImage::Format_ARGB32_Premultiplied)};
    picture.image.fill(Qt::transparent);
    QPainter painter(&picture.image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const Skin skin(suggestion.level, folder);
    const QRectF square = picture.image.rect();
    const std::optional<QString> ofCells = drawChangedCells(painter, skin, before, suggestion.cells, square);
    picture.figure = ofCells ? *ofCells : drawChangedSetting(painter, skin, before, square);
    painter.end();
    return picture;
}

}  // namespace mw
