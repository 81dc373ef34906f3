#include <QListWidget>
#include <QPlainTextEdit>
#include <QProcess>
#include <QRadioButton>

#include "app/io/level_places.h"
#include "app/panels/difficulty/phrases.h"
#include "app/panels/review/change_tracker.h"
#include "app/render/comment_pins.h"
#include "core/edit/comments.h"
#include "tests/app/pack_driver.h"

namespace mw {

class ReviewTest : public QObject {
    Q_OBJECT

    static QString summary(Driver& editor) { return editor.widget<QLabel>("compare.summary").text(); }

    static QByteArray marked(const QByteArray& ours, const QByteArray& theirs) {
        return "<<<<<<< HEAD\n" + ours + "\n=======\n" + theirs + "\n>>>>>>> easier\n";
    }
    static QByteArray rowFile(const QString& row) { return levelFile(Mode::Swap, {row}); }

    static int git(Driver& editor, const QString& words) {
        QProcess program;
        QProcessEnvironment environment;
        environment.insert("PATH", qEnvironmentVariable("PATH"));
        environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(editor.path({}));
        program.start("git", ("-c user.name=Test -c user.email=test@example.invalid " + words).split(' '));
        return program.waitForFinished() ? program.exitCode() : -1;
    }
    static void commit(Driver& editor, const QByteArray& bytes, const QString& name = "level.json") {
        QVERIFY(putFile(editor.path(name), bytes));
        QCOMPARE(git(editor, "add " + name), 0);
        QCOMPARE(git(editor, "commit -q -m edit"), 0);
    }
    /// Leaves git stopped at a conflict in this file.
    static void mergeBranches(Driver& editor, const QString& name, const std::array<QByteArray, 3>& baseOursTheirs) {
        QCOMPARE(git(editor, "init -q -b main"), 0);
        commit(editor, baseOursTheirs[0], name);
        QCOMPARE(git(editor, "checkout -q -b easier"), 0);
        commit(editor, baseOursTheirs[2], name);
        QCOMPARE(git(editor, "checkout -q main"), 0);
        commit(editor, baseOursTheirs[1], name);
        QCOMPARE(git(editor, "merge easier"), 1);
    }

    /// Types into the next popup, and ends with a key.
    static void expectComment(Driver& editor, const QString& text, Qt::Key end = Qt::Key_Return) {
        editor.expect([&editor, text, end](QWidget&) {
            QTest::keyClicks(&editor.widget("comment.text"), text);
            QTest::keyClick(&editor.widget("comment.text"), end);
        });
    }
    static void waitForPopup() { QTRY_VERIFY(QApplication::activePopupWidget() == nullptr); }

private slots:
    void editsAreMarkedAgainstTheSavedFile() {
        Driver editor;
        editor.openFile("level.json", levelFile(Mode::Swap, {"2 3 4", "5 2 3"}));
        editor.run("compare.saved");
        QCOMPARE(summary(editor), "The same as the saved file");
        const QImage saved = editor.picture({1, 2});
        editor.click({0, 0});
        editor.type("moves", "9");
        QCOMPARE(summary(editor), "Against the saved file: 1 cell and 1 setting");
        QVERIFY(editor.widget<QLabel>("compare.words").text().startsWith("Moves: no limit → 9"));
        QVERIFY(editor.picture({1, 2}) != saved);
        editor.expect([&](QWidget&) { QTest::keyClick(&editor.widget("compare.changes"), Qt::Key_Escape); });
        editor.push("compare.list");
        waitForPopup();
        editor.expect([&](QWidget&) {
            auto& list = editor.widget<QListWidget>("compare.changes");
            list.setCurrentRow(1);
            QTest::keyClick(&list, Qt::Key_Return);
        });
        editor.push("compare.list");
        QTRY_COMPARE(editor.document().selection(), (Region{{0, 0}}));
        editor.run("file.save");
        QCOMPARE(summary(editor), "The same as the saved file");
        editor.push("compare.close");
        QVERIFY(!editor.shows("compareBar"));
    }

    void anotherFileComesWithBothWinRates() {
        Driver editor;
        editor.openFile("level.json", PackDriver::playable(1));
        const QString other = editor.path("other.json");
        QVERIFY(putFile(other, PackDriver::playable(1).replace("10", "20")));
        editor.expectFile(other);
        editor.run("compare.file");
        const auto rateOf = [](const Level& level) {
            return percentText(playtest(level, liveOptions(level, BotKind::Player, kTypicalSkill)).winRate());
        };
        const QString rates = rateOf(loadLevel(other)->level) + " → " + rateOf(editor.level());
        QTRY_COMPARE_WITH_TIMEOUT(editor.widget<QLabel>("compare.rates").text(), rates, 60'000);
    }

    void theLastCommitComesFromGit() {
        Driver editor;
        QCOMPARE(git(editor, "init -q"), 0);
        editor.openFile("level.json", rowFile("1 2 3"));
        editor.expectButton("Close");
        editor.run("compare.commit");
        QTRY_VERIFY(editor.dialogText().contains("git has no such version"));
        commit(editor, rowFile("1 2 3"));
        editor.click({0, 2});
        editor.run("file.save");
        editor.run("compare.commit");
        QTRY_VERIFY(editor.shows("compareBar"));
        QCOMPARE(summary(editor), "Against the last commit: 1 cell");
    }

    void aReloadIsMarkedUntilTheNextEdit() {
        Driver editor;
        QVERIFY(putFile(editor.openFile("level.json", rowFile("2 2 3")), rowFile("2 4 5")));
        QTRY_VERIFY(editor.shows("compareBar"));
        QVERIFY(summary(editor).endsWith("2 cells"));
        editor.click({0, 0});
        QVERIFY(!editor.shows("compareBar"));
    }

    void markersOpenAsAChoiceAndNoSaveMakesItUnasked() {
        Driver editor;
        const QByteArray file = marked(rowFile("1 ? ?"), rowFile("? ? 3"));
        const QString path = editor.openFile("level.json", file);
        QVERIFY(editor.widget<QLabel>("sides.text").text().contains("ours (HEAD) and theirs (easier)"));
        QCOMPARE(summary(editor), "Against their side: 2 cells");
        editor.expectButton("Close");
        editor.run("file.save");
        QCOMPARE(bytesOf(path), file);
        editor.push("sides.theirs");
        QCOMPARE(editor.rows(), QStringList{"? ? 3"});
        editor.push("sides.ours");
        QCOMPARE(editor.rows(), QStringList{"1 ? ?"});
        editor.run("file.save");
        QVERIFY(loadLevel(path)->level == editor.level());
        QVERIFY(!editor.shows("sidesBanner") && !editor.shows("compareBar"));
    }

    void aConflictUnderAnOpenLevelMergesFromGitsBase() {
        Driver editor;
        QCOMPARE(git(editor, "init -q -b main"), 0);
        commit(editor, rowFile("? ? ?"));
        QCOMPARE(git(editor, "checkout -q -b easier"), 0);
        commit(editor, rowFile("? 4 3"));
        QCOMPARE(git(editor, "checkout -q main"), 0);
        commit(editor, rowFile("1 2 ?"));
        editor.window().openPaths({editor.path("level.json")});
        QCOMPARE(git(editor, "merge easier"), 1);
        QTRY_VERIFY(editor.shows("sides.both"));
        editor.push("sides.both");
        QCOMPARE(editor.rows(), QStringList{"1 2 3"});
        QVERIFY(editor.widget<QLabel>("sides.text").text().contains("ours 2, theirs 4"));
    }

    void theDriversClashesAreNamedUntilTheFileIsAdded() {
        Driver editor;
        const auto file = [](const QString& row, const QByteArray& moves) {
            return rowFile(row).insert(1, "\"moves\": " + moves + ", ");
        };
        const QString path = editor.path("level.json");
        mergeBranches(editor, "level.json", {file("? ? ? ?", "20"), file("1 2 ? ?", "25"), file("? 4 3 ?", "30")});
        QVERIFY(putFile(path, file("1 2 3 ?", "25")));  // As the driver leaves it.
        editor.window().openPaths({path});
        QTRY_VERIFY_WITH_TIMEOUT(editor.shows("clashBanner"), 60'000);
        QCOMPARE(editor.widget<QLabel>("clashes.text").text().section('\n', 1),
                 "Moves: was 20, ours 25, theirs 30\nPieces at 0,1: was a random tile, ours 2, theirs 4");
        editor.click({0, 3});
        editor.push("clashes.theirs");
        QCOMPARE(editor.rows(), QStringList{"1 4 3 1"});
        QCOMPARE(editor.level().moves, 30);
        editor.push("clashes.ours");
        QCOMPARE(editor.rows(), QStringList{"1 2 3 1"});
        QCOMPARE(git(editor, "add level.json"), 0);
        editor.run("file.save");
        QTRY_VERIFY_WITH_TIMEOUT(!editor.shows("clashBanner"), 60'000);
    }

    void aPackFilesConflictOpensAsAChoiceThatKeepsBothEdits() {
        PackDriver editor(1);
        const auto packOf = [](const QByteArray& name, const QByteArray& elements) {
            return "{\"name\": \"" + name + "\", \"elements\": [" + elements + "]}\n";
        };
        mergeBranches(
            editor, "pack/matchwright-pack.json",
            {packOf("Farm", ""), packOf("Ranch", R"({"name": "hay"})"), packOf("Barn", R"({"name": "mud"})")});
        const QByteArray both = bytesOf(editor.file(kPackFileName));
        editor.expectButton("Cancel");
        editor.window().openPaths({editor.folder()});
        QVERIFY(!editor.desk().pack.isOpen());
        QCOMPARE(bytesOf(editor.file(kPackFileName)), both);

        QString outcome;
        editor.expectForm([&] { outcome = editor.widget<QPlainTextEdit>("packSides.outcome").toPlainText(); });
        editor.window().openPaths({editor.file("level1.json")});
        QVERIFY2(outcome.contains(R"(Name: was "Farm", ours "Ranch", theirs "Barn")"), qPrintable(outcome));
        QCOMPARE(editor.desk().pack.title(), "Ranch");
        QVERIFY(findElement(editor.level(), "hay") != nullptr && findElement(editor.level(), "mud") != nullptr);
        QCOMPARE(bytesOf(editor.file(".removed/conflict-in-pack-file.txt")), both);
    }

    void aConflictUnderAnOpenPackKeepsTheChosenSidesBytes() {
        PackDriver editor(1);
        editor.openPack();
        const QByteArray theirs = R"({ "name":   "Barn" })";
        editor.write(kPackFileName, marked(R"({"name": "Ranch"})", theirs));
        editor.write("level1.json", PackDriver::playable(2));  // The same merge brought this.
        editor.document().file().checkDisk();
        editor.desk().pack.refresh();
        editor.expectForm([&] {
            QVERIFY(!editor.shows("packSides.both"));  // Nothing tells what both began from.
            editor.widget<QRadioButton>("packSides.theirs").click();
        });
        editor.push("packSides.choose");
        QCOMPARE(bytesOf(editor.file(kPackFileName)), theirs + '\n');
        QCOMPARE(editor.desk().pack.title(), "Barn");
        QVERIFY(!editor.shows("packSides"));
        QCOMPARE(editor.level().name, "L2");
        QVERIFY(!editor.document().isModified());
    }

    void aGamesFileInAPackKeepsTheChosenSidesBytes() {
        PackDriver editor(0);
        const QDir source(MATCHWRIGHT_SOURCE_DIR "/tests/data/game-folder");
        for (const QString& name : source.entryList(QDir::Files)) editor.write(name, bytesOf(source.filePath(name)));
        const QByteArray ours = bytesOf(editor.file("stage_02.json"));
        const QByteArray theirs = bytesOf(editor.file("stage_01.json")).replace("frogs", "rain");
        editor.write("stage_02.json", marked(ours, theirs));
        editor.openPack();
        editor.clickRow(1);
        editor.push("sides.theirs");
        editor.run("file.save");
        QCOMPARE(bytesOf(editor.file("stage_02.json")), theirs + '\n');
        QVERIFY(!QFileInfo::exists(keptPathOf(editor.file("stage_02.json"))));
        QTRY_VERIFY(editor.desk().pack.levels()[1].fault.isEmpty());
    }

    void aCommentIsAddedEditedAndRemovedWithUndo() {
        Driver editor(Mode::Swap, {"2 3 4", "5 2 3"});
        const Level before = editor.level();
        editor.keys("J");
        expectComment(editor, "Too easy");
        editor.click({1, 1});
        waitForPopup();
        QCOMPARE(commentAt(editor.level(), {1, 1}), "Too easy");
        editor.keys("B");
        const QPoint pin = commentPinRect(editor.canvas().scene().layout, {1, 1}).center().toPoint();
        for (const Qt::Key end : {Qt::Key_Escape, Qt::Key_Return}) {
            expectComment(editor, " by far", end);
            editor.drag(pin, pin);
            waitForPopup();
        }
        QVERIFY(editor.level() == withComment(before, {1, 1}, "Too easy by far"));
        editor.expect([&](QWidget&) { QTest::mouseClick(&editor.widget("comment.remove"), Qt::LeftButton); });
        editor.drag(pin, pin);
        waitForPopup();
        QVERIFY(editor.level() == before);
        editor.run("edit.undo");
        QCOMPARE(editor.widget<QLabel>("comment0").text(), "Too easy by far");
        editor.run("edit.undo");
        QCOMPARE(commentAt(editor.level(), {1, 1}), "Too easy");
    }

    void aGamesCommentsLieBesideItsFile() {
        PackDriver editor(0);
        const QDir source(MATCHWRIGHT_SOURCE_DIR "/tests/data/game-folder");
        for (const QString& name : source.entryList(QDir::Files)) editor.write(name, bytesOf(source.filePath(name)));
        const QString path = editor.file("stage_01.json");
        editor.window().openPaths({path});
        expectComment(editor, "Why a hole?");
        editor.run("edit.comment");
        waitForPopup();
        editor.run("file.save");
        QCOMPARE(bytesOf(path), bytesOf(source.filePath("stage_01.json")));
        QCOMPARE(commentAt(editor.saved("stage_01.json"), {}), "Why a hole?");
        QVERIFY(lossesAt(editor.level(), path)->empty());
    }
};

MW_REGISTER_TEST(ReviewTest)

}  // namespace mw

#include "review_test.moc"
