#include <QApplication>

#include "core/formats/pack_json.h"
#include "tests/app/pack_driver.h"

namespace mw {

class PackElementsTest : public QObject {
    Q_OBJECT

    static QByteArray levelWith(const QString& elements, const QString& row) {
        return QString(R"({"mode": "swap", "elements": [%1], "board": {"pieces": ["%2"]}})")
            .arg(elements, row)
            .toUtf8();
    }
    static QByteArray hayLevel(int hits) {
        return levelWith(QString(R"({"name": "hay", "hits": %1})").arg(hits), "hay 1 2");
    }
    static std::vector<Element> shared(PackDriver& editor) {
        const Result<PackFile> file = loadPackFile(editor.folder());
        return file->pack ? file->pack->elements : std::vector<Element>();
    }
    static void moveFirstToPack(PackDriver& editor) {
        editor.run("inspect.elements");
        editor.push("element0.toPack");
        editor.waitForBatch();
    }

private slots:
    void thePaletteHoldsSixtyAndFindsOne() {
        PackDriver editor(0);
        Pack pack;
        for (int number = 0; number < 48; ++number)
            pack.elements.push_back({.name = "shared" + std::to_string(number)});
        pack.elements[7] = {.name = "lily_pad", .layer = Layer::Floor};
        QStringList own;
        for (int number = 0; number < 12; ++number) own << QString(R"({"name": "own%1"})").arg(number);
        editor.write("matchwright-pack.json", QByteArray::fromStdString(writePack(pack)));
        editor.write("a.json", levelWith(own.join(','), "1 2 3"));
        editor.window().openPaths({editor.file("a.json")});
        const auto top = [&](const QString& id) { return editor.widget("swatch." + id).mapToGlobal(QPoint()).y(); };
        QTRY_VERIFY(top("shared47") < top("own0") && top("own11") < top("crate"));
        QTRY_VERIFY(!editor.widget("swatch.lily_pad").visibleRegion().isEmpty());

        editor.keys("Ctrl+F");
        QTest::keyClicks(QApplication::focusWidget(), "floor");
        QVERIFY(editor.shows("swatch.lily_pad") && editor.shows("swatch.ice") && !editor.shows("swatch.shared0"));
        editor.keys("Return");
        QCOMPARE(editor.workspace().brush().ink.token.element, "lily_pad");
        QVERIFY(editor.canvas().hasFocus() && editor.shows("swatch.shared0"));

        editor.keys("Ctrl+F");
        QTest::keyClicks(QApplication::focusWidget(), "zebra");
        QVERIFY(editor.shows("palette.nothing"));
        editor.keys("Esc");
        QVERIFY(editor.canvas().hasFocus() && !editor.shows("palette.nothing"));
    }

    void aNewElementIsThePacksUnlessTheLevelIsChosen() {
        PackDriver editor(2);
        editor.openPack();
        editor.expectButton("Add", [&] { editor.type("elementName", "hay"); });
        editor.run("element.new");
        QCOMPARE(shared(editor).at(0).name, "hay");
        QVERIFY(editor.level().elements.empty() && !editor.document().isModified());
        editor.click({0, 0});
        QVERIFY(editor.rows().first().startsWith("hay"));

        editor.expectButton("Apply", [&] { editor.type("elementHits", "3"); });
        editor.run("element.edit");
        QCOMPARE(shared(editor).at(0).hits, 3);

        editor.expectButton("Add", [&] { editor.choose("elementOwner", "For this level only"); });
        editor.run("element.new");
        QCOMPARE(editor.level().elements.size(), 1U);
        QCOMPARE(shared(editor).size(), 1U);
    }

    void anElementThatIsInUseOutlastsAnUndoOfThePack() {
        PackDriver editor(1);
        editor.openPack();
        editor.expectButton("Add");
        editor.run("element.new");
        editor.click({0, 0});
        editor.run("file.save");
        QString account;
        editor.expectAccount(account);
        editor.run("pack.undo");
        QTRY_VERIFY(account.contains("could no longer be opened"));
        QCOMPARE(shared(editor).size(), 1U);
    }

    void oneClickMovesAnElementAndMergesItsCopies_data() {
        QTest::addColumn<int>("copies");
        QTest::newRow("at once") << 2;
        QTest::newRow("in the background") << 30;
    }
    void oneClickMovesAnElementAndMergesItsCopies() {
        QFETCH(int, copies);
        PackDriver editor(0);
        for (int number = 1; number <= copies; ++number) editor.write(QString("level%1.json").arg(number), hayLevel(2));
        editor.write("other.json", hayLevel(3));
        editor.openPack();
        const Board before = editor.level().board;
        moveFirstToPack(editor);
        QCOMPARE(shared(editor).at(0).hits, 2);
        QVERIFY(editor.level().elements.empty() && !editor.document().isModified());
        QVERIFY(editor.saved("level2.json").elements.empty() && editor.saved("level2.json").board == before);
        QCOMPARE(bytesOf(editor.file("other.json")), hayLevel(3));
        QVERIFY2(editor.notice().contains(QString("%1 levels").arg(copies)), qPrintable(editor.notice()));

        editor.run("edit.undo");
        editor.waitForBatch();
        QVERIFY(shared(editor).empty());
        QCOMPARE(editor.level().elements.size(), 1U);
        for (const char* name : {"level1.json", "level2.json"}) QCOMPARE(bytesOf(editor.file(name)), hayLevel(2));

        editor.run("edit.redo");
        editor.waitForBatch();
        QVERIFY(shared(editor).size() == 1 && editor.saved("level2.json").elements.empty());
    }

    void whatAnElementLeavesMovesWithIt() {
        PackDriver editor(0);
        editor.write("a.json", levelWith(R"({"name": "nest", "leaves": "egg"}, {"name": "egg"})", "nest 1 2"));
        editor.openPack();
        moveFirstToPack(editor);
        QCOMPARE(shared(editor).size(), 2U);
        QVERIFY(editor.level().elements.empty());
    }

    void aVersionThatWouldChangeOtherLevelsAsksFirst() {
        PackDriver editor(0);
        editor.write("a.json", levelWith(R"({"name": "crate", "hits": 4})", "crate 1 2"));
        editor.write("b.json", levelWith({}, "crate 1 2"));
        editor.openPack();
        editor.expectButton("Cancel");
        moveFirstToPack(editor);
        QVERIFY(editor.dialogText().contains("in 1 level.") && shared(editor).empty());
    }
};

MW_REGISTER_TEST(PackElementsTest)

}  // namespace mw

#include "pack_elements_test.moc"
