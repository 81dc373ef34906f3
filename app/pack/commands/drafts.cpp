#include "app/pack/commands/bulk_dialog.h"
#include "app/pack/commands/pack_commands.h"
#include "app/pack/panels/levels_panel.h"
#include "app/pack/panels/pack_questions.h"
#include "app/panels/advice/adviser.h"
#include "app/panels/drafts/gallery.h"
#include "app/render/tr.h"
#include "app/window/new_level.h"
#include "core/model/replay.h"

namespace mw {
namespace {

struct Galleries {
    Drafting ofLevel;
    Drafting ofPack;
};

/// "Draft 1" and so on, with numbers that no level of the pack and no open level has.
std::vector<NewLevel> namedDrafts(const PackDesk& desk, const Drafting& drafting,
                                  const std::vector<std::size_t>& places, const QString& stem) {
    QSet<QString> names;
    for (const PackLevel& entry : desk.pack.levels()) names.insert(entry.title());
    for (const auto& document : desk.workspace().documents()) names.insert(document->title());
    std::vector<NewLevel> levels;
    int number = 0;
    for (const std::size_t place : places) {
        QString name;
        while (name.isEmpty() || names.contains(name)) name = stem + ' ' + QString::number(++number);
        levels.emplace_back(NewLevel{drafting.places()[place].draft->level}).level.name = name.toStdString();
    }
    return levels;
}

/// So that the curve shows them at once.
void recordRates(PackDesk& desk, const Drafting& drafting, const std::vector<std::size_t>& places) {
    for (const std::size_t place : places) {
        const DraftSlot& slot = drafting.places()[place];
        if (!slot.measuredBy) continue;
        const Draft& draft = *slot.draft;
        desk.winRates.record(measuredKey(fingerprint(draft.level), draft.level, *slot.measuredBy), *slot.measuredBy,
                             WinRate::ofPrediction(draft.rate.rate, draft.runs));
    }
}

void showGallery(MainWindow& window, PackDesk& desk, Drafting& drafting, const Gallery::Occasion& occasion,
                 const QString& stem) {
    Gallery gallery(window, drafting, occasion);
    if (occasion.brief.relatives && drafting.places().empty()) gallery.draft();
    const bool isAccepted = gallery.exec() == QDialog::Accepted;
    // Whoever leaves to edit one will come back for the rest.
    if (!gallery.wantsToEdit()) drafting.cancel();
    if (!isAccepted) return;
    const std::vector<std::size_t> places = gallery.chosen();
    desk.pack.refresh();
    std::vector<NewLevel> levels = namedDrafts(desk, drafting, places, stem);
    const QString count = levelCount(std::ssize(levels));
    if (!occasion.pack) {
        for (NewLevel& each : levels) addNewLevel(window.workspace(), std::move(each.level)).history().resetClean();
    } else {
        const int place = std::min(gallery.placeInPack(), static_cast<int>(desk.pack.levels().size()));
        const QStringList added = addLevels(desk.pack, Tr::tr("Add %1").arg(count), std::move(levels), place);
        if (added.isEmpty() && desk.running() == nullptr) return;
        recordRates(desk, drafting, places);
        desk.setFilter({});
        desk.choose(added);
        if (gallery.wantsToEdit() && !added.isEmpty()) desk.pack.browse(added.first());
        // Over a board, nothing else would show where they went.
        if (!gallery.wantsToEdit() && window.workspace().current() != nullptr)
            bringUp(MainWindow::dockOf(window.part<LevelsPanel>()));
    }
    drafting.markTaken(places);
    if (gallery.wantsToEdit())
        emit window.workspace().notice(Tr::tr("The other drafts wait in %1.").arg(occasion.title));
    else if (occasion.pack)
        emit window.workspace().notice(Tr::tr("Added %1 to the pack.").arg(count));
}

/// The pack's levels, the nearest to a place first: a few to learn from, and more to differ from.
DraftSource levelsAround(const OpenPack& pack, int place) {
    constexpr std::size_t kMostModels = 60;
    constexpr std::size_t kMostOthers = 300;
    DraftSource source{.folder = pack.folder()};
    const int count = static_cast<int>(pack.levels().size());
    for (int step = 0; step < 2 * count + 2 && source.others.size() < kMostOthers; ++step) {
        const int index = step % 2 == 0 ? place - 1 - step / 2 : place + step / 2;
        if (index < 0 || index >= count || !pack.levels()[index].level) continue;
        if (source.path.isEmpty()) source.path = pack.levels()[index].path;
        (source.models.size() < kMostModels ? source.models : source.others)
            .push_back(pack.levels()[index].level->whole());
    }
    return source;
}

void askForVariations(MainWindow& window, PackDesk& desk, Drafting& drafting, Document& document) {
    constexpr int kUsualVariations = 8;
    window.canvas().cancel();
    desk.pack.refresh();
    const Level& level = document.level();
    Gallery::Occasion occasion{Tr::tr("Variations"),
                               Tr::tr("Relatives of “%1”, with its rules and elements.").arg(document.title().left(40)),
                               usualBrief({&level, 1}), document.selection()};
    const int target = level.targetWinRate.value_or(window.part<Searches>().wishes().percent);
    occasion.brief.targets = evenTargets(kUsualVariations, target, target);
    occasion.brief.relatives = true;
    DraftSource source{{level}, {}, document.file().folder(), document.file().path()};
    if (const int index = desk.pack.indexOf(desk.pack.pathOf(&document)); index >= 0) {
        occasion.pack.emplace(static_cast<int>(desk.pack.levels().size()), index + 1);
        source.others = levelsAround(desk.pack, index).models;
        std::erase(source.others, level);
    }
    if (drafting.brief() && (drafting.source().models != source.models || drafting.source().folder != source.folder ||
                             (!occasion.lockable.empty() && drafting.brief()->locked != occasion.lockable)))
        drafting.clear();
    drafting.learnFrom(std::move(source), adviceOptionsFor(window.part<Playtester>(), level));
    showGallery(window, desk, drafting, occasion, Tr::tr("%1 variation").arg(document.title().left(40)));
}

/// Several selected levels are a stretch of the curve, and the drafts follow it. Otherwise they go on from the end.
void askForDrafts(MainWindow& window, PackDesk& desk, Drafting& drafting) {
    constexpr int kUsualDrafts = 12;
    desk.pack.refresh();
    const std::vector<PackLevel>& levels = desk.pack.levels();
    const QStringList chosen = desk.chosen();
    const bool isStretch = chosen.size() > 1 || (desk.pointsAtChosen && !chosen.isEmpty());
    const int count = static_cast<int>(levels.size());
    const int last = isStretch ? desk.pack.indexOf(chosen.last()) : count - 1;
    DraftSource source = levelsAround(desk.pack, last + 1);
    if (std::none_of(source.models.begin(), source.models.end(), [](const Level& it) { return hasWinCondition(it); }))
        return emit window.workspace().notice(Tr::tr("Drafts need a level with goals to learn from."));
    const auto targetOf = [&](int index) {
        const int usual = window.part<Searches>().wishes().percent;
        return levels[index].level ? levels[index].level->settings().targetWinRate.value_or(usual) : usual;
    };
    Gallery::Occasion occasion{
        Tr::tr("Draft Levels"),
        Tr::tr("New levels in the manner of “%1”, each tuned to its target.").arg(desk.pack.title().left(40)),
        usualBrief(source.models),
        {},
        std::pair(count, last + 1)};
    occasion.brief.targets =
        evenTargets(kUsualDrafts, targetOf(isStretch ? desk.pack.indexOf(chosen.first()) : last), targetOf(last));
    if (drafting.brief() && drafting.source().models.front().pack != source.models.front().pack) drafting.clear();
    drafting.learnFrom(std::move(source), {.bot = desk.winRates.bot()});
    showGallery(window, desk, drafting, occasion, Tr::tr("Draft"));
}

}  // namespace

void addDraftCommands(MainWindow& window, PackDesk& desk) {
    auto& galleries = window.keep<Galleries>();
    QObject::connect(&desk.pack, &OpenPack::replaced, &galleries.ofPack, &Drafting::clear);
    window.commands().add({"level.variations",
                           Tr::tr("&Variations…"),
                           "level/deal",
                           "dice",
                           {},
                           [](const Document& it) { return hasWinCondition(it.level()); }},
                          [&](Document& it) { askForVariations(window, desk, galleries.ofLevel, it); });
    addBulkCommand(window.commands(), desk, {"pack.draft", Tr::tr("Dra&ft Levels…"), "pack/levels", "dice"},
                   [&] { askForDrafts(window, desk, galleries.ofPack); });
}

}  // namespace mw
