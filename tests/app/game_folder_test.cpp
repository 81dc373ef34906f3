#include "tests/app/pack_driver.h"

namespace mw {

/// A game's own files, opened where they lie.
class GameFolderTest : public QObject {
    Q_OBJECT

    static QByteArray fixture(const QString& name) {
        return bytesOf(MATCHWRIGHT_SOURCE_DIR "/tests/data/game-folder/" + name);
    }

    static void fill(PackDriver& editor) {
        for (const char* name : {"matchwright-profile.json", "settings.json", "stage_01.json", "stage_02.json"})
            editor.write(name, fixture(name));
    }

    static void paint(PackDriver& editor, const QString& swatch, Cell cell) {
        const Element& element = *findElement(editor.level(), swatch.toStdString());
        editor.workspace().chooseInk({element.layer, element.token()});
        editor.click(cell);
    }

    static QStringList everything(PackDriver& editor) {
        return QDir(editor.folder()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void openingWritesNothingAndSavingWritesTheGamesFile() {
        PackDriver editor(0);
        fill(editor);
        const QStringList before = everything(editor);
        editor.window().openPaths({editor.file("stage_01.json")});
        QCOMPARE(editor.desk().pack.levels().size(), 2U);
        paint(editor, "crate", {0, 1});
        editor.run("file.save");
        QCOMPARE(bytesOf(editor.file("stage_01.json")), fixture("stage_01.json").replace("x,o,o,o,x", "x,c,o,o,x"));
        QCOMPARE(everything(editor), before);

        paint(editor, "ice", {1, 1});
        editor.run("file.save");
        editor.write("stage_01.json", bytesOf(editor.file("stage_01.json")).replace("12", "30"));
        QTRY_COMPARE(editor.level().moves, 30);
        QCOMPARE(editor.rows(Layer::Floor)[1], ". ice . . .");
    }

    void packStepsKeepTheGamesFilesAndAreUndone() {
        PackDriver editor(0);
        fill(editor);
        editor.openPack();
        editor.expectForm([&] { editor.type("levelName", "Lilies"); });
        editor.run("pack.rename");
        editor.run("pack.duplicate");
        QCOMPARE(editor.listed(), "Lilies Lilies copy stage_02");
        QCOMPARE(bytesOf(editor.file("stage_01.json")), fixture("stage_01.json"));
        QCOMPARE(bytesOf(editor.file("stage_03.json")), fixture("stage_01.json").replace(": 1,", ": 3,"));
        editor.expectForm();
        editor.run("pack.add");
        QVERIFY(bytesOf(editor.file("stage_04.json")).contains(R"("o,o,o,o,o")"));
        QCOMPARE(editor.saved("stage_04.json").moves, editor.saved("stage_02.json").moves);
        QVERIFY(editor.saved("stage_04.json").goals == editor.saved("stage_02.json").goals);
        editor.desk().choose({editor.file("stage_01.json")});
        editor.run("pack.remove");
        QVERIFY(!editor.files().contains("stage_01.json"));
        editor.run("pack.undo");
        QCOMPARE(editor.saved("stage_01.json").name, "Lilies");
        for (int step = 0; step < 3; ++step) editor.run("pack.undo");
        QCOMPARE(editor.listed(), "stage_01 stage_02");
        QVERIFY(!everything(editor).contains(".matchwright"));
    }

    void twoLevelsOfOneFileAreEditedSideBySide() {
        PackDriver editor(0);
        editor.write("matchwright-profile.json",
                     fixture("matchwright-profile.json").replace(R"("container")", R"("levels": "", "container")"));
        const QByteArray both = '[' + fixture("stage_01.json") + ", " + fixture("stage_02.json") + ']';
        editor.write("world.json", both);
        editor.window().openPaths({editor.file("world.json")});
        Document& first = editor.document();
        paint(editor, "crate", {0, 1});
        editor.run("pack.next");
        paint(editor, "reed", {4, 0});
        editor.run("file.save");
        editor.workspace().setCurrent(&first);
        editor.run("file.save");
        QCOMPARE(bytesOf(editor.file("world.json")),
                 QByteArray(both).replace("x,o,o,o,x", "x,c,o,o,x").replace("o,q7", "r,q7"));
        editor.run("pack.remove");
        QCOMPARE(editor.listed(), "world#1");
        QCOMPARE(editor.level().moves, 15);
        editor.run("pack.undo");
        QCOMPARE(editor.listed(), "world#1 world#2");
    }

    void exportLevelsRemembersItsNamesAndItsIndex() {
        PackDriver editor(2);
        editor.openPack();
        editor.expectForm([&] {
            editor.type("bulk.folder", editor.path("out"));
            editor.type("bulk.names", "stage_{number:3}");
            editor.type("bulk.index", "order.json");
            QCOMPARE(editor.widget<QLabel>("bulk.outlook").text(), "stage_001.json, stage_002.json");
        });
        editor.run("pack.export");
        editor.waitForBatch();
        QVERIFY(bytesOf(editor.path("out/stage_002.json")).contains(R"("numberInPack": 2)"));
        QVERIFY(QDir(editor.path("out")).removeRecursively());
        editor.expectForm();
        editor.run("pack.export");
        editor.waitForBatch();
        QVERIFY(bytesOf(editor.path("out/order.json")).contains(R"("number": 2, "file": "stage_002.json")"));
    }

    void tuningChangesOnlyWhatTheGameGets() {
        PackDriver editor(0);
        fill(editor);
        editor.window().openPaths({editor.file("stage_01.json")});
        editor.expectForm();
        editor.run("difficulty.limits");
        QTRY_VERIFY_WITH_TIMEOUT(editor.level().targetWinRate.has_value(), 120'000);
        QCOMPARE(editor.level().colors, 4);
        QVERIFY(editor.level().moves < 12 && editor.level().colorWeights.empty());
    }
};

MW_REGISTER_TEST(GameFolderTest)

}  // namespace mw

#include "game_folder_test.moc"
