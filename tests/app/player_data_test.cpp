#include <QApplication>
#include <QFileDialog>

#include "app/pack/panels/curve_chart.h"
#include "app/pack/panels/levels_model.h"
#include "app/panels/difficulty/playtester.h"
#include "core/model/replay.h"
#include "tests/app/pack_driver.h"

namespace mw {

/// Pack > Player Data, and what a calibration changes in the window. The players are simulated.
class PlayerDataTest : public QObject {
    Q_OBJECT

    static QString cell(PackDriver& editor, int row, int column) {
        return editor.view().model()->index(row, column).data().toString();
    }

    /// Eight levels from easy to hard, and a table in which players find them so.
    static void writeGame(PackDriver& editor, const QByteArray& header) {
        QByteArray table = header + "\nBonus;5;1\n";
        for (int number = 1; number <= 8; ++number) {
            editor.write(QString("level%1.json").arg(number), PackDriver::playable(5 * number - 20));
            table += QString("%1;1000;%2\n").arg(number).arg(900 - 90 * number).toUtf8();
        }
        QVERIFY(putFile(editor.path("players.csv"), table));
        editor.openPack();
        editor.run("pack.overview");
    }

    /// Opens the dialog, chooses the table, and then does `then`, which must close the dialog.
    static void withTable(PackDriver& editor, const std::function<void()>& then) {
        editor.expect([&](QWidget&) {
            // The driver answers one dialog at a time, and this is a second.
            QTimer watch;
            connect(&watch, &QTimer::timeout, [&] {
                auto* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
                if (files == nullptr) return;
                files->findChild<QLineEdit*>("fileNameEdit")->setText(editor.path("players.csv"));
                static_cast<QDialog*>(files)->accept();
            });
            watch.start(5);
            editor.push("players.choose");
            QTRY_VERIFY(editor.shows("players.remarks") && !summary(editor).startsWith("Reading"));
            then();
        });
        editor.run("pack.playerData");
    }

    static QString summary(PackDriver& editor) { return editor.widget<QLabel>("players.summary").text(); }

    /// Players win far less than the bot. They did as predicted on level 1, and much better on level 2.
    static void writeCalibration(PackDriver& editor) {
        Pack pack{.calibration = Calibration{{0.4}, {-1.5, {{RateFeature::WinRate, 0.7}}}, 0.05, 0.02}};
        pack.calibration->levels = {{"level1.json", fingerprint(editor.saved("level1.json")), 1'000, 310, 0.3},
                                    {"level2.json", fingerprint(editor.saved("level2.json")), 1'000, 700, 0.3}};
        QVERIFY(!savePackFile(pack, editor.folder()));
        editor.openPack();
    }

private slots:
    void enterCalibratesOnceATableIsRead() {
        PackDriver editor(0);
        writeGame(editor, "Level;Attempts;Wins");
        withTable(editor, [&] {
            QTRY_VERIFY(editor.widget("players.fit").isEnabled());
            QWidget* dialog = editor.widget("players.fit").window();
            QCOMPARE(dialog->focusWidget()->objectName(), "players.fit");
            dialog->close();
        });
    }

    void aTableIsMappedFittedUndoneAndRemoved() {
        PackDriver editor(0);
        writeGame(editor, "Level;Attempts;Voitot");
        QString account;
        withTable(editor, [&] {
            QVERIFY(!editor.widget("players.fit").isEnabled());
            editor.choose("players.wins", "Voitot");
            QTRY_COMPARE(summary(editor), "Data for 8 of 8 levels");
            QVERIFY(editor.widget("players.remarks").property("plainText").toString().contains("\"Bonus\" (line 2)"));
            editor.expectAccount(account);
            editor.push("players.fit");
        });
        editor.waitForBatch();
        QVERIFY(account.contains("8 levels are few"));
        QVERIFY(editor.notice().startsWith("Calibrated on 8 levels"));
        const PackRef stored = loadPackFile(editor.folder())->pack;
        QCOMPARE(cell(editor, 3, LevelsModel::Players), "54%");
        QCOMPARE(cell(editor, 3, LevelsModel::Measured),
                 QString("%1%").arg(qRound(100 * stored->calibration->find("level4.json")->predicted)));

        editor.run("pack.undo");
        QVERIFY(!QFileInfo::exists(packFilePath(editor.folder())));
        QVERIFY(editor.widget<QTableView>("levelTable").isColumnHidden(LevelsModel::Players));
        editor.run("pack.redo");
        QVERIFY(loadPackFile(editor.folder())->pack == stored);
        editor.expect([&](QWidget&) { editor.push("players.remove"); });
        editor.run("pack.playerData");
        QVERIFY(!loadPackFile(editor.folder())->pack->calibration);
        QCOMPARE(cell(editor, 3, LevelsModel::Players), "");
    }

    void aCancelledFitChangesNothing() {
        PackDriver editor(0);
        writeGame(editor, "Level;Attempts;Wins");
        withTable(editor, [&] { editor.push("players.fit"); });
        editor.push("overview.batch.cancel");
        editor.waitForBatch();
        QCOMPARE(editor.notice(), "Stopped calibrating, and changed nothing.");
        QVERIFY(!QFileInfo::exists(packFilePath(editor.folder())));
    }

    void surprisesAndEditsAreFlagged() {
        PackDriver editor(3);
        writeCalibration(editor);
        editor.run("pack.overview");
        const auto& points = editor.widget<CurveChart>("curve").points();
        QVERIFY(!points[0].real->surprises && points[1].real->surprises && !points[2].real);
        editor.type("overview.filter", "surprise");
        QCOMPARE(editor.listed(), "L2");
        editor.clickRow(0, {}, LevelsModel::Moves);
        editor.keys("9 Return");
        QTRY_COMPARE(editor.listed(), "");
        editor.type("overview.filter", "edited");
        QCOMPARE(cell(editor, 0, LevelsModel::Players), "70%, edited");
        QCOMPARE(cell(editor, 0, LevelsModel::Measured), "");
    }

    void aSurpriseIsNamedOverTheBoard() {
        PackDriver editor(3);
        writeCalibration(editor);
        editor.run("difficulty.pause");
        const auto headline = [&] { return editor.widget("difficulty.headline").accessibleDescription(); };
        QTRY_VERIFY_WITH_TIMEOUT(headline().contains("Players won 31%"), 60'000);
        QVERIFY(!headline().contains("surprise"));
        editor.clickRow(1);
        QTRY_VERIFY_WITH_TIMEOUT(headline().contains("Players won 70%, a surprise"), 60'000);
    }

    void theHeadlineTheTableAndTuningUseThePrediction() {
        PackDriver editor(3);
        editor.write("level1.json", PackDriver::playable(60).replace("\"moves\": 10", "\"moves\": 22"));
        writeCalibration(editor);
        editor.run("difficulty.pause");
        const Playtester& playtester = editor.window().part<Playtester>();
        const auto headline = [&] { return editor.widget("difficulty.headline").accessibleDescription(); };
        const auto settle = [&] {
            QTRY_VERIFY_WITH_TIMEOUT(playtester.isFresh() && playtester.figures()->complete(), 60'000);
        };
        const auto predicted = [&] {
            const PlaytestOptions options = countingOptions(editor.level(), {.bot = BotKind::Player});
            return countedRate(editor.level(), options, playtest(editor.level(), options)).rate;
        };
        settle();
        QVERIFY2(headline().contains("Players won 31%"), qPrintable(headline()));
        editor.type("difficulty.percent", "35");
        editor.run("difficulty.tune");
        QTRY_COMPARE_WITH_TIMEOUT(editor.level().targetWinRate, 35, 60'000);
        settle();
        const double rate = predicted();
        QVERIFY(std::abs(rate - 0.35) < 0.08 && playtester.figures()->report.winRate() > 0.6);
        const QString percent = QString("%1%").arg(qRound(100 * rate));
        QVERIFY2(headline().startsWith(percent + " predicted") && headline().contains("Edited"),
                 qPrintable(headline()));
        QTRY_COMPARE(cell(editor, 0, LevelsModel::Measured), percent);

        editor.expect([&](QWidget&) { editor.push("players.remove"); });
        editor.run("pack.playerData");
        settle();
        QVERIFY(!headline().contains("predicted"));
    }

    void levelsInBulkAreMeasuredAndTunedForPlayers() {
        PackDriver editor(3);
        editor.write("level3.json", PackDriver::playable(60).replace("\"moves\"", "\"targetWinRate\": 0.3, \"moves\""));
        writeCalibration(editor);
        editor.run("pack.overview");
        QString account;
        editor.expectForm();
        editor.expectAccount(account);
        editor.run("pack.tune");
        editor.waitForBatch();
        const Level level = editor.saved("level3.json");
        const PlaytestOptions options = countingOptions(level, {.bot = BotKind::Player, .runs = 2'500});
        const CountedRate predicted = countedRate(level, options, playtest(level, options));
        QVERIFY(std::abs(predicted.rate - 0.3) < 0.08);

        editor.expectForm([&] { editor.type("bulk.runs", "2500"); });
        editor.run("pack.simulate");
        editor.waitForBatch();
        const WinRate shown = *editor.desk().measured(editor.desk().pack.levels()[2]);
        QVERIFY(std::abs(shown.rate() - predicted.rate) < 0.001);
        QVERIFY(std::abs(shown.interval().high - predicted.interval.high) < 0.001);
    }
};

MW_REGISTER_TEST(PlayerDataTest)

}  // namespace mw

#include "player_data_test.moc"
