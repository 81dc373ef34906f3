#include <QFileDialog>
#include <QGuiApplication>

#include "app/io/results_files.h"
#include "app/pack/commands/pack_commands.h"
#include "app/pack/panels/pack_questions.h"
#include "app/pack/panels/testers_page.h"
#include "app/panels/difficulty/figure_pages.h"
#include "app/render/tr.h"
#include "app/widgets/dialogs.h"
#include "app/window/replays.h"
#include "app/window/saving.h"

namespace mw {
namespace {

/// The pack's levels, then the saved versions of those with edits, and then the open levels that are in no pack.
OfferedLevels offeredLevels(const PackDesk& desk) {
    OfferedLevels offered{desk.pack.isOpen() ? desk.pack.title().toStdString() : std::string()};
    const auto addStored = [&](const PackLevel& entry, const std::shared_ptr<const StoredLevel>& level,
                               std::string print) {
        offered.levels.push_back({level->settings().name, std::move(print), desk.pack.indexOf(entry.path) + 1,
                                  [level] { return level->whole(); }});
        offered.homes.push_back({entry.path, entry.title()});
    };
    for (const PackLevel& entry : desk.pack.levels())
        if (entry.level) addStored(entry, entry.level, entry.fingerprint);
    for (const PackLevel& entry : desk.pack.levels())
        if (entry.unsaved && entry.saved) addStored(entry, entry.saved, fingerprint(entry.saved->whole()));
    for (const auto& document : desk.workspace().documents()) {
        if (!desk.pack.pathOf(document.get()).isEmpty()) continue;
        const std::shared_ptr<const Level> level = document->sharedLevel();
        offered.levels.push_back({level->name, fingerprint(*level), 0, [level] { return *level; }});
        offered.homes.push_back({document->file().path(), document->title()});
    }
    return offered;
}

QString intakeHeadline(const Intake& intake) {
    QStringList parts{intake.added == 0 ? Tr::tr("No new attempts")
                                        : counted(intake.added, Tr::tr("%1 new attempt"), Tr::tr("%1 new attempts"))};
    if (intake.updated > 0) parts << Tr::tr("%1 brought up to date").arg(numberText(intake.updated));
    if (intake.known > 0) parts << Tr::tr("%1 already counted").arg(numberText(intake.known));
    if (intake.leftOut > 0) parts << Tr::tr("%1 not counted").arg(numberText(intake.leftOut));
    return parts.join(", ") + '.';
}

Account intakeAccount(const Intake& intake) {
    constexpr int kMostFailures = 30;
    Account account;
    int failures = 0;
    for (const auto& [remark, attempts] : intake.remarks) {
        const QString subject =
            attempts > 1 ? Tr::tr("%1 × %2").arg(numberText(attempts), remark.subject) : remark.subject;
        if (!remark.isFailure)
            account.note(subject, remark.cause);
        else if (++failures <= kMostFailures)
            account.fail(subject, remark.cause);
    }
    if (failures > kMostFailures)
        account.fail({}, Tr::tr("And %1 more faults.").arg(numberText(failures - kMostFailures)));
    if (intake.awaitsSave) account.note({}, Tr::tr("Save the level, and its results will be kept with it."));
    return account;
}

/// Takes in results files, and shows the current level's on a page of the Difficulty panel.
class TestersDesk : public QObject {
public:
    TestersDesk(MainWindow& window, PackDesk& desk)
        : window_(window),
          desk_(desk),
          page_(new TestersPage(window.workspace(), desk.testers, window.part<Playtester>())),
          tab_(window.part<FigurePages>().add(Tr::tr("Testers"), page_)) {
        auto& pages = window.part<FigurePages>();
        pages.offer(tab_, false);
        connect(page_, &TestersPage::followed, this, [this, &pages] { pages.offer(tab_, page_->hasResults()); });
        connect(page_, &TestersPage::watchAsked, this, [&window](const QString& name, const Replay& replay) {
            watchReplay(window, *window.workspace().current(), name, replay);
        });
        Workspace& workspace = window.workspace();
        connect(&workspace, &Workspace::aboutToClose, this, [this](Document* it) { awaitingSave_.remove(it); });
        connect(&workspace, &Workspace::documentChanged, this, [this](Document* it) {
            if (!it->file().path().isEmpty()) add(awaitingSave_.take(it));
        });
    }

    /// Files that are dropped together get one account.
    void add(const QStringList& files) {
        if (files.isEmpty()) return;
        if (waiting_.isEmpty()) QTimer::singleShot(0, this, &TestersDesk::takeIn);
        waiting_ += files;
    }

private:
    void takeIn() {
        const QStringList files = std::exchange(waiting_, {});
        const QString folder = QFileInfo(files.front()).path();
        const auto hasLevels = [this] { return desk_.pack.isOpen() || !window_.workspace().documents().empty(); };
        if (!hasLevels() && QFileInfo::exists(packFilePath(folder))) openPack(window_, desk_, folder);
        desk_.pack.finishOpening();
        if (!hasLevels())
            return showError(&window_, Tr::tr("The results were not added."),
                             {Tr::tr("Open the pack or the level that was played, and add them again.").toStdString()});
        desk_.pack.refresh();
        emit window_.workspace().notice(Tr::tr("Checking the testers' games…"));
        desk_.testers.takeIn(files, offeredLevels(desk_), [this, files](const Intake& intake) {
            for (const auto& document : window_.workspace().documents())
                if (intake.awaitsSave && document->file().path().isEmpty() &&
                    desk_.testers.in({}).totalsAt(fingerprint(document->level())).attempts > 0)
                    awaitingSave_[document.get()] += files;
            showPage();
            intakeAccount(intake).tell(window_, window_.workspace(), intakeHeadline(intake));
        });
    }

    void showPage() {
        if (window_.workspace().current() == nullptr || !page_->hasResults()) return;
        window_.part<FigurePages>().tabs().setCurrentIndex(tab_);
        for (QWidget* above = page_; above != nullptr; above = above->parentWidget())
            if (auto* dock = qobject_cast<QDockWidget*>(above)) bringUp(*dock);
    }

    MainWindow& window_;
    PackDesk& desk_;
    TestersPage* page_;
    int tab_;
    QStringList waiting_;
    QHash<const Document*, QStringList> awaitingSave_;  ///< These are taken in again once the level has a folder.
};

}  // namespace

void addTesterCommands(MainWindow& window, PackDesk& desk) {
    auto& testers = window.keep<TestersDesk>(window, desk);
    window.addOpener([&testers](const QString& path) {
        const bool isResults = holdsResults(path);
        if (isResults) testers.add({path});
        return isResults;
    });
    window.commands().add({"testers.add", Tr::tr("Add Testers' Res&ults…"), "file/open", "import"}, [&] {
        testers.add(QFileDialog::getOpenFileNames(&window, Tr::tr("Add Testers' Results"),
                                                  startingFolder(window.workspace().current()),
                                                  Tr::tr("Results (*.results*.json);;All files (*)")));
    });
    QObject::connect(&desk.testers, &TesterAttempts::failed, &testers, [&window](const QString& cause) {
        emit window.workspace().notice(Tr::tr("Some testers' results are missing: %1").arg(cause));
    });
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &testers, [&desk](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) desk.testers.refresh();
    });
}

}  // namespace mw
