#include <QSettings>

#include "app/window/saving.h"
#include "core/edit/presets.h"
#include "tests/app/pack_driver.h"

namespace mw {

/// What a newcomer meets on a small screen.
class FirstUseTest : public QObject {
    Q_OBJECT

    static constexpr QSize kSmallWindow{1280, 780};

    static bool isWhollyInSight(const QWidget& widget) { return widget.visibleRegion() == QRegion(widget.rect()); }

private slots:
    void aNewLevelsNameIsTypedAtOnce() {
        Driver editor;
        editor.expectButton("Create", [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            QTest::keyClicks(dialog->focusWidget(), "Frost ");
            editor.push("preset1");
            QTest::keyClicks(dialog->focusWidget(), "gate");
        });
        editor.keys("Ctrl+N");
        QCOMPARE(editor.level().name, "Frost gate");
        QCOMPARE(editor.level().mode, Mode::Blast);
    }

    void aClearGoalCountsWhatIsPainted() {
        Driver editor(Mode::Swap, {"? ? ? ?", "? ? ? ?", "crate crate ? ?"});
        editor.push("addGoal");
        QVERIFY(editor.widget("scoreboard").accessibleDescription().endsWith(": 2"));
        editor.push("swatch.crate");
        editor.click({2, 2});
        QVERIFY(editor.widget("scoreboard").accessibleDescription().endsWith(": 3"));
    }

    void theGoalsAreInSight() {
        Driver editor(Mode::Swap, {"? ? ?"});
        editor.window().resize(kSmallWindow);
        editor.run("view.resetLayout");
        editor.push("addGoal");
        QTRY_VERIFY(isWhollyInSight(editor.widget("goal0.type")) && isWhollyInSight(editor.widget("addGoal")));
    }

    void aCommandBringsASectionIntoSight() {
        Driver editor(Mode::Swap, {"? ? ?"});
        editor.window().resize(kSmallWindow);
        editor.run("view.resetLayout");
        editor.keys("Ctrl+Shift+M");
        editor.run("inspect.tutorial");
        const QWidget& header = editor.widget("section.tutorial");
        const auto* lastField = header.parentWidget()->findChild<QLineEdit*>();
        QVERIFY(lastField != nullptr);
        QTRY_VERIFY(isWhollyInSight(header) && !lastField->visibleRegion().isEmpty());
        editor.run("inspect.level");
        QTRY_VERIFY(isWhollyInSight(editor.widget("section.level")));
    }

    void aShortLevelsPanelShowsSixLevels() {
        PackDriver editor(12);
        editor.window().resize(kSmallWindow);
        editor.openPack();
        QTRY_VERIFY(editor.view().viewport()->rect().contains(editor.rowCenter(5)));
    }

    void fourWavesFitOverTheBoard() {
        Driver editor;
        editor.window().resize(kSmallWindow);
        Level level = presetLevel(Preset::Battle);
        level.battle.waves.resize(4, Wave(level.battle.waves.front()));
        editor.workspace().add(level);
        const auto& tabs = editor.widget<QTabBar>("waves");
        QTRY_VERIFY(tabs.rect().contains(tabs.tabRect(3)));
    }

    void wavesLeaveRoomForTheFiguresBesideThem() {
        Driver editor;
        editor.window().resize(kSmallWindow);
        Level level = presetLevel(Preset::Battle);
        level.moves = 30;
        level.battle.waves.resize(5, Wave(level.battle.waves.front()));
        editor.workspace().add(level);
        const auto& tabs = editor.widget<QTabBar>("waves");
        QTRY_VERIFY(tabs.rect().contains(tabs.tabRect(0)) && tabs.rect().contains(tabs.tabRect(4)));
        editor.run("play.toggle");
        QVERIFY(!editor.shows("waves"));
        const auto& reached = editor.widget<QLabel>("waves.reached");
        QCOMPARE(reached.text(), "Wave 1 of 5");
        QTRY_VERIFY(reached.width() >= reached.sizeHint().width());
        editor.run("play.toggle");
        QVERIFY(editor.shows("waves") && !editor.shows("waves.reached"));
    }

    void theZoomIsNamedAndShowsOnlyWhenChanged() {
        Driver editor(Mode::Swap, {"? ? ?"});
        QVERIFY(!editor.shows("statusZoom"));
        editor.run("view.zoomIn");
        QCOMPARE(editor.widget<QLabel>("statusZoom").text(), "Zoom 125%");
    }

    void aFixedDealIsNamedBesideTheWinRate() {
        Driver editor;
        editor.openFile("level.json", PackDriver::playable(1));
        editor.choose("deal", "This seed's deal");
        QTRY_VERIFY(editor.widget("difficulty.headline").accessibleDescription().contains("On one fixed deal"));
    }

    void fileDialogsStartInAFolderThatExists() {
        const Driver editor;
        QSettings().setValue("lastFolder", editor.path("removed"));
        QVERIFY(QFileInfo(startingFolder(nullptr)).isDir());
    }
};

MW_REGISTER_TEST(FirstUseTest)

}  // namespace mw

#include "first_use_test.moc"
