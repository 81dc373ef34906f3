#include <QLineEdit>
#include <QTabBar>
#include <QUndoView>

#include "tests/app/driver.h"

namespace mw {

class FormsTest : public QObject {
    Q_OBJECT

    static QPoint onLine(Driver& editor, Line line, qreal column) {
        editor.at({});
        const SceneLayout layout = editor.canvas().scene().layout;
        return QPointF(layout.origin.x() + (column + 0.5) * layout.cell, layout.laneRect(line).center().y()).toPoint();
    }

private slots:
    void digitsReplaceTheWordsOfAnEmptyField() {
        Driver editor(Mode::Swap, {"? ? ?"});
        auto& field = *editor.widget("seconds").findChild<QLineEdit*>();
        QCOMPARE(field.text(), "No limit");
        editor.widget("seconds").setFocus();
        QTest::mouseClick(&field, Qt::LeftButton);
        editor.keys("1 2 0 Return");
        QCOMPARE(editor.level().seconds, 120);
    }

    void eachFieldIsOneUndoStep() {
        Driver editor(Mode::Swap, {"1 2", "3 4"});
        const Level before = editor.level();
        editor.type("name", "Bell rope");  // Its letters are also the keys of tools.
        editor.type("width", "12");
        editor.type("moves", "150");
        editor.type("seed", "9007199254740991");
        editor.push("rules.refill");
        editor.choose("deal", "This seed's deal");
        QCOMPARE(editor.level().name, "Bell rope");
        QCOMPARE(editor.rows().at(1), "3 4 ? ? ? ? ? ? ? ? ? ?");
        QCOMPARE(editor.level().moves, 150);
        QCOMPARE(editor.level().seed, limits::kSeed);
        QVERIFY(!editor.level().rules.refill);
        QCOMPARE(editor.level().deal, Dealing::Fixed);
        QCOMPARE(editor.workspace().brush().tool, "brush");
        QCOMPARE(editor.document().history().count(), 6);

        editor.run("panel.history");
        auto& history = editor.widget<QUndoView>("history");
        QCOMPARE(history.model()->index(3, 0).data().toString(), "Change moves");
        history.setCurrentIndex(history.model()->index(0, 0));
        QVERIFY(editor.level() == before);
        QCOMPARE(editor.widget<NumberField>("moves").value(), 0);
    }

    void undoInAFieldUndoesTheLevel() {
        Driver editor(Mode::Swap, {"1 2"});
        editor.type("moves", "12");
        editor.widget("moves").setFocus();
        editor.keys("Ctrl+Z");
        QVERIFY(!editor.document().isModified());
    }

    void onlyTheModesFieldsShow() {
        Driver editor(Mode::Swap, {"1+bomb 2"});
        QVERIFY(editor.shows("rules.slide") && !editor.shows("rules.minGroup") && !editor.shows("tileDamage"));
        editor.choose("mode", "Link");
        QVERIFY(editor.shows("rules.outsidePaths") && editor.shows("kinds") && !editor.shows("rules.slide") &&
                !editor.shows("colors"));
        QCOMPARE(editor.rows(), QStringList{"1 2"});
        QVERIFY(!editor.window().commands().action("view.matches")->isVisible());
    }

    void steppingTheSizeBackLosesNothing() {
        Driver editor(Mode::Swap, {"1 2 3 4", "4 3 2 1"});
        const Level before = editor.level();
        editor.widget<NumberField>("width").stepBy(-2);
        editor.widget<NumberField>("height").stepBy(-1);
        QCOMPARE(editor.rows(), QStringList{"1 2"});
        editor.widget<NumberField>("width").stepBy(2);
        editor.widget<NumberField>("height").stepBy(1);
        QVERIFY(editor.level() == before);

        editor.widget<NumberField>("width").stepBy(-1);
        editor.keys("5");
        editor.click({0, 0});
        editor.widget<NumberField>("width").stepBy(1);
        QCOMPARE(editor.rows().first(), "5 2 3 ?");
    }

    void aModeChangeSaysWhatItDrops() {
        Driver editor;
        Level level = presetLevel(Preset::Battle);
        level.rules.flyers = true;
        level.battle.waves.push_back(level.battle.waves.front());
        editor.workspace().add(level);
        editor.choose("mode", "Blast");
        QVERIFY2(editor.notice().contains("flyer") && editor.notice().contains("waves and heroes are kept"),
                 qPrintable(editor.notice()));
        editor.choose("mode", "Battle");
        QVERIFY(editor.level() == level);
    }

    void goalsAreAddedChangedAndRemoved() {
        Driver editor(Mode::Swap, {"crate 2"});
        editor.push("addGoal");
        editor.push("addGoal");
        editor.choose("goal1.target", "Blue");
        editor.type("goal1.count", "35");
        QVERIFY(editor.level().goals == (std::vector<Goal>{{GoalType::Clear, "crate"}, {GoalType::Collect, "3", 35}}));
        editor.push("goal0.remove");
        editor.choose("goal0.type", "Score");
        QVERIFY(editor.level().goals == (std::vector<Goal>{{GoalType::Score, "", 3'000}}));
        QVERIFY(!editor.shows("goal1.type"));
    }

    void numbersWorkUnderADecimalComma() {
        const QLocale usual;
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Germany));
        const auto restore = qScopeGuard([&] { QLocale::setDefault(usual); });
        Driver editor(Mode::Battle, {"? ? ?"});
        editor.type("exponent", "1,35");
        QCOMPARE(editor.level().battle.exponent, 135);
        editor.type("exponent", "0.5");
        QCOMPARE(editor.widget<NumberField>("exponent").text(), "0,50");
        editor.type("tileDamage", "1.500");
        QCOMPARE(editor.level().battle.tileDamage, 1'500);
        QVERIFY(writeLevel(editor.level()).find("\"exponent\": 0.5") != std::string::npos);
    }

    void enemiesArePlacedMovedWidenedAndErased() {
        Driver editor(Mode::Battle, {"? ? ? ? ? ? ?"});
        const auto enemy = [&] { return editor.level().battle.waves.at(0).enemies.at(0); };
        editor.push("swatch.bat");
        editor.drag(onLine(editor, Line::Near, 3), onLine(editor, Line::Near, 1));
        QCOMPARE(std::tuple(enemy().name, enemy().column, enemy().width), std::tuple("Bat", 1, 3));
        editor.drag(onLine(editor, Line::Near, 2), onLine(editor, Line::Far, 3));
        QCOMPARE(std::tuple(enemy().line, enemy().column), std::tuple(Line::Far, 2));
        editor.drag(onLine(editor, Line::Far, 4.4), onLine(editor, Line::Far, 5));
        QCOMPARE(enemy().width, 4);
        editor.type("enemy.column", "6");
        QCOMPARE(editor.widget<NumberField>("enemy.column").value(), 2);
        editor.choose("fighter.color", "Yellow");
        QCOMPARE(enemy().color, 4);
        editor.keys("Del");
        QVERIFY(editor.level().battle.waves.at(0).enemies.empty());
    }

    void turningToAnotherWaveEndsADrag() {
        Driver editor;
        editor.workspace().add(presetLevel(Preset::Battle));
        editor.run("wave.add");
        editor.keys("PgUp");
        const Level before = editor.level();
        editor.press(onLine(editor, Line::Near, 1));
        editor.keys("PgDown");
        editor.hover(Cell{3, 3});
        editor.release();
        QVERIFY(editor.level() == before);
    }

    void heroesAreAddedAndEdited() {
        Driver editor(Mode::Battle, {"? ? ?"});
        for (int hero = 0; hero < 2; ++hero) {
            editor.at({});
            const QPoint slot = editor.canvas().scene().fighterRect({true, hero}).center().toPoint();
            editor.drag(slot, slot);
            editor.type("fighter.attack", QString::number(200 + hero));
        }
        QCOMPARE(editor.level().battle.heroes.at(0).attack, 200);
        QCOMPARE(editor.level().battle.heroes.at(1).attack, 201);
        QVERIFY(!editor.shows("enemy.turns"));
    }

    void wavesAreAddedCopiedReorderedAndDeleted() {
        Driver editor;
        editor.workspace().add(presetLevel(Preset::Battle));
        const auto sizes = [&] {
            QList<std::size_t> counts;
            for (const Wave& wave : editor.level().battle.waves) counts << wave.enemies.size();
            return counts;
        };
        editor.run("wave.copy");
        editor.run("wave.add");
        editor.run("wave.addEnemy");
        QCOMPARE(sizes(), (QList<std::size_t>{3, 3, 1}));
        editor.run("wave.earlier");
        QCOMPARE(sizes(), (QList<std::size_t>{3, 1, 3}));
        editor.widget<QTabBar>("waves").moveTab(1, 0);
        QCOMPARE(sizes(), (QList<std::size_t>{1, 3, 3}));
        QCOMPARE(editor.document().view().wave, 0);
        editor.run("wave.remove");
        QCOMPARE(sizes(), (QList<std::size_t>{3, 3}));
        QCOMPARE(editor.widget<QTabBar>("waves").count(), 2);
    }
};

MW_REGISTER_TEST(FormsTest)

}  // namespace mw

#include "forms_test.moc"
