#include <QClipboard>

#include "tests/app/driver.h"

namespace mw {

class SelectionTest : public QObject {
    Q_OBJECT

    /// Selects the two top left cells, of which the first gets ice.
    static void selectIcedPair(Driver& editor) {
        editor.push("swatch.ice");
        editor.click({0, 0});
        editor.keys("R");
        editor.drag(Cell{0, 0}, Cell{0, 1});
    }

private slots:
    void aSelectionMovesWithAllItsLayers() {
        Driver editor(Mode::Swap, {"1 crate ?", "? ? ?"});
        selectIcedPair(editor);
        editor.drag(Cell{0, 0}, Cell{1, 1});
        QCOMPARE(editor.rows(), QStringList({"? ? ?", "? 1 crate"}));
        QCOMPARE(editor.rows(Layer::Floor), QStringList({". . .", ". ice ."}));
        editor.keys("Alt+Left Alt+Left");
        QCOMPARE(editor.rows(), QStringList({"? ? ?", "1 crate ?"}));
    }

    void aSelectionFlipsAndRotates() {
        Driver editor(Mode::Swap, {"1 2+row", "? ?"});
        selectIcedPair(editor);
        editor.keys("X");
        QCOMPARE(editor.rows(), QStringList({"2+row 1", "? ?"}));
        editor.keys("Z");
        QCOMPARE(editor.rows(), QStringList({"? 2+column", "? 1"}));
        editor.keys("Y");
        QCOMPARE(editor.rows(), QStringList({"? 1", "? 2+column"}));
        QCOMPARE(editor.rows(Layer::Floor), QStringList({". ice", ". ."}));
    }

    void aBlockIsCutAndPastedBetweenLevels() {
        Driver editor(Mode::Swap, {"1+bomb crate:2 3"});
        selectIcedPair(editor);
        editor.keys("Ctrl+X");
        QCOMPARE(editor.rows(), QStringList{"? ? 3"});
        editor.open(Mode::Blast, {"4 4 4"});
        editor.keys("Ctrl+V");
        editor.click({0, 2});
        QCOMPARE(editor.rows(), QStringList{"4 bomb crate:2"});
        QCOMPARE(editor.rows(Layer::Floor), QStringList{". ice ."});
    }

    void aBlockGoesToASpreadsheetAndBack() {
        Driver editor(Mode::Swap, {"1 crate:2", "? ?"});
        selectIcedPair(editor);
        editor.keys("Ctrl+C Esc");
        QCOMPARE(QGuiApplication::clipboard()->text(), "1|ice\tcrate:2\n");
        QGuiApplication::clipboard()->setText("5\t#\r\n2|chain\t\r\n");
        editor.keys("Ctrl+Shift+V");
        QCOMPARE(editor.rows(), QStringList({"5 #", "2 ?"}));
        QCOMPARE(editor.rows(Layer::Cover), QStringList({". .", "chain ."}));
        QGuiApplication::clipboard()->setText("1\tcrat");
        editor.keys("Ctrl+Shift+V");
        QVERIFY2(editor.notice().contains("column 1") && editor.notice().contains("crate"),
                 qPrintable(editor.notice()));
    }

    void selectSameConfinesTheBrush() {
        Driver editor(Mode::Swap, {"1 2 1", "2 1 2"});
        editor.keys("S");
        editor.click({0, 1});
        editor.keys("4 P");
        editor.drag(Cell{0, 0}, Cell{1, 2});
        QCOMPARE(editor.rows(), QStringList({"1 4 1", "4 1 4"}));
    }

    void aSelectionConfinesAStamp() {
        Driver editor(Mode::Swap, {"1 2 3", "? ? ?"});
        editor.drag(Cell{0, 0}, Cell{0, 2}, {}, Qt::RightButton);
        editor.keys("R");
        editor.drag(Cell{1, 1}, Cell{1, 2});
        editor.keys("B");
        editor.click({1, 1});
        QCOMPARE(editor.rows(), QStringList({"1 2 3", "? 2 3"}));
    }

    void replaceWorksOnTheSelectionOrTheLevel() {
        Driver editor(Mode::Swap, {"crate 1 crate crate"});
        const auto replaceCrates = [&](const QString& with) {
            editor.expectButton("Replace", [&] {
                editor.choose("replaceFrom", "Crate");
                editor.choose("replaceWith", with);
            });
            editor.keys("Ctrl+H");
        };
        editor.keys("R");
        editor.drag(Cell{0, 0}, Cell{0, 1});
        replaceCrates("Stone");
        QCOMPARE(editor.rows(), QStringList{"stone 1 crate crate"});
        editor.keys("Esc");
        replaceCrates("Blue");
        QCOMPARE(editor.rows(), QStringList{"stone 1 3 3"});
    }

    void aNamedStampOutlastsTheEditor() {
        {
            Driver editor(Mode::Swap, {"1 vase"});
            selectIcedPair(editor);
            editor.expectButton("Keep", [&] { editor.type("stampName", "Pot/lid"); });
            editor.keys("Ctrl+K");
        }
        Driver editor(Driver::Start::WithLastSettings);
        editor.open(Mode::Swap, {"? ?"});
        editor.push("swatch.stamp.Pot/lid");
        editor.click({0, 1});
        QCOMPARE(editor.rows(), QStringList{"1 vase"});
        QCOMPARE(editor.rows(Layer::Floor), QStringList{"ice ."});
    }
};

MW_REGISTER_TEST(SelectionTest)

}  // namespace mw

#include "selection_test.moc"
