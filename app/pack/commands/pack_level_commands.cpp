#include <QFileInfo>
#include <QRegularExpression>

#include "app/io/game_levels.h"
#include "app/pack/commands/pack_commands.h"
#include "app/pack/panels/pack_controls.h"
#include "app/pack/panels/pack_questions.h"
#include "app/render/tr.h"
#include "app/widgets/dialogs.h"
#include "app/window/new_level.h"
#include "app/window/saving.h"

namespace mw {
namespace {

int placeAfterChosen(const PackDesk& desk) {
    const QStringList chosen = desk.chosen();
    return chosen.isEmpty() ? static_cast<int>(desk.pack.levels().size()) : desk.pack.indexOf(chosen.last()) + 1;
}

void addAndChoose(PackDesk& desk, const QString& text, std::vector<NewLevel> levels, bool opens) {
    const QStringList added = addLevels(desk.pack, text, std::move(levels), placeAfterChosen(desk));
    if (added.isEmpty()) return;
    if (!desk.shownPaths().contains(added.first())) desk.setFilter({});
    desk.choose(added);
    if (opens) desk.pack.browse(added.first());
}

/// A game has one mode, so only the size is open.
std::optional<Level> askForGameLevel(MainWindow& window, const OpenPack& pack) {
    constexpr int kUsualSide = 9;
    const ProfileRef profile = pack.file().profile;
    const auto last = pack.levels().empty() ? nullptr : pack.levels().back().level;
    FormDialog dialog(&window, Tr::tr("Add Level"), Tr::tr("Add"));
    auto* width = dialog.add(new NumberField("gameLevel.width", Tr::tr("Width"), 1, limits::kSide));
    auto* height = dialog.add(new NumberField("gameLevel.height", Tr::tr("Height"), 1, limits::kSide));
    width->setValue(last ? last->width() : profile->width > 0 ? profile->width : kUsualSide);
    height->setValue(last ? last->height() : profile->height > 0 ? profile->height : kUsualSide);
    const QString file = QFileInfo(nextGamePath(pack.folder(), profile)).fileName();
    dialog.addRow(" ", mutedLabel(Tr::tr("It is saved as %1.").arg(file)));
    if (!dialog.confirmed()) return std::nullopt;
    Level level =
        blankLevel(*profile, static_cast<int>(width->value()), static_cast<int>(height->value()), pack.file().pack);
    if (!last || last->settings().mode != level.mode) return level;
    // So that it can be won and lost from the start.
    const Level& model = last->settings();
    std::tie(level.moves, level.seconds) = std::tie(model.moves, model.seconds);
    if (level.goals.empty())
        std::copy_if(model.goals.begin(), model.goals.end(), std::back_inserter(level.goals),
                     [](const Goal& goal) { return goal.type == GoalType::Score; });
    return level;
}

void duplicateLevels(PackDesk& desk) {
    static const QRegularExpression copyMark(Tr::tr(" copy") + R"(( \d+)?$)");
    QSet<QString> names;
    for (const PackLevel& entry : desk.pack.levels()) names.insert(entry.title());
    std::vector<NewLevel> copies;
    for (const QString& path : desk.chosen()) {
        const PackLevel& entry = *desk.pack.find(path);
        if (!entry.level) continue;
        const QString stem = entry.title().remove(copyMark) + Tr::tr(" copy");
        QString name = stem;
        for (int number = 2; names.contains(name); ++number) name = stem + ' ' + QString::number(number);
        names.insert(name);
        Level& copy = copies.emplace_back(NewLevel{carrying(entry.level->whole(), gameSourceOf(path))}).level;
        copy.name = name.toStdString();
        copy.id.clear();
    }
    const QString text = Tr::tr("Duplicate %1").arg(levelCount(std::ssize(copies)));
    addAndChoose(desk, text, std::move(copies), desk.workspace().current() != nullptr);
}

void removeChosen(MainWindow& window, PackDesk& desk) {
    Workspace& workspace = window.workspace();
    const QStringList paths = desk.chosen();
    const bool wasEditing = workspace.current() != nullptr;
    for (const QString& path : paths)
        if (Document* document = desk.pack.documentOf(path); document != nullptr && document->isModified())
            if (!closeDocument(window, workspace, *document)) return;
    const qsizetype row = desk.shownPaths().indexOf(paths.first());
    const std::size_t before = desk.pack.levels().size();
    removeLevels(desk.pack, paths);
    if (desk.pack.levels().size() == before) return;
    if (const QStringList shown = desk.shownPaths(); !shown.isEmpty()) {
        const QString& next = shown[std::clamp<qsizetype>(row, 0, shown.size() - 1)];
        desk.choose({next});
        if (wasEditing) desk.pack.browse(next);
    }
    emit workspace.notice(Tr::tr("Moved %1 to the pack's .removed folder.").arg(levelCount(paths.size())));
}

void moveChosen(MainWindow& window, PackDesk& desk, int place) {
    const std::vector<LevelEdit> edits = editsToMove(desk.pack, desk.chosen(), place);
    confirmAndEdit(window, desk.pack, Tr::tr("Move %1").arg(levelCount(std::ssize(edits))), edits);
}

/// Past the nearest level in sight, since a step past a hidden one would seem to do nothing.
void moveOneStep(MainWindow& window, PackDesk& desk, bool up) {
    const QStringList shown = desk.shownPaths();
    const QStringList chosen = desk.chosen();
    const QString passed = shown.value(up ? shown.indexOf(chosen.first()) - 1 : shown.indexOf(chosen.last()) + 1);
    if (!passed.isEmpty()) moveChosen(window, desk, desk.pack.indexOf(passed) + (up ? 0 : 1));
}

void askToMove(MainWindow& window, PackDesk& desk) {
    FormDialog dialog(&window, Tr::tr("Move %1").arg(levelCount(desk.chosen().size())), Tr::tr("Move"));
    const auto last = static_cast<double>(std::ssize(desk.pack.levels()) - desk.chosen().size() + 1);
    auto* number = dialog.add(new NumberField("moveTo", Tr::tr("New number"), 1, last));
    number->setValue(desk.pack.indexOf(desk.chosen().first()) + 1);
    number->selectAll();
    if (!dialog.confirmed()) return;
    const QStringList moving = desk.chosen();
    int place = 0;
    for (int ahead = 1; ahead < number->value() && place < std::ssize(desk.pack.levels()); ++place)
        if (!moving.contains(desk.pack.levels()[place].path)) ++ahead;
    moveChosen(window, desk, place);
}

void askToRename(MainWindow& window, PackDesk& desk) {
    const QString path = desk.chosen().first();
    FormDialog dialog(&window, Tr::tr("Rename Level"), Tr::tr("Rename"));
    QLineEdit* name = dialog.add(textField("levelName", Tr::tr("Name")));
    name->setText(desk.pack.find(path)->title());
    name->selectAll();
    if (!dialog.confirmed()) return;
    const PackLevel* entry = desk.pack.find(path);
    if (entry == nullptr || !entry->level) return;
    Level level = entry->level->settings();
    level.name = name->text().trimmed().toStdString();
    confirmAndEdit(window, desk.pack, Tr::tr("Change name"), {{path, level}});
}

void stepThroughPack(PackDesk& desk, int step) {
    const QStringList shown = desk.shownPaths();
    for (qsizetype row = shown.indexOf(desk.pack.pathOf(desk.workspace().current())) + step;
         row >= 0 && row < shown.size(); row += step)
        if (!desk.pack.browse(shown[row])) return;
}

}  // namespace

void addLevel(MainWindow& window, PackDesk& desk, Mode mode) {
    const ProfileRef profile = desk.pack.file().profile;
    std::optional<Level> level = profile ? askForGameLevel(window, desk.pack) : askForLevel(window, mode);
    if (!level) return;
    if (const PackRef& pack = desk.pack.file().pack; pack && !profile) {
        if (const Result<Level> member = withChangedPack(*level, pack)) level = *member;
        if (hasCombat(level->mode) && !pack->heroes.empty()) level->battle.heroes = pack->heroes;
    }
    addAndChoose(desk, Tr::tr("Add level"), {{*level}}, true);
}

void addPackLevelCommands(MainWindow& window, PackDesk& desk) {
    Commands& commands = window.commands();
    const auto add = [&](Command command, const std::function<bool()>& available, const std::function<void()>& run) {
        command.available = available;
        commands.add(command, [&desk, available, run] {
            desk.pack.refresh();
            if (available()) run();
        });
    };
    const auto isOpen = [&desk] { return desk.pack.isOpen(); };
    const auto anyChosen = [&desk] { return desk.anyChosen(false); };
    const auto readable = [&desk] { return desk.anyChosen(true); };
    add({"pack.add", Tr::tr("&Add Level…"), "pack/levels", "add"}, isOpen, [&] { addLevel(window, desk); });
    add({"pack.duplicate", Tr::tr("&Duplicate Levels"), "pack/levels", "duplicate"}, readable,
        [&] { duplicateLevels(desk); });
    add({"pack.rename", Tr::tr("Rename Level…"), "pack/levels"}, readable, [&] { askToRename(window, desk); });
    add({"pack.remove", Tr::tr("Re&move Levels"), "pack/levels", "trash"}, anyChosen,
        [&] { removeChosen(window, desk); });
    commands.addSubmenu("pack/levels", "packOrder", Tr::tr("Reorder"));
    add({"pack.moveUp", Tr::tr("Move Earlier"), "packOrder/all", "up"}, readable,
        [&] { moveOneStep(window, desk, true); });
    add({"pack.moveDown", Tr::tr("Move Later"), "packOrder/all", "down"}, readable,
        [&] { moveOneStep(window, desk, false); });
    add({"pack.moveTo", Tr::tr("Move To…"), "packOrder/all"}, readable, [&] { askToMove(window, desk); });
    add({"pack.previous", Tr::tr("Previous in the Pack"), "pack/show", {}, "Alt+PgUp"}, isOpen,
        [&] { stepThroughPack(desk, -1); });
    add({"pack.next", Tr::tr("Next in the Pack"), "pack/show", {}, "Alt+PgDown"}, isOpen,
        [&] { stepThroughPack(desk, 1); });
}

}  // namespace mw
