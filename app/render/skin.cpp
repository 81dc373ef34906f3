#include "app/render/skin.h"

#include <QDir>

#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "core/base/text.h"

namespace mw {
namespace {

constexpr int kDrawnHits = 3;

QString specialArt(Special special) {
    return "specials/" + QString::fromLatin1(nameOf(special).data());
}

QRectF cornerOf(const QRectF& cell, qreal x, qreal y, qreal side) {
    return squareAt(cell.topLeft() + QPointF(x, y) * cell.width(), side * cell.width());
}

/// Each layer has its own corner, so that three counts on one cell do not collide.
void drawHits(QPainter& painter, int hits, Layer layer, const QRectF& cell) {
    const QRectF square = cornerOf(cell, layer == Layer::Floor ? 0.2 : 0.8, layer == Layer::Cover ? 0.2 : 0.8, 0.38);
    const int look = static_cast<int>(layer);
    drawSprite(painter, QStringLiteral("#hits %1 %2").arg(hits).arg(look), square, [hits, layer](QPainter& badge) {
        const QRectF disc(3, 3, 58, 58);
        drawCard(badge, disc, 29, QColor(layer == Layer::Floor ? 0x0f4a73 : 0x14172a), QPen(faded(Qt::white, 0.85), 4));
        drawLabel(badge, disc, QString::number(hits), sizedFont(hits < 10 ? 40 : 32, QFont::Bold), Qt::white,
                  Qt::AlignHCenter);
    });
}

/// A face whose name is part of the fighter's, or else one that depends only on that name.
QString faceByName(const QString& name, const QStringList& faces) {
    for (const QString& face : faces)
        if (name.contains(face, Qt::CaseInsensitive)) return face;
    const QByteArray bytes = name.toUtf8();
    return faces.value(qChecksum(bytes) % std::max<qsizetype>(1, faces.size()));
}

}  // namespace

Skin::Skin(const Level& level, QString folder) : level_(&level), folder_(std::move(folder)) {}

QString Skin::pictureArt(const std::string& picture, const QString& stockFolder) const {
    const QString name = QString::fromStdString(picture);
    return name.contains('.') ? QDir(folder_).absoluteFilePath(name) : stockFolder + '/' + name;
}

QString Skin::gameArt(const GameName* given, const QString& stockFolder, const QString& usual) const {
    return given != nullptr && !given->picture.empty() ? pictureArt(given->picture, stockFolder) : usual;
}

QString Skin::artOfSpecial(Special special) const {
    return gameArt(findGameName(*level_, Subject::Special, nameOf(special)), "specials", specialArt(special));
}

QString Skin::elementArt(const Element& element, int hits) const {
    QString art = gameArt(findGameName(*level_, Subject::Element, element.name), "elements",
                          pictureArt(element.picture.empty() ? element.name : element.picture, "elements"));
    // A picture shows its hits as `crate-2` and `crate-3`, where those exist.
    for (int shown = std::min(hits, kDrawnHits); shown > 1; --shown)
        if (QString stronger = art + '-' + QString::number(shown); hasArt(stronger)) return stronger;
    return art;
}

QString Skin::faceArt(const Fighter& fighter, bool isHero) const {
    static const QStringList heroes = stockPictures("heroes");
    static const QStringList enemies = stockPictures("enemies");
    const QString folder = isHero ? QStringLiteral("heroes") : QStringLiteral("enemies");
    if (!fighter.picture.empty()) return pictureArt(fighter.picture, folder);
    return gameArt(findGameName(*level_, isHero ? Subject::TeamHero : Subject::Enemy, fighter.name), folder,
                   folder + '/' + faceByName(QString::fromStdString(fighter.name), isHero ? heroes : enemies));
}

void Skin::drawTile(QPainter& painter, const Token& token, const QRectF& cell) const {
    const GameName* given = findGameName(*level_, token);
    if (token.isTile() && linksPairs(level_->mode)) {
        drawArt(painter, QStringLiteral("kinds/back"), cell);
        drawArt(painter, gameArt(given, "kinds", "kinds/" + QString::number(token.color)),
                cornerOf(cell, 0.5, 0.45, 0.78));
        return;
    }
    const QRectF gem = inset(cell, cell.width() * 0.06);
    drawArt(painter,
            token.isTile() ? gameArt(given, "tiles", "tiles/" + QString::number(token.color))
                           : QStringLiteral("tiles/random"),
            gem);
    if (token.special != Special::None) drawArt(painter, specialArt(token.special) + "-mark", gem);
}

void Skin::drawElement(QPainter& painter, const Token& token, const QRectF& cell) const {
    const Element* element = findElement(*level_, token.element);
    if (element == nullptr) {
        drawArt(painter, "elements/placeholder", cell);
        return;
    }
    drawArt(painter, elementArt(*element, token.hits), cell);
    if (const int color = token.color != 0 ? token.color : element->color; color != 0)
        drawTile(painter, Token::tile(color), cornerOf(cell, 0.22, 0.22, 0.44));
    if (token.hits > 1) drawHits(painter, token.hits, element->layer, cell);
}

void Skin::drawToken(QPainter& painter, const Token& token, const QRectF& cell) const {
    switch (token.kind) {
    case Token::Kind::Empty:
    case Token::Kind::Hole: break;
    case Token::Kind::Random:
    case Token::Kind::Tile: drawTile(painter, token, cell); break;
    case Token::Kind::Special: drawArt(painter, artOfSpecial(token.special), inset(cell, cell.width() * 0.03)); break;
    case Token::Kind::Element: drawElement(painter, token, cell); break;
    }
}

void Skin::drawSwatch(QPainter& painter, const Token& token, const QRectF& square) const {
    if (token.isHole() || token.isEmpty())
        drawArt(painter, token.isHole() ? "terrain/hole" : "terrain/empty", square);
    else
        drawToken(painter, token, square);
}

void Skin::drawGoal(QPainter& painter, const Goal& goal, const QRectF& square) const {
    const std::optional<int> color = parseDigits(goal.target);
    const Element* element = findElement(*level_, goal.target);
    const Special special = named<Special>(goal.target).value_or(Special::None);
    if (goal.type == GoalType::Score)
        drawArt(painter, "terrain/score", square);
    else if (color && *color >= 1 && *color <= maxColors(level_->mode))
        drawTile(painter, Token::tile(*color), square);
    else if (element != nullptr)
        drawArt(painter, elementArt(*element, 1), square);
    else if (special != Special::None)
        drawArt(painter, artOfSpecial(special), square);
    else
        drawArt(painter, goal.target == kAllTiles ? "tiles/random" : "elements/placeholder", square);
}

QStringList stockPictures(const QString& folder) {
    QStringList names = QDir(":/art/" + folder).entryList({"*.svg"}, QDir::Files, QDir::Name);
    for (QString& name : names) name.chop(4);
    return names;
}

QString effectArt(EffectType type) {
    constexpr std::array kArt{"damage", "heal", "attack-up", "attack-down", "defense-up", "defense-down", "poison"};
    return QStringLiteral("effects/") + kArt[static_cast<std::size_t>(type)];
}

}  // namespace mw
