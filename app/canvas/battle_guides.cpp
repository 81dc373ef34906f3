#include "app/canvas/battle_guides.h"

#include "app/render/art.h"
#include "app/render/battle_words.h"
#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/tools/skill_tool.h"
#include "core/modes/battle/targets.h"

namespace mw {
namespace {

constexpr QRgb kManaColor = 0x4fb4ff;

bool battleRests(const Scene& scene) {
    return hasCombat(scene.level().mode) && scene.play() != nullptr && scene.play()->atRest();
}

const FighterState& stateOf(const Scene& scene, Strike::Who who) {
    const BattleState& battle = scene.play()->shown().battle;
    return (who.isHero ? battle.heroes : battle.enemies)[who.index];
}

struct Detail {
    QString text;
    QString art;
    bool strong = false;
};

std::vector<Detail> detailsOf(const Scene& scene, Strike::Who who) {
    const Fighter fighter = fighterIn(scene.level().battle, scene.play()->shown().battle, who);
    const FighterState& state = stateOf(scene, who);
    std::vector<Detail> details{{fighterName(scene.level().battle, scene.waveIndex(), who), {}, true},
                                {Tr::tr("Health %1 of %2 · Attack %3 · Defence %4")
                                     .arg(numberText(state.health), numberText(fighter.health),
                                          numberText(fighter.attack), numberText(fighter.defense))}};
    if (!who.isHero && state.health > 0)
        details.push_back({counted(state.countdown, Tr::tr("Attacks in %1 move"), Tr::tr("Attacks in %1 moves"))});
    for (const ActiveEffect& effect : state.effects)
        details.push_back({Tr::tr("%1, %2").arg(lastingText(effect.type, effect.amount),
                                                counted(effect.turns, Tr::tr("%1 turn left"), Tr::tr("%1 turns left"))),
                           effectArt(effect.type)});
    if (!fighter.skill) return details;
    details.push_back(
        {Tr::tr("%1 · %2 of %3 mana").arg(skillName(*fighter.skill), numberText(state.mana), numberText(fighter.mana)),
         "effects/mana", true});
    for (const QString& line : skillLines(*fighter.skill, who.isHero)) details.push_back({line});
    return details;
}

}  // namespace

void paintOpenColumns(QPainter& painter, const Scene& scene) {
    if (scene.play() != nullptr || scene.wave() == nullptr || scene.wave()->enemies.empty()) return;
    const qreal cell = scene.layout.cell;
    const QRectF lanes = scene.layout.laneRect(Line::Far) | scene.layout.laneRect(Line::Near);
    for (const int column : openColumns(*scene.wave(), scene.layout.columns)) {
        const QRectF strip = inset({lanes.left() + column * cell, lanes.top(), cell, lanes.height()}, cell * 0.05);
        drawCard(painter, strip, cell * 0.12, faded(kManaColor, 0.1), QPen(faded(kManaColor, 0.45), 1, Qt::DashLine));
        drawArt(painter, "effects/mana", squareAt(strip.center() - QPointF(0, cell * 0.3), cell * 0.42));
        if (cell < 34) continue;
        const QRectF line(strip.left(), strip.center().y(), strip.width(), cell * 0.26);
        drawLabel(painter, line, Tr::tr("Open"), sizedFont(cell * 0.22, QFont::DemiBold), 0xbfe2ff, Qt::AlignHCenter);
        drawLabel(painter, line.translated(0, line.height()), Tr::tr("2× mana"), sizedFont(cell * 0.18), 0x8fc4ee,
                  Qt::AlignHCenter);
    }
}

void paintReadySkills(QPainter& painter, const Scene& scene) {
    if (!battleRests(scene) || scene.play()->shown().status != Status::Playing) return;
    const std::vector<Hero>& heroes = scene.level().battle.heroes;
    for (int index = 0; index < std::ssize(heroes); ++index) {
        const Hero& hero = heroes[index];
        if (skillTargets(scene, index).empty()) continue;
        const QRectF card = scene.fighterRect({true, index});
        const qreal radius = card.width() * 0.17;
        drawCard(painter, inset(card, -1), radius, Qt::NoBrush, QPen(faded(kManaColor, 0.35), 6));
        drawCard(painter, card, radius, Qt::NoBrush, QPen(QColor(0xbfe2ff), 2));
        const QString name = skillName(*hero.skill);
        const QFont font =
            fittedFont(name, sizedFont(std::clamp(card.width() * 0.14, 9.0, 13.0), QFont::DemiBold), card.width() - 6);
        drawPill(painter, {card.center().x(), card.top() - font.pixelSize() * 0.4},
                 QFontMetricsF(font).elidedText(name, Qt::ElideRight, card.width()), font.pixelSize(), kManaColor);
    }
}

void paintFighterDetails(QPainter& painter, const Scene& scene) {
    constexpr qreal kLine = 19;
    constexpr qreal kPadding = 10;
    const std::optional<Strike::Who> who = battleRests(scene) ? scene.fighterUnderPointer() : std::nullopt;
    // A battle that has not begun, for want of enemies in any wave, has no state for them.
    if (!who || (!who->isHero && who->index >= std::ssize(scene.play()->shown().battle.enemies))) return;
    const std::vector<Detail> details = detailsOf(scene, *who);
    const auto fontOf = [](const Detail& detail) {
        return sizedFont(12, detail.strong ? QFont::DemiBold : QFont::Normal);
    };
    const auto indentOf = [](const Detail& detail) { return detail.art.isEmpty() ? 0 : kLine; };
    qreal across = 0;
    for (const Detail& detail : details)
        across = std::max(across, QFontMetricsF(fontOf(detail)).horizontalAdvance(detail.text) + indentOf(detail));
    const QRectF view = painter.clipBoundingRect();
    QRectF box(0, 0, std::min(across + 2 * kPadding, view.width() - 8), std::ssize(details) * kLine + kPadding);
    // Over the board, where it hides no other fighter.
    const QRectF board = scene.layout.boardRect();
    const qreal left = scene.fighterRect(*who).center().x() - box.width() / 2;
    box.moveTo(std::max(4.0, std::min(left, view.right() - box.width() - 4)),
               who->isHero ? board.bottom() - box.height() - 4 : board.top() + 4);
    const Theme& theme = currentTheme();
    drawCard(painter, box, 8, theme.raised, QPen(theme.border, 1));
    QRectF line(box.left() + kPadding, box.top() + kPadding / 2, box.width() - 2 * kPadding, kLine);
    for (const Detail& detail : details) {
        if (!detail.art.isEmpty()) drawArt(painter, detail.art, squareAt({line.left() + 7, line.center().y()}, 15));
        drawLabel(painter, line.adjusted(indentOf(detail), 0, 0, 0), detail.text, fontOf(detail),
                  detail.strong || !detail.art.isEmpty() ? theme.text : theme.muted);
        line.translate(0, kLine);
    }
}

}  // namespace mw
