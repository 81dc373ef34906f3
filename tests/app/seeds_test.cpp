#include <QPushButton>

#include "app/panels/difficulty/phrases.h"
#include "app/panels/difficulty/playtester.h"
#include "app/panels/seeds/seed_board.h"
#include "app/panels/seeds/seed_chart.h"
#include "tests/app/driver.h"

namespace mw {

class SeedsTest : public QObject {
    Q_OBJECT

    static constexpr int kWaitMs = 120'000;

    /// Opens a short level, and returns the options with which the dialog will rank its seeds.
    static PlaytestOptions openShortLevel(Driver& editor) {
        editor.workspace().setOption(Playtester::kPaused, true);
        Level level = blankLevel(Mode::Swap, 6, 6);
        level.moves = 4;
        level.goals = {{GoalType::Collect, "1", 10}};
        editor.workspace().add(level);
        return {.bot = editor.window().part<Playtester>().bot(), .runs = 100, .seed = level.seed};
    }

    static QString poolText(Driver& editor) { return editor.widget<QLabel>("seeds.pool").text(); }
    static bool confirms(Driver& editor) {
        return QTest::qWaitFor([&] { return poolText(editor).contains("fresh games"); }, kWaitMs);
    }

private slots:
    void aBandBecomesThePoolInOneStep() {
        Driver editor;
        const PlaytestOptions games = openShortLevel(editor);
        const Level before = editor.level();
        const auto ranking = rankSeeds(before, seedsToRank(before, 20, before.seed), games);
        const Level pooled = withPool(before, seedsWithin(ranking, {0.1, 0.9}));
        editor.expect([&](QWidget&) {
            editor.type("seeds.count", "20");
            editor.type("seeds.low", "10");
            editor.type("seeds.high", "90");
            QVERIFY(confirms(editor));
            QVERIFY(poolText(editor).startsWith(QString("%1 of 20 seeds").arg(pooled.seeds.size())));
            QVERIFY(poolText(editor).contains("won " + percentText(confirmPool(pooled, games).winRate())));
            editor.push("seeds.keep");
        });
        editor.push("rankSeeds");
        QVERIFY(editor.level() == pooled);
        editor.run("edit.undo");
        QVERIFY(editor.level() == before);
    }

    void theChartPicksASeedAndMovesTheBand() {
        Driver editor;
        const PlaytestOptions games = openShortLevel(editor);
        const Level before = editor.level();
        const auto ranking = rankSeeds(before, seedsToRank(before, 8, before.seed), games);
        editor.expect([&](QWidget& dialog) {
            editor.type("seeds.count", "8");
            editor.type("seeds.low", "0");
            editor.type("seeds.high", "100");
            QVERIFY(confirms(editor));
            auto& chart = editor.widget<SeedChart>("seeds.chart");
            const auto& board = editor.widget<SeedBoard>("seeds.board").board();
            QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.pointOf(2, 0.5).toPoint());
            QTRY_VERIFY(board == deal(before, ranking[2].seed).board);
            QTest::keyClick(&chart, Qt::Key_Right);
            QTRY_VERIFY(board == deal(before, ranking[3].seed).board);

            QTest::mousePress(&chart, Qt::LeftButton, {}, chart.pointOf(0, 1).toPoint());
            QTest::mouseMove(&chart, chart.pointOf(0, 0.6).toPoint());
            QTest::mouseRelease(&chart, Qt::LeftButton, {}, chart.pointOf(0, 0.6).toPoint());
            QCOMPARE(editor.widget<NumberField>("seeds.high").value(), 60);
            dialog.close();
        });
        editor.run("level.seeds");
        QVERIFY(editor.level() == before);
    }

    void measuringStopsAndGoesOn() {
        Driver editor;
        openShortLevel(editor);
        editor.expect([&](QWidget& dialog) {
            editor.type("seeds.runs", "10000");
            editor.type("seeds.count", "1000");
            QVERIFY(editor.shows("seeds.progress") && !editor.widget("seeds.keep").isEnabled());
            editor.push("seeds.stop");
            QVERIFY(!editor.shows("seeds.progress"));
            editor.push("seeds.resume");
            QVERIFY(editor.shows("seeds.progress"));
            dialog.close();
        });
        editor.run("level.seeds");
        QCOMPARE(editor.document().history().count(), 0);
    }

    void aBandRoundTheTargetMayBeEmpty() {
        Driver editor;
        openShortLevel(editor);
        Level level = editor.level();
        level.goals.at(0).count = 900;
        level.targetWinRate = 60;
        editor.document().edit("Out of reach", level);
        editor.expect([&](QWidget& dialog) {
            editor.type("seeds.count", "3");
            QTRY_VERIFY_WITH_TIMEOUT(!editor.shows("seeds.progress"), kWaitMs);
            QCOMPARE(editor.widget<NumberField>("seeds.low").value(), 50);
            QCOMPARE(poolText(editor), "No seed is in this band.");
            QVERIFY(!editor.widget("seeds.keep").isEnabled());
            dialog.close();
        });
        editor.run("level.seeds");
        level.goals.clear();
        editor.document().edit("No goal", level);
        QVERIFY(!editor.window().commands().action("level.seeds")->isEnabled());
    }
};

MW_REGISTER_TEST(SeedsTest)

}  // namespace mw

#include "seeds_test.moc"
