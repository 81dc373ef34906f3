#include "app/pack/panels/curve_chart.h"
#include "app/pack/panels/levels_model.h"
#include "core/analysis/comparison.h"
#include "core/model/replay.h"
#include "tests/app/pack_driver.h"

namespace mw {

/// The table, the curve, and work on many levels at once.
class PackOverviewTest : public QObject {
    Q_OBJECT

    static QString cell(PackDriver& editor, int row, int column) {
        return editor.view().model()->index(row, column).data().toString();
    }

private slots:
    void theOverviewComesAndGoes() {
        PackDriver editor(3);
        editor.openPack();
        editor.keys("Ctrl+Shift+O");
        QVERIFY(editor.shows("curve"));
        QVERIFY(editor.window().minimumSizeHint().width() <= 1280);
        editor.keys("Esc");
        QCOMPARE(editor.level().name, "L1");
        editor.keys("Ctrl+Shift+O Down Return");
        QCOMPARE(editor.level().name, "L2");
    }

    void whatTheDifficultyPanelMeasuresShowsInThePack() {
        PackDriver editor(2);
        editor.openPack();
        editor.run("difficulty.pause");
        QTRY_VERIFY_WITH_TIMEOUT(!cell(editor, 0, LevelsModel::Measured).isEmpty(), 60'000);
        QCOMPARE(editor.desk().measured(editor.desk().pack.levels()[0])->wins,
                 playtest(editor.level(), {.bot = BotKind::Player, .seed = editor.level().seed}).wins);
        QCOMPARE(cell(editor, 1, LevelsModel::Measured), "");
    }

    void cellsAreEditedAndColumnsSort() {
        PackDriver editor(3);
        editor.openPack();
        editor.run("pack.overview");
        editor.clickRow(2, {}, LevelsModel::Target);
        editor.keys("3 5 Return");
        QTRY_COMPARE(editor.saved("level3.json").targetWinRate, 35);
        editor.clickRow(1, {}, LevelsModel::Moves);
        editor.keys("9 Return");
        QTRY_COMPARE(cell(editor, 1, LevelsModel::Moves), "9");
        editor.widget<QTableView>("levelTable").sortByColumn(LevelsModel::Moves, Qt::AscendingOrder);
        QCOMPARE(editor.listed(), "L2 L1 L3");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.listed(), "L1 L2 L3");
    }

    void aRangeOnTheCurveIsTunedToRisingTargets() {
        PackDriver editor(5);
        // Long levels, in which one move is a small step of the win rate.
        for (const int place : {2, 3, 4})
            editor.write(QString("level%1.json").arg(place), PackDriver::playable(150 + place));
        editor.openPack();
        editor.run("pack.overview");
        auto& curve = editor.widget<CurveChart>("curve");
        QTest::mouseClick(&curve, Qt::LeftButton, {}, curve.positionOf(1, 50).toPoint());
        QTest::mouseClick(&curve, Qt::LeftButton, Qt::ShiftModifier, curve.positionOf(3, 50).toPoint());
        editor.expectForm([&] {
            editor.type("targets.first", "80");
            editor.type("targets.last", "30");
            editor.push("targets.tune");
        });
        editor.push("button.pack.targets");
        editor.waitForBatch();
        int number = 2;
        for (const int target : {80, 55, 30}) {
            const Level level = editor.saved(QString("level%1.json").arg(number++));
            QCOMPARE(level.targetWinRate, target);
            QVERIFY(std::abs(100 * playtest(level, {.bot = BotKind::Player, .runs = 2'000, .seed = 99}).winRate() -
                             target) < 8);
        }
        QCOMPARE(bytesOf(editor.file("level5.json")), PackDriver::playable(5));
        QTRY_VERIFY(curve.points()[3].measured && curve.points()[3].measured->meets(30));
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.saved("level2.json").moves, 10);
        QCOMPARE(editor.saved("level2.json").targetWinRate, 80);
    }

    void winRatesAreKeptByFingerprintOutsideThePack() {
        PackDriver editor(2);
        editor.write("level1.json", PackDriver::playable(-18));
        editor.openPack();
        editor.run("pack.overview");
        editor.expectForm([&] { editor.type("bulk.runs", "200"); });
        editor.run("pack.simulate");
        editor.waitForBatch();
        const Report report = playtest(editor.saved("level1.json"), {.bot = BotKind::Player, .runs = 200});
        const QString rate = QString("%1%").arg(qRound(100 * report.winRate()));
        QCOMPARE(cell(editor, 0, LevelsModel::Measured), rate);
        QCOMPARE(editor.files(), QStringList({"level1.json", "level2.json"}));
        QCOMPARE(bytesOf(editor.file("level1.json")), PackDriver::playable(-18));

        PackDriver later(0);
        later.write("a.json", PackDriver::playable(-18).replace("L-18", "Renamed"));
        later.write("b.json", PackDriver::playable(-18).replace("10", "11"));
        later.openPack();
        QCOMPARE(cell(later, 0, LevelsModel::Measured), rate);
        QCOMPARE(cell(later, 1, LevelsModel::Measured), "");
        later.desk().winRates.setBot(BotKind::Random);
        QCOMPARE(cell(later, 0, LevelsModel::Measured), "");
    }

    void theTableShowsFiguresAndKeepsAComparison() {
        PackDriver editor(1);
        editor.write("level1.json", PackDriver::playable(-17));
        editor.openPack();
        editor.run("pack.overview");
        const auto simulate = [&](const QString& runs, bool compares) {
            editor.expectForm([&] {
                editor.type("bulk.runs", runs);
                if (compares) editor.push("bulk.compare");
            });
            editor.run("pack.simulate");
            editor.waitForBatch();
        };
        const auto figure = [](PackDriver& of, const QString& title) {
            const auto& table = of.widget<QTableView>("levelTable");
            for (int column = 0; column < LevelsModel::kColumns; ++column)
                if (!table.isColumnHidden(column) && table.model()->headerData(column, Qt::Horizontal) == title)
                    return cell(of, 0, column);
            return QString("hidden");
        };
        simulate("100", false);
        QCOMPARE(figure(editor, "9 in 10"), "hidden");
        editor.push("overview.figures");
        const Level level = editor.saved("level1.json");
        const PlaytestOptions options{.bot = BotKind::Player, .runs = 100};
        const Report report = playtest(level, options);
        QCOMPARE(figure(editor, "9 in 10"), QString::number(report.attemptsForNineInTen().value()));
        QCOMPARE(figure(editor, "Strong"), "");

        simulate("100", true);
        const QString strong = QString("%1%").arg(compare(level, options, report)->strong.wins);
        QCOMPARE(figure(editor, "Strong"), strong);
        simulate("200", false);

        PackDriver later(0);
        later.write("a.json", PackDriver::playable(-17));
        later.openPack();
        later.run("pack.overview");
        later.push("overview.figures");
        QCOMPARE(figure(later, "Strong"), strong);
        QCOMPARE(later.desk().measuresOf(later.desk().pack.levels()[0])->runs, 200);
    }

    void aLongRunIsCancelled() {
        PackDriver editor(0);
        editor.write("long.json", PackDriver::playable(7'000));
        editor.openPack();
        editor.expectForm([&] {
            editor.choose("bulk.bot", "Expert bot");
            editor.type("bulk.runs", "1000000");
        });
        editor.run("pack.simulate");
        QVERIFY(!editor.window().commands().action("pack.tune")->isEnabled());
        editor.expectButton("Keep Working");
        QVERIFY(!editor.window().close());
        editor.push("levels.batch.cancel");
        editor.waitForBatch();
        QCOMPARE(editor.notice(), "Stopped after 0 levels.");
        QCOMPARE(cell(editor, 0, LevelsModel::Measured), "");
        QVERIFY(!editor.shows("levels.batch"));
    }

    void aBulkEditJoinsUnsavedEditsAndLeavesTheirFile() {
        PackDriver editor(2);
        editor.openPack();
        editor.click({0, 0});
        editor.expectForm([&] {
            editor.choose("bulk.moves.how", "Raise by");
            editor.type("bulk.moves", "3");
            editor.type("bulk.addTags", "world 1, easy");
        });
        editor.run("pack.edit");
        QCOMPARE(editor.notice(), "Changed 2 levels. 1 had unsaved edits, and is still to be saved.");
        QCOMPARE(editor.saved("level2.json").moves, 13);
        QCOMPARE(editor.saved("level2.json").tags, std::vector<std::string>({"world 1", "easy"}));
        QCOMPARE(bytesOf(editor.file("level1.json")), PackDriver::playable(1));
        QCOMPARE(editor.level().moves, 13);
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.level().moves, 10);
        QCOMPARE(editor.rows().first(), "1 ? ? ? ?");
        QVERIFY(editor.document().isModified());
    }

    void quittingDuringATuneKeepsTheFinishedLevels() {
        PackDriver editor(0);
        for (const int number : {1, 2})
            editor.write(QString("level%1.json").arg(number),
                         PackDriver::playable(number == 1 ? 100 : 900'000)
                             .replace(R"("moves")", R"("targetWinRate": 0.5, "moves")"));
        editor.openPack();
        editor.expectForm();
        editor.run("pack.tune");
        QTRY_COMPARE_WITH_TIMEOUT(editor.desk().batch.done(), 1, 60'000);
        editor.expectButton("Stop");
        QVERIFY(editor.window().close());
        QVERIFY(editor.saved("level1.json").moves > 10);
        QCOMPARE(editor.saved("level2.json").moves, 10);
        QCOMPARE(editor.notice(), "Stopped after tuning 1 level.");
    }

    void tuningSparesALevelThatWasEditedMeanwhile() {
        PackDriver editor(2);
        editor.write("level1.json", PackDriver::playable(1).replace(R"("moves")", R"("targetWinRate": 0.5, "moves")"));
        editor.openPack();
        QString account;
        editor.expectForm();
        editor.expectAccount(account);
        editor.window().commands().action("pack.tune")->trigger();
        Level edited = editor.level();
        edited.moves = 3;
        editor.document().edit("Edit", edited);
        QTRY_VERIFY_WITH_TIMEOUT(!account.isEmpty(), 60'000);
        QVERIFY2(account.contains("edited meanwhile") && account.contains("no target"), qPrintable(account));
        QCOMPARE(editor.level().moves, 3);
    }

    void aRateItsTargetAndTheirGapAddUp() {
        PackDriver editor(0);
        editor.write("a.json", PackDriver::playable(1).replace(R"("moves")", R"("targetWinRate": 0.4, "moves")"));
        editor.openPack();
        editor.desk().winRates.record(fingerprint(editor.saved("a.json")), BotKind::Player, {1'000, 375});
        editor.run("pack.overview");
        const auto shown = [&](int column) { return editor.view().model()->index(0, column).data().toString(); };
        QCOMPARE(shown(LevelsModel::Measured), "38%");
        QCOMPARE(shown(LevelsModel::Off), "−2");
    }

    void theTableAndTheSheetAreExported() {
        PackDriver editor(1);
        editor.write("level2.json", PackDriver::playable(900).replace("L900", "=1+1"));
        editor.write("level3.json", "{");
        editor.openPack();
        editor.desk().winRates.record(fingerprint(editor.saved("level2.json")), BotKind::Player, {1'000, 415});
        editor.expectFile(editor.path("table.csv"));
        editor.run("pack.table");
        const QList<QByteArray> lines = bytesOf(editor.path("table.csv")).split('\n');
        QCOMPARE(lines.size(), 5);
        QCOMPARE(lines[2],
                 "2,level2.json,\"'=1+1\",swap,5,5,4,10,0,,,41.5,38.5,44.6,1000,player," + QByteArray(25, ',') + '\r');
        QVERIFY(lines[3].contains("line 1"));
        editor.expectFile(editor.path("sheet.png"));
        editor.run("pack.sheet");
        editor.waitForBatch();
        QCOMPARE(QImage(editor.path("sheet.png")).size(), QSize(2 * 320 + 13, 384 + 13));
    }
};

MW_REGISTER_TEST(PackOverviewTest)

}  // namespace mw

#include "pack_overview_test.moc"
