#include <QApplication>
#include <QFileDialog>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

#include "app/render/art.h"
#include "core/formats/game_export.h"
#include "core/formats/level_json.h"
#include "tests/app/driver.h"

namespace mw {

class ElementsTest : public QObject {
    Q_OBJECT

    static void pickPicture(Driver& editor, const QString& name) {
        auto& stock = editor.widget<QListWidget>("stockPictures");
        const QModelIndexList found = stock.model()->match(stock.model()->index(0, 0), Qt::AccessibleTextRole, name);
        stock.scrollTo(found.at(0));
        QTest::mouseClick(stock.viewport(), Qt::LeftButton, {}, stock.visualRect(found.at(0)).center());
    }

    static void defineMoss(Driver& editor) {
        editor.expectButton("Add", [&] { editor.choose("elementStarter", "Spreading obstacle"); });
        editor.run("element.new");
    }

private slots:
    void aNewObstacleIsPaintedAndClearedInThePreview() {
        Driver editor(Mode::Swap, {"? ? ? ?", "2 3 1 3", "1 1 2 4", "3 4 5 2"});
        editor.expect([&](QWidget&) { editor.push("libraryNew"); });
        editor.expectButton("Add", [&] {
            editor.type("elementName", "Honey pot");
            editor.type("elementHits", "1");
            editor.choose("elementColor", "Red");
            editor.push("hitBySpecial");
            pickPicture(editor, "honey");
        });
        editor.push("swatch.newElement");
        const Element pot{.name = "honey_pot", .hitByClearBeside = true, .color = 1, .picture = "honey"};
        QVERIFY(editor.level().elements == std::vector{pot});
        QVERIFY(editor.widget<QAbstractButton>("swatch.honey_pot").isChecked());

        editor.click({3, 1});
        editor.push("addGoal");
        QCOMPARE(editor.rows().last(), "3 honey_pot 5 2");
        QCOMPARE(editor.widget<QComboBox>("goal0.target").currentText(), "Honey pot");
        QVERIFY(readLevel(writeLevel(editor.level()))->level == editor.level());
        QVERIFY(writeGameExport(editor.level()).find(R"("piece": "honey_pot")") != std::string::npos);

        editor.run("play.toggle");
        QCOMPARE(editor.document().play()->shown().goals.at(0).remaining, 1);
        editor.drag(Cell{1, 2}, Cell{2, 2});
        editor.keys("End");
        QVERIFY(!editor.document().play()->shown().board.pieces[(Cell{3, 1})].isElement());
        QCOMPARE(editor.document().play()->shown().status, Status::Won);
    }

    void everyTraitCanBeSet() {
        Driver editor(Mode::Swap, {"? ? ?"});
        editor.expectButton("Add", [&] {
            editor.type("elementHits", "0");
            for (const char* trait : {"swappable", "exits", "spreads", "hitByClearBeside"}) editor.push(trait);
            editor.choose("elementLeaves", "Rainbow");
            editor.choose("elementEmits", "Vase, 2 hits");
        });
        editor.run("element.new");
        Element expected{.name = "barrel",
                         .hits = 0,
                         .hitBySpecial = true,
                         .falls = true,
                         .swappable = true,
                         .exits = true,
                         .spreads = true,
                         .leaves = "rainbow",
                         .emits = "vase",
                         .picture = "barrel"};
        QVERIFY(editor.level().elements == std::vector{expected});
        editor.expectButton("Apply", [&] {
            editor.choose("elementLayer", "Cover: over a tile");
            editor.push("pins");
            editor.push("hitByClearOn");
        });
        editor.run("element.edit");
        expected.layer = Layer::Cover;
        expected.pins = expected.hitByClearOn = true;
        expected.falls = expected.swappable = expected.exits = false;
        QVERIFY(editor.level().elements == std::vector{expected});
    }

    void aNameThatCannotBeUsedIsRefusedWithItsReason() {
        Driver editor(Mode::Swap, {"? ? ?"});
        editor.expectButton("Cancel", [&] {
            for (const auto& [name, reason] :
                 {std::pair{"crate", "Another"}, {"bomb", "something else"}, {"3d", "a letter"}}) {
                editor.type("elementName", name);
                QVERIFY(editor.widget<QLabel>("elementFault").text().contains(reason));
                QTest::keyClick(&editor.widget("elementName"), Qt::Key_Return);
            }
        });
        editor.run("element.new");
        QVERIFY(editor.level().elements.empty());
    }

    void renamingAndDeletingAreOneStepEach() {
        Driver editor(Mode::Swap, {"? ? ?", "? ? ?"});
        defineMoss(editor);
        editor.click({1, 0});
        editor.push("addGoal");
        editor.expectButton("Apply", [&] { editor.type("elementName", "slime"); });
        editor.push("section.elements");
        editor.push("element0");
        QCOMPARE(editor.rows().last(), "slime ? ?");
        QCOMPARE(editor.level().goals.at(0).target, "slime");
        const Level renamed = editor.level();
        editor.push("element0.remove");
        QCOMPARE(editor.rows().last(), "? ? ?");
        QVERIFY(editor.level().goals.empty() && !editor.shows("swatch.slime"));
        editor.keys("Ctrl+Z");
        QVERIFY(editor.level() == renamed);
    }

    void aCopyCanBeHitByOneColour() {
        Driver editor(Mode::Swap, {"? ? ?"});
        editor.expect([](QWidget& menu) {
            menu.findChild<QMenu*>()->actions().at(2)->trigger();
            menu.close();
        });
        QContextMenuEvent click(QContextMenuEvent::Mouse, {5, 5}, {100, 100});
        QCoreApplication::sendEvent(&editor.widget("swatch.crate"), &click);
        QTRY_COMPARE(editor.workspace().brush().ink.token.color, 3);
        editor.click({0, 0});
        QCOMPARE(editor.rows().first(), "crate:color=3 ? ?");
    }

    void aPictureFileIsCopiedBesideTheLevelAndMayGoMissing() {
        Driver editor;
        QVERIFY(QDir().mkpath(editor.path("pack")));
        editor.openFile("pack/level.json", levelFile(Mode::Swap, {"? ? ?"}));
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        QVERIFY(picture.save(editor.path("pot.png")));
        editor.expectButton("Add", [&] {
            // The driver's own timer is busy with the outer dialog.
            QTimer watch;
            connect(&watch, &QTimer::timeout, [&] {
                QDialog* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
                if (files == nullptr) return;
                files->findChild<QLineEdit*>("fileNameEdit")->setText(editor.path("pot.png"));
                files->accept();
            });
            watch.start(5);
            editor.push("pictureFile");
        });
        editor.run("element.new");
        editor.click({0, 0});
        const auto middle = [&] { return editor.picture().pixelColor(editor.at({0, 0})); };
        QCOMPARE(middle(), QColor(Qt::magenta));

        QVERIFY(QFile::remove(editor.path("pack/pictures/pot.png")));
        forgetArt();
        editor.expectButton("Apply", [&] { editor.type("elementHits", "2"); });
        editor.run("element.edit");
        QVERIFY(editor.dialogText().contains("is missing"));
        QVERIFY(middle() != QColor(Qt::magenta));
        QCOMPARE(editor.level().elements.at(0).picture, "pictures/pot.png");
    }

    void aDropGoalBringsAnItemIfThereIsNone() {
        Driver editor(Mode::Swap, {"? ? ?"});
        editor.push("addGoal");
        editor.choose("goal0.type", "Drop");
        QCOMPARE(editor.level().goals.at(0).target, "acorn");
        QVERIFY(editor.shows("swatch.acorn"));
    }
};

MW_REGISTER_TEST(ElementsTest)

}  // namespace mw

#include "elements_test.moc"
