#include <QApplication>
#include <QClipboard>
#include <QDirIterator>
#include <QDockWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProcess>
#include <QStandardPaths>

#include "app/document/autosave.h"
#include "app/io/files.h"
#include "app/window/session.h"
#include "core/model/pack.h"
#include "tests/app/pack_driver.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace mw {

/// No work is ever lost.
class SafetyTest : public QObject {
    Q_OBJECT

    const QByteArray file_ = levelFile(Mode::Swap, {"1 2"});
    const QByteArray packFile_ = R"({"elements": [{"name": "barrel"}]})";

    static int recoveryFiles() {
        int count = 0;
        QDirIterator files(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery",
                           {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
        for (; files.hasNext(); files.next()) ++count;
        return count;
    }

    /// The text of the one box in `holder`, after a paste of nothing and one of a word.
    static QString afterPastes(const QWidget& holder) {
        auto* box = holder.findChild<QPlainTextEdit*>();
        if (box == nullptr) return "no box";
        QApplication::clipboard()->setMimeData(new QMimeData);
        box->paste();
        QApplication::clipboard()->setText("word");
        box->paste();
        return box->toPlainText();
    }

private slots:
    void anEmptyClipboardPastesNothing() {
        PackDriver editor(1);
        editor.openPack();
        editor.run("inspect.notes");
        QStringList texts{afterPastes(editor.window().inspector())};
        const auto paste = [&](QWidget& dialog) {
            texts << afterPastes(dialog);
            dialog.close();
        };
        editor.expect(paste);
        editor.canvas().setFocus();
        editor.keys("Shift+J");
        QTRY_COMPARE(texts.size(), 2);
        editor.expectForm([&] { texts << afterPastes(*QApplication::activeModalWidget()); });
        editor.run("pack.settings");
        QCOMPARE(texts, QStringList(3, "word"));
    }

    void aKilledEditorsWorkIsOfferedBack() {
        Driver editor;
        const QString path = editor.path("level.json");
        QVERIFY(putFile(path, file_));
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {kPaintUntilKilled, path});
        QVERIFY(other.waitForReadyRead());
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(), 2, 5'000);
        offerRecovery(editor.window());  // Asks nothing while the other editor runs.
        QVERIFY(editor.workspace().documents().empty());

        other.kill();
        QVERIFY(other.waitForFinished());
        editor.expectButton("Later");
        offerRecovery(editor.window());
        editor.expectButton("Recover");
        editor.run("file.recover");
        QCOMPARE(editor.workspace().documents().size(), 2U);
        for (const auto& document : editor.workspace().documents()) {
            editor.workspace().setCurrent(document.get());
            QVERIFY(document->isModified());
            QCOMPARE(editor.rows(), document->file().path() == path ? QStringList{"3 2"} : QStringList({"1 1", "2 4"}));
        }
        QCOMPARE(bytesOf(path), file_);
        QCOMPARE(recoveryFiles(), 2);
    }

    void recoveredWorkKnowsWhichVersionItCameFrom() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level.json");
        const QByteArray theirs = levelFile(Mode::Swap, {"5 5"});
        QVERIFY(putFile(path, file_));
        {
            Driver crashing;
            crashing.window().openPaths({path});
            crashing.click({0, 1});
            QTRY_COMPARE(recoveryFiles(), 1);
        }
        // The conflict also outlasts a second crash.
        for (const bool pulled : {false, true, true}) {
            if (pulled) QVERIFY(putFile(path, theirs));
            Driver editor(Driver::Start::WithLastSettings);
            editor.expectButton("Recover");
            editor.run("file.recover");
            QCOMPARE(editor.rows(), QStringList{"1 1"});
            QCOMPARE(editor.shows("keepEdits"), pulled);
            if (!pulled) continue;
            editor.expectButton("Cancel");
            editor.keys("Ctrl+S");
            QCOMPARE(bytesOf(path), theirs);
        }
    }

    void aCopyWithoutAVersionGoesByTheClock() {
        for (const int days : {-1, 1}) {
            Driver editor;
            const QString path = editor.openFile("level.json", file_);
            Level copy = editor.level();
            copy.moves = 7;
            Autosave autosave(editor.workspace(), editor.path("copies"));
            autosave.recover({copy, path, QDateTime::currentDateTime().addDays(days), editor.path("old.json")});
            QCOMPARE(editor.document().file().inConflict(), days < 0);
        }
    }

    void noCommandReplacesALevelOrThePackFile() {
        Driver editor(Mode::Swap, {"1 2"});
        const QString level = editor.path("other.json");
        const QString pack = editor.path("matchwright-pack.json");
        QVERIFY(putFile(level, file_) && putFile(pack, packFile_));
        editor.keys("T");
        for (const QString command : {"file.export", "file.export.cubes", "replay.save", "file.saveAs"})
            for (const QString& path : {level, pack}) {
                if (command == "file.saveAs" && path == level) continue;
                editor.expectFile(path);
                editor.expectButton("Close");
                editor.run(command);
                QVERIFY2(editor.dialogText().contains("choose another name"), qPrintable(command));
            }
        QCOMPARE(bytesOf(level), file_);
        QCOMPARE(bytesOf(pack), packFile_);
    }

    void aRecoveryCopyGoesWithTheEdits() {
        Driver editor;
        editor.openFile("level.json", file_);
        editor.click({0, 1});
        QTRY_COMPARE(recoveryFiles(), 1);
        editor.keys("Ctrl+S");
        QCOMPARE(recoveryFiles(), 0);
        editor.keys("Ctrl+Z");
        QTRY_COMPARE(recoveryFiles(), 1);
        editor.expectButton("Don't Save");
        QVERIFY(editor.window().close());
        QCOMPARE(recoveryFiles(), 0);
    }

    void closingAsksAboutUnsavedWork() {
        Driver editor;
        const QString path = editor.openFile("level.json", file_);
        editor.click({0, 1});
        editor.expectButton("Cancel");
        QVERIFY(!editor.window().close());
        editor.expectButton("Save");
        editor.keys("Ctrl+W");
        QVERIFY(editor.shows("startPage"));
        QVERIFY(bytesOf(path).contains("\"1 1\""));
    }

    void aFullDiskLeavesTheOldBytes() {
#ifdef Q_OS_UNIX
        Driver editor;
        const QString path = editor.openFile("level.json", file_);
        editor.click({0, 1});
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{20, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        editor.expectButton("Close");
        editor.keys("Ctrl+S");
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        QVERIFY2(editor.dialogText().contains("not saved") && editor.dialogText().contains("too large"),
                 qPrintable(editor.dialogText()));
        QCOMPARE(bytesOf(path), file_);
        QVERIFY(editor.window().isWindowModified());
#else
        QSKIP("Needs a limit on the size of files.");
#endif
    }

    void aFailedSaveKeepsTheLevelOpen() {
        Driver editor;
        QVERIFY(QDir(editor.path({})).mkdir("gone"));
        editor.openFile("gone/level.json", file_);
        editor.click({0, 1});
        QVERIFY(QDir(editor.path("gone")).removeRecursively());
        editor.expectButton("Save");
        editor.expectButton("Close");
        editor.keys("Ctrl+W");
        QVERIFY(editor.dialogText().contains("gone/level.json"));
        QCOMPARE(editor.rows(), QStringList{"1 1"});
        QVERIFY(editor.document().isModified());
    }

    void anUnreadableFileLeavesTheOpenLevel() {
        Driver editor(Mode::Swap, {"1 2"});
        editor.expectButton("Close");
        editor.openFile("bad.json", levelFile(Mode::Swap, {"1 2", "1 <b>crat"}));
        QVERIFY2(editor.dialogText().contains("bad.json") && editor.dialogText().contains("&lt;b&gt;crat"),
                 qPrintable(editor.dialogText()));
        QCOMPARE(editor.rows(), QStringList{"1 2"});
    }

    void anOutsideChangeReloadsEachTime() {
        Driver editor;
        const QString path = editor.openFile("level.json", file_);
        for (const char* row : {"3 3", "4 4 4"}) {
            QVERIFY(putFile(path, levelFile(Mode::Swap, {row})));
            QTRY_COMPARE(editor.rows(), QStringList{row});
            QVERIFY(!editor.document().isModified());
        }
        QVERIFY(putFile(path, "<<<<<<< HEAD"));
        QTRY_VERIFY(editor.shows("banner"));
        QCOMPARE(editor.rows(), QStringList{"4 4 4"});
        QVERIFY(putFile(path, file_));
        QTRY_COMPARE(editor.rows(), QStringList{"1 2"});
    }

    void anOutsideChangeUnderEditsAsks() {
        Driver editor;
        const QString path = editor.openFile("level.json", file_);
        editor.click({0, 1});
        const QByteArray theirs = levelFile(Mode::Swap, {"5 5"});
        QVERIFY(putFile(path, theirs));
        editor.expectButton("Cancel");
        editor.keys("Ctrl+S");
        QCOMPARE(bytesOf(path), theirs);
        QCOMPARE(editor.rows(), QStringList{"1 1"});
        editor.push("reload");
        QCOMPARE(editor.rows(), QStringList{"5 5"});
        editor.keys("Ctrl+Z");
        QVERIFY(putFile(path, file_));
        QTRY_VERIFY(editor.shows("keepEdits"));
        editor.push("keepEdits");
        editor.keys("Ctrl+S");
        QVERIFY(bytesOf(path).contains("\"1 1\""));
    }

    void anImportIsNeverSavedOverItsSource() {
        Driver editor;
        const QString path = editor.openFile("grid.txt", "0 1\n1 0\n");
        QCOMPARE(editor.rows(), QStringList({"1 2", "2 1"}));
        QVERIFY(editor.widget<QLabel>("bannerText").text().contains("from 0"));
        editor.expectFile(editor.path("grid.json"));
        editor.keys("Ctrl+S");
        QCOMPARE(bytesOf(path), "0 1\n1 0\n");
    }

    void aSaveWarnsBeforeItDropsComments() {
        Driver editor;
        const QString path = editor.openFile("level.json", "// Keep me\n" + file_);
        editor.expectButton("Cancel");
        editor.keys("Ctrl+S");
        QVERIFY(bytesOf(path).startsWith("// Keep me"));
    }

    void aFloatingPanelRestsWhileNoLevelShows() {
        Driver editor(Mode::Swap, {"1 2"});
        Document& document = editor.document();
        editor.window().findChild<QDockWidget*>("dock.inspector")->setFloating(true);
        editor.workspace().setCurrent(nullptr);
        QVERIFY(!editor.window().inspector().isEnabled());
        editor.workspace().setCurrent(&document);
        QVERIFY(editor.window().inspector().isEnabled());
    }

    void recoveredWorkStillFollowsItsPack() {
        Driver editor;
        QVERIFY(putFile(editor.path("matchwright-pack.json"), packFile_));
        const QString path = editor.openFile("level.json", levelFile(Mode::Swap, {"1 barrel"}));
        Level copy = movedToPack(editor.level(), {});
        copy.moves = 7;
        Autosave autosave(editor.workspace(), editor.path("copies"));
        autosave.recover({copy, path, {}, editor.path("old.json")});
        QCOMPARE(editor.level().moves, 7);
        QVERIFY(editor.level().elements.empty());
    }

    void aLevelSavedIntoTheOpenPackJoinsIt() {
        Driver editor;
        QVERIFY(putFile(editor.path("matchwright-pack.json"), packFile_));
        editor.openFile("level.json", file_);
        QVERIFY(!editor.open(Mode::Swap, {"1 2"}).file().saveAs(editor.path("new.json")));
        QVERIFY(findElement(editor.level(), "barrel") != nullptr);
        QVERIFY(!editor.document().isModified());
    }

    void lookingChangesNothing() {
        Driver editor;
        for (const QFileInfo& sample : QDir(":/samples").entryInfoList(QDir::Files)) {
            editor.openFile(sample.fileName(), bytesOf(sample.filePath()));
            for (QWidget* field : editor.window().inspector().findChildren<QWidget*>()) {
                QWheelEvent wheel({}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
                QCoreApplication::sendEvent(field, &wheel);
                field->setFocus();
                editor.canvas().setFocus();
            }
            editor.keys("R Ctrl+A Ctrl+C Esc Ctrl++ Ctrl+1 PgDown M T");
            editor.drag(Cell{3, 3}, Cell{3, 4});
            editor.keys("End T Ctrl+Tab");
        }
        for (const auto& document : editor.workspace().documents()) QCOMPARE(document->history().count(), 0);
        QVERIFY(editor.window().close());
    }
};

MW_REGISTER_TEST(SafetyTest)

}  // namespace mw

#include "safety_test.moc"
