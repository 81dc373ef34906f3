#include "app/window/session.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QSettings>
#include <QStandardPaths>

#include "app/document/autosave.h"
#include "app/io/level_places.h"
#include "app/render/tr.h"
#include "app/widgets/dialogs.h"
#include "app/window/features.h"
#include "app/window/main_window.h"
#include "app/window/new_level.h"

namespace mw {
namespace {

constexpr qsizetype kRecentFiles = 12;
constexpr const char* kRecentKey = "recent";
constexpr qsizetype kRecentPacks = 8;
constexpr const char* kRecentPacksKey = "recentPacks";
constexpr const char* kOpenKey = "session/open";
constexpr const char* kCurrentKey = "session/current";

/// Written as it changes, so that it also outlasts a crash.
class SessionRecord : public QObject {
public:
    explicit SessionRecord(Workspace& workspace) : workspace_(workspace) {
        connect(&workspace, &Workspace::changed, this, [this](Aspects what) {
            if (what.testAnyFlags(Aspect::File | Aspect::Documents)) record();
        });
    }

private:
    void record() {
        QStringList open;
        for (const auto& document : workspace_.documents())
            if (!document->file().source().isEmpty()) open << document->file().source();
        const QString current = workspace_.current() != nullptr ? workspace_.current()->file().source() : QString();
        if (open == open_ && current == current_) return;
        QSettings settings;
        QStringList recent = settings.value(kRecentKey).toStringList();
        for (const QString& path : open)
            if (!open_.contains(path)) recent.prepend(path);
        recent.removeDuplicates();
        settings.setValue(kRecentKey, recent.mid(0, kRecentFiles));
        settings.setValue(kOpenKey, open_ = open);
        settings.setValue(kCurrentKey, current_ = current);
    }

    Workspace& workspace_;
    QStringList open_;
    QString current_;
};

QString describeOrphan(const RecoveredLevel& orphan) {
    const QString name = !orphan.level.name.empty() ? QString::fromStdString(orphan.level.name).simplified().left(80)
                         : orphan.path.isEmpty()    ? Tr::tr("Untitled")
                                                    : QFileInfo(orphan.path).fileName();
    return Tr::tr("%1 (%2), edited %3")
        .arg(name, levelSummary(orphan.level), QLocale().toString(orphan.edited, QLocale::ShortFormat));
}

void reopenLastLevels(MainWindow& window) {
    const QSettings settings;
    QStringList paths = settings.value(kOpenKey).toStringList();
    paths << settings.value(kCurrentKey).toString();
    for (const QString& path : paths)
        if (QFileInfo::exists(fileOfLevel(path)))
            if (const Result<Document*> opened = window.workspace().open(path); !opened)
                emit window.workspace().notice(QString::fromStdString(opened.error().message));
}

QStringList stillThere(const char* key) {
    QStringList paths = QSettings().value(key).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(fileOfLevel(path)); });
    return paths;
}

}  // namespace

QStringList recentFiles() {
    return stillThere(kRecentKey);
}

QStringList recentPacks() {
    return stillThere(kRecentPacksKey);
}

void addRecentPack(const QString& folder) {
    QStringList recent = QStringList{folder} + recentPacks();
    recent.removeDuplicates();
    QSettings().setValue(kRecentPacksKey, recent.mid(0, kRecentPacks));
}

void installSession(MainWindow& window) {
    Workspace& workspace = window.workspace();
    window.keep<SessionRecord>(workspace);
    window.addReopener([&window] { reopenLastLevels(window); });
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
    Autosave& autosave = window.keep<Autosave>(workspace, folder);
    window.commands().add({"file.recover", Tr::tr("Recover Unsaved Work")}, [&window, &autosave] {
        const std::vector<RecoveredLevel> orphans = autosave.claimOrphans();
        if (orphans.empty()) return;
        QStringList lines;
        for (const RecoveredLevel& orphan : orphans) lines << describeOrphan(orphan);
        const int answer =
            ask(&window, Tr::tr("Recover unsaved work?"),
                Tr::tr("Matchwright ended before these levels were saved:") + "\n\n" + lines.mid(0, 20).join('\n'),
                {Tr::tr("Recover"), Tr::tr("Discard"), Tr::tr("Later")});
        for (const RecoveredLevel& orphan : orphans) {
            if (answer == 0) autosave.recover(orphan);
            if (answer == 1) RecoveryStore::discard(orphan);
        }
    });
    // Network drives report no changes, so the files are also looked at whenever the user comes back.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &autosave, [&workspace](auto state) {
        if (state != Qt::ApplicationActive) return;
        for (const auto& document : workspace.documents()) document->file().checkDisk();
    });
}

void offerRecovery(MainWindow& window) {
    window.commands().action("file.recover")->trigger();
}

}  // namespace mw
