#include "app/canvas/strike_painter.h"

#include <map>

#include "app/canvas/step_painter.h"
#include "app/render/art.h"
#include "app/render/battle_painter.h"
#include "app/render/battle_words.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"

namespace mw {
namespace {

constexpr qreal kImpact = 0.55;  // The share of a step after which its blows have landed.

void paintFreeHeroSlot(QPainter& painter, const Scene& scene) {
    const int heroes = static_cast<int>(scene.level().battle.heroes.size());
    if (heroes == scene.heroSlots()) return;
    const QRectF slot = scene.fighterRect({true, heroes});
    drawCard(painter, slot, slot.width() * 0.16, Qt::NoBrush, QPen(currentTheme().disabled, 1.5, Qt::DashLine));
    drawLabel(painter, slot, Tr::tr("+ Hero"), sizedFont(slot.height() * 0.17), currentTheme().muted, Qt::AlignHCenter);
}

void paintFlight(QPainter& painter, const Scene& scene, const Strike& strike, qreal share) {
    if (!strike.tile && !strike.source) return;
    const bool isForBoard = strike.type == EffectType::Place;
    const QPointF from = strike.tile ? scene.layout.center(*strike.tile) : scene.fighterRect(*strike.source).center();
    QPointF to = strike.target ? scene.fighterRect(*strike.target).center()
                 : isForBoard  ? scene.layout.boardRect().center()
                               : QPointF(from.x(), scene.layout.laneRect(Line::Far).top());
    if (strike.tile) to.setX(from.x());
    const QLineF way(from, to);
    const QPointF at = way.pointAt(share * share);
    const qreal side = scene.layout.cell * 0.62;
    painter.setPen(roundPen(faded(tileColor(strike.color), 0.3), side * 0.4));
    painter.drawLine(way.pointAt(share * share * 0.7), at);
    if (strike.tile)
        scene.document.skin().drawToken(painter, Token::tile(strike.color), squareAt(at, side));
    else
        drawArt(painter, effectArt(strike.type), squareAt(at, side));
}

void paintTotals(QPainter& painter, const Scene& scene, const Step& step, qreal share) {
    struct Total {
        qint64 health = 0;
        int advantage = 0;
        QString lasting;
    };
    std::map<std::pair<bool, int>, Total> totals;
    for (const Strike& strike : step.strikes) {
        if (!strike.target) continue;
        Total& total = totals[{strike.target->isHero, strike.target->index}];
        // The colour wheel's mark is shown only if it holds for every blow.
        if (healthChange(strike, step.kind) != 0)
            total.advantage = total.health == 0 || total.advantage == strike.advantage ? strike.advantage : 0;
        total.health += healthChange(strike, step.kind);
        if (const QString text = strikeText(strike, step.kind); !text.isEmpty()) total.lasting = text;
    }
    for (const auto& [who, total] : totals) {
        const QRectF card = scene.fighterRect({who.first, who.second});
        drawCard(painter, card, scene.layout.cell * 0.14, faded(Qt::white, 0.5 * (1 - share)));
        if (!total.lasting.isEmpty())
            drawFloatingText(painter, card.center() + QPointF(0, scene.layout.cell * 0.14), total.lasting,
                             scene.layout.cell * (who.first ? 0.18 : 0.24), 0xbfe2ff);
        if (total.health == 0) continue;
        const QString text = healthChangeText(total.health, total.advantage);
        drawFloatingText(painter, card.center() - QPointF(0, scene.layout.cell * 0.3 * share), text,
                         scene.layout.cell * 0.4,
                         total.health > 0      ? 0x7dffb0
                         : total.advantage > 0 ? 0xffd93b
                                               : 0xffffff);
    }
}

void paintNewPhases(QPainter& painter, const Scene& scene) {
    const PlaySession& play = *scene.play();
    const std::vector<FighterState>& enemies = play.step().after.battle.enemies;
    for (int index = 0; index < std::ssize(enemies); ++index) {
        if (enemies[index].phase == play.before().battle.enemies[index].phase) continue;
        const QRectF card = scene.fighterRect({false, index});
        const qreal flash =
            play.progress() < kImpact ? play.progress() / kImpact : 1 - phase(play.progress(), kImpact, 1);
        drawCard(painter, card, scene.layout.cell * 0.18, faded(Qt::white, 0.7 * flash));
        drawPill(painter, {card.center().x(), card.bottom() + 12}, Tr::tr("Phase %1").arg(enemies[index].phase + 1), 14,
                 0xf2c14e);
    }
}

}  // namespace

void paintBattle(QPainter& painter, const Scene& scene) {
    const PainterScope scope(painter);
    const Skin skin = scene.document.skin();
    const PlaySession* play = scene.play();
    if (play == nullptr) {
        paintFighters(painter, scene.waveIndex(), nullptr, scene.heroSlots(), scene.layout, skin);
        paintFreeHeroSlot(painter, scene);
        if (const std::optional<Strike::Who> who = scene.document.view().fighter)
            drawCard(painter, inset(scene.fighterRect(*who), -1.5), scene.layout.cell * 0.17, Qt::NoBrush,
                     QPen(who->isHero ? currentTheme().text : Qt::white, 2.5));
        return;
    }
    const bool landed = play->progress() >= kImpact;
    const BattleState& state = (landed ? play->shown() : play->before()).battle;
    if (play->progress() < 1 && play->step().kind == StepKind::Wave)
        painter.setOpacity(landed ? phase(play->progress(), kImpact, 1) : 1 - phase(play->progress(), 0, kImpact));
    paintFighters(painter, state.wave, &state, scene.heroSlots(), scene.layout, skin);
}

void paintStrikes(QPainter& painter, const Scene& scene) {
    const PlaySession& play = *scene.play();
    const Step& step = play.step();
    const PainterScope scope(painter);
    if (play.progress() >= kImpact)
        paintTotals(painter, scene, step, phase(play.progress(), kImpact, 1));
    else
        for (const Strike& strike : step.strikes) paintFlight(painter, scene, strike, play.progress() / kImpact);
    if (step.kind == StepKind::Phase) paintNewPhases(painter, scene);
    if (step.kind != StepKind::Skill || step.strikes.empty()) return;
    const Strike::Who user = *step.strikes.front().source;
    const Fighter fighter = fighterIn(scene.level().battle, step.after.battle, user);
    const QRectF card = scene.fighterRect(user);
    drawPill(painter, {card.center().x(), user.isHero ? card.top() - 14 : card.bottom() + 12},
             skillName(*fighter.skill), 14, tileColor(fighter.color));
}

}  // namespace mw
