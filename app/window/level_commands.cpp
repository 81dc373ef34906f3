#include "app/panels/sections.h"
#include "app/panels/wave_bar.h"
#include "app/render/tr.h"
#include "app/window/edit_dialogs.h"
#include "app/window/features.h"
#include "app/window/new_level.h"
#include "core/edit/convert.h"
#include "core/edit/waves.h"

namespace mw {
namespace {

/// The rows and columns that a command is about: the selection's, or the cursor's.
Bounds chosenBounds(const Document& document) {
    return boundsOf(document.selection().empty() ? Region{document.view().cursor} : document.selection());
}

void addRowCommands(MainWindow& window) {
    const auto add = [&](const char* id, const QString& text, const Condition& possible,
                         const std::function<Level(const Level&, Bounds)>& change) {
        window.commands().add({id, text, "level/rows", {}, {}, possible}, [text, change](Document& it) {
            it.editAndSelect(text, change(it.level(), chosenBounds(it)), {});
        });
    };
    const Condition low = [](const Document& it) { return it.level().board.height() < limits::kSide; };
    const Condition narrow = [](const Document& it) { return it.level().board.width() < limits::kSide; };
    add("level.rowAbove", Tr::tr("Insert Row Above"), low,
        [](const Level& level, Bounds at) { return withRowInserted(level, at.corner.row); });
    add("level.rowBelow", Tr::tr("Insert Row Below"), low,
        [](const Level& level, Bounds at) { return withRowInserted(level, at.corner.row + at.height); });
    add("level.columnLeft", Tr::tr("Insert Column Left"), narrow,
        [](const Level& level, Bounds at) { return withColumnInserted(level, at.corner.column); });
    add("level.columnRight", Tr::tr("Insert Column Right"), narrow,
        [](const Level& level, Bounds at) { return withColumnInserted(level, at.corner.column + at.width); });
    add(
        "level.deleteRows", Tr::tr("Delete Rows"),
        [](const Document& it) { return chosenBounds(it).height < it.level().board.height(); },
        [](const Level& level, Bounds at) { return withoutRows(level, at.corner.row, at.height); });
    add(
        "level.deleteColumns", Tr::tr("Delete Columns"),
        [](const Document& it) { return chosenBounds(it).width < it.level().board.width(); },
        [](const Level& level, Bounds at) { return withoutColumns(level, at.corner.column, at.width); });
}

int waveCount(const Document& document) {
    return static_cast<int>(document.level().battle.waves.size());
}

void insertWave(Document& document, const QString& text, const Wave& wave) {
    const int at = std::min(document.view().wave + 1, waveCount(document));
    document.edit(text, withWaveInserted(document.level(), at, wave));
    showWave(document, at);
}

}  // namespace

void installLevelCommands(MainWindow& window) {
    Commands& commands = window.commands();
    commands.add({"level.deal", Tr::tr("&New Deal"), "level/deal", "dice", "D"}, dealAnew);
    commands.add({"level.keepDeal", Tr::tr("&Paint the Dealt Tiles"), "level/deal", {}, {}, &Document::isAnalyzed},
                 [](Document& it) {
                     Level level = it.level();
                     for (const Cell cell : it.selection().empty() ? level.board.pieces.cells() : it.selection())
                         level.board.pieces[cell] = it.analysis().deal.board.pieces[cell];
                     it.edit(Tr::tr("Paint the dealt tiles"), std::move(level));
                 });
    commands.add({"level.duplicate", Tr::tr("&Duplicate Level"), "level/deal", "duplicate"},
                 [&](Document& it) { addNewLevel(window.workspace(), it.level()).history().resetClean(); });
    commands.add({"level.resize", Tr::tr("&Resize…"), "level/shape", "resize", "Ctrl+R"},
                 [&](Document& it) { askToResize(window, it); });
    const auto addTransform = [&](const char* id, const QString& text, const char* icon, Transform transform) {
        commands.add({id, text, "level/shape", icon},
                     [=](Document& it) { it.editAndSelect(text, transformed(it.level(), transform), {}); });
    };
    addTransform("level.flipX", Tr::tr("Flip Level Left to Right"), "flip-horizontal", Transform::FlipLeftRight);
    addTransform("level.flipY", Tr::tr("Flip Level Top to Bottom"), "flip-vertical", Transform::FlipTopBottom);
    addTransform("level.rotate", Tr::tr("Rotate Level Right"), "rotate-right", Transform::RotateRight);
    addRowCommands(window);
}

void installWaveCommands(MainWindow& window) {
    QAction* title = window.commands().addSubmenu("level/waves", "waves", Tr::tr("&Waves"), "sword")->menuAction();
    title->setVisible(false);
    window.workspace().watch(&window, Aspect::Level,
                             [title](const Document& it) { title->setVisible(hasCombat(it.level().mode)); });
    const auto add = [&](const char* id, const QString& text, const char* icon, const char* keys, Condition possible,
                         std::function<void(Document&)> run) {
        window.commands().add(
            {id, text, "waves/all", icon, keys, std::move(possible), inModes(modesWith(Mechanic::Combat))},
            std::move(run));
    };
    const Condition room = [](const Document& it) { return waveCount(it) < limits::kWaves; };
    const Condition any = [](const Document& it) { return waveCount(it) > 0; };
    const Condition notFirst = [](const Document& it) { return it.view().wave > 0; };
    const Condition notLast = [](const Document& it) { return it.view().wave + 1 < waveCount(it); };
    add("wave.add", Tr::tr("Add Wave"), "add", "", room, [](Document& it) { insertWave(it, Tr::tr("Add wave"), {}); });
    add(
        "wave.copy", Tr::tr("Copy Wave"), "duplicate", "", [=](const Document& it) { return room(it) && any(it); },
        [](Document& it) { insertWave(it, Tr::tr("Copy wave"), it.level().battle.waves[it.view().wave]); });
    add("wave.remove", Tr::tr("Delete Wave"), "trash", "", any,
        [](Document& it) { it.edit(Tr::tr("Delete wave"), withoutWave(it.level(), it.view().wave)); });
    add("wave.earlier", Tr::tr("Move Wave Earlier"), "left", "", notFirst,
        [](Document& it) { moveWave(it, it.view().wave, it.view().wave - 1); });
    add("wave.later", Tr::tr("Move Wave Later"), "right", "", notLast,
        [](Document& it) { moveWave(it, it.view().wave, it.view().wave + 1); });
    add("wave.previous", Tr::tr("Previous Wave"), "", "PgUp", notFirst,
        [](Document& it) { showWave(it, it.view().wave - 1); });
    add("wave.next", Tr::tr("Next Wave"), "", "PgDown", notLast,
        [](Document& it) { showWave(it, it.view().wave + 1); });
    add("wave.addEnemy", Tr::tr("Add Enemy"), "sword", "", {}, [&workspace = window.workspace()](Document& it) {
        const int index = it.view().wave;
        const Wave wave = waveCount(it) > 0 ? it.level().battle.waves[index] : Wave{};
        const std::optional<Enemy> enemy = onFreePlace(wave, workspace.brush().enemy, it.level().board.width());
        if (!enemy || wave.enemies.size() >= limits::kEnemies) {
            emit workspace.notice(Tr::tr("This wave has no room for that enemy."));
            return;
        }
        it.edit(Tr::tr("Place enemy"), withEnemyAdded(it.level(), index, *enemy));
        it.changeView([&](DocumentView& view) { view.fighter = {false, static_cast<int>(wave.enemies.size())}; });
    });
}

}  // namespace mw
