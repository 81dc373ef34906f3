#include <QDoubleSpinBox>
#include <QListWidget>
#include <QTabBar>

#include "app/io/pack_files.h"
#include "app/panels/battle/game_log.h"
#include "core/analysis/playtest.h"
#include "core/model/teams.h"
#include "tests/app/pack_driver.h"

namespace mw {

class TeamsTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 60'000;

    static void openDuel(PackDriver& editor) {
        editor.write("duel.json", R"({"mode": "battle", "colors": 4, "targetWinRate": 0.6,
            "board": {"pieces": ["? ? ? ? ? ?", "? ? ? ? ? ?", "? ? ? ? ? ?", "? ? ? ? ? ?"]},
            "battle": {"variance": 30, "waves": [{"enemies": [{"name": "Ogre", "color": 4, "column": 1, "width": 3, "health": 1500, "turns": 2}]}]}})");
        editor.write("matchwright-pack.json", R"({"heroes": [{"name": "Ash", "color": 1, "health": 400},
            {"name": "Birch", "color": 2, "health": 400}, {"name": "Cedar", "color": 3, "health": 400}]})");
        editor.openPack();
    }

    static QRectF cardOfOgre(PackDriver& editor) {
        editor.at({0, 0});  // Lays the window out.
        return editor.canvas().scene().fighterRect({false, 0});
    }

    static void chooseOgre(PackDriver& editor) {
        const QPoint center = cardOfOgre(editor).center().toPoint();
        editor.drag(center, center);
    }

    static void addThreeTeams(PackDriver& editor) {
        editor.expectForm([&] {
            auto& pages = editor.widget<QListWidget>("packPages");
            pages.setCurrentItem(pages.findItems("Players' teams", Qt::MatchExactly).first());
            for (const auto& [name, strength] : {std::pair("Weak", "300"), {"Typical", "480"}, {"Strong", "800"}}) {
                editor.push("teams.add");
                editor.type("teams.name", name);
                editor.type("teams.strength", strength);
            }
        });
        editor.run("pack.settings");
    }

    static void showTeamsPage(PackDriver& editor) {
        MainWindow::dockOf(editor.widget("difficulty")).raise();
        editor.workspace().setOption("difficulty.pause", false);
        editor.choose("difficulty.bot", "Greedy bot");
        auto& pages = editor.widget<QTabBar>("difficulty.pages");
        for (int index = 0; index < pages.count(); ++index)
            if (pages.tabText(index) == "Teams")
                QTest::mouseClick(&pages, Qt::LeftButton, {}, pages.tabRect(index).center());
    }

    /// What follows "NAME: " in the table.
    static QString figureOf(PackDriver& editor, const QString& name) {
        const QString table = '\n' + editor.widget("difficulty.teamFigures").accessibleDescription();
        return table.section('\n' + name + ": ", 1).section('\n', 0, 0);
    }

    static double greedyRate(const Level& level, const std::vector<Hero>& heroes) {
        return playtest(withHeroes(level, heroes), {.bot = BotKind::Greedy, .seed = level.seed}).winRate();
    }

private slots:
    void aTwoPhaseBossIsBuiltAndItsCurveReadOverThreeTeams() {
        PackDriver editor(0);
        openDuel(editor);
        const qreal minion = cardOfOgre(editor).height();
        chooseOgre(editor);
        editor.push("addPhase");
        editor.type("phase2.below", "60");
        editor.type("phase2.attack", "160");
        editor.choose("phase2.skill.stock", "Its own");
        editor.choose("phase2.effect0.type", "Place");
        editor.type("phase2.effect0.count", "2");
        const Enemy boss = editor.level().battle.waves[0].enemies[0];
        QVERIFY(!boss.skill && boss.phases.size() == 1);
        QCOMPARE(std::tuple(boss.phases[0].below, boss.phases[0].attack), std::tuple(60, 160));
        QCOMPARE(boss.phases[0].skill->effects.at(0).piece, "crate");
        QCOMPARE(boss.phases[0].skill->effects.at(0).count, 2);
        QVERIFY(cardOfOgre(editor).height() > 1.8 * minion);
        const QPoint head = (cardOfOgre(editor).center() - QPointF(0, minion / 2)).toPoint();
        editor.drag(head, head + QPoint(1, 0));
        QCOMPARE(editor.level().battle.waves[0].enemies[0].line, Line::Near);

        addThreeTeams(editor);
        QCOMPARE(loadPackFile(editor.folder())->pack->teams.at(2).name, "Strong");
        showTeamsPage(editor);
        QTRY_VERIFY_WITH_TIMEOUT(!figureOf(editor, "Strong").isEmpty(), kPatienceMs);
        const Level level = editor.level();
        int lastRate = -1;
        for (const Team& team : teamsFor(level)) {
            const QString row = figureOf(editor, QString::fromStdString(team.name));
            QCOMPARE(row.section(' ', 0, 0).toInt(), strengthOf(team.heroes));
            const int rate = row.section(' ', 2).remove('%').remove('<').remove('>').toInt();
            QVERIFY2(std::abs(rate - 100 * greedyRate(level, team.heroes)) <= 1 && rate > lastRate, qPrintable(row));
            lastRate = rate;
        }
        QVERIFY(editor.widget("difficulty.strength").accessibleDescription().count('\n') >= 4);
        const QString recommended = figureOf(editor, "Recommended strength");
        QVERIFY2(recommended.endsWith(", for 60%"), qPrintable(recommended));
        const int strength = recommended.section(',', 0, 0).toInt();
        QVERIFY(std::abs(greedyRate(level, withStrength(level.battle.heroes, strength)) - 0.6) < 0.08);
        editor.choose("difficulty.teamsView", "Damage and falls");
        const QString damage = editor.widget("difficulty.damageFigures").accessibleDescription();
        QVERIFY2(damage.startsWith("Ash: ") && damage.contains("Falls in") && damage.contains("Ogre: "),
                 qPrintable(damage));
    }

    void aTeamHasTheStrengthThatWasTyped() {
        PackDriver editor(0);
        openDuel(editor);
        editor.expectForm([&] {
            auto& pages = editor.widget<QListWidget>("packPages");
            pages.setCurrentItem(pages.findItems("Players' teams", Qt::MatchExactly).first());
            editor.push("teams.add");
            for (const int strength : {901, 902, 903, 904, 77, 78, 12'345, 900}) {
                editor.type("teams.strength", QString::number(strength));
                QCOMPARE(editor.widget<QDoubleSpinBox>("teams.strength").value(), strength);
            }
        });
        editor.run("pack.settings");
        const std::vector<Hero> heroes = loadPackFile(editor.folder())->pack->teams.at(0).heroes;
        QCOMPARE(strengthOf(heroes), 900);
        QVERIFY(std::abs(heroes.at(0).health - 4 * heroes.at(0).attack) < heroes.at(0).health / 10);
    }

    void tuningAimsAtTheChosenTeam() {
        PackDriver editor(0);
        openDuel(editor);
        QVERIFY(!editor.shows("difficulty.team"));
        addThreeTeams(editor);
        const Level before = editor.level();
        editor.choose("difficulty.bot", "Greedy bot");
        editor.choose("difficulty.team", "Strong");
        editor.type("difficulty.percent", "40");
        editor.push("difficulty.tune");
        QTRY_VERIFY_WITH_TIMEOUT(editor.level() != before, kPatienceMs);
        QVERIFY(editor.widget<QLabel>("search.message").text().contains("Strong"));
        QVERIFY(editor.level().battle.heroes == before.battle.heroes);
        QCOMPARE(editor.level().targetWinRate, 60);
        QVERIFY(std::abs(greedyRate(editor.level(), findTeam(before, "Strong")->heroes) - 0.4) < 0.07);
    }

    void theTeamsPageAndThePanelOutlastATurnToAnotherLevel() {
        PackDriver editor(0);
        openDuel(editor);
        Document& duel = editor.document();
        chooseOgre(editor);
        showTeamsPage(editor);
        auto& pages = editor.widget<QTabBar>("difficulty.pages");
        const int teams = pages.currentIndex();
        QCOMPARE(pages.tabText(teams), "Teams");
        editor.open(Mode::Swap, {"? ? ?"});
        QTRY_VERIFY(!pages.isTabVisible(teams));
        QCOMPARE(pages.currentIndex(), 0);
        QVERIFY(pages.tabRect(teams).isEmpty());

        editor.canvas().setFocus();
        editor.workspace().setCurrent(&duel);
        QTRY_VERIFY_WITH_TIMEOUT(editor.widget<QLabel>("difficulty.games").text().endsWith("games"), kPatienceMs);
        QVERIFY(!pages.tabRect(teams).isEmpty());
        QCOMPARE(pages.currentIndex(), teams);
        QVERIFY(isInSight(MainWindow::dockOf(editor.widget("difficulty"))));
    }

    void aStageRuleIsEditedAndUndone() {
        PackDriver editor(0);
        openDuel(editor);
        editor.push("addStageRule");
        editor.choose("stage0.when", "Every turn");
        editor.choose("stage0.type", "Damage");
        QVERIFY(!editor.shows("stage0.turns"));
        const StageRule burning{{.power = 3}, StageTime::Turn, Camp::Heroes};
        QVERIFY(editor.level().battle.stageRules == std::vector{burning});
        editor.push("stage0.remove");
        QVERIFY(editor.level().battle.stageRules.empty());
        editor.document().history().undo();
        QCOMPARE(editor.level().battle.stageRules.size(), 1U);
    }

    void theSamplesGamesAreLoggedAndDrawn() {
        QString log;
        for (const char* name : {"01-marsh-gas", "02-the-bog-king"}) {
            Driver editor;
            editor.workspace().setOption("difficulty.pause", true);
            const Level level = loadLevel(QString(":/samples/fenlands/%1.json").arg(name))->level;
            const PlayedGame game = gameOfRun(level, {.bot = BotKind::Greedy}, 0);
            PlaySession& play = editor.workspace().add(level).startPlay(game.seed, game.moves);
            QTRY_COMPARE(play.lastGame().status() == Status::Playing, false);
            for (const LogLine& line : logOf(play.record(), 1, play.record().lastPosition(), level)) {
                log += line.text + ' ' + line.figure + '\n';
                if (!line.art.startsWith("effects/") && !line.figure.startsWith("phase")) continue;
                play.seek(line.position);
                if (line.position % 8 == 0 || line.figure.startsWith("phase")) QVERIFY(!editor.picture().isNull());
            }
        }
        for (const char* part :
             {"Stage rules", "Shield of", "Taunts", "Silenced", "Places 3 × crate", "Bog king phase 2"})
            QVERIFY2(log.contains(QString::fromUtf8(part)), part);
    }
};

MW_REGISTER_TEST(TeamsTest)

}  // namespace mw

#include "teams_test.moc"
