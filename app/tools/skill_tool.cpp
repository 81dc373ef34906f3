#include "app/tools/skill_tool.h"

#include <QPainterPath>

#include "app/render/battle_words.h"
#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/tools/play_tool.h"

namespace mw {
namespace {

constexpr QRgb kAimColor = 0xffd93b;

Skill::Aim aimOf(const Scene& scene, int hero) {
    const std::optional<Skill>& skill = scene.level().battle.heroes[hero].skill;
    return skill ? skill->aim() : Skill::Aim::Nobody;
}

bool isTarget(const Scene& scene, int hero, std::optional<Strike::Who> who) {
    const std::vector<Strike::Who> targets = skillTargets(scene, hero);
    return std::find(targets.begin(), targets.end(), who) != targets.end();
}

}  // namespace

std::vector<Strike::Who> skillTargets(const Scene& scene, int hero) {
    const Skill::Aim aim = aimOf(scene, hero);
    const auto allows = [&](int target) { return !scene.play()->game().refusal(Move::skill(hero, target)); };
    std::vector<Strike::Who> targets;
    if (aim == Skill::Aim::Nobody) {
        if (allows(0)) targets.push_back({true, hero});
        return targets;
    }
    for (int target = 0; target < std::max(limits::kHeroes, limits::kEnemies); ++target)
        if (allows(target)) targets.push_back({aim == Skill::Aim::Ally, target});
    return targets;
}

bool SkillTool::claims(const Scene& scene) const {
    if (scene.play() == nullptr || !hasCombat(scene.level().mode)) return false;
    const std::optional<Strike::Who> who = scene.fighterUnderPointer();
    return hero_ || (who && who->isHero);
}

void SkillTool::press(const Scene& scene) {
    if (hero_)
        finish(scene, scene.fighterUnderPointer());
    else
        begin(scene, scene.fighterUnderPointer()->index);
}

void SkillTool::release(const Scene& scene) {
    // A drag from the hero to its target does what two clicks do.
    if (!hero_ || scene.play() == nullptr) return;
    const std::optional<Strike::Who> who = scene.fighterUnderPointer();
    if (who != Strike::Who{true, *hero_} && isTarget(scene, *hero_, who)) finish(scene, who);
}

void SkillTool::pick(const Scene& scene, int index) {
    if (hero_)
        finish(scene, Strike::Who{aimOf(scene, *hero_) == Skill::Aim::Ally, index});
    else if (index < std::ssize(scene.level().battle.heroes))
        begin(scene, index);
}

void SkillTool::begin(const Scene& scene, int hero) {
    scene.play()->settle();
    const std::vector<Strike::Who> targets = skillTargets(scene, hero);
    const Battle& battle = scene.level().battle;
    if (targets.size() > 1) {
        hero_ = hero;
    } else if (scene.play()->game().refusal(Move::skill(hero, 0)) == Refusal::NoMana) {
        emit scene.workspace.notice(
            Tr::tr("%1 needs %2 more mana. Clear tiles of its colour.")
                .arg(fighterName(battle, 0, {true, hero}),
                     numberText(battle.heroes[hero].mana - scene.play()->shown().battle.heroes[hero].mana)));
    } else {
        const bool aims = !targets.empty() && aimOf(scene, hero) != Skill::Aim::Nobody;
        tryMove(scene, Move::skill(hero, aims ? targets.front().index : 0));
    }
}

void SkillTool::finish(const Scene& scene, std::optional<Strike::Who> target) {
    const int hero = *std::exchange(hero_, std::nullopt);
    if (isTarget(scene, hero, target)) tryMove(scene, Move::skill(hero, target->index));
}

bool SkillTool::cancel() {
    return std::exchange(hero_, std::nullopt).has_value();
}

void SkillTool::paintAim(QPainter& painter, const Scene& scene) const {
    if (!hero_ || scene.play() == nullptr) return;
    const qreal cell = scene.layout.cell;
    const QRectF board = scene.layout.boardRect();
    drawCard(painter, board, cell * 0.12, faded(darkTheme().backdrop, 0.72));
    const Skill& skill = *scene.level().battle.heroes[*hero_].skill;
    const std::optional<Strike::Who> pointed = scene.fighterUnderPointer();
    if (isTarget(scene, *hero_, pointed) && pointed != Strike::Who{true, *hero_}) {
        const QRectF from = scene.fighterRect({true, *hero_});
        const QRectF to = scene.fighterRect(*pointed);
        QPainterPath way({from.center().x(), from.top()});
        const QPointF end(to.center().x(), pointed->isHero ? to.top() : to.bottom());
        const qreal bend = pointed->isHero ? from.top() - cell : board.center().y();
        way.cubicTo({from.center().x(), bend}, {end.x(), bend}, end);
        painter.strokePath(way, roundPen(kAimColor, 3, Qt::DotLine));
    }
    drawPill(painter, board.center(), Tr::tr("Choose a target for %1").arg(skillName(skill)), 14, kAimColor);
    for (const Strike::Who who : skillTargets(scene, *hero_)) {
        const QRectF card = inset(scene.fighterRect(who), -1);
        drawCard(painter, card, cell * 0.16, faded(kAimColor, who == pointed ? 0.25 : 0),
                 QPen(QColor(kAimColor), who == pointed ? 3.5 : 2));
        drawPill(painter, {card.center().x(), card.top()}, QString::number(who.index + 1), 10, kAimColor);
    }
}

Qt::CursorShape SkillTool::cursor(const Scene& scene) const {
    const std::optional<Strike::Who> who = scene.fighterUnderPointer();
    if (scene.play() == nullptr || !who) return Qt::ArrowCursor;
    return (hero_ ? isTarget(scene, *hero_, who) : who->isHero && !skillTargets(scene, who->index).empty())
               ? Qt::PointingHandCursor
               : Qt::ArrowCursor;
}

QString SkillTool::hint(const Scene& /*scene*/) const {
    return hero_ ? Tr::tr("Click a target, or press Alt and its number · Escape cancels")
                 : Tr::tr("Click a hero with full mana to use its skill (Alt+1 to Alt+5) · It costs no move");
}

}  // namespace mw
