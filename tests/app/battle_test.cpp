#include <QListWidget>
#include <QMenu>
#include <QTabBar>

#include "app/io/level_files.h"
#include "app/io/replay_files.h"
#include "core/analysis/solve.h"
#include "core/analysis/verify.h"
#include "core/edit/skills.h"
#include "core/model/pack.h"
#include "tests/app/driver.h"

namespace mw {
namespace {

/// Its painted red match hits the slime and fills the red hero's mana before the first move.
Level readyBattle(const Skill& skill) {
    Level level = presetLevel(Preset::Battle);
    for (int column = 0; column < 3; ++column) level.board.pieces[(Cell{0, column})] = Token::tile(1);
    level.battle.heroes[0].mana = 30;
    level.battle.heroes[0].skill = skill;
    for (Enemy& enemy : level.battle.waves[0].enemies) enemy.health = 5'000;
    return level;
}

}  // namespace

/// The editor on a battle, and the places of its fighters.
class BattleDriver : public Driver {
public:
    explicit BattleDriver(const Level& level = presetLevel(Preset::Battle), Start start = Start::Fresh)
        : Driver(start) {
        workspace().add(level);
    }

    PlaySession& play() { return *document().play(); }
    QPoint card(Strike::Who who) {
        at({0, 0});  // Lays the window out.
        return canvas().scene().fighterRect(who).center().toPoint();
    }
    void clickOn(Strike::Who who) { drag(card(who), card(who)); }

    void place(const QString& swatch, Line line, int from, int to) {
        push("swatch." + swatch);
        const QPoint first = at({0, from});
        const int lane = qRound(canvas().scene().layout.laneRect(line).center().y());
        drag(QPoint(first.x(), lane), QPoint(at({0, to}).x(), lane));
    }

    void makeWithMouse(const Move& move) {
        const std::size_t before = play().moves().size();
        if (move.kind == Move::Kind::Skill) {
            clickOn({true, move.hero});
            if (play().moves().size() == before)
                clickOn({level().battle.heroes[move.hero].skill->aim() == Skill::Aim::Ally, move.target});
        } else {
            drag(move.from, move.to);
        }
        keys("End");
    }

    QStringList log() {
        QStringList lines;
        const auto& list = widget<QListWidget>("log");
        for (int row = 0; row < list.count(); ++row) lines << list.item(row)->text();
        return lines;
    }
};

class BattleTest : public QObject {
    Q_OBJECT

private slots:
    void symmetryPlacesMovesAndErasesEnemiesInPairs() {
        Level level = resized(presetLevel(Preset::Battle), 9, 5);
        level.battle.waves = {};
        BattleDriver editor(level);
        const auto places = [&] {
            QStringList spans;
            for (const Enemy& enemy : editor.level().battle.waves.at(0).enemies)
                spans << QString("%1+%2").arg(enemy.column).arg(enemy.width);
            return spans.join(' ');
        };
        editor.keys("M");
        const auto lane = [&](Line line, int column) {
            const int x = editor.at({0, column}).x();
            return QPoint(x, qRound(editor.canvas().scene().layout.laneRect(line).center().y()));
        };
        editor.drag(lane(Line::Near, 0), lane(Line::Near, 2));
        QCOMPARE(places(), "0+3 6+3");
        editor.drag(lane(Line::Near, 1), lane(Line::Near, 2));
        QCOMPARE(places(), "1+3 5+3");
        editor.drag(lane(Line::Far, 3), lane(Line::Far, 5));
        QCOMPARE(places(), "1+3 5+3 3+3");
        editor.keys("E");
        editor.clickOn({false, 0});
        QCOMPARE(places(), "3+3");
    }

    void aThreeWaveBossIsBuiltWonWithSkillsSavedAndVerified() {
        BattleDriver editor;
        editor.run("wave.add");
        editor.place("golem", Line::Near, 2, 4);
        editor.place("spider", Line::Middle, 0, 2);
        editor.run("wave.add");
        editor.place("skeleton", Line::Near, 0, 2);
        editor.place("dragon", Line::Far, 1, 5);
        editor.type("fighter.health", "3000");
        editor.type("exponent", "1.35");
        editor.type("cascadeBonus", "10");
        editor.type("variance", "5");
        editor.type("tileMana", "15");
        const Battle& battle = editor.level().battle;
        QCOMPARE(std::tuple(battle.exponent, battle.cascadeBonus, battle.variance, battle.tileMana),
                 std::tuple(135, 10, 5, 15));
        const auto& tabs = editor.widget<QTabBar>("waves");
        QCOMPARE(tabs.count(), 3);
        QCOMPARE(tabs.tabText(2), "3  ♥ 3,400");
        QVERIFY(tabs.tabToolTip(1).endsWith("Open columns: 5, 6"));
        editor.expectFile(editor.path("boss.json"));
        editor.keys("Ctrl+S");

        const Solution plan = solve(editor.level(), {.threads = 1, .nodes = 2'000});
        editor.keys("T End");
        for (const Move& move : plan.moves) editor.makeWithMouse(move);
        QCOMPARE(editor.play().shown().status, Status::Won);
        QCOMPARE(editor.play().shown().battle.wave, 2);
        QVERIFY(editor.log().filter(QRegularExpression("^(Ember|Fern|Brook|Sol|Vesper) uses")).size() >= 2);
        QVERIFY(editor.log().contains("Dragon falls"));

        const QString path = editor.path("boss.replay.json");
        editor.expectFile(path);
        editor.run("replay.save");
        const Result<LoadedReplay> saved = loadReplay(path);
        QVERIFY(saved && saved->replay.status == Status::Won);
        QCOMPARE(Verifier(loadLevel(levelPathOf(saved->replay, path))->level).verify(saved->replay).kind,
                 Verdict::Kind::Valid);
        editor.keys("Ctrl+W");
        editor.window().openPaths({path});
        QVERIFY(editor.widget<QLabel>("replayVerdict").text().startsWith("boss.replay.json is verified. Level won"));
    }

    void theBossSampleIsWonWithSkills() {
        BattleDriver editor(loadLevel(":/samples/wyrms-lair.json")->level);
        const Solution plan = solve(editor.level(), {.threads = 1, .nodes = 2'000});
        editor.keys("T End");
        for (const Move& move : plan.moves) editor.makeWithMouse(move);
        QCOMPARE(editor.log().constLast(), "Level won");
        QVERIFY(editor.log().contains("Wave 3 enters") && !editor.log().filter("Ember uses").isEmpty());
    }

    void skillsAreEditedInForms() {
        BattleDriver editor;
        const Level original = editor.level();
        editor.clickOn({false, 0});
        QVERIFY(!editor.shows("fighter.mana"));
        editor.choose("skill.stock", "Its own");
        editor.type("skill.name", "Goo");
        editor.type("fighter.mana", "60");
        QVERIFY(!editor.shows("effect0.turns") && !editor.shows("effect0.remove"));
        editor.choose("effect0.target", "All heroes");
        editor.push("addEffect");
        editor.choose("effect1.type", "Defence up");
        editor.type("effect1.power", "45");
        editor.type("effect1.turns", "2");
        const auto slime = [&] { return editor.level().battle.waves[0].enemies[0]; };
        const Effect shield{EffectType::DefenseUp, EffectTarget::Ally, 45, 2};
        QVERIFY((slime().skill == Skill{"Goo", {{EffectType::Damage, EffectTarget::AllOpponents}, shield}}));
        QCOMPARE(slime().mana, 60);
        editor.push("effect0.remove");
        QVERIFY(slime().skill->effects == std::vector{shield});

        editor.clickOn({true, 1});
        QCOMPARE(editor.widget<QComboBox>("effect0.target").currentText(), "One enemy");
        editor.choose("skill.stock", "None");
        QVERIFY(!editor.level().battle.heroes[1].skill && !editor.shows("addEffect"));
        editor.document().history().setIndex(0);
        QVERIFY(editor.level() == original);
    }

    void aSkillAsksForItsTarget() {
        BattleDriver editor(readyBattle(stockSkill("Sunder")));
        editor.keys("T End");
        editor.clickOn({true, 0});
        QVERIFY(editor.canvas().hint().startsWith("Click a target"));
        editor.keys("Escape");
        editor.clickOn({false, 1});
        editor.clickOn({true, 0});
        editor.clickOn({true, 2});  // Not a target.
        QVERIFY(editor.play().moves().empty());

        editor.drag(editor.card({true, 0}), editor.card({false, 1}));
        QCOMPARE(editor.play().moves(), std::vector{Move::skill(0, 1)});
        QCOMPARE(editor.play().lastGame().snapshot().movesPlayed, 0);
        QVERIFY(editor.log().contains("3 → Slime −240 ▲"));
        QCOMPARE(editor.log().last(3), QStringList({"Ember uses Sunder", "Wolf −180", "Wolf Defence −35%"}));
        editor.clickOn({true, 0});
        QVERIFY(editor.notice().startsWith("Ember needs 30 more mana"));

        editor.keys("Home Alt+1 Alt+3");
        QCOMPARE(editor.play().moves(), std::vector{Move::skill(0, 2)});
    }

    void aSkillAimsAtAnAllyOrAtNobody() {
        BattleDriver editor(readyBattle(stockSkill("First aid")));
        editor.keys("T End");
        editor.clickOn({true, 0});
        QVERIFY(editor.play().moves().empty());
        editor.clickOn({true, 3});
        QCOMPARE(editor.play().moves(), std::vector{Move::skill(0, 3)});

        editor.workspace().add(readyBattle(stockSkill("Storm")));
        editor.keys("T End");
        editor.clickOn({true, 0});
        QCOMPARE(editor.play().moves(), std::vector{Move::skill(0, 0)});
    }

    void theLogTakesThePalettesPlaceAndLeadsToSteps() {
        BattleDriver editor(readyBattle(stockSkill("Storm")));
        editor.keys("T End");
        auto& log = editor.widget<QListWidget>("log");
        QTRY_VERIFY(!log.viewport()->visibleRegion().isEmpty());
        const int row = static_cast<int>(editor.log().indexOf("3 → Slime −240 ▲"));
        QTest::mouseClick(log.viewport(), Qt::LeftButton, {}, log.visualItemRect(log.item(row)).center());
        QCOMPARE(editor.play().step().kind, StepKind::Attack);
        QCOMPARE(editor.play().shown().battle.enemies[0].health, 5'000 - 240);
        editor.keys("T");
        QTRY_VERIFY(log.viewport()->visibleRegion().isEmpty());
    }

    void heroesAndEnemiesComeFromThePacksTemplates() {
        Pack pack{.heroTemplates = {{.name = "Ada", .color = 6, .attack = 777}}, .enemyTemplates = {starterEnemy(4)}};
        pack.enemyTemplates[0].health = 4'321;
        BattleDriver editor(blankLevel(Mode::Battle, 7, 5, PackRef(pack)));
        editor.place("pack.bat", Line::Far, 3, 3);
        QCOMPARE(editor.level().battle.waves.at(0).enemies.at(0).health, 4'321);
        editor.push("swatch.sol");
        editor.clickOn({true, 0});
        QVERIFY(editor.level().battle.heroes == std::vector{starterHero(4)});
        editor.push("swatch.pack.ada");
        editor.clickOn({true, 0});
        QVERIFY(editor.level().battle.heroes == pack.heroTemplates);
        QCOMPARE(editor.workspace().brush().tool, "brush");
    }

    void keptTemplatesOutlastTheWindow() {
        Hero hero;
        {
            BattleDriver editor;
            editor.clickOn({false, 0});
            editor.type("fighter.name", "King slime");
            editor.choose("skill.stock", "Spores");
            editor.push("fighter.keep");
            editor.clickOn({true, 0});
            editor.type("fighter.attack", "333");
            editor.push("fighter.keep");
            hero = editor.level().battle.heroes[0];
        }
        BattleDriver editor(blankLevel(Mode::Battle, 7, 5), Driver::Start::WithLastSettings);
        editor.place("kept.king slime", Line::Near, 1, 1);
        QVERIFY(editor.level().battle.waves.at(0).enemies.at(0).skill == stockSkill("Spores"));
        editor.push("swatch.kept.ember");
        editor.clickOn({true, 0});
        QVERIFY(editor.level().battle.heroes == std::vector{hero});

        editor.expect([](QWidget& menu) {
            QTest::keyClick(&menu, Qt::Key_Down);
            QTest::keyClick(&menu, Qt::Key_Return);
        });
        QContextMenuEvent click(QContextMenuEvent::Mouse, {}, {});
        QCoreApplication::sendEvent(&editor.widget("swatch.kept.ember"), &click);
        QVERIFY(!editor.shows("swatch.kept.ember") && editor.shows("swatch.kept.king slime"));
    }
};

MW_REGISTER_TEST(BattleTest)

}  // namespace mw

#include "battle_test.moc"
