#include "app/tools/hero_tool.h"

#include "app/render/battle_painter.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"

namespace mw {
namespace {

std::optional<int> teamPlaceAt(const Scene& scene) {
    for (int place = 0; place < scene.heroSlots(); ++place)
        if (scene.fighterRect({true, place}).contains(scene.point())) return place;
    return std::nullopt;
}

}  // namespace

bool HeroTool::claims(const Scene& scene) const {
    return scene.brush().tool == kName && scene.play() == nullptr && hasCombat(scene.level().mode);
}

void HeroTool::press(const Scene& scene) {
    if (const std::optional<int> place = teamPlaceAt(scene)) {
        Level level = scene.level();
        std::vector<Hero>& team = level.battle.heroes;
        const bool joins = *place == std::ssize(team);
        (joins ? team.emplace_back() : team[*place]) = scene.brush().hero;
        scene.document.edit(joins ? Tr::tr("Add hero") : Tr::tr("Replace hero"), std::move(level));
        scene.document.changeView([&](DocumentView& view) { view.fighter = {true, *place}; });
    }
    // Otherwise the next click on a hero, meant to open its form, would replace it.
    cancel();
}

bool HeroTool::cancel() {
    if (workspace_.brush().tool != kName) return false;
    workspace_.changeBrush([](Brush& brush) { brush.tool = "brush"; });
    return true;
}

void HeroTool::paint(QPainter& painter, const Scene& scene, bool /*pressed*/) const {
    if (!claims(scene)) return;
    if (const std::optional<int> place = teamPlaceAt(scene))
        paintHero(painter, scene.brush().hero, nullptr, scene.fighterRect({true, *place}), scene.document.skin());
    for (int place = 0; place < scene.heroSlots(); ++place)
        drawCard(painter, inset(scene.fighterRect({true, place}), -1.5), scene.layout.cell * 0.22, Qt::NoBrush,
                 QPen(currentTheme().warning, 2, Qt::DashLine));
    drawPill(painter, {scene.layout.boardRect().center().x(), scene.layout.boardRect().bottom()},
             Tr::tr("Click a place in the team"), 13, currentTheme().warning);
}

Qt::CursorShape HeroTool::cursor(const Scene& scene) const {
    return teamPlaceAt(scene) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

QString HeroTool::hint(const Scene& /*scene*/) const {
    return Tr::tr("Click a free place to add this hero, or a hero to replace it · Escape cancels");
}

}  // namespace mw
