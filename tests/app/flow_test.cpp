#include "app/panels/flow/refill_grid.h"
#include "core/edit/place_fixtures.h"
#include "core/edit/script.h"
#include "tests/app/driver.h"

namespace mw {

class FlowTest : public QObject {
    Q_OBJECT

    static QStringList randomRows() { return {4, "? ? ? ? ?"}; }

    /// In cells from the board's top left corner.
    static QPoint pointAt(Driver& editor, qreal x, qreal y) {
        const QPointF first = editor.at({0, 0});
        return (first + QPointF(x - 0.5, y - 0.5) * editor.canvas().scene().layout.cell).toPoint();
    }

private slots:
    void wallsFollowTheLinesAndTheMirror() {
        Driver editor(Mode::Swap, randomRows());
        editor.keys("W M");
        editor.drag(pointAt(editor, 1, 0.5), pointAt(editor, 1, 2));
        const std::vector<Wall> walls{{{0, 0}}, {{1, 0}}, {{0, 3}}, {{1, 3}}};
        QVERIFY(std::ranges::is_permutation(editor.level().board.walls, walls));
        QCOMPARE(editor.document().history().count(), 1);
        editor.drag(pointAt(editor, 4, 1.5), pointAt(editor, 4, 1.5));
        QVERIFY(std::ranges::is_permutation(editor.level().board.walls, std::vector{walls[0], walls[2]}));
    }

    void aDragFromTheMiddleOfACellFencesABox() {
        Driver editor(Mode::Swap, randomRows());
        editor.push("swatch.tool.wall");
        editor.drag(Cell{1, 1}, Cell{2, 3});
        QCOMPARE(editor.level().board.walls.size(), 10U);
        editor.drag(Cell{2, 3}, Cell{1, 1});
        QVERIFY(editor.level().board.walls.empty());
    }

    void aPortalTakesADragOrTwoClicks() {
        Driver editor(Mode::Swap, randomRows());
        editor.keys("G M");
        editor.drag(Cell{3, 0}, Cell{0, 1});
        QVERIFY(editor.level().board.portals ==
                (std::vector<Portal>{{Cell{3, 4}, Cell{0, 3}}, {Cell{3, 0}, Cell{0, 1}}}));
        editor.keys("M");
        editor.click({3, 0});
        editor.click({0, 2});
        editor.click({0, 3}, Qt::ControlModifier);
        editor.click({1, 1});
        editor.keys("Esc");
        editor.click({2, 2});
        QVERIFY(editor.level().board.portals == (std::vector<Portal>{{Cell{3, 0}, Cell{0, 2}}}));
    }

    void exitsArePaintedAndErased() {
        Driver editor(Mode::Swap, {"? ? ? ?", "1 2 # 3"});
        editor.keys("V");
        editor.drag(Cell{1, 0}, Cell{1, 3});
        QCOMPARE(editor.level().board.exits.size(), 3U);
        editor.click({1, 0});
        editor.keys("E");
        editor.click({1, 1});
        QVERIFY(editor.level().board.exits == (std::vector<Exit>{{{1, 3}}}));
        QCOMPARE(editor.rows().last(), "1 2 # 3");
    }

    void spawnersHaveWeightsWhichNewOnesCopy() {
        Driver editor(Mode::Swap, randomRows());
        editor.keys("N M");
        editor.click({0, 0});
        editor.push("addSpawn");
        editor.choose("spawn1.piece", "Vase, 2 hits");
        editor.type("spawn0.weight", "3");
        QCOMPARE(editor.widget<QLabel>("spawn1.share").text(), "25%");
        editor.click({0, 2});
        const std::vector<SpawnChoice> choices{{Token::random(), 3}, {findElement(editor.level(), "vase")->token(), 1}};
        QCOMPARE(editor.level().board.spawners.size(), 3U);
        for (const Spawner& spawner : editor.level().board.spawners) QVERIFY(spawner.choices == choices);
        editor.push("spawn0.remove");
        editor.push("shareSpawn");
        QCOMPARE(spawnerAt(editor.level().board, {0, 4})->choices.size(), 1U);
        editor.click({0, 2}, Qt::ControlModifier);
        QVERIFY(spawnerAt(editor.level().board, {0, 2}) == nullptr && !editor.shows("addSpawn"));
    }

    void theOverlayFollowsTheFlow() {
        Driver editor(Mode::Swap, {"1 2 3", "2 block 1", "3 1 2"});
        const QImage plain = editor.picture({2, 1});
        editor.keys("Ctrl+6");
        const QImage bySlides = editor.picture({2, 1});
        QVERIFY(bySlides != plain);
        editor.push("rules.slide");
        QVERIFY(editor.picture({2, 1}) != bySlides);
        editor.keys("Ctrl+6");
        QCOMPARE(editor.picture({2, 1}), plain);
    }

    void newPiecesAreNeverDrawnOutsideTheBoard() {
        Driver editor(Mode::Blast, {"1 2", "1 3", "1 2", "1 3"});
        PlaySession& play = editor.document().startPlay(1, {Move::tap({0, 0})});
        play.seek(play.lastPosition());
        QCOMPARE(play.step().kind, StepKind::Refill);
        play.seek(play.lastPosition() - 1);
        const QImage above = editor.picture({-1, 0});
        for (play.stepForward(); play.progress() < 1; QTest::qWait(20)) QCOMPARE(editor.picture({-1, 0}), above);
    }

    void theFormsReachEveryRule() {
        Driver editor(Mode::Swap, randomRows());
        for (const char* section : {"section.firing", "section.scoring", "section.notes"}) editor.push(section);
        editor.choose("rules.gravity", "Left");
        editor.choose("rules.bombRadius", "5 × 5");
        editor.choose("rules.bigBombRadius", "9 × 9");
        editor.push("rules.flyers");
        editor.push("addProperty");
        for (const auto& [field, text] : {std::pair{"rules.lineAt", "5"},
                                          {"rules.bombAt", "6"},
                                          {"rules.rainbowAt", "0"},
                                          {"rules.tileScore", "20"},
                                          {"rules.bonusScore", "1"},
                                          {"seconds", "90"},
                                          {"rules.secondsPerMove", "4"},
                                          {"stars1", "100"},
                                          {"stars3", "900"},
                                          {"notes", "Hard"},
                                          {"tags", "a b, c,"},
                                          {"property0.name", "music"},
                                          {"property0.value", "calm"}})
            editor.type(field, text);
        const Level& level = editor.level();
        QVERIFY(level.rules == (Rules{.slide = true,
                                      .gravity = Direction::Left,
                                      .lineAt = 5,
                                      .bombAt = 6,
                                      .rainbowAt = 0,
                                      .flyers = true,
                                      .bombRadius = 2,
                                      .bigBombRadius = 4,
                                      .tileScore = 20,
                                      .bonusScore = 1,
                                      .secondsPerMove = 4}));
        QVERIFY(level.stars == (std::array{100, 0, 900}));
        QCOMPARE(level.notes, "Hard");
        QVERIFY(level.tags == (std::vector<std::string>{"a b", "c"}));
        QVERIFY(level.properties == (std::vector<Property>{{"music", "calm"}}));
        QVERIFY(editor.widget("scoreboard").accessibleDescription().contains("Time left: 1:30"));
        editor.choose("mode", "Blast");
        editor.type("rules.chainGroup", "4");
        QCOMPARE(editor.level().rules.chainGroup, 4);
    }

    void refillsArePaintedOrTypedAndThenEnter() {
        Driver editor(Mode::Blast, {"1 2", "1 3"});
        editor.push("section.tutorial");
        editor.keys("4");
        auto& grid = editor.widget<RefillGrid>("refills");
        QTest::mouseClick(&grid, Qt::LeftButton, {}, grid.slotRect(0, 1).center().toPoint());
        QCOMPARE(editor.widget<QLineEdit>("refillText").text(), "? 4");
        editor.type("refillText", "5 bomb crate");
        QVERIFY(editor.widget<QLabel>("refillFault").text().contains("does not fall"));
        QCOMPARE(refillText(editor.level(), 0), "5 bomb");
        editor.keys("T");
        editor.click({0, 0});
        editor.keys("End");
        const Grid<Token>& pieces = editor.document().play()->shown().board.pieces;
        QVERIFY((pieces[{1, 0}] == Token::tile(5) && pieces[{0, 0}] == Token::colorless(Special::Bomb)));
    }

    void forcedMovesAreRecordedByPlayingThem() {
        Driver editor(Mode::Blast, {"1 1 2 2", "3 3 4 4"});
        editor.push("section.tutorial");
        editor.push("recordMoves");
        editor.click({0, 0});
        editor.push("keepForced");
        QCOMPARE(editor.level().script.moves, std::vector{Move::tap({0, 0})});
        QCOMPARE(editor.level().deal, Dealing::Random);
        QVERIFY(editor.document().play() == nullptr && !editor.shows("recording"));

        editor.keys("T");
        const QImage dimmed = editor.picture({1, 3});
        editor.click({1, 3});
        QVERIFY(editor.notice().contains("forces another move"));
        editor.push("forced0.remove");
        editor.run("play.toggle");
        editor.hover(QPoint());
        QVERIFY(editor.level().script.moves.empty() && editor.picture({1, 3}) != dimmed);
    }

    void aRecordingThatNeedsItsDealFixesIt() {
        Driver editor(Mode::Swap, randomRows());
        editor.run("play.record");
        const Move move = editor.document().play()->game().legalMoves().at(0);
        editor.drag(move.from, move.to);
        editor.push("keepForced");
        QCOMPARE(editor.level().script.moves, std::vector{move});
        QCOMPARE(editor.level().deal, Dealing::Fixed);
    }
};

MW_REGISTER_TEST(FlowTest)

}  // namespace mw

#include "flow_test.moc"
