#include "tests/app/pack_driver.h"

namespace mw {

/// Imports and exports in the window.
class PackExchangeTest : public QObject {
    Q_OBJECT

    static QByteArray cubes(int number) {
        return QString(R"({"level_number": %1, "grid_width": 2, "grid_height": 2, "move_count": 7,
                           "grid": ["r", "r", "bo", "rand"]})")
            .arg(number)
            .toUtf8();
    }

    static QString remarks(PackDriver& editor) {
        return editor.widget("import.remarks").property("plainText").toString();
    }

private slots:
    void aFolderOfAnotherToolBecomesAPackAndGoesBack() {
        PackDriver editor(0);
        for (const int number : {10, 2}) editor.write(QString("stage%1.json").arg(number), cubes(number * 3));
        editor.write("stage3.json", "{}");
        QString account;
        editor.expectForm([&] { editor.type("import.folder", editor.path("made")); });
        editor.expectAccount(account);
        editor.openPack();
        QVERIFY2(account.contains("Not imported") && account.contains("stage3.json"), qPrintable(account));
        QCOMPARE(editor.notice(), "Imported 2 levels.");
        QCOMPARE(editor.desk().pack.levels().front().fileName(), "stage2.json");
        QCOMPARE(editor.rows(), QStringList({"crate ?", "1 1"}));
        QCOMPARE(bytesOf(editor.file("stage2.json")), cubes(6));

        editor.expectForm([&] {
            editor.choose("bulk.format", "Cubes JSON");
            editor.type("bulk.folder", editor.path("back"));
        });
        editor.expectAccount(account);
        editor.run("pack.export");
        QTRY_VERIFY(account.contains("does not keep"));
        QVERIFY(bytesOf(editor.path("back/stage10.json")).replace(" ", "").contains(R"("level_number":30)"));
    }

    void aBareGridTakesAModeAndJoinsThePack() {
        PackDriver editor(1);
        editor.write("matchwright-pack.json", R"({"blastRules": {"minGroup": 3}})");
        editor.openPack();
        QVERIFY(putFile(editor.path("level1.csv"), "Title\n1;2\n2;crate\n"));
        editor.expectFile(editor.path("level1.csv"));
        editor.expectForm([&] {
            editor.choose("import.mode", "Blast");
            editor.choose("import.into", "The pack “pack”");
        });
        editor.run("file.import");
        QCOMPARE(editor.level().mode, Mode::Blast);
        QCOMPARE(editor.level().rules.minGroup, 3);
        QCOMPARE(editor.listed(), "L1 level1");
        QCOMPARE(bytesOf(editor.file("level1.json")), PackDriver::playable(1));
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.listed(), "L1");
    }

    void tiledTilesAreMappedInAForm() {
        PackDriver editor(0);
        editor.write("cave.tmj", R"({"orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 8,
            "layers": [{"type": "tilelayer", "name": "a", "width": 3, "height": 1, "data": [1, 2, 3]}],
            "tilesets": [{"firstgid": 1, "name": "Cave", "tilecount": 3, "tiles": [{"id": 0, "type": "Rock"}]}]})");
        editor.expectFile(editor.file("cave.tmj"));
        editor.expectForm([&] {
            QVERIFY(remarks(editor).contains("Rock"));
            editor.choose("tile.rock", "stone");
            auto& typed = editor.widget<QComboBox>("tile.cave:1");
            typed.lineEdit()->selectAll();
            QTest::keyClicks(&typed, "crate:x\r");
            QVERIFY2(remarks(editor).contains("mapping of"), qPrintable(remarks(editor)));
            typed.lineEdit()->selectAll();
            QTest::keyClicks(&typed, "crate:2\r");
        });
        editor.run("file.import");
        QCOMPARE(editor.rows(), QStringList{"stone crate:2 3"});
        QVERIFY(editor.document().file().path().isEmpty());
    }

    void theCodesOfAGridAreMappedInAForm() {
        PackDriver editor(0);
        editor.write("shape.txt", "XOX\nOOO\n");
        editor.expectFile(editor.file("shape.txt"));
        editor.expectForm([&] {
            QVERIFY2(remarks(editor).contains("map the others"), qPrintable(remarks(editor)));
            editor.choose("tile.x", "#");
            editor.choose("tile.o", "?");
            QVERIFY2(remarks(editor).contains("no move limit"), qPrintable(remarks(editor)));
        });
        editor.run("file.import");
        QCOMPARE(editor.rows(), QStringList({"# ? #", "? ? ?"}));
    }

    void eachFormatIsExportedAndSaysWhatItDrops() {
        PackDriver editor(1);
        editor.openPack();
        const Level level = editor.level();
        editor.expectFile(editor.path("map.tmj"));
        editor.run("file.export.tiled");
        QCOMPARE(editor.notice(), "Exported to map.tmj and map.tileset.png");
        QVERIFY(loadLevel(editor.path("map.tmj"))->level.goals == level.goals);
        editor.expectFile(editor.path("board.png"));
        editor.run("file.export.png");
        QVERIFY(QImage(editor.path("board.png")).width() > 5 * 64);
        for (const char* format : {"csv", "cubes"}) {
            QString account;
            editor.expectFile(editor.path(QString("lossy.") + format));
            editor.expectAccount(account);
            editor.run(QString("file.export.") + format);
            QVERIFY2(account.contains("goal"), qPrintable(account));
            QVERIFY(loadLevel(editor.path(QString("lossy.") + format))->level.board == level.board);
        }
    }

    void anExportNeverReplacesALevel() {
        PackDriver editor(2);
        editor.openPack();
        editor.expectForm([&] { editor.type("bulk.folder", editor.folder()); });
        editor.expectButton("Close");
        editor.run("pack.export");
        QVERIFY(putFile(editor.path("level1.json"), PackDriver::playable(9)));
        QString account;
        editor.expectForm([&] { editor.type("bulk.folder", editor.path({})); });
        editor.expectAccount(account);
        editor.run("pack.export");
        QTRY_VERIFY(account.contains("is a level"));
        QCOMPARE(bytesOf(editor.path("level1.json")), PackDriver::playable(9));
        QCOMPARE(bytesOf(editor.file("level1.json")), PackDriver::playable(1));
        QCOMPARE(loadLevel(editor.path("level2.json"))->format, "game export");

        editor.expectForm();
        editor.expectAccount(account);
        account.clear();
        editor.run("pack.export");
        QTRY_VERIFY(!account.isEmpty());
        QVERIFY2(!account.contains("level2"), "An earlier export is replaced, in the folder that was remembered.");
    }
};

MW_REGISTER_TEST(PackExchangeTest)

}  // namespace mw

#include "pack_exchange_test.moc"
