#include <QApplication>
#include <QListWidget>

#include "app/panels/live_board.h"
#include "app/render/element_marks.h"
#include "app/render/words.h"
#include "app/widgets/controls.h"
#include "core/formats/level_json.h"
#include "tests/app/driver.h"

namespace mw {

class LargeElementsTest : public QObject {
    Q_OBJECT

    static void openYard(Driver& editor, const QStringList& rows) {
        editor.openFile("yard.json", R"({"mode": "swap", "moves": 10, "elements": [
            {"name": "safe", "width": 2, "height": 2, "hits": 5, "hitByClearBeside": true, "picture": "crate"},
            {"name": "fuse", "layer": "rider", "timer": 9, "behaviors": [{"on": "timer", "do": "lose"}]},
            {"name": "bonus", "layer": "rider", "behaviors": [{"on": "break", "do": "addMoves", "count": 3}]}],
            "board": {"pieces": [")" + rows.join(R"(", ")").toUtf8() +
                                         R"("]}})");
    }

    static QString logLines(Driver& editor) {
        const auto& log = editor.widget<QListWidget>("log");
        QString text;
        for (int row = 0; row < log.count(); ++row) text += log.item(row)->text() + '\n';
        return text;
    }

    static void startPreview(Driver& editor) {
        editor.run("play.toggle");
        QTRY_VERIFY(!editor.widget<QListWidget>("log").viewport()->visibleRegion().isEmpty());
    }

private slots:
    void aLargeObstacleWithABehaviourIsPaintedMirroredAndBroken() {
        Driver editor(Mode::Swap, {"2 3 1 4 5 3", "1 1 2 3 4 5", "? ? 4 5 ? ?", "? ? 3 2 ? ?"});
        editor.expectButton("Add", [&] {
            editor.type("elementName", "safe");
            QVERIFY(!editor.shows("hitsEachCell"));
            editor.type("elementWidth", "2");
            editor.type("elementHeight", "2");
            QVERIFY(editor.shows("hitsEachCell"));
            editor.push("addBehavior");
            editor.choose("behavior0.area", "in its row");
            QVERIFY(editor.widget<QLabel>("elementSummary").text().endsWith("When it breaks, hit its row."));
            const auto& live = editor.widget<LiveBoard>("liveBoard");
            QCOMPARE(live.game()->shown().board.pieces[(Cell{3, 3})].width, 2);
            QTRY_VERIFY(!live.game()->moves().empty());
        });
        editor.run("element.new");
        editor.run("symmetry.horizontal");
        editor.click({2, 0});
        QCOMPARE(editor.rows().mid(2), (QStringList{"safe + 4 5 safe +", "+ + 3 2 + +"}));
        QVERIFY(readLevel(writeLevel(editor.level()))->level == editor.level());

        startPreview(editor);
        editor.drag(Cell{0, 2}, Cell{1, 2});
        editor.keys("End");
        QVERIFY2(logLines(editor).contains("Safe cleared\n"), qPrintable(logLines(editor)));
        QVERIFY(logLines(editor).contains("Safe hits 12 cells"));
        for (const Token& piece : editor.document().play()->shown().board.pieces) QVERIFY(!piece.isElement());
    }

    void behavioursAreAddedWeightedReorderedAndRemoved() {
        Driver editor(Mode::Swap, {"? ? ?"});
        editor.expectButton("Add", [&] {
            for (int row = 0; row < 3; ++row) editor.push("addBehavior");
            editor.choose("behavior1.on", "its timer ends");
            editor.choose("behavior1.do", "place");
            editor.choose("behavior1.piece", "one of these");
            editor.choose("behavior1.choice1", "Itself");
            editor.type("behavior1.choice1.weight", "3");
            editor.choose("behavior2.do", "give");
            editor.type("behavior2.count", "2");
            editor.push("behavior2.up");
            editor.push("behavior0.remove");
            editor.type("elementName", "spring");
            editor.type("elementWidth", "2");
            QCoreApplication::processEvents();
            const QSize size = QApplication::activeModalWidget()->size();
            QVERIFY2(size.width() <= 1240 && size.height() <= 680,
                     qPrintable(QString("%1 by %2").arg(size.width()).arg(size.height())));
        });
        editor.run("element.new");
        const std::vector<Behavior> expected{
            {.deed = Deed::AddMoves, .count = 2},
            {.on = Trigger::Timer, .deed = Deed::Place, .choices = {{"crate"}, {"spring", 3}}}};
        QVERIFY(editor.level().elements.at(0).behaviors == expected);
        QCOMPARE(editor.level().elements.at(0).timer, 5);
    }

    void aLinkLevelOffersOnlyWhatLinkAllows() {
        Driver editor(Mode::Link, {"? ? ? ?"});
        editor.expectButton("Add", [&] {
            editor.push("addBehavior");
            QVERIFY(!editor.shows("elementTimer"));
            QCOMPARE(editor.widget<QComboBox>("behavior0.on").count(), 2);
            QCOMPARE(editor.widget<QComboBox>("behavior0.do").findText("lose the game"), -1);
            QCOMPARE(editor.widget<QComboBox>("behavior0.target").findText("cells"), -1);
        });
        editor.run("element.new");
        QCOMPARE(editor.level().elements.at(0).behaviors.at(0).target, "crate");
    }

    void aCopyThatDoesNotFitIsRefusedAndOneOfAnySizeIsDraggedOut() {
        Driver editor;
        openYard(editor, {"? ? ? ?", "? ? ? #", "? ? ? ?"});
        editor.push("swatch.safe");
        const QColor plain = editor.picture(Cell{0, 3}).pixelColor(6, 6);
        editor.hover(Cell{0, 2});
        QVERIFY(editor.picture(Cell{0, 3}).pixelColor(6, 6).red() > plain.red() + 30);
        editor.click({0, 2});
        QCOMPARE(editor.notice(), "It does not fit there.");
        QVERIFY(!editor.document().isModified());
        editor.run("tool.rectangle");
        editor.drag(Cell{2, 2}, Cell{2, 0});
        QCOMPARE(editor.rows().last(), "safe:width=3:height=1 + + ?");
    }

    void oneCellSelectsMovesAndCutsAllOfIt() {
        Driver editor;
        openYard(editor, {"safe + 1 2", "+ + 3 4"});
        editor.run("tool.select");
        editor.click({1, 1});
        QCOMPARE(editor.document().selection().size(), 4U);
        editor.drag(Cell{0, 0}, Cell{0, 1});
        QCOMPARE(editor.rows(), (QStringList{"? safe + 2", "? + + 4"}));
        editor.run("edit.cut");
        editor.click({0, 2});
        editor.run("edit.pasteHere");
        QCOMPARE(editor.rows(), (QStringList{"? ? safe +", "? ? + +"}));
    }

    void aRiderIsPaintedOnATileAndItsTimerIsWoundOnTheBoard() {
        Driver editor;
        openYard(editor, {"2 3 1 4", "1 1 2 5", "4 crate 5 3"});
        editor.push("swatch.fuse");
        editor.click({2, 1});
        QCOMPARE(editor.notice(), "A rider needs a tile to ride on.");
        editor.click({2, 3});
        const QPoint dial =
            timerRect({}, Layer::Rider, editor.canvas().scene().layout.cellRect({2, 3})).center().toPoint();
        editor.drag(dial, dial + QPoint(0, 45));
        QCOMPARE(editor.rows().last(), "4 crate 5 3+fuse:timer=5");
        editor.drag(dial, dial, Qt::ShiftModifier);
        QCOMPARE(editor.rows().last(), "4 crate 5 3+fuse:timer=4");
        const auto face = [&] {
            return editor.picture().pixelColor(dial + QPoint(qRound(editor.canvas().scene().layout.cell * 0.14), 0));
        };
        QVERIFY(face().green() > 200);
        editor.expectButton("Set", [&] { editor.type("timerMoves", "1"); });
        editor.run("edit.timer");
        QVERIFY(face().green() < 100);

        startPreview(editor);
        editor.drag(Cell{0, 2}, Cell{1, 2});
        editor.keys("End");
        QVERIFY2(logLines(editor).contains("Fuse ends the game\nA timer ran out"), qPrintable(logLines(editor)));
    }

    void movesThatAnElementGivesReachTheScoreboard() {
        Driver editor;
        openYard(editor, {"2 3 1 4", "1+bonus 1 2 5", "4 2 5 3", "crate crate crate 2+fuse"});
        startPreview(editor);
        editor.drag(Cell{0, 2}, Cell{1, 2});
        editor.keys("End");
        QVERIFY(editor.widget("scoreboard").accessibleDescription().contains("Moves left: 12"));
        QVERIFY(logLines(editor).contains("Fuse counts down 8 left"));
        QVERIFY2(logLines(editor).contains("Bonus gives moves +3"), qPrintable(logLines(editor)));
    }
};

MW_REGISTER_TEST(LargeElementsTest)

}  // namespace mw

#include "large_elements_test.moc"
