#include <QListWidget>

#include "app/io/replay_files.h"
#include "app/render/picture.h"
#include "core/analysis/verify.h"
#include "core/formats/pack_json.h"
#include "tests/app/pack_driver.h"

namespace mw {

class BoardsTest : public QObject {
    Q_OBJECT

    static void dragThrough(Driver& editor, const std::vector<Cell>& cells, Qt::KeyboardModifiers modifiers = {}) {
        editor.press(editor.at(cells.front()), modifiers);
        for (const Cell cell : cells) editor.hover(cell);
        editor.release();
    }

    static PlaySession& playOf(Driver& editor) { return *editor.document().play(); }
    static Token shownAt(Driver& editor, Cell cell) { return playOf(editor).shown().board.pieces[cell]; }

    static bool seekStep(PlaySession& play, StepKind kind) {
        for (int position = 1; position <= play.lastPosition(); ++position)
            if (play.seek(position); play.step().kind == kind) return true;
        return false;
    }

    static void allowBoosters(Driver& editor, const QStringList& types) {
        editor.push("section.boosters");
        for (const QString& type : types) editor.type("boosters." + type, "1");
        editor.canvas().setFocus();
    }

private slots:
    void aConveyorIsLaidMirroredContinuedAndRemoved() {
        Driver editor(Mode::Swap, {4, "? ? ? ? ? ?"});

        const auto cellsOfBelt = [&](std::size_t index) {
            const std::vector<Conveyor>& belts = editor.level().board.conveyors;
            return index < belts.size() ? belts[index].cells : std::vector<Cell>();
        };
        const QImage plain = levelPicture(editor.document().skin(), editor.level().board, {120, 80});
        editor.push("swatch.tool.conveyor");
        editor.keys("M");
        dragThrough(editor, {{0, 0}, {0, 1}, {1, 1}});
        QVERIFY(cellsOfBelt(0) == (std::vector<Cell>{{0, 5}, {0, 4}, {1, 4}}));
        QCOMPARE(editor.document().history().count(), 1);
        QVERIFY(levelPicture(editor.document().skin(), editor.level().board, {120, 80}) != plain);
        editor.keys("M");
        editor.click({0, 4}, Qt::ControlModifier);
        editor.drag(Cell{1, 1}, Cell{2, 1});
        editor.drag(Cell{3, 4}, Cell{3, 5}, Qt::ShiftModifier);
        QVERIFY(cellsOfBelt(0) == (std::vector<Cell>{{0, 0}, {0, 1}, {1, 1}, {2, 1}, {3, 4}, {3, 5}}));
        QVERIFY(cellsOfBelt(1).empty());
        editor.choose("mode", "Link");
        QVERIFY(!editor.shows("swatch.tool.conveyor") && !editor.shows("swatch.tool.gravity"));
    }

    void aConveyorCarriesItsPiecesAndNoneFliesAcrossTheBoard() {
        Driver editor(Mode::Blast, {"1 1 2", "3 4 2", "2 3 4", "4 2 3"});
        editor.keys("C");
        dragThrough(editor, {{2, 0}, {3, 0}, {3, 2}, {2, 2}});
        editor.keys("T");
        editor.click({0, 0});
        editor.hover(QPoint());
        PlaySession& play = playOf(editor);
        QVERIFY(seekStep(play, StepKind::Convey));
        QVERIFY(shownAt(editor, {3, 1}) == (play.before().board.pieces[{3, 0}]));
        QVERIFY(shownAt(editor, {2, 0}) == (play.before().board.pieces[{2, 2}]));

        play.seek(play.position() - 1);
        const auto middleOf = [&](Cell cell) {
            const QImage whole = editor.picture(cell);
            return whole.copy(QRect(whole.rect().center() - QPoint(8, 8), QSize(16, 16)));
        };
        const QImage between = middleOf({2, 1});
        const QImage onBelt = middleOf({3, 1});
        play.stepForward();
        for (; play.progress() < 1; QTest::qWait(10)) QCOMPARE(middleOf({2, 1}), between);
        QVERIFY(middleOf({3, 1}) != onBelt);
    }

    void piecesFallRoundABendInGravity() {
        Driver editor(Mode::Blast, {"2 # #", "3 # #", "4 1 1"});
        const QImage plain = editor.picture({2, 1});
        editor.push("swatch.tool.gravity");
        dragThrough(editor, {{0, 0}, {2, 0}, {2, 2}});
        QCOMPARE(editor.document().history().count(), 1);
        editor.hover(QPoint());
        QVERIFY(editor.picture({2, 1}) != plain);
        editor.keys("T");
        editor.click({2, 2});
        QVERIFY(seekStep(playOf(editor), StepKind::Refill));
        QVERIFY(shownAt(editor, {2, 2}) == Token::tile(4) && shownAt(editor, {2, 1}) == Token::tile(3));
        for (const Motion& motion : playOf(editor).step().motions) QVERIFY(motion.path.front().cell == (Cell{-1, 0}));
        editor.keys("A");
        editor.drag(Cell{2, 0}, Cell{2, 2}, Qt::ControlModifier);
        QCOMPARE(editor.level().board.gravity.size(), 2U);
    }

    void aDropGoalOffersSpawnersAndAQuota() {
        Driver editor(Mode::Swap, {4, "? ? ? ?"});
        if (editor.level().goals.empty()) editor.push("addGoal");
        editor.choose("goal0.type", "Drop");
        editor.type("goal0.count", "3");
        QCOMPARE(editor.widget<QLabel>("itemsLacking").text(), "The drop goal is 3 items short.");
        const int steps = editor.document().history().count();
        editor.push("supplyItems");
        QCOMPARE(editor.document().history().count(), steps + 1);
        QCOMPARE(editor.level().board.spawners.size(), 4U);
        QVERIFY(!editor.shows("supplyItems"));
        editor.type("quota0.most", "1");
        QVERIFY(editor.level().quotas == (std::vector<Quota>{{editor.level().goals[0].target, 1, 1, 4, 3}}));
        editor.push("quota0.remove");
        editor.push("swatch.tool.spawner");
        editor.click({0, 0});
        editor.push("addQuota");
        QCOMPARE(editor.level().quotas.size(), 1U);

        editor.choose("goal0.type", "Cover");
        QVERIFY(!editor.shows("goal0.count") && findElement(editor.level(), editor.level().goals[0].target)->coats);
        editor.choose("goal0.type", "Collect");
        editor.choose("goal0.target", "Line + Bomb");
        QCOMPARE(editor.level().goals[0].target, "line+bomb");
    }

    void aColourOfWeightZeroIsNeverDealt() {
        Driver editor(Mode::Blast, {6, "? ? ? ? ? ?"});
        editor.type("colors", "3");
        QVERIFY(!editor.shows("weight1"));
        editor.push("colorWeights");
        QVERIFY(editor.level().colorWeights.empty() && !editor.shows("weight4"));
        for (const char* field : {"weight1", "weight3", "weight2"}) editor.type(field, "0");
        QCOMPARE(editor.level().colorWeights, (std::vector{0, 1, 0}));
        QTRY_VERIFY(editor.document().isAnalyzed());
        for (const Token& piece : editor.document().analysis().deal.board.pieces) QCOMPARE(piece.color, 2);
        editor.push("colorWeights");
        QVERIFY(editor.level().colorWeights.empty() && !editor.shows("weight1"));
    }

    void thePreviewAndANewDealKeepToThePool() {
        Driver editor(Mode::Swap, {4, "? ? ? ?"});
        editor.choose("deal", "One from a pool");
        editor.type("seeds", "11x");
        QVERIFY(editor.level().seeds == std::vector<std::uint64_t>{11} && editor.notice().contains("whole numbers"));
        editor.type("seeds", "11, 22 33");
        editor.choose("poolSeed", "22");
        editor.run("level.deal");
        editor.run("play.toggle");
        QCOMPARE(playOf(editor).seed(), 33U);
        editor.push("addSeed");
        QCOMPARE(previewSeed(editor.level()), editor.level().seeds.at(3));
    }

    void colourlessSpecialsArePaintedTappedAndRefitted() {
        Driver editor(Mode::Swap, {"1 2 1", "2 3 2", "3 1 4"});
        for (const char* rule : {"section.firing", "rules.colorlessSpecials", "rules.tapFires", "swatch.bomb"})
            editor.push(rule);
        editor.click({1, 1});
        QCOMPARE(editor.rows()[1], "2 bomb 2");
        editor.run("play.toggle");
        editor.click({1, 1});
        QCOMPARE(playOf(editor).moves(), std::vector{Move::tap({1, 1})});
        editor.push("rules.colorlessSpecials");
        QCOMPARE(editor.rows()[1], "2 ?+bomb 2");
        editor.document().history().undo();
        QVERIFY(editor.level().rules.colorlessSpecials && editor.rows()[1] == "2 bomb 2");
    }

    void aPackThatDropsColourlessSpecialsRefitsItsLevels() {
        PackDriver editor(0);
        Pack pack;
        pack.rulesFor(Mode::Swap).colorlessSpecials = true;
        QVERIFY(putFile(packFilePath(editor.folder()), QByteArray::fromStdString(writePack(pack))));
        const QByteArray level = R"({"mode": "swap", "board": {"pieces": ["1 bomb"]}})";
        for (const char* name : {"a.json", "b.json"}) editor.write(name, level);
        editor.openPack();
        editor.expectForm([&] {
            editor.widget<QListWidget>("packPages").setCurrentRow(1);
            editor.push("rules.colorlessSpecials");
        });
        editor.run("pack.settings");
        QCOMPARE(editor.rows().first(), "1 ?+bomb");
        QVERIFY(!editor.document().isModified() && !editor.level().rules.colorlessSpecials);
        QVERIFY((editor.saved("b.json").board.pieces[{0, 1}].isRandom()));
        editor.run("pack.undo");
        QCOMPARE(editor.rows().first(), "1 bomb");
        QVERIFY(!editor.document().isModified() && editor.level().rules.colorlessSpecials);
        for (const char* name : {"a.json", "b.json"}) QCOMPARE(bytesOf(editor.file(name)), level);
    }

    void boostersAreChosenUsedAndComeBackWithAStepBack() {
        Driver editor(Mode::Swap, {6, "? ? ? ? ? ?"});
        QVERIFY(!editor.shows("boosterBar"));
        allowBoosters(editor, {"hammer", "row", "column", "switch", "shuffle"});
        editor.keys("T");
        PlaySession& play = playOf(editor);
        editor.push("booster.hammer");
        editor.keys("Esc");
        editor.click({1, 1});
        QVERIFY(play.moves().empty() && !editor.widget<QToolButton>("booster.hammer").isChecked());
        for (const char* booster : {"booster.hammer", "booster.row", "booster.column"}) {
            editor.push(booster);
            editor.click({2, 3});
        }
        editor.push("booster.switch");
        editor.drag(Cell{0, 0}, Cell{0, 1});
        editor.push("booster.shuffle");
        QStringList moves;
        for (const Move& move : play.moves()) moves << QString::fromStdString(toText(move));
        QCOMPARE(moves.join(' '), "hammer:2,3 row:2,3 column:2,3 switch:0,0-0,1 shuffle");
        const auto& hammer = editor.widget<QToolButton>("booster.hammer");
        QVERIFY(hammer.text() == "0" && !hammer.isEnabled());
        play.seek(play.record().endOf(0));
        QVERIFY(hammer.text() == "1" && hammer.isEnabled());
        play.seek(play.position() + 1);
        QVERIFY(editor.widget("steps").accessibleDescription().startsWith("Hammer"));
    }

    void extraMovesAndStartingSpecialsSurviveAReplay() {
        Driver editor(Mode::Swap, {6, "? ? ? ? ? ?"});
        editor.type("moves", "1");
        allowBoosters(editor, {"extra"});
        editor.type("boosters.moves", "3");
        for (const char* command : {"play.toggle", "start.bomb", "start.rainbow", "play.restart"}) editor.run(command);
        const std::vector start{Special::Bomb, Special::Rainbow};
        QVERIFY(playOf(editor).start() == start && editor.level().start.empty());
        const Grid<Token> dealt = playOf(editor).game().start().board.pieces;
        QCOMPARE(std::ranges::count(dealt, Special::Bomb, &Token::special), 1);
        playOf(editor).play(playOf(editor).game().legalMoves().at(0));
        editor.run("play.last");
        editor.push("extraMoves");
        playOf(editor).settle();
        const Snapshot end = playOf(editor).shown();
        QVERIFY(end.status == Status::Playing && end.movesGained == 3 && !editor.shows("extraMoves"));

        const QString path = editor.path("game.replay.json");
        editor.expectFile(path);
        editor.run("replay.save");
        QCOMPARE(Verifier(editor.level()).verify(loadReplay(path)->replay).kind, Verdict::Kind::Valid);
        editor.run("play.toggle");
        editor.window().openPaths({path});
        QVERIFY(editor.widget<QLabel>("replayVerdict").text().contains("is verified"));
        QVERIFY(playOf(editor).start() == start && playOf(editor).lastGame().snapshot() == end);
    }
};

MW_REGISTER_TEST(BoardsTest)

}  // namespace mw

#include "boards_test.moc"
