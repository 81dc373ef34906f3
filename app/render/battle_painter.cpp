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
constexpr QRgb kShield = 0x8fe9fa;
constexpr QRgb kBossRim = 0xf2c14e;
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

/// Returns the health bar.
QRectF paintBars(QPainter& painter, const Fighter& fighter, const FighterState* state, QRectF bar, QRgb color) {
    const int health = state != nullptr ? state->health : fighter.health;
    if (fighter.skill) {
        const qreal thin = bar.height() * 0.3;
        const qreal mana = state != nullptr ? state->mana : 0;
        drawBar(painter, {bar.left(), bar.bottom() - thin * 0.5, bar.width(), thin}, mana / fighter.mana, kMana);
        bar.translate(0, -thin * 0.75);
    }
    drawBar(painter, bar, static_cast<qreal>(health) / fighter.health, color, shortNumber(health));
    if (state == nullptr) return bar;
    for (const ActiveEffect& effect : state->effects)
        if (effect.type == EffectType::Shield)
            drawCard(
                painter,
                {bar.topLeft(), QSizeF(bar.width() * std::min(1.0, static_cast<qreal>(effect.amount) / fighter.health),
                                       bar.height() * 0.24)},
                bar.height() * 0.12, QColor(kShield));
    return bar;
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

/// A notch where each phase that is still to come begins.
void paintPhaseMarks(QPainter& painter, const Enemy& enemy, const FighterState* state, const QRectF& bar) {
    for (int phase = state != nullptr ? state->phase : 0; phase < std::ssize(enemy.phases); ++phase) {
        const qreal x = bar.left() + bar.width() * enemy.phases[phase].below / 100;
        const qreal half = bar.height() * 0.24;
        painter.setPen(QPen(QColor(0x1a1e34), 1));
        painter.setBrush(QColor(kBossRim));
        painter.drawPolygon(
            QPolygonF({{x - half, bar.top() - half}, {x + half, bar.top() - half}, {x, bar.top() + half * 0.7}}));
    }
}

void paintCountdown(QPainter& painter, const Enemy& enemy, const FighterState* state, QPointF center, qreal pixels) {
    const int countdown = state != nullptr ? state->countdown : enemy.turns;
    drawPill(painter, center, QString::number(countdown), pixels,
             countdown <= 1 ? QColor(0xff6b74) : faded(Qt::white, 0.5));
}

/// Two lines tall, with a large face in a glow of its colour.
void drawBossCard(QPainter& painter, const Enemy& enemy, const FighterState* state, const QRectF& card,
                  const Skin& skin) {
    const qreal unit = card.height() / 2;
    const bool roomy = card.width() > unit * 3.6;
    const QRectF face = roomy ? squareAt({card.left() + unit * 1.04, card.center().y()}, unit * 1.9)
                              : squareAt({card.center().x(), card.top() + unit * 0.72}, unit * 1.35);
    QRadialGradient glow(face.center(), unit * 2.2);
    glow.setColorAt(0, blended(0x232945, tileColor(enemy.color), 0.62));
    glow.setColorAt(1, blended(0x14172a, tileColor(enemy.color), 0.1));
    drawCard(painter, card, unit * 0.2, glow, QPen(QColor(kBossRim), std::max(1.5, unit * 0.04)));
    drawArt(painter, skin.faceArt(enemy, false), face);
    skin.drawToken(painter, Token::tile(enemy.color),
                   squareAt(card.topLeft() + QPointF(0.24, 0.24) * unit, unit * 0.42));

    const qreal left = roomy ? face.right() + unit * 0.08 : card.left() + unit * 0.14;
    const qreal width = card.right() - unit * 0.16 - left;
    const QRectF bar =
        paintBars(painter, enemy, state, {left, card.top() + unit * 1.5, width, unit * 0.34}, kEnemyHealth);
    paintPhaseMarks(painter, enemy, state, bar);
    if (unit < kSmallestNamedCard * 0.8) return;
    paintCountdown(painter, enemy, state, card.topRight() + QPointF(-0.28, 0.28) * unit, unit * 0.24);
    const QString name = QString::fromStdString(enemy.name);
    if (roomy) {
        const QString rank =
            enemy.phases.empty()
                ? Tr::tr("Boss")
                : Tr::tr("Phase %1 of %2").arg(state != nullptr ? state->phase + 1 : 1).arg(enemy.phases.size() + 1);
        drawFittedLabel(painter, {left, card.top() + unit * 0.14, width - unit * 0.36, unit * 0.3}, rank,
                        sizedFont(unit * 0.22, QFont::DemiBold), kBossRim);
        drawFittedLabel(painter, {left, card.top() + unit * 0.46, width, unit * 0.48}, name,
                        sizedFont(unit * 0.36, QFont::Bold), Qt::white);
    } else {
        const QFont font = fittedFont(name, sizedFont(unit * 0.26, QFont::Bold), width);
        drawFloatingText(painter, {card.center().x(), card.top() + unit * 1.2},
                         QFontMetricsF(font).elidedText(name, Qt::ElideRight, width), font.pixelSize(), Qt::white);
    }
    paintEffects(painter, state, squareAt({left + unit * 0.17, card.top() + unit * (roomy ? 1.1 : 0.8)}, unit * 0.36),
                 {1, 0});
}

void drawEnemyCard(QPainter& painter, const Enemy& enemy, const FighterState* state, const QRectF& card,
                   const Skin& skin) {
    paintFighterCard(painter, enemy, card);
    if (isBoss(enemy)) drawCard(painter, card, card.height() * 0.16, Qt::NoBrush, QPen(QColor(kBossRim), 1.5));
    const qreal unit = card.height();
    const bool roomy = card.width() > unit * 1.9;
    const QRectF face =
        squareAt({roomy ? card.left() + unit * 0.52 : card.center().x(), card.center().y()}, unit * 0.96);
    drawArt(painter, skin.faceArt(enemy, false), face);
    skin.drawToken(painter, Token::tile(enemy.color),
                   squareAt(card.topLeft() + QPointF(0.17, 0.17) * unit, unit * 0.4));

    const qreal left = roomy ? face.right() + unit * 0.04 : card.left() + unit * 0.1;
    const qreal right = card.right() - unit * 0.12;
    const QRectF bar =
        paintBars(painter, enemy, state, {left, card.top() + unit * (roomy ? 0.56 : 0.66), right - left, unit * 0.29},
                  kEnemyHealth);
    paintPhaseMarks(painter, enemy, state, bar);
    if (unit < kSmallestNamedCard) return;

    // The counter moves onto the face where the name needs the room.
    const bool wide = card.width() > unit * 2.6;
    const QPointF counter = roomy && !wide ? face.bottomLeft() + QPointF(0.16, -0.16) * unit
                                           : QPointF(right - unit * 0.14, card.top() + unit * 0.28);
    paintCountdown(painter, enemy, state, counter, unit * 0.22);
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
        words << ' ' << state->health << ' ' << state->mana << ' ' << state->countdown << ' ' << state->phase;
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
    const Enemy now = inPhase(enemy, state != nullptr ? state->phase : 0);
    QString key = skin.faceArt(now, false) + (isBoss(now) ? "#boss" : "#enemy") + QString::number(now.turns);
    for (const Phase& phase : now.phases) key += '/' + QString::number(phase.below);
    const bool isTall = isBoss(now) && card.height() > 1.4 * card.width() / now.width;
    paintCachedCard(painter, now, state, card, key,
                    [&](QPainter& inner) { (isTall ? drawBossCard : drawEnemyCard)(inner, now, state, card, skin); });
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
