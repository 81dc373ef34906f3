#include <QApplication>
#include <QComboBox>
#include <QEnterEvent>

#include "app/render/art.h"
#include "core/edit/library.h"
#include "core/formats/pack_json.h"
#include "tests/app/pack_driver.h"

namespace mw {

class LibraryTest : public QObject {
    Q_OBJECT

    static void take(Driver& editor, const QString& name) {
        editor.expect([&editor, name](QWidget&) { editor.push("library." + name); });
        editor.run("element.library");
    }

private slots:
    void everyPictureCanBeDrawn() {
        for (const LibraryEntry& entry : elementLibrary()) {
            const QImage image = artImage("elements/" + QString::fromStdString(entry.element.picture), 32);
            QVERIFY2(image != artImage("elements/placeholder", 32), entry.element.name.c_str());
        }
    }

    void oneClickCopiesAnElementWithItsCompanyAsOneStep() {
        Driver editor(Mode::Swap, {"? ? ?", "? ? ?"});
        editor.expect([&](QWidget&) {
            QVERIFY(!editor.shows("libraryOwner"));
            QEnterEvent enter({}, {}, {});
            QApplication::sendEvent(&editor.widget("library.stump"), &enter);
            QCOMPARE(editor.widget<QLabel>("librarySentence").text(),
                     "Stump: Never breaks, and grows moss beside itself after every third move. Comes with: Moss.");
            editor.push("library.stump");
        });
        editor.push("swatch.newElement");
        QVERIFY(editor.level().elements == libraryElements("stump"));
        editor.click({1, 1});
        QCOMPARE(editor.rows().last(), "? stump ?");

        take(editor, "moss");
        QCOMPARE(editor.workspace().brush().ink.token.element, "moss");
        editor.keys("Ctrl+Z Ctrl+Z");
        QVERIFY(editor.level().elements.empty());
    }

    void theEditorOfANewElementOpensOverTheWindow() {
        Driver editor(Mode::Swap, {"? ? ?"});
        editor.expect([&](QWidget&) { editor.push("libraryNew"); });
        const QWidget* parent = nullptr;
        editor.expectButton("Cancel", [&] { parent = QApplication::activeModalWidget()->parentWidget(); });
        editor.run("element.library");
        QCOMPARE(parent, &editor.window());
    }

    void theSearchFindsWhatTheModeAllows() {
        Driver editor(Mode::Blast, {"? ? ?"});
        editor.expect([&](QWidget&) {
            QVERIFY(editor.shows("library.duck") && !editor.shows("library.wheel"));
            auto& search = editor.widget<QLineEdit>("librarySearch");
            search.setText("leaves rainbow");
            QVERIFY(editor.shows("library.oyster") && !editor.shows("library.duck"));
            search.setText("zebra");
            QVERIFY(editor.widget<QLabel>("librarySentence").text().contains("nothing like that"));
            search.setText("key");
            QVERIFY(editor.shows("library.chest"));
            QTest::keyClick(&search, Qt::Key_Return);
        });
        editor.run("element.library");
        QVERIFY(editor.level().elements == libraryElements("key"));
    }

    void aNameThatIsTakenKeepsItsMeaning() {
        Driver editor;
        editor.openFile(
            "own.json",
            R"({"mode": "swap", "elements": [{"name": "egg", "hits": 7}], "board": {"pieces": ["egg ? ?"]}})");
        const Level before = editor.level();
        take(editor, "egg");
        QVERIFY(editor.level() == before);
        QVERIFY(editor.notice().contains("a different Egg"));
    }

    void inAPackItIsThePacksUnlessTheLevelIsChosen() {
        PackDriver editor(1);
        editor.openPack();
        take(editor, "hat");
        QVERIFY(loadPackFile(editor.folder())->pack->elements == libraryElements("hat"));
        QVERIFY(editor.level().elements.empty() && editor.shows("swatch.rabbit"));
        editor.keys("Ctrl+Z");
        QVERIFY(findElement(editor.level(), "hat") == nullptr && findElement(editor.level(), "rabbit") == nullptr);

        editor.expect([&](QWidget&) {
            editor.choose("libraryOwner", "Copy into this level");
            editor.push("library.hat");
        });
        editor.run("element.library");
        QVERIFY(editor.level().elements == libraryElements("hat"));
        editor.run("inspect.elements");
        editor.push("element0.toPack");
        editor.waitForBatch();
        QVERIFY(loadPackFile(editor.folder())->pack->elements == libraryElements("hat"));
    }

    void aFullPackLeavesItToTheLevel() {
        PackDriver editor(1);
        Pack pack;
        while (pack.elements.size() < limits::kElements - 1)
            pack.elements.push_back({.name = "shared" + std::to_string(pack.elements.size())});
        editor.write("matchwright-pack.json", QByteArray::fromStdString(writePack(pack)));
        editor.openPack();
        take(editor, "key");
        QVERIFY(editor.level().elements == libraryElements("key"));
        QVERIFY(editor.notice().contains("no room"));
    }

    void aDesignersOwnWordsFindElements() {
        PackDriver editor(1);
        editor.openPack();
        editor.expect([&](QWidget&) {
            const auto& owner = editor.widget<QComboBox>("libraryOwner");
            QVERIFY(owner.width() > owner.fontMetrics().horizontalAdvance(owner.itemText(1)));
            editor.type("librarySearch", "cabinet");
            QVERIFY(!editor.shows("library.safe"));
            editor.push("library.cupboard");
        });
        editor.run("element.library");
        const auto search = [&](const QString& words) {
            editor.keys("Ctrl+F");
            QTest::keyClicks(QApplication::focusWidget(), words);
            editor.keys("Return");
            return editor.workspace().brush().ink.token.element;
        };
        QCOMPARE(search("countdown bomb"), "fuse");
        QCOMPARE(editor.saved("level1.json").pack->elements.size(), 2U);
        QCOMPARE(search("cabinet"), "cupboard");
        QVERIFY(!editor.shows("swatch.library.postbox"));
    }
};

MW_REGISTER_TEST(LibraryTest)

}  // namespace mw

#include "library_test.moc"
