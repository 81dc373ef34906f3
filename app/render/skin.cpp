#include "app/render/skin.h"

#include <QDir>

#include "app/render/drawing.h"
#include "app/render/element_marks.h"
#include "app/render/theme.h"
#include "core/base/text.h"
#include "core/model/goal.h"

namespace mw {
namespace {

const QColor kNoShade = Qt::transparent;
const QColor kDealtShade(0x2b, 0x33, 0x56, 85);
const QColor kDealtCardShade(0x74, 0x84, 0xc8, 150);

QString specialArt(Special special) {
    return "specials/" + QString::fromLatin1(nameOf(special).data());
}

QString orElse(const QString& art, const QString& other) {
    return art.isEmpty() ? other : art;
}

QRectF gemRect(const QRectF& cell) {
    return inset(cell, cell.width() * 0.06);
}

/// The largest rectangle of the token's shape in the middle of `room`.
QRectF shapedLike(const Token& token, const QRectF& room) {
    if (!token.isLarge()) return room;
    QRectF place({}, QSizeF(token.width, token.height).scaled(room.size(), Qt::KeepAspectRatio));
    place.moveCenter(room.center());
    return place;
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
    if (picture.empty()) return {};
    const QString name = QString::fromStdString(picture);
    const QString art = name.contains('.') ? QDir(folder_).absoluteFilePath(name) : stockFolder + '/' + name;
    return hasArt(art) ? art : QString();
}

QString Skin::gameArt(Subject type, std::string_view target, const QString& stockFolder) const {
    const GameName* given = findGameName(*level_, type, target);
    return given != nullptr ? pictureArt(given->picture, stockFolder) : QString();
}

QString Skin::artOfTile(int color) const {
    if (color == 0) return QStringLiteral("tiles/random");
    const bool isKind = linksPairs(level_->mode);
    const QString folder = isKind ? QStringLiteral("kinds") : QStringLiteral("tiles");
    return orElse(gameArt(isKind ? Subject::Kind : Subject::Color, std::to_string(color), folder),
                  folder + '/' + QString::number(color));
}

QString Skin::artOfSpecial(Special special) const {
    return orElse(gameArt(Subject::Special, nameOf(special), "specials"), specialArt(special));
}

QString Skin::artOfColoredSpecial(const Token& tile) const {
    if (tile.special == Special::None) return {};
    return gameArt(Subject::Special, coloredSpecialTarget(tile.color, tile.special), "specials");
}

Skin::Look Skin::lookOf(const Element& element, int hits, bool isLarge) const {
    const QString folder = QStringLiteral("elements");
    QString art;
    for (int shown = std::clamp(hits, 1, kPicturedHits); shown >= 1 && art.isEmpty(); --shown) {
        art = gameArt(Subject::Element, hitsTarget(element.name, shown), folder);
        if (shown > 1 && !art.isEmpty()) return {art, shown};
    }
    if (art.isEmpty()) art = pictureArt(element.picture, folder);
    if (art.isEmpty()) art = pictureArt(element.name, folder);
    if (art.isEmpty()) art = nameMarkArt(QString::fromStdString(element.name), element.layer);
    // A stock picture shows its hits as `crate-2` and `crate-3`, where those exist.
    const int layers = std::clamp(hits, 1, kCountedAtAGlance);
    for (int shown = layers; shown > 1; --shown)
        if (const QString stronger = art + '-' + QString::number(shown); hasArt(stronger)) return {stronger, shown};
    // A pile of covers would hide their piece.
    return {art, 1, element.layer == Layer::Cover || isLarge ? 1 : layers};
}

QString Skin::faceArt(const Fighter& fighter, bool isHero) const {
    static const QStringList heroes = stockPictures("heroes");
    static const QStringList enemies = stockPictures("enemies");
    const QString folder = isHero ? QStringLiteral("heroes") : QStringLiteral("enemies");
    const QString art = orElse(pictureArt(fighter.picture, folder),
                               gameArt(isHero ? Subject::TeamHero : Subject::Enemy, fighter.name, folder));
    return orElse(art, folder + '/' + faceByName(QString::fromStdString(fighter.name), isHero ? heroes : enemies));
}

std::array<QString, 2> Skin::cellArt() const {
    const QString even = gameArt(Subject::Element, kCellTargets[0], "elements");
    const QString odd = gameArt(Subject::Element, kCellTargets[1], "elements");
    return {orElse(even, odd), orElse(odd, even)};
}

bool Skin::lacksPicture(const Element& element) const {
    return !element.picture.empty() && pictureArt(element.picture, "elements").isEmpty();
}

void Skin::drawSpecialMark(QPainter& painter, Special special, const QRectF& gem) const {
    // The game's picture has no colour, so it is small enough for the tile's to show round it.
    if (const QString own = gameArt(Subject::Special, nameOf(special), "specials"); !own.isEmpty())
        drawArt(painter, own, inset(gem, gem.width() * 0.17));
    else
        drawArt(painter, specialArt(special) + "-mark", gem);
}

void Skin::drawTile(QPainter& painter, const Token& token, const QRectF& cell, bool isDealt) const {
    constexpr int kCard = -2;
    const int color = token.isTile() ? token.color : 0;
    const int shaded = isDealt ? 1 : 0;
    if (token.isTile() && linksPairs(level_->mode)) {
        const QRectF card = inset(cell, cell.width() * (isDealt ? 0.07 : 0));
        tiles_.draw(painter, kCard + shaded, card, [isDealt](int pixels) {
            return shadedImage(QStringLiteral("kinds/back"), pixels, isDealt ? kDealtCardShade : kNoShade);
        });
        // Faces are told apart by their details, which need all their contrast.
        tiles_.draw(painter, 2 * color, cornerOf(card, 0.5, 0.45, 0.78),
                    [this, color](int pixels) { return artImage(artOfTile(color), pixels); });
    } else if (const QString whole = artOfColoredSpecial(token); !whole.isEmpty()) {
        drawShaded(painter, whole, gemRect(cell), isDealt ? kDealtShade : kNoShade);
    } else {
        const bool isSmall = isDealt && token.special == Special::None && !token.hasRider();
        tiles_.draw(painter, 2 * color + shaded, isSmall ? inset(cell, cell.width() * 0.17) : gemRect(cell),
                    [this, color, isDealt](int pixels) {
                        return shadedImage(artOfTile(color), pixels, isDealt ? kDealtShade : kNoShade);
                    });
        if (token.special != Special::None) drawSpecialMark(painter, token.special, gemRect(cell));
    }
    if (token.hasRider()) drawToken(painter, token.rider(), cell);
}

void Skin::drawDealt(QPainter& painter, const Token& tile, const QRectF& cell) const {
    drawTile(painter, tile, cell, true);
}

void Skin::drawSpecialOnTop(QPainter& painter, const Token& tile, const QRectF& cell) const {
    if (tile.timer > 0) drawCountdown(painter, tile.hasRider() ? tile.rider() : tile, cell);
    if (tile.special == Special::None || tile.kind == Token::Kind::Special) return;
    if (const QString whole = artOfColoredSpecial(tile); !whole.isEmpty())
        drawArt(painter, whole, cornerOf(cell, 0.75, 0.75, 0.5));
    else
        drawSpecialMark(painter, tile.special, gemRect(cell));
}

void Skin::drawBody(QPainter& painter, const Token& token, const QRectF& room) const {
    const Element* element = findElement(*level_, token.element);
    if (element == nullptr) {
        drawArt(painter, nameMarkArt(QString::fromStdString(token.element), Layer::Pieces),
                badgeCell(token, room, 0, 0));
        return;
    }
    const QRectF place = shapedLike(token, room);
    const Look look = lookOf(*element, token.hits, token.isLarge());
    if (!token.isLarge())
        drawLayered(painter, look.art, look.layers, element->layer, place);
    else if (hasArt(look.art))
        drawStretched(painter, look.art, place);
    else
        drawLargeNameMark(painter, token, element->layer, place);
    // A cover's picture is mostly gaps, and may not tell how far it reaches.
    if (token.isLarge() && element->layer == Layer::Cover) {
        const PainterScope scope(painter);
        const qreal cell = place.width() / token.width;
        drawCard(painter, inset(place, cell * 0.03), cell * 0.12, Qt::NoBrush,
                 QPen(faded(Qt::white, 0.45), cell * 0.03));
    }
    if (const int color = token.color != 0 ? token.color : element->color; color != 0)
        drawTile(painter, Token::tile(color), cornerOf(badgeCell(token, place, 0, 0), 0.22, 0.22, 0.44));
}

void Skin::drawCount(QPainter& painter, const Token& token, const QRectF& room) const {
    if (token.timer > 0) drawCountdown(painter, token, room);
    const Element* element = token.hits > 1 ? findElement(*level_, token.element) : nullptr;
    if (element == nullptr) return;
    const Layer layer = element->layer;
    // Most of a floor's picture lies under a piece.
    const Look look = layer == Layer::Floor ? Look() : lookOf(*element, token.hits, token.isLarge());
    if (token.hits > std::max(look.hits, look.layers))
        drawHitCount(
            painter, token.hits, layer,
            badgeCell(token, shapedLike(token, room), layer == Layer::Floor ? 0 : 1, layer == Layer::Cover ? 0 : 1));
}

std::optional<QRectF> Skin::countdownRect(const Token& token, const QRectF& room) const {
    const Element* element = token.timer > 0 ? findElement(*level_, token.element) : nullptr;
    // What acts after every move has nothing to count.
    if (element == nullptr || (token.timer == 1 && element->timer == 1 && !element->does(Deed::Lose)))
        return std::nullopt;
    return timerRect(token, element->layer, shapedLike(token, room));
}

void Skin::drawCountdown(QPainter& painter, const Token& token, const QRectF& room) const {
    constexpr int kLastChances = 3;
    const std::optional<QRectF> square = countdownRect(token, room);
    if (!square) return;
    const int urgentFrom = findElement(*level_, token.element)->does(Deed::Lose) ? kLastChances : 1;
    drawTimer(painter, token.countdown(), token.countdown() <= urgentFrom, *square);
}

void Skin::drawToken(QPainter& painter, const Token& token, const QRectF& cell) const {
    switch (token.kind) {
    case Token::Kind::Empty:
    case Token::Kind::Hole: break;
    case Token::Kind::Part: drawArt(painter, "terrain/part", cell); break;
    case Token::Kind::Random:
    case Token::Kind::Tile: drawTile(painter, token, cell); break;
    case Token::Kind::Special: drawArt(painter, artOfSpecial(token.special), inset(cell, cell.width() * 0.03)); break;
    case Token::Kind::Element:
        drawBody(painter, token, cell);
        drawCount(painter, token, cell);
        break;
    }
}

void Skin::drawSwatch(QPainter& painter, const Token& token, const QRectF& square) const {
    if (token.isHole() || token.isEmpty())
        drawArt(painter, token.isHole() ? "terrain/hole" : "terrain/empty", square);
    else if (const Element* element = token.isElement() ? findElement(*level_, token.element) : nullptr;
             element != nullptr && element->layer == Layer::Rider)
        drawToken(painter, Token::random().carrying(token), square);
    else
        drawToken(painter, token, square);
}

void Skin::drawSpecialsGoal(QPainter& painter, const std::string& target, const QRectF& square) const {
    const auto drawOne = [&](std::string_view name, const QRectF& place) {
        if (name != kAnyLine)
            return drawArt(painter, artOfSpecial(named<Special>(name).value_or(Special::Bomb)), place);
        for (const Special line : {Special::Column, Special::Row}) drawArt(painter, artOfSpecial(line), place);
    };
    const std::size_t plus = target.find('+');
    if (plus == std::string::npos) return drawOne(target, square);
    drawOne(target.substr(0, plus), cornerOf(square, 0.34, 0.34, 0.68));
    drawOne(target.substr(plus + 1), cornerOf(square, 0.66, 0.66, 0.68));
}

void Skin::drawGoal(QPainter& painter, const Goal& goal, const QRectF& square) const {
    const std::optional<int> color = parseDigits(goal.target);
    const Element* element = findElement(*level_, goal.target);
    const Special special = named<Special>(goal.target).value_or(Special::None);
    if (goal.type == GoalType::Score)
        drawArt(painter, "terrain/score", square);
    else if (color && *color >= 1 && *color <= maxColors(level_->mode))
        drawToken(painter, Token::tile(*color), square);
    else if (element != nullptr && goal.type == GoalType::Cover)
        for (const qreal x : {0.25, 0.75})
            for (const qreal y : {0.25, 0.75}) drawArt(painter, lookOf(*element, 1).art, cornerOf(square, x, y, 0.5));
    else if (element != nullptr && element->layer == Layer::Rider)
        drawSwatch(painter, {.kind = Token::Kind::Element, .element = element->name}, square);
    else if (element != nullptr)
        drawArt(painter, lookOf(*element, 1).art, square);
    else if (special != Special::None)
        drawArt(painter, artOfSpecial(special), square);
    else if (specialTargetOf(goal.target))
        drawSpecialsGoal(painter, goal.target, square);
    else
        drawArt(painter, goal.target == kAllTiles ? "tiles/random" : "elements/placeholder", square);
}

std::string coloredSpecialTarget(int color, Special special) {
    return std::to_string(color) + '+' + std::string(nameOf(special));
}

std::string hitsTarget(const std::string& element, int hits) {
    return hits > 1 ? element + ':' + std::to_string(hits) : element;
}

QStringList stockPictures(const QString& folder) {
    QStringList names = QDir(":/art/" + folder).entryList({"*.svg"}, QDir::Files, QDir::Name);
    for (QString& name : names) name.chop(4);
    return names;
}

QString effectArt(EffectType type) {
    constexpr std::array kArt{"damage",     "heal",   "attack-up", "attack-down", "defense-up", "defense-down",
                              "poison",     "shield", "counter",   "silence",     "taunt",      "gain-mana",
                              "drain-mana", "dispel", "cleanse",   "revive",      "place"};
    static_assert(kArt.size() == EnumNames<EffectType>::names.size());
    return QStringLiteral("effects/") + kArt[static_cast<std::size_t>(type)];
}

}  // namespace mw
