#include <QSlider>

#include "app/panels/step_strip.h"
#include "tests/app/driver.h"

namespace mw {

class PreviewTest : public QObject {
    Q_OBJECT

private slots:
    void theTimelineStepsAndScrubs() {
        Driver editor(Mode::Blast, {"2 3 4", "1 1 2"});
        editor.keys("T");
        editor.click({1, 0});
        editor.keys("End");
        const PlaySession& play = *editor.document().play();
        const int last = play.lastPosition();
        QCOMPARE(play.position(), last);
        editor.keys("Home .");
        QTRY_COMPARE(play.progress(), 1.0);
        QCOMPARE(play.position(), 1);
        QVERIFY(play.shown().board.pieces[(Cell{1, 0})].isEmpty());
        editor.keys(",");
        QVERIFY(play.shown().board == editor.level().board);
        auto& strip = editor.widget<StepStrip>("steps");
        QTest::mouseClick(&strip, Qt::LeftButton, {}, strip.chipRect(2).center().toPoint());
        QCOMPARE(play.shown().board.pieces[(Cell{1, 0})].color, 2);
        QTest::keyClick(&editor.widget<QSlider>("scrub"), Qt::Key_Right);
        QCOMPARE(play.position(), 3);
    }

    void clicksDuringAnAnimationKeepThePictureTrue() {
        Driver editor;
        editor.workspace().add(presetLevel(Preset::Blast));
        editor.keys("T");
        const PlaySession& play = *editor.document().play();
        for (int click = 0; click < 30; ++click) {
            editor.click({click * 3 % 8, click * 5 % 7});
            QTest::qWait(click % 3 * 10);
        }
        QVERIFY(play.moves().size() > 5);
        Game game(editor.level(), editor.level().seed);
        for (const Move& move : play.moves()) QVERIFY(!game.play(move));
        QTRY_VERIFY(play.atRest());
        QVERIFY(play.shown() == game.snapshot());
        const QImage animated = editor.picture();
        editor.keys("Home End");
        QCOMPARE(editor.picture(), animated);
    }

    void aMoveFromAnEarlierTurnReplacesTheLaterOnes() {
        Driver editor(Mode::Blast, {"2 2", "1 1"});
        editor.keys("T");
        editor.click({1, 0});
        editor.keys("Home");
        editor.click({0, 0});
        QCOMPARE(editor.document().play()->moves(), std::vector{Move::tap({0, 0})});
    }

    void anIllegalMoveSaysWhy() {
        Driver editor(Mode::Swap, {"1 1 2 1", "3 4 5 4"});
        editor.keys("T");
        editor.drag(Cell{1, 0}, Cell{1, 1});
        QCOMPARE(editor.notice(), "Not a move: " + QString::fromStdString(describe(Refusal::NoMatch)) + '.');
        QVERIFY(editor.document().play()->moves().empty());
    }

    void anEditWhileTheButtonIsDownEndsThePreview() {
        Driver editor(Mode::Swap, {"1 1 2 1", "3 4 5 4"});
        editor.keys("T");
        editor.press(editor.at({0, 2}));
        editor.keys("D");
        editor.canvas().repaint();
        editor.hover(Cell{0, 3});
        editor.release();
        QVERIFY(editor.document().play() == nullptr);
        QCOMPARE(editor.rows().at(0), "1 1 2 1");
    }

    void aStepBecomesANewLevel() {
        Driver editor(Mode::Blast, {"2 3 4", "1 1 2"});
        editor.keys("T");
        editor.click({1, 0});
        editor.document().play()->seek(2);
        editor.run("play.toLevel");
        QCOMPARE(editor.workspace().documents().size(), 2U);
        QCOMPARE(editor.rows(), QStringList({". . 4", "2 3 2"}));
        QVERIFY(editor.document().isModified());
    }

    void everyStepOfEverySampleCanBeDrawnInMotion() {
        Driver editor;
        for (const QFileInfo& sample : QDir(":/samples").entryInfoList(QDir::Files)) {
            editor.window().openPaths({sample.filePath()});
            editor.choose("speed", "4×");
            PlaySession& play = editor.document().startPlay(1);
            for (int move = 0; move < 3 && play.lastGame().status() == Status::Playing; ++move)
                QVERIFY(!play.append(play.lastGame().legalMoves().at(0)));
            play.run();
            QTRY_VERIFY_WITH_TIMEOUT(!play.isRunning(), 20'000);
            QVERIFY(play.shown() == play.lastGame().snapshot());
        }
    }
};

MW_REGISTER_TEST(PreviewTest)

}  // namespace mw

#include "preview_test.moc"
