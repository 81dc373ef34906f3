#include <QAbstractSpinBox>
#include <QPushButton>

#include "tests/app/driver.h"

namespace mw {

class ClockTest : public QObject {
    Q_OBJECT

    static PlaySession& preview(Driver& editor, int seconds) {
        Level level = editor.level();
        level.boosters = {{BoosterType::Extra}, {BoosterType::Hint}};
        editor.document().edit("Boost", level);
        editor.type("seconds", QString::number(seconds));
        editor.type("rules.pairSeconds", "2");
        editor.type("rules.comboSeconds", "3");
        return editor.document().startPlay(0);
    }

    static QString shown(Driver& editor) { return editor.widget("scoreboard").accessibleDescription(); }

private slots:
    void thePreviewRunsOutOfRealTimeAndGoesOnWithExtra() {
        Driver editor(Mode::Link, {"1 1 2 2"});
        const PlaySession& play = preview(editor, 1);
        QCOMPARE(editor.widget<QAbstractSpinBox>("rules.pairSeconds").text(), "2 s");
        QTRY_VERIFY(editor.shows("extraMoves"));
        QCOMPARE(toText(play.moves().back()), "timeout@1000");
        QVERIFY(shown(editor).startsWith("Out of time"));
        QCOMPARE(editor.widget<QPushButton>("extraMoves").text(), "Play 15 Extra Seconds");
        editor.push("extraMoves");
        QCOMPARE(play.clock().deadline, 16'000);
    }

    void movesAreMadeAtTheTimeThatHasPassed() {
        Driver editor(Mode::Link, {"1 1 2 2 3 3"});
        editor.workspace().setOption("play.clock", false);
        PlaySession& play = preview(editor, 60);
        for (const int column : {0, 2}) {
            play.passTime(1'500);
            editor.click({0, column});
            editor.click({0, column + 1});
        }
        play.settle();
        QCOMPARE(toText(play.moves().back()), "0,2-0,3@3000");
        QVERIFY2(shown(editor).startsWith("Time left: 1:01\nCombo: ×2"), qPrintable(shown(editor)));
        play.passTime(3'000);
        QVERIFY2(shown(editor).startsWith("Time left: 0:58\nCombo: ×1"), qPrintable(shown(editor)));

        editor.push("booster.hint");
        QTRY_COMPARE(editor.notice(), "Hint: Link 0,4 and 0,5");
        QCOMPARE(toText(play.moves().back()), "hint@6000");

        play.seek(0);
        play.passTime(99'000);
        QCOMPARE(play.lastGame().status(), Status::Playing);
    }
};

MW_REGISTER_TEST(ClockTest)

}  // namespace mw

#include "clock_test.moc"
