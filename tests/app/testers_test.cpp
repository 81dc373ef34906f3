#include <QApplication>
#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QTabBar>

#include "app/io/results_files.h"
#include "app/pack/model/pack_table.h"
#include "app/pack/panels/levels_model.h"
#include "core/analysis/verify.h"
#include "tests/app/pack_driver.h"

namespace mw {

/// Results files that are dropped on the window. The testers are simulated: they make the first legal move.
class TestersTest : public QObject {
    Q_OBJECT

    static Attempt played(const Level& level, int number, int seed, std::optional<int> rating = {},
                          int mostMoves = 99) {
        Game game(level, seed);
        std::vector<Move> moves;
        while (game.status() == Status::Playing && std::ssize(moves) < mostMoves)
            game.play(moves.emplace_back(game.legalMoves().front()));
        return {std::to_string(1'000 * number + seed), number, rating, recordReplay(level, seed, moves)};
    }

    static QString write(Driver& editor, const QString& name, const std::vector<Attempt>& attempts) {
        putFile(editor.path(name), QByteArray::fromStdString(writeResults({"pack", "Phone 1", attempts})));
        return editor.path(name);
    }

    static void drop(Driver& editor, const QStringList& paths, const QString& headline) {
        QMimeData data;
        QList<QUrl> urls;
        for (const QString& path : paths) urls << QUrl::fromLocalFile(path);
        data.setUrls(urls);
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent event({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&editor.window(), &enter);
        QApplication::sendEvent(&editor.window(), &event);
        QTRY_COMPARE(editor.notice(), headline);
    }

    static QString label(Driver& editor, const QString& id) { return editor.widget<QLabel>(id).text(); }

    static QString cell(PackDriver& editor, int row, int column) {
        return editor.view().model()->index(row, column).data().toString();
    }

    /// Every game of level 1 is won, and none of level 2.
    static void writeLevels(PackDriver& editor) {
        editor.write("level1.json", PackDriver::playable(1).replace("\"count\": 41", "\"count\": 4"));
        editor.write("level2.json", PackDriver::playable(2).replace("\"count\": 42", "\"count\": 900"));
    }

private slots:
    void droppedResultsAreCountedOnceShownAndKept() {
        PackDriver editor(3);
        writeLevels(editor);
        const Level easy = editor.saved("level1.json");
        const QString first =
            write(editor, "pack/a.results.json",
                  {played(easy, 1, 1, 5), played(easy, 1, 2, 2), played(editor.saved("level2.json"), 2, 1, {}, 1)});
        const QString second =
            write(editor, "b.results.json", {played(easy, 1, 1, 5), played(editor.saved("level2.json"), 2, 1, 1)});
        editor.openPack();
        QCOMPARE(editor.listed(), "L1 L2 L3");
        drop(editor, {first}, "3 new attempts.");
        QCOMPARE(label(editor, "testers.wins"), "Testers won 2 of 2, 100%");
        QCOMPARE(label(editor, "testers.rating"), "★ 3.5");
        const QWidget& wins = editor.widget("testers.wins");
        editor.clickRow(1);
        QCOMPARE(wins.property("text").toString(), "Testers won 0 of 1, 0%");
        QVERIFY(wins.isVisible());
        drop(editor, {first, second}, "No new attempts, 1 brought up to date, 4 already counted.");
        drop(editor, {second}, "No new attempts, 2 already counted.");
        QCOMPARE(keptResultsFiles(editor.folder()).size(), 2);

        PackDriver later(0);
        later.window().openPaths({editor.folder()});
        later.run("pack.overview");
        QTRY_COMPARE(cell(later, 0, LevelsModel::TesterWins), "2 of 2 · 100%");
        QVERIFY(!later.widget<QTableView>("levelTable").isColumnHidden(LevelsModel::TesterWins));
        QCOMPARE(cell(later, 1, LevelsModel::TesterWins), "0 of 1 · 0%");
        QCOMPARE(cell(later, 1, LevelsModel::TesterRating), "★ 1.0");
        QVERIFY(packTableCsv(later.desk()).split('\n')[1].trimmed().endsWith(",2,2,3.5"));
        later.type("overview.filter", "-tested");
        QCOMPARE(later.listed(), "L3");
    }

    void whatIsNotCountedIsSaid() {
        PackDriver editor(2);
        writeLevels(editor);
        Attempt forged = played(editor.saved("level2.json"), 2, 1);
        forged.replay.status = Status::Won;
        Level older = editor.saved("level1.json");
        ++older.moves;
        const QString results =
            write(editor, "a.results.json",
                  {played(editor.saved("level1.json"), 1, 1), forged, played(older, 1, 2), played(older, 9, 3)});
        QVERIFY(putFile(editor.path("cut.json"), bytesOf(results).left(150)));
        editor.openPack();
        QString account;
        editor.expectAccount(account);
        drop(editor, {results, editor.path("cut.json")}, "1 new attempt, 3 not counted.");
        QTRY_VERIFY(!account.isEmpty());
        for (const char* part :
             {"it claims the status won", "older version of the level.", "Level 9 in a.results.json", "cannot be read"})
            QVERIFY2(account.contains(part), qPrintable(account));
        QCOMPARE(editor.desk().attemptsAt(editor.desk().pack.levels()[1]).attempts, 0);
    }

    void resultsThatCannotBeKeptAreNotCounted() {
        PackDriver editor(1);
        editor.write(".matchwright", "in the way");
        editor.openPack();
        QString account;
        editor.expectAccount(account);
        drop(editor, {write(editor, "a.results.json", {played(editor.level(), 1, 1)})},
             "No new attempts, 1 not counted.");
        QTRY_VERIFY(account.contains("cannot be kept"));
    }

    void aGameOpensOnTheTimelineAndAnEditSetsTheResultsAside() {
        Driver editor;
        editor.openFile("alone.json", PackDriver::playable(1));
        const Attempt attempt = played(editor.level(), 1, 5);
        editor.expectFile(write(editor, "a.results.json", {attempt}));
        editor.run("testers.add");
        QTRY_COMPARE(editor.notice(), "1 new attempt.");
        auto& games = editor.widget<QListWidget>("testers.games");
        QTest::mouseClick(games.viewport(), Qt::LeftButton, {}, games.visualItemRect(games.item(0)).center());
        QTRY_VERIFY(label(editor, "replayVerdict").startsWith("Phone 1's game is verified."));
        QVERIFY(editor.document().play()->moves() == attempt.replay.moves);

        Level edited = editor.level();
        ++edited.moves;
        editor.document().edit("Add a move", edited);
        QCOMPARE(label(editor, "testers.remarks"), "1 attempt at an older version is not counted.");
        QCOMPARE(games.count(), 0);
        editor.document().history().undo();
        QCOMPARE(games.count(), 1);
    }

    void anUntitledLevelKeepsItsResultsOnceItIsSaved() {
        PackDriver editor(1);
        editor.workspace().add(editor.saved("level1.json"));
        QString account;
        editor.expectAccount(account);
        drop(editor, {write(editor, "a.results.json", {played(editor.level(), 1, 1)})}, "1 new attempt.");
        QTRY_VERIFY(account.contains("Save the level"));
        QVERIFY(!editor.document().file().saveAs(editor.path("saved.json")));
        QTRY_COMPARE(keptResultsFiles(editor.path({})).size(), 1);
        QTRY_VERIFY(editor.shows("testers.games"));
    }

    void theyCalibrateThePack() {
        PackDriver editor(0);
        std::vector<Attempt> attempts;
        for (int number = 1; number <= 8; ++number) {
            const QString name = QString("level%1.json").arg(number);
            editor.write(name, PackDriver::playable(5 * number - 35));
            for (int seed = 1; seed <= 30; ++seed) attempts.push_back(played(editor.saved(name), number, seed));
        }
        editor.openPack();
        drop(editor, {write(editor, "a.results.json", attempts)}, "240 new attempts.");
        QString account;
        editor.expect([&](QWidget&) {
            editor.push("players.testers");
            QCOMPARE(label(editor, "players.summary"), "Data for 8 of 8 levels");
            editor.expectAccount(account);
            editor.push("players.fit");
        });
        editor.run("pack.playerData");
        editor.waitForBatch();
        const PlayerData data = *editor.desk().pack.calibration()->find("level3.json");
        QCOMPARE(data.attempts, 30);
        QCOMPARE(data.wins, editor.desk().attemptsAt(editor.desk().pack.levels()[2]).wins);
    }
};

MW_REGISTER_TEST(TestersTest)

}  // namespace mw

#include "testers_test.moc"
