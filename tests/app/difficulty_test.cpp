#include <QPushButton>
#include <QTabBar>

#include "app/panels/difficulty/moves_chart.h"
#include "core/analysis/findings.h"
#include "core/analysis/tune.h"
#include "tests/app/driver.h"

namespace mw {
namespace {

constexpr int kPatienceMs = 120'000;

/// Small, so that its games are quick, and won about half of the time.
Level icyLevel() {
    Level level = blankLevel(Mode::Swap, 6, 6);
    level.colors = 4;
    level.moves = 6;
    level.goals = {{.type = GoalType::Clear, .target = "ice"}};
    for (const Cell cell : {Cell{5, 0}, Cell{5, 5}, Cell{2, 2}})
        level.board.floor[cell] = findElement(level, "ice")->token();
    return level;
}

}  // namespace

/// The editor, and what its Difficulty panel says.
class DifficultyDriver : public Driver {
public:
    /// The greedy bot's figures never change, so most tests rest on those.
    explicit DifficultyDriver(const Level& level, const QString& bot = "Greedy bot") {
        workspace().add(level);
        if (!bot.isEmpty()) choose("difficulty.bot", bot);
    }

    void turnTo(const QString& page) {
        auto& pages = widget<QTabBar>("difficulty.pages");
        for (int index = 0; index < pages.count(); ++index)
            if (pages.tabText(index) == page)
                QTest::mouseClick(&pages, Qt::LeftButton, {}, pages.tabRect(index).center());
    }

    QString said(const QString& id) { return widget("difficulty." + id).accessibleDescription(); }
    int rate() { return said("headline").section('%', 0, 0).remove('<').remove('>').toInt(); }
    QString games() { return widget<QLabel>("difficulty.games").text(); }
    QString message() {
        // Asking for it again would deliver events, and a search that ends hides it.
        return shows("search.message") ? window().findChild<QLabel*>("search.message")->text() : QString();
    }

    bool finishes() {
        return QTest::qWaitFor([this] { return games().endsWith("games"); }, kPatienceMs);
    }
    bool concludes() {
        return QTest::qWaitFor([this] { return !message().endsWith(QChar(0x2026)); }, kPatienceMs);
    }
    Report expected(BotKind bot = BotKind::Greedy) {
        return playtest(level(), {.bot = bot, .seed = level().seed, .overtime = 10, .heatMaps = true});
    }
};

class DifficultyTest : public QObject {
    Q_OBJECT

private slots:
    void aTimedLinkLevelIsTunedToSixtyPercent() {
        Level level = blankLevel(Mode::Link, 8, 6);
        level.colors = 12;
        DifficultyDriver editor(level, {});
        editor.type("seconds", "30");
        QVERIFY(isTimed(editor.level()) && editor.finishes());
        QCOMPARE(editor.rate(), 0);
        QVERIFY2(editor.said("chart").contains(" s: "), qPrintable(editor.said("chart")));
        editor.type("difficulty.percent", "60");
        editor.push("difficulty.tune");
        QVERIFY(editor.concludes() && editor.finishes());
        QVERIFY2(editor.message().startsWith(QStringLiteral("Time 30 s → %1 s").arg(editor.level().seconds)),
                 qPrintable(editor.message()));
        QVERIFY2(std::abs(editor.rate() - 60) <= 5, qPrintable(editor.said("headline")));
        QCOMPARE(editor.level().moves, 0);

        const int tuned = editor.level().seconds;
        editor.widget("difficulty.chart").setFocus();
        editor.keys("Right");
        QCOMPARE(editor.level().seconds, tuned + 1);
    }

    void paintingMoreObstaclesLowersTheWinRate() {
        DifficultyDriver editor(icyLevel());
        QVERIFY(editor.finishes());
        const int before = editor.rate();
        QCOMPARE(before, qRound(editor.expected().winRate() * 100));
        QVERIFY(!editor.said("headline").contains("points"));

        editor.push("swatch.stone");
        editor.drag(Cell{3, 0}, Cell{3, 4});
        QVERIFY2(editor.said("headline").isEmpty(), "The old figures must be stale at once.");
        QVERIFY(editor.finishes());
        QVERIFY2(editor.rate() < before - 10, qPrintable(editor.said("headline")));
        QVERIFY(editor.said("headline").endsWith("points harder"));

        editor.keys("Ctrl+Z");
        QCOMPARE(editor.rate(), before);
        QVERIFY(editor.said("headline").endsWith("points easier"));
    }

    void noiseIsNoChangeAndANewNamePlaysNoGames() {
        DifficultyDriver editor(icyLevel());
        QVERIFY(editor.finishes());
        const Report first = editor.expected();
        editor.type("name", "Pond");
        QCOMPARE(editor.games(), "1,000 games");
        editor.type("seed", "1");
        QVERIFY(editor.finishes());
        const Report second = editor.expected();
        QVERIFY(first.wins != second.wins && !differsBeyondNoise(first, second));
        QVERIFY(!editor.said("headline").contains("points"));
    }

    void pausedFiguresAreGreyAndOfferNoGame() {
        DifficultyDriver editor(icyLevel());
        QVERIFY(editor.finishes());
        const QImage fresh = editor.widget("difficulty.headline").grab().toImage();
        editor.push("difficulty.pause");
        editor.type("moves", "3");
        QTest::qWait(100);
        QCOMPARE(editor.games(), "Paused");
        QVERIFY(editor.said("headline").isEmpty());
        QVERIFY(editor.widget("difficulty.headline").grab().toImage() != fresh);
        QVERIFY(!editor.widget("difficulty.typicalWin").isEnabled());
        editor.push("difficulty.pause");
        QVERIFY(editor.finishes());
        QCOMPARE(editor.rate(), qRound(editor.expected().winRate() * 100));
    }

    void eachBotAndEachTabHasItsOwnFigures() {
        DifficultyDriver editor(icyLevel());
        QVERIFY(editor.finishes());
        const int greedy = editor.rate();
        editor.choose("difficulty.bot", "Random bot");
        QVERIFY(editor.finishes());
        const int random = editor.rate();
        QCOMPARE(random, qRound(editor.expected(BotKind::Random).winRate() * 100));
        QVERIFY(random < greedy && !editor.said("headline").contains("points"));

        editor.workspace().add(presetLevel(Preset::Blast));
        QVERIFY(editor.said("headline").isEmpty());
        QTest::qWait(20);
        editor.workspace().close(editor.document());
        QCOMPARE(editor.rate(), random);
    }

    void aClickOnTheChartSetsTheLimit() {
        DifficultyDriver editor(icyLevel());
        QVERIFY(editor.finishes());
        const double promised = editor.expected().winRateWithin(11);
        auto& chart = editor.widget<MovesChart>("difficulty.chart");
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.pointAt(11).toPoint());
        QCOMPARE(editor.level().moves, 11);
        QVERIFY(editor.finishes());
        QVERIFY(std::abs(editor.rate() - promised * 100) < 4);
        QTest::keyClick(&chart, Qt::Key_Left);
        QCOMPARE(editor.level().moves, 10);
    }

    void figuresAndStarsComeFromTheReport() {
        DifficultyDriver editor(icyLevel());
        QVERIFY(editor.finishes());
        const Report report = editor.expected();
        const auto ofLosses = [&](std::int64_t games) { return qRound(100.0 * games / (report.runs - report.wins)); };
        editor.turnTo("Players");
        for (const QString& row :
             {QString("Near misses, by up to 3 moves: %1% of losses").arg(ofLosses(report.nearMisses())),
              QString("5 more moves would turn: %1% of losses").arg(ofLosses(*report.lossesTurnedBy(5))),
              QString("Nine in ten win within: %1 attempts").arg(*report.attemptsForNineInTen())})
            QVERIFY2(editor.said("playerFigures").contains(row), qPrintable(editor.said("playerFigures")));
        editor.turnTo("Games");
        for (const QString& row :
             {QString("Hardest goal: Clear: ice"), QString("with %1 left").arg(*report.meanMovesLeft(), 0, 'f', 1),
              QString("Cascades: %1").arg(report.perGame().cascades, 0, 'f', 1)})
            QVERIFY2(editor.said("gameFigures").contains(row), qPrintable(editor.said("gameFigures")));
        QVERIFY(
            editor.said("progress").endsWith(QString("%1% by move 6").arg(qRound(100 * report.course.progress(0)[6]))));
        editor.turnTo("Scores");
        editor.push("difficulty.useStars");
        QCOMPARE(editor.level().stars, report.suggestedStars());
        QVERIFY(!editor.widget("difficulty.useStars").isEnabled());

        editor.workspace().add(presetLevel(Preset::Battle));
        QVERIFY(editor.finishes());
        editor.turnTo("Games");
        QVERIFY(editor.said("gameFigures").contains(QRegularExpression("^Wave 1: [1-9][0-9.]+ moves")));
    }

    void thePlayerBotPlaysFirstAndHasASkill() {
        DifficultyDriver editor(icyLevel(), {});
        const auto rateAt = [&](double skill) {
            return qRound(100 * playtest(editor.level(), {.bot = BotKind::Player, .skill = skill}).winRate());
        };
        QVERIFY(editor.finishes());
        QCOMPARE(editor.rate(), rateAt(kTypicalSkill));
        editor.type("difficulty.skill", "0.1");
        QVERIFY(editor.finishes());
        QCOMPARE(editor.rate(), rateAt(0.1));
        QVERIFY2(!editor.said("headline").contains("points"), "Another skill is no edit.");
        editor.choose("difficulty.bot", "Greedy bot");
        QVERIFY(!editor.shows("difficulty.skill"));
    }

    void playersAndBoostersFollowTheHeadlineAndUndoBringsThemBack() {
        DifficultyDriver editor(icyLevel());
        editor.turnTo("Players");
        QVERIFY(editor.finishes());
        QVERIFY(editor.said("playerFigures").startsWith("Beginner: …"));
        editor.push("difficulty.headline");  // They wait for the panel to be in sight.
        const Comparison expected = *compare(editor.level(), {.bot = BotKind::Greedy}, {});
        const QString beginner = QString("Beginner: %1%").arg(qRound(100 * expected.beginner.rate()));
        QTRY_VERIFY_WITH_TIMEOUT(editor.said("playerFigures").startsWith(beginner), kPatienceMs);
        const QString said = editor.said("playerFigures");
        const Comparison::Boosted& bomb = *expected.find(Special::Bomb);
        QVERIFY2(said.contains(QRegularExpression(QString("Bomb: .?%1%2")
                                                      .arg(std::abs(qRound(100 * expected.gain(bomb))))
                                                      .arg(expected.isNoise(bomb) ? ", within noise" : " points"))),
                 qPrintable(said));

        editor.type("moves", "2");
        QVERIFY(editor.finishes());
        QVERIFY2(!editor.said("playerFigures").contains(beginner), "Old figures must not be read out as new.");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.said("playerFigures"), said);
    }

    void aFindingMarksItsCellsUntilItNoLongerHolds() {
        DifficultyDriver editor(icyLevel());
        QVERIFY(editor.finishes());
        const Finding finding = findingsOf(editor.level(), editor.expected()).front();
        const QWidget& card = editor.widget("finding.lastCells");
        QVERIFY2(card.accessibleName().endsWith("of the losses leave only these two cells."),
                 qPrintable(card.accessibleName()));
        QCOMPARE(card.accessibleDescription(), QString("%1 of %2 losses").arg(finding.figure).arg(finding.against));
        const QImage corner = editor.picture({5, 0});
        const auto brightness = [&](Cell cell) {
            const QImage picture = editor.picture(cell);
            return picture.pixelColor(picture.rect().center()).value();
        };
        const std::pair before(brightness({5, 0}), brightness({2, 2}));
        editor.push("finding.lastCells");
        QVERIFY(editor.picture({5, 0}) != corner);
        QVERIFY(brightness({5, 0}) > 0.8 * before.first && brightness({2, 2}) < 0.8 * before.second);
        editor.push("finding.lastCells");
        QVERIFY(editor.picture({5, 0}) == corner);

        editor.push("finding.lastCells");
        editor.type("moves", "60");
        QVERIFY(!card.isEnabled());
        QVERIFY(editor.finishes());
        QVERIFY(!editor.shows("finding.lastCells"));
        QTRY_VERIFY(editor.picture({5, 0}) == corner);
    }

    void aFindingWithoutCellsShowsItsMomentInAGame() {
        Level level = icyLevel();
        level.colors = 8;
        level.moves = 25;
        DifficultyDriver editor(level);
        QVERIFY(editor.finishes());
        editor.push("finding.shuffles");
        QVERIFY(editor.concludes());
        QTRY_COMPARE(editor.document().play()->shown().shuffles, 1);
        QCOMPARE(editor.document().play()->before().shuffles, 0);
    }

    void theBotsGamesGoOnTheTimeline() {
        DifficultyDriver editor(icyLevel());
        QVERIFY(editor.finishes());
        const auto watch = [&](const QString& id) {
            editor.document().stopPlay();
            editor.push("difficulty." + id);
            return editor.concludes() ? editor.document().play()->lastGame().snapshot() : Snapshot();
        };
        QCOMPARE(watch("typicalWin").status, Status::Won);
        QCOMPARE(watch("typicalLoss").status, Status::Lost);
        QVERIFY(editor.notice().startsWith("A typical loss of the bot: Out of moves after 6 moves"));
        QCOMPARE(watch("bestGame").score, editor.expected().winningScores.highest());
    }

    void heatMapsShowOneAtATime() {
        DifficultyDriver editor(icyLevel());
        QVERIFY(editor.finishes());
        const auto brightness = [&](Cell cell) {
            const QImage picture = editor.picture(cell);
            return picture.pixelColor(picture.width() / 4, picture.height() / 5).lightness();
        };
        editor.keys("Ctrl+4");
        QVERIFY(editor.widget("heatLegend").accessibleDescription().startsWith("Clears"));
        QVERIFY(brightness({2, 2}) > brightness({5, 0}));
        editor.keys("Ctrl+5");
        QVERIFY(editor.widget("heatLegend").accessibleDescription().contains("lost games"));
        QVERIFY(brightness({2, 2}) < brightness({5, 0}));
        editor.type("width", "9");  // The old map no longer fits.
        QVERIFY(!editor.picture().isNull());
        editor.keys("Ctrl+5");
        QVERIFY(!editor.shows("heatLegend"));
    }

    void tuningIsOneUndoStep() {
        Level level = icyLevel();
        level.targetWinRate = 85;
        DifficultyDriver editor(level);
        QCOMPARE(editor.widget<QPushButton>("difficulty.tune").text(), "Make this 85%");
        editor.type("difficulty.percent", "90");
        editor.push("difficulty.tune");
        QVERIFY(editor.concludes());
        QVERIFY2(editor.message().startsWith(QString("Moves 6 → %1:").arg(editor.level().moves)),
                 qPrintable(editor.message()));
        QCOMPARE(editor.level().targetWinRate, std::optional(90));
        QVERIFY(editor.finishes());
        QVERIFY(std::abs(editor.rate() - 90) <= 5);
        editor.keys("Ctrl+Z");
        QVERIFY(editor.level() == level);
        QVERIFY(editor.message().isEmpty());
    }

    void tuningSaysWhenTheTargetIsOutOfReach() {
        Level level = icyLevel();
        level.rules.refill = level.rules.shuffle = false;
        DifficultyDriver editor(level);
        editor.type("difficulty.percent", "95");
        editor.keys("Ctrl+U");
        QVERIFY(editor.concludes());
        QVERIFY2(editor.message().startsWith("95% is out of reach"), qPrintable(editor.message()));
    }

    void aCancelledSearchChangesNothing() {
        DifficultyDriver editor(icyLevel());
        editor.choose("difficulty.bot", "Expert bot");
        editor.run("difficulty.tune");
        QCOMPARE(editor.message(), "Tuning to 40%…");
        editor.push("search.cancel");
        QVERIFY(editor.message().isEmpty());
        editor.choose("difficulty.seconds", "60 s");
        editor.run("play.solveScore");
        editor.click({0, 0});
        QVERIFY(editor.notice().contains("cancelled"));
        QTest::qWait(200);
        QVERIFY(editor.message().isEmpty() && editor.document().play() == nullptr);
        QCOMPARE(editor.document().history().count(), 1);
    }

    void solvingPutsTheGameOnTheTimeline() {
        Level level = blankLevel(Mode::Blast, 5, 1);
        level.rules = presetLevel(Preset::SameGame).rules;
        level.goals = presetLevel(Preset::SameGame).goals;
        for (const Cell cell : level.board.pieces.cells())
            level.board.pieces[cell] = Token::tile(cell.column == 2 || cell.column == 3 ? 2 : 1);
        DifficultyDriver editor(level);
        editor.keys("F6");
        QVERIFY(editor.concludes());
        QCOMPARE(editor.message(), "This seed is won in 2 moves, and no win is shorter.");
        QCOMPARE(editor.document().play()->lastGame().status(), Status::Won);
        editor.keys("Shift+F6");
        QVERIFY(editor.concludes());
        QCOMPARE(editor.message(), "This seed's highest score is 1,001, in 2 moves.");

        editor.keys("3");
        editor.click({0, 4});
        editor.keys("F6");
        QVERIFY(editor.concludes());
        QVERIFY(editor.message().startsWith("This seed cannot be won") && editor.document().play() == nullptr);
    }

    void aLevelWithNothingToWinIsNotPlayed() {
        DifficultyDriver editor(blankLevel(Mode::Swap, 6, 6));
        QVERIFY(editor.games().isEmpty());
        QVERIFY(!editor.shows("difficulty.tune"));
        editor.push("addGoal");
        QVERIFY(editor.shows("difficulty.tune"));
        QVERIFY(editor.finishes());
    }
};

MW_REGISTER_TEST(DifficultyTest)

}  // namespace mw

#include "difficulty_test.moc"
