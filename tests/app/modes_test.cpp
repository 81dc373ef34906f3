#include "app/io/level_files.h"
#include "tests/app/driver.h"

namespace mw {

/// The main job in each mode: paint, highlight, preview, undo, save and export.
class ModesTest : public QObject {
    Q_OBJECT

    static void create(Driver& editor, Preset preset) {
        editor.expectButton("Create", [&] {
            editor.push("preset" + QString::number(static_cast<int>(preset)));
            editor.type("newName", "Trial");
        });
        editor.keys("Ctrl+N");
    }

    static void verifyToggleChangesPicture(Driver& editor, const QString& key) {
        const QImage highlighted = editor.picture();
        editor.keys(key);
        QVERIFY(editor.picture() != highlighted);
        editor.keys(key);
        QCOMPARE(editor.picture(), highlighted);
    }

    static std::vector<StepKind> stepsOfLastTurn(Driver& editor) {
        std::vector<StepKind> kinds;
        const GameRecord& record = editor.document().play()->record();
        const GameRecord::PlayedTurn last = record.replay(static_cast<int>(record.moves().size()));
        for (const Step& step : last.turn->steps) kinds.push_back(step.kind);
        return kinds;
    }

    /// From a preview of `painted`, which was made from `blank`.
    static void leaveUndoSaveAndExport(Driver& editor, const Level& blank, const Level& painted) {
        editor.keys("T");
        QVERIFY(editor.document().play() == nullptr);
        QVERIFY(editor.level() == painted);
        const int steps = editor.document().history().count();
        for (int step = 0; step < steps; ++step) editor.keys("Ctrl+Z");
        QVERIFY(editor.level() == blank);
        for (int step = 0; step < steps; ++step) editor.keys("Ctrl+Y");

        editor.expectFile(editor.path("trial"));
        editor.keys("Ctrl+S");
        QVERIFY(!editor.window().isWindowModified());
        QVERIFY(loadLevel(editor.path("trial.json"))->level == painted);
        editor.expectFile(editor.path("trial.game.json"));
        editor.keys("Ctrl+E");
        QVERIFY(bytesOf(editor.path("trial.game.json")).contains("\"cells\""));
        QVERIFY(loadLevel(editor.path("trial.game.json"))->level == painted);
    }

private slots:
    void swap() {
        Driver editor;
        create(editor, Preset::Match3);
        const Level blank = editor.level();
        QCOMPARE(editor.document().title(), "Trial");
        editor.keys("6");
        editor.press(editor.at({8, 0}));
        editor.hover(Cell{8, 2});
        QCOMPARE(editor.widget<QLabel>("statusSummary").text().section(" · ", 0, 0), "1 match");
        editor.hover(Cell{6, 2});
        QCOMPARE(editor.document().analysis().highlights.matches.at(0).shape, Shape::L);
        editor.release();
        editor.push("swatch.ice");
        editor.click({8, 1});
        verifyToggleChangesPicture(editor, "Ctrl+1");
        verifyToggleChangesPicture(editor, "Ctrl+2");
        const Level painted = editor.level();

        editor.keys("T End");
        PlaySession& play = *editor.document().play();
        QVERIFY(play.shown().score >= 70);
        QVERIFY(play.shown().board.floor[(Cell{8, 1})].isEmpty());
        const Move move = play.highlights().moves.at(0);
        editor.drag(move.from, move.to);
        QCOMPARE(play.moves(), std::vector{move});
        QCOMPARE(stepsOfLastTurn(editor).at(0), StepKind::Swap);
        QTRY_VERIFY_WITH_TIMEOUT(play.atRest(), 20'000);
        QVERIFY(play.shown() == play.lastGame().snapshot());
        QVERIFY(editor.widget("scoreboard").accessibleDescription().contains("Moves left: 24"));
        leaveUndoSaveAndExport(editor, blank, painted);
    }

    void blast() {
        Driver editor;
        create(editor, Preset::Blast);
        const Level blank = editor.level();
        editor.keys("7 P");
        editor.drag(Cell{6, 0}, Cell{7, 1});
        const std::vector<Group>& groups = editor.document().analysis().highlights.groups;
        const auto cyan =
            std::find_if(groups.begin(), groups.end(), [](const Group& group) { return group.color == 7; });
        QVERIFY(cyan != groups.end());
        QCOMPARE(cyan->cells.size(), 4U);
        QCOMPARE(cyan->score, 45);
        verifyToggleChangesPicture(editor, "Ctrl+1");
        const Level painted = editor.level();

        editor.keys("T");
        editor.click({7, 0});
        editor.keys("End");
        QCOMPARE(stepsOfLastTurn(editor), (std::vector{StepKind::Clear, StepKind::Fall, StepKind::Refill}));
        QVERIFY(editor.widget("scoreboard").accessibleDescription().contains("Score: 45"));
        editor.keys("Home");
        QVERIFY(editor.widget("scoreboard").accessibleDescription().contains("Score: 0"));
        leaveUndoSaveAndExport(editor, blank, painted);
    }

    void battle() {
        Driver editor;
        create(editor, Preset::Battle);
        const Level blank = editor.level();
        editor.run("wave.remove");
        editor.push("swatch.slime");
        const int lane = qRound(editor.canvas().scene().layout.laneRect(Line::Near).center().y());
        editor.drag(QPoint(editor.at({0, 0}).x(), lane), QPoint(editor.at({0, 2}).x(), lane));
        editor.type("fighter.health", "5000");
        editor.keys("1");
        editor.drag(Cell{4, 0}, Cell{4, 1});
        editor.keys("6");
        editor.click({4, 2});
        editor.keys("1");
        editor.click({3, 2});
        editor.hover(Cell{2, 1});
        verifyToggleChangesPicture(editor, "Ctrl+3");
        const Level painted = editor.level();
        QCOMPARE(painted.battle.waves.at(0).enemies.at(0).width, 3);

        editor.keys("T");
        editor.click({3, 2});
        editor.click({4, 2});
        const PlaySession& play = *editor.document().play();
        QCOMPARE(stepsOfLastTurn(editor).at(2), StepKind::Attack);
        QCOMPARE(snapshotAfter(*play.record().replay(1).turn, 3).battle.enemies.at(0).health, 5'000 - 3 * 80);
        leaveUndoSaveAndExport(editor, blank, painted);
    }

    void link() {
        Driver editor;
        create(editor, Preset::Link);
        const Level blank = editor.level();
        editor.keys("9");
        editor.click({0, 0});
        editor.click({0, 5});
        QTRY_VERIFY(editor.document().isAnalyzed());
        const LinkPath path{{0, 0}, {-1, 0}, {-1, 5}, {0, 5}};
        const std::vector<LinkPath>& links = editor.document().analysis().highlights.links;
        QVERIFY(std::find(links.begin(), links.end(), path) != links.end());
        verifyToggleChangesPicture(editor, "Ctrl+1");
        const Level painted = editor.level();

        editor.keys("T");
        editor.click({0, 0});
        editor.click({0, 5});
        const PlaySession& play = *editor.document().play();
        QCOMPARE(play.step().path, path);
        QCOMPARE(stepMilliseconds(play.step()), 120);
        QVERIFY(play.shown().board.pieces[path.front()].isTile());
        QTRY_VERIFY(play.atRest());
        QVERIFY(play.shown().board.pieces[path.front()].isEmpty());
        leaveUndoSaveAndExport(editor, blank, painted);
    }
};

MW_REGISTER_TEST(ModesTest)

}  // namespace mw

#include "modes_test.moc"
