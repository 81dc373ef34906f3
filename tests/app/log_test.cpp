#include <QListWidget>

#include "tests/app/driver.h"

namespace mw {

class LogTest : public QObject {
    Q_OBJECT

    static QString logText(Driver& editor) {
        editor.keys("End");
        const auto& log = editor.widget<QListWidget>("log");
        QString text = "\n";
        for (int row = 0; row < log.count(); ++row) text += log.item(row)->text() + '\n';
        return text;
    }

private slots:
    void aSwapNamesItsSpecialItsObstaclesAndItsGoal() {
        Driver editor;
        editor.openFile("level.json", R"({"mode": "swap", "goals": [{"type": "clear", "target": "crate"}],
            "board": {"pieces": ["2 3 1 4", "1 1 2 1", "crate crate:2 5 crate"]}})");
        editor.run("play.toggle");
        QTRY_VERIFY(!editor.widget<QListWidget>("log").viewport()->visibleRegion().isEmpty());
        editor.drag(Cell{0, 2}, Cell{1, 2});
        const QString text = logText(editor);
        for (const char* line : {" special made\n", "\nCrate cleared × 2\n", "\nCrate hit\n", "\nGoal: Crate 1 left\n"})
            QVERIFY2(text.contains(line), qPrintable(line + text));
        editor.run("play.toggle");
        QTRY_VERIFY(!editor.widget("swatch.crate").visibleRegion().isEmpty());
    }

    void aBlastNamesWhatItFires() {
        Driver editor;
        editor.openFile("level.json", R"({"mode": "blast", "goals": [{"type": "clear", "target": "stone"}],
            "board": {"pieces": ["1 2 3", "2 bomb stone", "3 1 2"]}})");
        editor.run("play.toggle");
        editor.click({1, 1});
        const QString text = logText(editor);
        for (const char* line : {"\nBomb fired\n", "\nStone cleared\n", "\nGoal: Stone met\n"})
            QVERIFY2(text.contains(line), qPrintable(line + text));
    }
};

MW_REGISTER_TEST(LogTest)

}  // namespace mw

#include "log_test.moc"
