#include "app/panels/battle/fighter_swatches.h"

#include <QMenu>

#include "app/render/art.h"
#include "app/render/battle_words.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/tools/hero_tool.h"
#include "app/widgets/icons.h"
#include "core/model/pack.h"

namespace mw {
namespace {

enum class Origin : std::uint8_t { Pack, Kept, BuiltIn };

Swatch fighterSwatch(Workspace& workspace, KeptFighters& kept, const Fighter& fighter, bool isHero, Origin origin) {
    const QString name = QString::fromStdString(fighter.name);
    QStringList lines{origin == Origin::Pack   ? Tr::tr("%1, from the pack").arg(name)
                      : origin == Origin::Kept ? Tr::tr("%1, your template").arg(name)
                                               : name,
                      Tr::tr("Health %1 · Attack %2 · Defence %3")
                          .arg(numberText(fighter.health), numberText(fighter.attack), numberText(fighter.defense))};
    if (fighter.skill) lines << skillName(*fighter.skill) << skillLines(*fighter.skill, isHero);
    Swatch swatch{.id = (origin == Origin::Pack   ? "pack."
                         : origin == Origin::Kept ? "kept."
                                                  : "") +
                        name.toLower(),
                  .name = lines.join('\n')};
    swatch.draw = [fighter, isHero, origin](QPainter& painter, const QRectF& square, const Skin& skin) {
        drawArt(painter, skin.faceArt(fighter, isHero), square);
        skin.drawToken(painter, Token::tile(fighter.color), squareAt(square.topLeft() + QPointF(3, 3), 13));
        if (origin == Origin::BuiltIn) return;
        const QRectF badge = squareAt(square.bottomRight() - QPointF(4, 4), 14);
        drawCard(painter, badge, 7, currentTheme().accent);
        themedIcon(origin == Origin::Pack ? "pack" : "stamp", &Theme::onAccent)
            .paint(&painter, inset(badge, 2).toRect());
    };
    if (origin == Origin::Kept)
        swatch.showMenu = [&workspace, &kept, key = fighter.name, isHero](QPoint at) {
            QMenu menu;
            const QAction* remove = menu.addAction(themedIcon("trash"), Tr::tr("Delete Template"));
            if (menu.exec(at) != remove) return;
            kept.drop(key, isHero);
            emit workspace.changed(Aspect::Brush);
        };
    return swatch;
}

}  // namespace

std::vector<Swatch> enemySwatches(Workspace& workspace, KeptFighters& kept) {
    const Level& level = workspace.current()->level();
    std::vector<Swatch> swatches;
    if (!hasCombat(level.mode)) return swatches;
    const auto add = [&](const Enemy& enemy, Origin origin) {
        Swatch& swatch = swatches.emplace_back(fighterSwatch(workspace, kept, enemy, false, origin));
        swatch.choose = [&workspace, enemy] { workspace.chooseEnemy(enemy); };
        swatch.isChosen = [enemy](const Brush& brush) { return brush.enemy == enemy; };
    };
    if (level.pack)
        for (const Enemy& enemy : level.pack->enemyTemplates) add(enemy, Origin::Pack);
    for (const Enemy& enemy : kept.enemies()) add(enemy, Origin::Kept);
    for (int variety = 0; variety < kStarterEnemies; ++variety) add(starterEnemy(variety), Origin::BuiltIn);
    return swatches;
}

std::vector<Swatch> heroSwatches(Workspace& workspace, KeptFighters& kept) {
    const Level& level = workspace.current()->level();
    std::vector<Swatch> swatches;
    if (!hasCombat(level.mode)) return swatches;
    const auto add = [&](const Hero& hero, Origin origin) {
        Swatch& swatch = swatches.emplace_back(fighterSwatch(workspace, kept, hero, true, origin));
        swatch.choose = [&workspace, hero] {
            workspace.current()->stopPlay();
            workspace.changeBrush([&](Brush& brush) {
                brush.hero = hero;
                brush.tool = HeroTool::kName;
            });
        };
        swatch.isChosen = [hero](const Brush& brush) { return brush.tool == HeroTool::kName && brush.hero == hero; };
    };
    if (level.pack)
        for (const Hero& hero : level.pack->heroTemplates) add(hero, Origin::Pack);
    for (const Hero& hero : kept.heroes()) add(hero, Origin::Kept);
    for (int color = 1; color <= limits::kColors; ++color) add(starterHero(color), Origin::BuiltIn);
    return swatches;
}

}  // namespace mw
