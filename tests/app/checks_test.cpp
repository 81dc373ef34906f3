#include "app/panels/sections.h"
#include "core/analysis/hint.h"
#include "core/analysis/problems.h"
#include "core/analysis/solve.h"
#include "core/edit/presets.h"
#include "tests/app/driver.h"

namespace mw {

class ChecksTest : public QObject {
    Q_OBJECT

    static QString verdict(Driver& editor) { return editor.widget<QLabel>("verdict").text(); }
    static QString figures(Driver& editor) { return editor.widget<QLabel>("verdictFigures").text(); }

private slots:
    void anUnsolvableBoardIsMendedAndItsSolutionPlayed() {
        Driver editor(Mode::Link, {". .", ". ."});
        const auto paint = [&](const char* kind, Cell first, Cell second) {
            editor.keys(kind);
            editor.click(first);
            editor.click(second);
            editor.hover(QPoint());
        };
        paint("1", {0, 0}, {1, 1});
        paint("2", {0, 1}, {1, 0});
        QCOMPARE(verdict(editor), "Solving…");
        QTRY_VERIFY(editor.document().isAnalyzed());
        QTRY_COMPARE(verdict(editor), "Unsolvable");
        QTRY_COMPARE(figures(editor), "0 open pairs · 4 tiles left over · 100% of random games reach a dead end");
        QVERIFY(!editor.shows("playSolution"));

        paint("1", {0, 0}, {0, 1});
        paint("2", {1, 0}, {1, 1});
        QTRY_COMPARE(verdict(editor), "Solved");
        QTRY_COMPARE(figures(editor), "2 open pairs · 0% of random games reach a dead end");
        editor.push("playSolution");
        const PlaySession& play = *editor.document().play();
        QVERIFY(play.isRunning());
        QTRY_COMPARE(play.shown().status, Status::Won);
        QCOMPARE(play.moves().size(), 2U);
    }

    void aShortClockIsNamedAsTheCauseOfLosses() {
        Driver editor(Mode::Link, {"1 1 2 2 3 3 4 4"});
        editor.type("seconds", "1");
        editor.run("panel.difficulty");
        QTRY_VERIFY_WITH_TIMEOUT(
            editor.shows("finding.none") &&
                editor.widget<QLabel>("finding.none").text().startsWith("Out of time in 100% of games."),
            120'000);
    }

    void aClockHidesNoDeadEnd() {
        Driver editor(Mode::Link, {"1 2 3 3 4 4", "2 1 5 5 6 6"});
        editor.type("seconds", "1");
        QTRY_VERIFY_WITH_TIMEOUT(figures(editor).endsWith("100% of random games reach a dead end"), 60'000);
    }

    void aVerdictNeverOutlivesItsBoard() {
        Driver editor(Mode::Link, {"1 1", "2 2"});
        QTRY_COMPARE(verdict(editor), "Solved");
        editor.keys("3");
        editor.click({0, 0});
        QCOMPARE(verdict(editor), "Solving…");
        QVERIFY(!editor.window().commands().action("play.linkSolution")->isEnabled());
        editor.open(Mode::Swap, {"? ? ?"});
        QVERIFY(!editor.shows("verdict"));
    }

    void aSolutionThatDoesNotWinIsNotCalledSolved() {
        Driver editor(Mode::Link, {"1 1 2 2"});
        QTRY_COMPARE(verdict(editor), "Solved");
        editor.type("moves", "1");
        QTRY_COMPARE(verdict(editor), "Cannot be won");
    }

    void theVerdictFollowsForcedMovesAndGoals() {
        Driver editor(Mode::Link, {"1 1 2 2 3 3"});
        for (const Move& forced : {Move::pair({0, 0}, {0, 1}), Move::pair({0, 4}, {0, 5})}) {
            Level level = editor.level();
            level.script.moves = {forced};
            editor.document().edit("Force", level);
            QTRY_COMPARE(verdict(editor), "Solved");
            editor.push("playSolution");
            QCOMPARE(editor.document().play()->lastGame().status(), Status::Won);
        }
        Level odd = editor.open(Mode::Link, {"1 1 2"}).level();
        odd.goals = {{GoalType::Clear, "1"}};
        editor.document().edit("Aim", odd);
        QTRY_COMPARE(verdict(editor), "Solved");
        QVERIFY(editor.widget("scoreboard").accessibleDescription().endsWith(": 2"));
    }

    void anExportNamesTheLevelsErrors() {
        Driver editor(Mode::Link, {"1 1 2"});
        for (const QString command : {"file.export", "file.export.csv"}) {
            editor.expectFile(editor.path(command));
            if (command != "file.export") editor.expectButton("Close");
            editor.run(command);
            QTRY_VERIFY(editor.notice().contains(command + ", but") && editor.notice().contains("no partner"));
        }
    }

    void onlyTheLeftoverTilesAreMarked() {
        Driver editor(Mode::Link, {"1 1 2 3"});
        editor.keys("Ctrl+1");  // Without the dots of open pairs.
        QTRY_COMPARE(verdict(editor), "Unsolvable");
        const QImage paired = editor.picture({0, 0});
        const QImage single = editor.picture({0, 3});
        dealAnew(editor.document());  // It changes no painted tile, and drops the verdict.
        QCOMPARE(editor.picture({0, 0}), paired);
        QVERIFY(editor.picture({0, 3}) != single);
    }

    void theFormSetsShiftsShufflesAndDifficulty() {
        Driver editor(Mode::Link, {"? ? ? ?"});
        editor.choose("rules.shift", "To the centre");
        editor.push("rules.shuffle");
        editor.type("rules.shuffles", "2");
        editor.type("rules.difficulty", "80");
        QVERIFY(editor.level().rules == (Rules{.shift = Shift::Center, .shuffles = 2, .difficulty = 80}));
    }

    void thePreviewSaysWhyTwoTilesDoNotLink() {
        Driver editor(Mode::Link, {"1 2 3", "2 1 3", "4 4 ."});
        editor.keys("T");
        editor.click({0, 1});
        editor.click({1, 0});
        QCOMPARE(editor.notice(), "No link: every path between the tiles bends more than twice.");
        editor.click({0, 0});
        QCOMPARE(editor.notice(), "No link: the tiles are of different kinds.");
        editor.click({1, 1});
        QCOMPARE(editor.notice(), "No link: no open path joins the tiles.");
    }

    void everyModeGivesAHintUntilTheNextMove() {
        for (const Preset preset : kPresets) {
            Driver editor;
            editor.workspace().add(presetLevel(preset));
            editor.keys("T End");
            const Move move = hint(editor.level(), editor.level().seed, {}).value();
            const QImage before = editor.picture(move.from);
            editor.keys("Shift+H");
            QTRY_VERIFY(editor.notice().contains(QString::fromStdString(toText(move.from))));
            QVERIFY(editor.picture(move.from) != before);
            editor.keys("Shift+T End");
            QCOMPARE(editor.picture(move.from), before);
        }
    }

    void aProblemIsCountedShownAndMended() {
        Driver editor(Mode::Swap, {"1 1 1 ? ? ?", "? ? ? ? ? ?", "? ? ? ? ? ?", "? ? ? ? ? ?", "? ? ? ? ? ?"});
        editor.push("addGoal");
        auto& count = editor.widget<QToolButton>("problemCount");
        QTRY_COMPARE(count.text(), "1 warning");
        editor.push("problemCount");
        QCOMPARE(editor.widget("problem.ready-match").accessibleDescription().toStdString(),
                 findProblems(editor.level()).at(0).fix);
        const QImage matched = editor.picture({0, 1});
        const QImage other = editor.picture({2, 3});
        editor.push("problem.ready-match");
        QVERIFY(editor.picture({0, 1}) != matched);
        QCOMPARE(editor.picture({2, 3}), other);
        editor.keys("2");
        editor.click({0, 1});
        QTRY_COMPARE(count.text(), "No problems");
        QVERIFY(editor.shows("noProblems") && !editor.shows("problem.ready-match"));
    }

    void aClickOnAProblemShowsItsGoalOrItsEnemies() {
        Driver editor;
        Level level = presetLevel(Preset::Battle);
        level.goals = {{GoalType::Collect, "8", 5}};
        const Enemy enemy = level.battle.waves.at(0).enemies.at(0);
        level.battle.waves = {level.battle.waves[0], Wave{{enemy, enemy}}};
        editor.workspace().add(level);
        editor.keys("Ctrl+Shift+M");
        QTRY_VERIFY(editor.shows("problem.enemy-overlap"));
        editor.push("problem.enemy-overlap");
        QCOMPARE(editor.document().view().wave, 1);
        QVERIFY(editor.document().view().fighter == (Strike::Who{false, 1}));
        editor.push("problem.goal-unreachable");
        QTRY_VERIFY(editor.widget("goal0.count").hasFocus() && !editor.widget("goal0.count").visibleRegion().isEmpty());
    }

    void everySampleIsSoundAndCanBeWon() {
        Driver editor;
        for (const QFileInfo& sample : QDir(":/samples").entryInfoList(QDir::Files)) {
            editor.window().openPaths({sample.filePath()});
            QTRY_COMPARE(editor.widget<QToolButton>("problemCount").text(), "No problems");
            QCOMPARE(solve(editor.level(), {.threads = 1, .nodes = 50'000}).result, Deal::Proof::Solved);
        }
    }
};

MW_REGISTER_TEST(ChecksTest)

}  // namespace mw

#include "checks_test.moc"
