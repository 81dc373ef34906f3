#include <QListWidget>

#include "app/io/replay_files.h"
#include "app/panels/step_strip.h"
#include "core/analysis/verify.h"
#include "core/formats/level_json.h"
#include "tests/app/driver.h"

namespace mw {

/// Games that are too long to be held step by step.
class LongGameTest : public QObject {
    Q_OBJECT

    static Level endlessLevel() {
        Level level = blankLevel(Mode::Swap, 7, 7);
        level.moves = 0;
        level.goals.clear();
        return level;
    }

    static std::vector<Move> firstMovesOf(const Level& level, int count) {
        std::vector<Move> moves;
        for (Game game(level, 1); std::ssize(moves) < count; game.play(moves.back()))
            moves.push_back(game.legalMoves().at(0));
        return moves;
    }

    /// Opens the level, and a replay of 3,000 moves after `change` has had it.
    static Replay openLongReplay(
        Driver& editor, const std::function<void(Replay&)>& change = [](Replay&) {}) {
        editor.workspace().setOption("difficulty.pause", true);
        editor.openFile("level.json", QByteArray::fromStdString(writeLevel(endlessLevel())));
        Replay replay = recordReplay(editor.level(), 1, firstMovesOf(editor.level(), 3'000));
        change(replay);
        if (!saveReplay(replay, editor.path("long.json"))) editor.window().openPaths({editor.path("long.json")});
        return replay;
    }

private slots:
    void everyPositionShowsWhatStraightPlayGives() {
        const Level level = endlessLevel();
        const std::vector<Move> moves = firstMovesOf(level, 100);
        Game game(level, 1);
        std::vector<Snapshot> states{game.start()};
        for (const Move& move : moves) {
            Turn turn;
            game.play(move, &turn);
            for (std::size_t steps = 1; steps <= turn.steps.size(); ++steps)
                states.push_back(snapshotAfter(turn, steps));
        }
        PlaySession play(level, 1, moves, [](Aspects) {});
        const int count = static_cast<int>(states.size());
        QCOMPARE(play.lastPosition(), count - 1);
        for (const int stride : {1, count - 1, 37})
            for (int visit = 0; visit < count; ++visit) {
                play.seek(visit * stride % count);
                QVERIFY(play.shown() == states[play.position()]);
                QVERIFY(play.position() == 0 || play.before() == states[play.position() - 1]);
            }
    }

    void aMoveInTheMiddleReplacesTheRest() {
        const Level level = endlessLevel();
        for (const int kept : {31, 32, 33}) {
            PlaySession play(level, 1, firstMovesOf(level, 100), [](Aspects) {});
            play.seek(play.record().endOf(kept));
            Game game = play.game();
            for (int move = 0; move < 70; ++move) {
                const Move other = game.legalMoves().back();
                game.play(other);
                QVERIFY(!play.play(other));
            }
            play.seek(0);
            play.seek(play.lastPosition());
            QCOMPARE(std::ssize(play.moves()), kept + 70);
            QVERIFY(play.shown() == game.snapshot());
        }
    }

    void aLongReplayOpensAtOnceAndIsCheckedMeanwhile() {
        Driver editor;
        const Replay replay = openLongReplay(editor);
        PlaySession& play = *editor.document().play();
        // Without the driver, which would let the background job deliver its moves.
        const QLabel& verdict = *editor.window().findChild<QLabel*>("replayVerdict");
        QVERIFY(play.isRunning() && play.moves().size() < replay.moves.size());
        QVERIFY(verdict.text().startsWith("Checking"));
        QVERIFY(!editor.window().commands().action("replay.save")->isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(verdict.text().contains("is verified"), 60'000);
        QCOMPARE(play.moves(), replay.moves);
        QVERIFY(editor.window().commands().action("replay.save")->isEnabled());

        editor.keys("End");
        QCOMPARE(play.shown().score, replay.score);
        auto& strip = editor.widget<StepStrip>("steps");
        const QPoint chip = strip.chipRect(play.lastPosition() - 2).center().toPoint();
        QVERIFY(strip.rect().contains(chip));
        QTest::mouseClick(&strip, Qt::LeftButton, {}, chip);
        QCOMPARE(play.position(), play.lastPosition() - 2);

        auto& log = editor.widget<QListWidget>("log");
        QCOMPARE(log.findItems("Move 3000", Qt::MatchStartsWith).size(), 1);
        QCOMPARE(log.item(0)->text(), "Earlier moves…");
        log.setCurrentRow(0);
        QTRY_COMPARE(log.item(log.count() - 1)->text(), "Later moves…");
    }

    void aLateIllegalMoveIsNamed() {
        Driver editor;
        openLongReplay(editor, [](Replay& replay) { replay.moves.at(2'900) = Move::pair({0, 0}, {5, 5}); });
        const QLabel& verdict = editor.widget<QLabel>("replayVerdict");
        QTRY_VERIFY_WITH_TIMEOUT(verdict.text().contains("is rejected: move 2901, 0,0-5,5, is illegal"), 60'000);
    }

    void aMoveOfOnesOwnEndsTheLoading() {
        Driver editor;
        openLongReplay(editor);
        PlaySession& play = *editor.document().play();
        QVERIFY(play.isLoading());
        play.seek(0);
        QVERIFY(!play.play(play.game().legalMoves().back()));
        QTRY_VERIFY_WITH_TIMEOUT(play.atRest(), 60'000);
        QCOMPARE(play.moves().size(), 1U);
        QVERIFY(!play.isLoading() && !editor.shows("replayVerdict"));
    }
};

MW_REGISTER_TEST(LongGameTest)

}  // namespace mw

#include "long_game_test.moc"
