#include "app/render/battle_painter.h"

#include <QTextStream>
#include <algorithm>

#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"

namespace mw {
namespace {

constexpr QRgb kEnemyHealth = 0xd63a4a;
constexpr QRgb kHeroHealth = 0x229a58;
constexpr QRgb kMana = 0x4fb4ff;
constexpr qreal kDeadOpacity = 0.25;
constexpr qreal kSmallestNamedCard = 30;

QString shortNumber(int number) {
    if (number < 100'000) return numberText(number);
    return number < 100'000'000 ? Tr::tr("%1k").arg(number / 1'000) : Tr::tr("%1M").arg(number / 1'000'000);
}

void paintFighterCard(QPainter& painter, const Fighter& fighter, const QRectF& card) {
    const QColor color = tileColor(fighter.color);
    QLinearGradient fill(card.topLeft(), card.bottomLeft());
    fill.setColorAt(0, blended(0x232945, color, 0.34));
    fill.setColorAt(1, blended(0x1a1e34, color, 0.12));
    drawCard(painter, card, std::min(card.width(), card.height()) * 0.16, fill, QPen(blended(0x232945, color, 0.7), 1));
}

void paintBars(QPainter& painter, const Fighter& fighter, const FighterState* state, QRectF bar, QRgb color) {
    const int health = state != nullptr ? state->health : fighter.health;
    if (fighter.skill) {
        const qreal thin = bar.height() * 0.3;
        const qreal mana = state != nullptr ? state->mana : 0;
        drawBar(painter, {bar.left(), bar.bottom() - thin * 0.5, bar.width(), thin}, mana / fighter.mana, kMana);
        bar.translate(0, -thin * 0.75);
    }
    drawBar(painter, bar, static_cast<qreal>(health) / fighter.health, color, shortNumber(health));
}

/// Small pictures with the turns that are left, each one `way` from the last.
void paintEffects(QPainter& painter, const FighterState* state, QRectF corner, QPointF way) {
    if (state == nullptr) return;
    for (const ActiveEffect& effect : state->effects) {
        drawArt(painter, effectArt(effect.type), corner);
        drawFloatingText(painter, corner.center() + QPointF(0.26, 0.3) * corner.width(), QString::number(effect.turns),
                         corner.width() * 0.6, Qt::white);
        corner.translate(way * corner.width());
    }
}

void drawEnemyCard(QPainter& painter, const Enemy& enemy, const FighterState* state, const QRectF& card,
                   const Skin& skin) {
    paintFighterCard(painter, enemy, card);
    const qreal unit = card.height();
    const bool roomy = card.width() > unit * 1.9;
    const QRectF face =
        squareAt({roomy ? card.left() + unit * 0.52 : card.center().x(), card.center().y()}, unit * 0.96);
    drawArt(painter, skin.faceArt(enemy, false), face);
    skin.drawToken(painter, Token::tile(enemy.color),
                   squareAt(card.topLeft() + QPointF(0.17, 0.17) * unit, unit * 0.4));

    const qreal left = roomy ? face.right() + unit * 0.04 : card.left() + unit * 0.1;
    const qreal right = card.right() - unit * 0.12;
    paintBars(painter, enemy, state, {left, card.top() + unit * (roomy ? 0.56 : 0.66), right - left, unit * 0.29},
              kEnemyHealth);
    if (unit < kSmallestNamedCard) return;

    // The counter moves onto the face where the name needs the room.
    const bool wide = card.width() > unit * 2.6;
    const QPointF counter = roomy && !wide ? face.bottomLeft() + QPointF(0.16, -0.16) * unit
                                           : QPointF(right - unit * 0.14, card.top() + unit * 0.28);
    const int countdown = state != nullptr ? state->countdown : enemy.turns;
    drawPill(painter, counter, QString::number(countdown), unit * 0.22,
             countdown <= 1 ? QColor(0xff6b74) : faded(Qt::white, 0.5));
    if (roomy)
        drawFittedLabel(painter, {left, card.top() + unit * 0.04, right - left - (wide ? unit * 0.36 : 0), unit * 0.48},
                        QString::fromStdString(enemy.name), sizedFont(unit * 0.27, QFont::DemiBold), Qt::white);
    paintEffects(painter, state, squareAt(face.bottomRight() - QPointF(0.14, 0.16) * unit, unit * 0.38), {-0.85, 0});
}

void drawHeroCard(QPainter& painter, const Hero& hero, const FighterState* state, const QRectF& card,
                  const Skin& skin) {
    paintFighterCard(painter, hero, card);
    const qreal unit = card.height();
    drawArt(painter, skin.faceArt(hero, true), squareAt({card.center().x(), card.top() + unit * 0.33}, unit * 0.6));
    skin.drawToken(painter, Token::tile(hero.color),
                   squareAt(card.topLeft() + QPointF(0.14, 0.14) * unit, unit * 0.26));
    const QRectF inner = inset(card, unit * 0.07);
    if (unit > kSmallestNamedCard * 1.5) {
        const QString name = QString::fromStdString(hero.name);
        const QFont font = fittedFont(name, sizedFont(unit * 0.15, QFont::Bold), card.width() - 4);
        drawFloatingText(painter, {card.center().x(), card.top() + unit * (hero.skill ? 0.62 : 0.66)},
                         QFontMetricsF(font).elidedText(name, Qt::ElideRight, card.width()), font.pixelSize(),
                         Qt::white);
    }
    paintBars(painter, hero, state, {inner.left(), card.top() + unit * 0.76, inner.width(), unit * 0.17}, kHeroHealth);
    paintEffects(painter, state, squareAt(card.topRight() + QPointF(-0.14, 0.14) * unit, unit * 0.26),
                 {0, state != nullptr && state->effects.size() > 2 ? 0.55 : 0.95});
}

/// Cards are mostly text and curves, and would take half of a frame if they were drawn each time.
void paintCachedCard(QPainter& painter, const Fighter& fighter, const FighterState* state, const QRectF& card,
                     QString key, const std::function<void(QPainter&)>& draw) {
    QTextStream words(&key);
    words << ' ' << fighter.color << ' ' << fighter.health << ' ' << (fighter.skill ? fighter.mana : 0);
    if (state != nullptr) {
        words << ' ' << state->health << ' ' << state->mana << ' ' << state->countdown;
        for (const ActiveEffect& effect : state->effects)
            words << ' ' << static_cast<int>(effect.type) << ' ' << effect.amount << ' ' << effect.turns;
    }
    words << ':' << QString::fromStdString(fighter.name);
    const PainterScope scope(painter);
    if (state != nullptr && state->health <= 0) painter.setOpacity(painter.opacity() * kDeadOpacity);
    drawCached(painter, key, inset(card, -4), draw);
}

const FighterState* stateAt(const std::vector<FighterState>* states, int index) {
    return states != nullptr && index < static_cast<int>(states->size()) ? &(*states)[index] : nullptr;
}

}  // namespace

void paintLanes(QPainter& painter, const SceneLayout& layout, const Theme& theme) {
    const QRectF field = inset(layout.laneRect(Line::Far) | layout.laneRect(Line::Near), -layout.cell * 0.09);
    drawCard(painter, field, layout.cell * 0.2, theme.frame, QPen(faded(theme.rim, 0.6), 1));
    for (const Line line : {Line::Near, Line::Middle, Line::Far}) {
        const QRectF lane = layout.laneRect(line);
        for (int column = 0; column < layout.columns; ++column) {
            const QRectF slot(lane.left() + column * layout.cell, lane.top(), layout.cell, lane.height());
            drawCard(painter, inset(slot, layout.cell * 0.025), layout.cell * 0.12,
                     faded(theme.cell, 0.62 - 0.14 * static_cast<int>(line)));
        }
    }
}

void paintEnemy(QPainter& painter, const Enemy& enemy, const FighterState* state, const QRectF& card,
                const Skin& skin) {
    paintCachedCard(painter, enemy, state, card, skin.faceArt(enemy, false) + "#enemy" + QString::number(enemy.turns),
                    [&](QPainter& inner) { drawEnemyCard(inner, enemy, state, card, skin); });
}

void paintHero(QPainter& painter, const Hero& hero, const FighterState* state, const QRectF& card, const Skin& skin) {
    paintCachedCard(painter, hero, state, card, skin.faceArt(hero, true) + "#hero",
                    [&](QPainter& inner) { drawHeroCard(inner, hero, state, card, skin); });
}

void paintFighters(QPainter& painter, int wave, const BattleState* state, int heroSlots, const SceneLayout& layout,
                   const Skin& skin) {
    const Battle& battle = skin.level().battle;
    if (wave >= 0 && wave < static_cast<int>(battle.waves.size())) {
        const Wave& shown = battle.waves[wave];
        for (int index = 0; index < static_cast<int>(shown.enemies.size()); ++index)
            paintEnemy(painter, shown.enemies[index], stateAt(state != nullptr ? &state->enemies : nullptr, index),
                       layout.enemyRect(shown, index), skin);
    }
    for (int index = 0; index < static_cast<int>(battle.heroes.size()); ++index)
        paintHero(painter, battle.heroes[index], stateAt(state != nullptr ? &state->heroes : nullptr, index),
                  layout.heroRect(index, heroSlots), skin);
}

}  // namespace mw
