#include "app/tools/battle_tool.h"

#include "app/render/battle_painter.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "core/edit/waves.h"

namespace mw {
namespace {

bool erasing(const Scene& scene) {
    return scene.brush().tool == "eraser";
}

bool onFreeHeroSlot(const Scene& scene) {
    const int heroes = static_cast<int>(scene.level().battle.heroes.size());
    return heroes < limits::kHeroes && scene.fighterRect({true, heroes}).contains(scene.point());
}

/// The brush's enemy on the pointer's line, as near to the pointer as it can stand.
std::optional<Enemy> enemyToPlace(const Scene& scene) {
    const std::optional<Line> line = scene.layout.laneAt(scene.point());
    const Wave wave = scene.wave() != nullptr ? *scene.wave() : Wave{};
    if (!line || erasing(scene) || wave.enemies.size() >= limits::kEnemies) return std::nullopt;
    Enemy enemy = scene.brush().enemy;
    enemy.line = *line;
    for (; enemy.width >= limits::kEnemyMinWidth; --enemy.width)
        for (enemy.column = scene.cell().column; enemy.covers(scene.cell().column); --enemy.column)
            if (canStand(wave, enemy, scene.layout.columns)) return enemy;
    return std::nullopt;
}

/// The lines have no top and bottom, so enemies mirror only left and right.
bool mirrorsEnemies(const Scene& scene) {
    const std::vector<Orientation> images = reflections(scene.brush().symmetry);
    return std::any_of(images.begin(), images.end(), [](const Orientation& image) { return image.leftRight; });
}

std::optional<int> twinUnderSymmetry(const Scene& scene, Strike::Who who) {
    return !who.isHero && mirrorsEnemies(scene) ? twinOf(*scene.wave(), who.index, scene.layout.columns) : std::nullopt;
}

/// With its mirror image, where that has room. Nothing if the enemy itself has none.
std::optional<Level> withEnemyPlaced(const Scene& scene, const Enemy& enemy) {
    const Level& before = scene.document.levelBeforeGesture();
    Level level = withEnemyAdded(before, scene.waveIndex(), enemy);
    if (level.battle == before.battle) return std::nullopt;
    if (!mirrorsEnemies(scene)) return level;
    return withEnemyAdded(std::move(level), scene.waveIndex(), mirrored(enemy, scene.layout.columns));
}

void eraseFighter(const Scene& scene, Strike::Who who) {
    Level level = withoutFighter(scene.level(), scene.waveIndex(), who);
    if (const std::optional<int> twin = twinUnderSymmetry(scene, who))
        level = withoutEnemy(std::move(level), scene.waveIndex(), *twin > who.index ? *twin - 1 : *twin);
    scene.document.edit(who.isHero ? Tr::tr("Remove hero") : Tr::tr("Remove enemy"), std::move(level));
}

void chooseFighter(const Scene& scene, Strike::Who who) {
    scene.document.changeView([who](DocumentView& view) { view.fighter = who; });
}

}  // namespace

Level withoutFighter(const Level& level, int wave, Strike::Who who) {
    return who.isHero ? withoutHero(level, who.index) : withoutEnemy(level, wave, who.index);
}

bool BattleTool::claims(const Scene& scene) const {
    return hasCombat(scene.level().mode) && scene.play() == nullptr &&
           (scene.layout.laneAt(scene.point()) || scene.fighterUnderPointer() || onFreeHeroSlot(scene));
}

BattleTool::Grip BattleTool::gripAt(const Scene& scene) {
    const std::optional<Strike::Who> who = scene.fighterUnderPointer();
    if (!who || who->isHero || erasing(scene)) return Grip::None;
    const QRectF card = scene.fighterRect(*who);
    const qreal edge = scene.layout.cell * 0.22;
    if (scene.point().x() < card.left() + edge) return Grip::LeftEdge;
    return scene.point().x() > card.right() - edge ? Grip::RightEdge : Grip::Body;
}

void BattleTool::press(const Scene& scene) {
    grip_ = gripAt(scene);
    startColumn_ = scene.cell().column;
    wave_ = scene.waveIndex();
    const std::optional<Strike::Who> who = scene.fighterUnderPointer();
    if (who && erasing(scene)) {
        eraseFighter(scene, *who);
    } else if (who) {
        chooseFighter(scene, *who);
        if (who->isHero) return;
        index_ = who->index;
        twin_ = twinUnderSymmetry(scene, *who);
        original_ = scene.wave()->enemies[index_];
        const QRectF lane = scene.layout.laneRect(original_.line);
        toLine_ = {0, scene.point().y() < lane.top() ? lane.center().y() - scene.point().y() : 0};
        if (scene.brush().tool == "picker")
            scene.workspace.changeBrush([this](Brush& brush) { brush.enemy = original_; });
        scene.document.beginGesture(grip_ == Grip::Body ? Tr::tr("Move enemy") : Tr::tr("Resize enemy"));
    } else if (onFreeHeroSlot(scene)) {
        scene.document.edit(Tr::tr("Add hero"), withHeroAdded(scene.level()));
        chooseFighter(scene, {true, static_cast<int>(scene.level().battle.heroes.size()) - 1});
    } else if (!erasing(scene)) {
        place(scene);
    }
}

void BattleTool::place(const Scene& scene) {
    const std::optional<Enemy> enemy = enemyToPlace(scene);
    if (!enemy) {
        emit scene.workspace.notice(Tr::tr("No room: a wave holds %1 enemies, each at least %2 columns wide.")
                                        .arg(limits::kEnemies)
                                        .arg(limits::kEnemyMinWidth));
        return;
    }
    grip_ = Grip::Placing;
    original_ = *enemy;
    scene.document.beginGesture(Tr::tr("Place enemy"));
    index_ = scene.wave() != nullptr ? static_cast<int>(scene.wave()->enemies.size()) : 0;
    scene.document.updateGesture(withEnemyPlaced(scene, *enemy).value_or(scene.level()));
    chooseFighter(scene, {false, index_});
}

void BattleTool::drag(const Scene& scene) {
    if (grip_ == Grip::None || !scene.document.inGesture() || scene.waveIndex() != wave_) return;
    const int column = std::clamp(scene.cell().column, 0, scene.layout.columns - 1);
    Enemy enemy = original_;
    if (grip_ == Grip::Body) {
        enemy.line = scene.layout.laneAt(scene.point() + toLine_).value_or(scene.wave()->enemies[index_].line);
        enemy.column =
            std::clamp(original_.column + column - startColumn_, 0, std::max(0, scene.layout.columns - enemy.width));
    } else if (grip_ != Grip::Placing || column != startColumn_) {
        const int fixed = grip_ == Grip::Placing     ? startColumn_
                          : grip_ == Grip::RightEdge ? original_.column
                                                     : original_.column + original_.width - 1;
        const bool rightward = grip_ == Grip::Placing ? column > fixed : grip_ == Grip::RightEdge;
        enemy.width = std::clamp((rightward ? column - fixed : fixed - column) + 1, limits::kEnemyMinWidth,
                                 limits::kEnemyMaxWidth);
        enemy.column = rightward ? fixed : fixed - enemy.width + 1;
    }
    if (grip_ == Grip::Placing)
        scene.document.updateGesture(withEnemyPlaced(scene, enemy).value_or(scene.level()));
    else
        scene.document.updateGesture(twin_ ? withTwinsChanged(scene.level(), wave_, index_, *twin_, enemy)
                                           : withEnemyChanged(scene.level(), wave_, index_, enemy));
}

void BattleTool::paint(QPainter& painter, const Scene& scene, bool pressed) const {
    if (pressed) return;
    if (const std::optional<Strike::Who> who = scene.fighterUnderPointer()) {
        const QRectF card = scene.fighterRect(*who);
        drawCard(painter, card, scene.layout.cell * 0.14, faded(erasing(scene) ? QColor(0xff4050) : Qt::white, 0.14));
        if (gripAt(scene) == Grip::None) return;
        for (const qreal x : {card.left(), card.right()})
            drawCard(painter, {x - 2.5, card.center().y() - card.height() * 0.22, 5, card.height() * 0.44}, 2.5,
                     Qt::white);
    } else if (const std::optional<Enemy> enemy = enemyToPlace(scene)) {
        painter.setOpacity(0.6);
        const std::optional<Level> placed = withEnemyPlaced(scene, *enemy);
        if (!placed) return;
        const Wave& wave = placed->battle.waves[scene.waveIndex()];
        const int first = scene.wave() != nullptr ? static_cast<int>(scene.wave()->enemies.size()) : 0;
        for (int index = first; index < std::ssize(wave.enemies); ++index)
            paintEnemy(painter, wave.enemies[index], nullptr, scene.layout.enemyRect(wave, index),
                       scene.document.skin());
    }
}

Qt::CursorShape BattleTool::cursor(const Scene& scene) const {
    const Grip grip = gripAt(scene);
    return grip == Grip::None ? Qt::PointingHandCursor : grip == Grip::Body ? Qt::SizeAllCursor : Qt::SizeHorCursor;
}

QString BattleTool::hint(const Scene& /*scene*/) const {
    return Tr::tr("Drag on a line to place an enemy · Drag its body to move it, or its edge to widen it");
}

}  // namespace mw
