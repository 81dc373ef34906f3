#include <QRandomGenerator>

#include "tests/app/driver.h"

namespace mw {

class PaintingTest : public QObject {
    Q_OBJECT

    const QStringList blank_{"? ? ? ?", "? ? ? ?", "? ? ? ?"};

private slots:
    void aFastDragSkipsNoCellAndIsOneStep() {
        Driver editor(Mode::Swap, blank_);
        editor.keys("2");
        editor.press(editor.at({0, 0}));
        editor.hover(Cell{0, 3});
        editor.hover(Cell{2, 1});
        editor.release();
        QCOMPARE(editor.rows(), QStringList({"2 2 2 2", "? ? 2 ?", "? 2 ? ?"}));
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.rows(), blank_);
    }

    void shapesShrinkAsWellAsGrow() {
        Driver editor(Mode::Swap, blank_);
        editor.keys("L");
        editor.press(editor.at({0, 0}));
        editor.hover(Cell{0, 3});
        editor.hover(Cell{2, 2});
        editor.release();
        QCOMPARE(editor.rows(), QStringList({"1 ? ? ?", "? 1 ? ?", "? ? 1 ?"}));
        editor.keys("P 3");
        editor.drag(Cell{2, 3}, Cell{0, 0}, Qt::ShiftModifier);
        QCOMPARE(editor.rows(), QStringList({"3 3 3 3", "3 1 ? 3", "3 3 3 3"}));
    }

    void fillStopsAtOtherThings() {
        Driver editor(Mode::Swap, {"1 1 # 1", "2 1 # 1"});
        editor.keys("F 4");
        editor.click({0, 0});
        QCOMPARE(editor.rows(), QStringList({"4 4 # 1", "2 4 # 1"}));
        editor.push("swatch.ice");
        editor.click({0, 0});
        QCOMPARE(editor.rows(Layer::Floor), QStringList({"ice ice . .", "ice ice . ."}));
    }

    void theEraserPeelsAndThePickerTakesTheTop() {
        Driver editor(Mode::Swap, {"2 ?"});
        editor.push("swatch.ice");
        editor.keys("]");
        editor.click({0, 0});
        editor.keys("E");
        editor.click({0, 0});
        QCOMPARE(editor.rows(), QStringList{"? ?"});
        editor.keys("1 I");
        editor.click({0, 0});
        editor.click({0, 1});
        QCOMPARE(editor.rows(Layer::Floor), QStringList{"ice:2 ice:2"});
    }

    void aRightDragTakesAStamp() {
        Driver editor(Mode::Swap, {"1 2 ? ?", "? ? ? ?"});
        editor.drag(Cell{0, 0}, Cell{0, 1}, {}, Qt::RightButton);
        editor.keys("X");
        editor.click({1, 3});
        QCOMPARE(editor.rows(), QStringList({"1 2 ? ?", "? ? 2 1"}));
    }

    void everyToolShowsAGhostAndChangesNothing() {
        Driver editor(Mode::Swap, {"2 3 2", "3 2 3"});
        const QImage plain = editor.picture({1, 1});
        editor.hover(Cell{1, 1});
        for (const char* key : {"B", "L", "P", "F", "E", "I", "R", "S"}) {
            editor.keys(key);
            QVERIFY2(editor.picture({1, 1}) != plain, key);
        }
        QVERIFY(!editor.document().isModified());
    }

    void escapeDropsAStroke() {
        Driver editor(Mode::Swap, blank_);
        editor.press(editor.at({0, 0}));
        editor.keys("Esc");
        editor.hover(Cell{1, 1});
        editor.release();
        QCOMPARE(editor.rows(), blank_);
        QCOMPARE(editor.document().history().count(), 0);
    }

    void symmetry_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("left-right") << "M" << QStringList{"1 ? ? 1", "? ? ? ?", "? ? ? ?"};
        QTest::newRow("top-bottom") << "Shift+M" << QStringList{"1 ? ? ?", "? ? ? ?", "1 ? ? ?"};
        QTest::newRow("both") << "Alt+M" << QStringList{"1 ? ? 1", "? ? ? ?", "1 ? ? 1"};
        QTest::newRow("rotational") << "O" << QStringList{"1 ? ? ?", "? ? ? ?", "? ? ? 1"};
    }

    void symmetry() {
        QFETCH(QString, key);
        QFETCH(QStringList, expected);
        Driver editor(Mode::Swap, blank_);
        editor.keys(key);
        for (const char* tool : {"B", "L", "P"}) {
            editor.keys(tool);
            editor.click({0, 0});
            QCOMPARE(editor.rows(), expected);
            editor.keys("R");
            editor.click({0, 0});
            QCOMPARE(std::ssize(editor.document().selection()), expected.join("").count('1'));
            editor.keys("Esc E");
            editor.click({0, 0});
            QCOMPARE(editor.rows(), blank_);
        }
    }

    void theKeyboardPaints() {
        Driver editor(Mode::Swap, blank_);
        editor.keys("5 Right Down Return 2 Down Shift+Right");
        QCOMPARE(editor.rows(), QStringList({"? ? ? ?", "? 5 ? ?", "? 2 2 ?"}));
    }

    void hiddenAndLockedLayersAreLeftAlone() {
        Driver editor(Mode::Swap, {"2 3"});
        editor.push("swatch.ice");
        editor.click({0, 0});
        editor.run("view.lock.floor");
        editor.click({0, 1});
        QVERIFY(editor.notice().contains("locked"));
        editor.keys("Ctrl+A Del Esc");
        QCOMPARE(editor.rows(), QStringList{"? ?"});
        QCOMPARE(editor.rows(Layer::Floor), QStringList{"ice ."});
        const QImage withIce = editor.picture({0, 0});
        editor.run("view.hide.floor");
        QVERIFY(editor.picture({0, 0}) != withIce);
    }

    void paintingOneCellKeepsTheDealFarFromIt() {
        Driver editor;
        editor.workspace().add(presetLevel(Preset::Match3));
        const Board before = editor.document().analysis().deal.board;
        editor.keys("7");
        editor.click({0, 0});
        for (const Cell cell : boxRegion({5, 5}, {8, 8}))
            QVERIFY(editor.document().analysis().deal.board.pieces[cell] == before.pieces[cell]);
        const Board painted = editor.document().analysis().deal.board;
        editor.push("newDeal");
        QVERIFY(editor.document().analysis().deal.board != painted);
    }

    void rowsAndColumnsComeAndGo() {
        Driver editor(Mode::Swap, {"1 2", "3 4"});
        editor.run("level.rowBelow");
        editor.run("level.columnLeft");
        QCOMPARE(editor.rows(), QStringList({"? 1 2", "? ? ?", "? 3 4"}));
        editor.keys("R");
        editor.drag(Cell{0, 0}, Cell{1, 0});
        editor.run("level.deleteRows");
        editor.run("level.deleteColumns");
        QCOMPARE(editor.rows(), QStringList{"3 4"});
    }

    void resizeKeepsTheAnchorAndCanBeCancelled() {
        Driver editor(Mode::Swap, {"1 2", "3 4"});
        const auto fill = [&] {
            editor.type("newWidth", "3");
            editor.type("newHeight", "1");
            editor.push("anchor8");
        };
        editor.expectButton("Cancel", fill);
        editor.keys("Ctrl+R");
        QVERIFY(!editor.document().isModified());
        editor.expectButton("Resize", fill);
        editor.keys("Ctrl+R");
        QCOMPARE(editor.rows(), QStringList{"? 3 4"});
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.rows(), QStringList({"1 2", "3 4"}));
    }

    void aRandomRunOfEditsUndoesToTheSameBytes_data() {
        QTest::addColumn<QString>("sample");
        for (const char* name : {"ice-garden", "crate-yard", "goblin-gate", "lantern-links"})
            QTest::newRow(name) << name;
    }

    void aRandomRunOfEditsUndoesToTheSameBytes() {
        QFETCH(QString, sample);
        Driver editor;
        const QString path = editor.openFile("level.json", bytesOf(":/samples/" + sample + ".json"));
        editor.keys("Ctrl+S");
        const QByteArray original = bytesOf(path);
        QList<QAction*> actions = editor.window().commands().actions();
        const QRegularExpression edits(
            R"(^(tool|ink|symmetry|wave|edit)\.|^view\.(lock|hide)|^play\.(toggle|last)|^level\.(deal|keep|flip|rot|row|col|del))");
        const auto asks = [](const QAction* it) {
            return it->text().endsWith(u'…') || it->objectName() == "tool.comment";
        };
        actions.removeIf([&](const QAction* it) { return !it->objectName().contains(edits) || asks(it); });
        QRandomGenerator random(7);
        const auto anywhere = [&] {
            const int x = random.bounded(editor.canvas().width());
            return QPoint(x, random.bounded(editor.canvas().height()));
        };
        for (int turn = 0; turn < 500; ++turn) {
            const QPoint from = anywhere();
            editor.press(from);
            editor.hover(anywhere());
            const bool inStroke = turn % 7 == 0;  // Keys also come while the button is down.
            if (!inStroke) editor.release();
            if (QAction* action = actions[random.bounded(actions.size())]; action->isEnabled()) action->trigger();
            if (inStroke) {
                editor.hover(anywhere());
                editor.release();
            }
            if (turn % 25 == 0) editor.type(turn % 2 == 0 ? "width" : "moves", QString::number(random.bounded(4, 14)));
            if (turn % 10 == 0) editor.canvas().repaint();
        }
        editor.keys("Ctrl+S");
        QVERIFY(bytesOf(path) != original);
        QVERIFY(editor.document().history().index() > 60);
        while (editor.document().history().canUndo()) editor.window().commands().action("edit.undo")->trigger();
        editor.keys("Ctrl+S");
        QCOMPARE(bytesOf(path), original);
    }
};

MW_REGISTER_TEST(PaintingTest)

}  // namespace mw

#include "painting_test.moc"
