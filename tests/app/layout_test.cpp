#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>

#include "core/edit/presets.h"
#include "tests/app/pack_driver.h"

namespace mw {

/// What is in sight, and what is in its way.
class LayoutTest : public QObject {
    Q_OBJECT

    static QDockWidget& dock(Driver& editor, const QString& id) {
        return *editor.window().findChild<QDockWidget*>("dock." + id);
    }
    static bool showsAllOf(const QWidget& widget) { return widget.visibleRegion() == QRegion(widget.rect()); }
    static QRect onScreen(const QWidget& widget) { return {widget.mapToGlobal(QPoint()), widget.size()}; }
    static void openSample(Driver& editor, const QString& name) { editor.openFile(name, bytesOf(":/samples/" + name)); }
    static bool hasFigures(Driver& editor) {
        return QTest::qWaitFor([&] { return editor.widget<QLabel>("difficulty.games").text().endsWith("games"); },
                               120'000);
    }

private slots:
    void theWinRateItsChangeAndItsTargetNeedNoPanel() {
        Driver editor;
        editor.openFile("level.json",
                        PackDriver::playable(1).replace(R"("moves")", R"("targetWinRate": 0.35, "moves")"));
        QVERIFY(hasFigures(editor));
        dock(editor, "difficulty").hide();
        editor.type("moves", "2");
        const QWidget& headline = editor.widget("difficulty.headline");
        QTRY_VERIFY_WITH_TIMEOUT(headline.accessibleDescription().endsWith("points harder"), 120'000);
        QVERIFY(headline.accessibleDescription().contains("Target 35%") && showsAllOf(headline));
        QCOMPARE(onScreen(headline).bottom() + 1, onScreen(editor.canvas()).top());
        editor.push("difficulty.headline");
        QTRY_VERIFY(isInSight(dock(editor, "difficulty")));
    }

    void nothingLiesBelowTheFold_data() {
        QTest::addColumn<QString>("sample");
        for (const char* name : {"ice-garden.json", "crate-yard.json", "goblin-gate.json", "lantern-links.json"})
            QTest::newRow(name) << name;
    }
    void nothingLiesBelowTheFold() {
        QFETCH(QString, sample);
        Driver editor;
        openSample(editor, sample);
        editor.run("view.resetLayout");
        QVERIFY(hasFigures(editor));
        for (const QString id : {"palette", "inspector", "rules", "difficulty"}) {
            bringUp(dock(editor, id));
            QTRY_VERIFY(isInSight(dock(editor, id)));
            const QScrollBar& bar = *dock(editor, id).findChild<QScrollArea*>()->verticalScrollBar();
            QCoreApplication::processEvents();
            QTRY_VERIFY2(bar.maximum() == 0, qPrintable(id + " scrolls by " + QString::number(bar.maximum())));
        }
        auto& pages = editor.widget<QTabBar>("difficulty.pages");
        const QScrollBar& bar = *dock(editor, "difficulty").findChild<QScrollArea*>()->verticalScrollBar();
        for (int page = 1; page < pages.count(); ++page) {
            pages.setCurrentIndex(page);
            QCoreApplication::processEvents();
            QTRY_VERIFY2(bar.maximum() == 0, qPrintable(pages.tabText(page)));
        }
    }

    void theOverviewOffersEveryExportOfThePack() {
        PackDriver editor(2);
        editor.openPack();
        editor.run("pack.overview");
        QList<QAction*> offered;
        editor.expect([&](QWidget& menu) {
            offered = menu.actions();
            menu.close();
        });
        editor.push("overview.export");
        QList<QAction*> all = editor.window().findChild<QMenu*>("packExport")->actions();
        all.removeIf([](const QAction* action) { return action->isSeparator(); });
        QTRY_COMPARE(offered, all);
    }

    void longWorkOnAPackBringsUpItsProgress() {
        PackDriver editor(2);
        editor.openPack();
        bringUp(dock(editor, "palette"));
        QTRY_VERIFY(!isInSight(dock(editor, "levels")));
        editor.expectFile(editor.path("sheet.png"));
        editor.run("pack.sheet");
        editor.waitForBatch();
        QTRY_VERIFY(isInSight(dock(editor, "levels")));
    }

    void noTwoScrollingAreasShareAColumn() {
        PackDriver editor(12);
        editor.openPack();
        for (QDockWidget* front : editor.window().findChildren<QDockWidget*>()) {
            bringUp(*front);
            QTRY_VERIFY(isInSight(*front));
            QList<int> columns;
            for (const QDockWidget* other : editor.window().findChildren<QDockWidget*>())
                if (isInSight(*other) && other->findChild<QAbstractScrollArea*>() != nullptr) columns << other->x();
            QCOMPARE(columns.size(), 2);
            QVERIFY(columns[0] != columns[1]);
        }
    }

    void aWideWindowShowsTheSettingsBesideTheAnalysis() {
        Driver editor(Mode::Swap, {"? ? ?"});
        editor.window().resize(1920, 1080);
        QCoreApplication::processEvents();
        editor.run("view.resetLayout");
        QTRY_VERIFY(isInSight(dock(editor, "inspector")) && isInSight(dock(editor, "difficulty")));
        QVERIFY(dock(editor, "inspector").x() < dock(editor, "difficulty").x());
    }

    /// Or else its scroll bar makes room enough to go, and comes back without end.
    void aNarrowerPaletteIsNeverShorter() {
        Driver editor;
        editor.workspace().add(presetLevel(Preset::Link));
        QWidget& tiles = *editor.widget("swatch.1").parentWidget();
        int height = 0;
        for (int width = 400; width >= 150; --width) {
            tiles.resize(width, tiles.height());
            QVERIFY2(tiles.height() >= height, qPrintable(QString::number(width)));
            height = tiles.height();
        }
    }

    void aFloatingPanelClosesAndGoesBack() {
        Driver editor(Mode::Swap, {"? ? ?"});
        QDockWidget& rules = dock(editor, "rules");
        auto& putBack = *rules.findChild<QToolButton*>("panel.dock");
        bringUp(rules);
        QTRY_VERIFY(!putBack.isVisible());
        rules.setFloating(true);
        QTRY_VERIFY(putBack.isVisible());
        rules.findChild<QToolButton*>("panel.close")->click();
        QVERIFY(rules.isHidden() && !editor.window().commands().action("panel.rules")->isChecked());
        editor.run("panel.rules");
        QVERIFY(rules.isVisible() && rules.isFloating());
        putBack.click();
        QTRY_VERIFY(!rules.isFloating() && isInSight(rules) && !putBack.isVisible());
        const auto* frame = qobject_cast<QMainWindow*>(rules.parentWidget());
        QCOMPARE(frame->tabifiedDockWidgets(&dock(editor, "inspector")).value(0), &rules);
    }

    void theSettingsOfRelease1Load() {
        const QSettings old(MATCHWRIGHT_SOURCE_DIR "/tests/data/settings-1.0.ini", QSettings::IniFormat);
        QSettings().clear();
        for (const QString& key : old.allKeys()) QSettings().setValue(key, old.value(key));
        Driver editor(Driver::Start::WithLastSettings);
        editor.open(Mode::Swap, {"? ? ?"});
        QVERIFY(editor.workspace().option("view.light"));
        QVERIFY(!editor.shows("dock.layers"));
        QTRY_VERIFY(isInSight(dock(editor, "inspector")) && isInSight(dock(editor, "palette")));
        const int height = dock(editor, "inspector").height();
        QVERIFY(height > 600);
        for (const char* id : {"rules", "difficulty", "levels"}) {
            dock(editor, id).raise();
            QTRY_VERIFY(isInSight(dock(editor, id)));
            QCOMPARE(dock(editor, id).height(), height);
        }
    }

    void theWavesOfAReopenedBattleAreInSight() {
        Driver first;
        openSample(first, "ice-garden.json");
        openSample(first, "goblin-gate.json");
        QVERIFY(first.window().close());
        MainWindow second;
        second.reopen();
        second.resize(1280, 800);
        second.show();
        const auto& tabs = *second.findChild<QTabBar*>("waves");
        QTRY_VERIFY(tabs.rect().contains(tabs.tabRect(0)) && tabs.rect().contains(tabs.tabRect(1)));
    }

    void theStartPageOffersANewPack() {
        Driver editor;
        editor.expectButton("Cancel", [] { QCOMPARE(QApplication::activeModalWidget()->windowTitle(), "New Pack"); });
        editor.push("start.pack.new");
    }

    void longChoicesAreReadToTheirEnds() {
        Driver editor(Mode::Swap, {"? ? ?"});
        Level level = editor.level();
        level.elements = {{.name = "great_old_stone_arch_a", .picture = "gift"},
                          {.name = "great_old_stone_arch_b", .picture = "gift"}};
        level.goals = {{.type = GoalType::Collect, .target = "great_old_stone_arch_a", .count = 3}};
        editor.document().edit({}, level);
        auto& target = editor.widget<QComboBox>("goal0.target");
        const QImage first = target.grab().toImage();
        editor.choose("goal0.target", "Great old stone arch b");
        QVERIFY(target.grab().toImage() != first);
        target.showPopup();
        const bool fits = target.view()->viewport()->width() >= target.view()->sizeHintForColumn(0);
        target.hidePopup();
        QVERIFY(fits);
    }

    void anEnemysNameIsReadToItsEnd() {
        Driver editor;
        Level level = presetLevel(Preset::Battle);
        Enemy enemy = starterEnemy(1);
        enemy.width = 2;
        enemy.picture = "slime";
        editor.workspace().add(level);
        const auto pictureOf = [&](const char* name) {
            enemy.name = name;
            level.battle.waves.front().enemies = {enemy};
            editor.document().edit({}, level);
            editor.at({0, 0});
            return editor.picture();
        };
        QVERIFY(pictureOf("Skeletons") != pictureOf("Skeletona"));
        QVERIFY(pictureOf("Skeleton king") != pictureOf("Skeleton kind"));
    }

    void noticesAndTheOutcomeLeaveTheBoardClear() {
        Driver editor;
        editor.openFile("level.json", R"({"mode": "blast", "moves": 1, "goals": [{"type": "score", "count": 99999}],
            "board": {"pieces": ["1 2 3 4", "2 3 4 1", "3 4 1 2", "1 1 2 3"]}})");
        emit editor.workspace().notice(QString("A long message. ").repeated(20));
        const QWidget& notice = editor.widget("notice");
        QVERIFY(!onScreen(notice).intersects(onScreen(editor.canvas())) && showsAllOf(notice));

        editor.run("play.toggle");
        const QRect canvas = onScreen(editor.canvas());
        const QImage untouched = editor.picture({2, 2});
        editor.click({3, 0});
        editor.keys("End");
        QVERIFY(editor.widget("scoreboard").accessibleDescription().startsWith("Out of moves after 1 move"));
        QCOMPARE(onScreen(editor.canvas()), canvas);
        QCOMPARE(editor.picture({2, 2}), untouched);
    }

    void whatWasSaidOverABoardIsNotInTheOverview() {
        PackDriver editor(2);
        editor.openPack();
        editor.run("pack.overview");
        emit editor.workspace().notice("Of the pack");
        QCOMPARE(editor.widget<QLabel>("overview.notice").text(), "Of the pack");
        editor.run("pack.overview");
        editor.run("play.toggle");
        editor.expectFile(editor.path("game.replay.json"));
        editor.run("replay.save");
        QVERIFY(editor.notice().startsWith("Saved game"));
        editor.run("pack.overview");
        QCOMPARE(editor.widget<QLabel>("overview.notice").text(), "");
        QVERIFY(!editor.shows("notice"));
    }

    void everyMenuFitsUnderTheBarOfASmallScreen() {
        constexpr int kRoom = 800 - 44;
        PackDriver editor(1);
        editor.openPack();
        editor.workspace().add(presetLevel(Preset::Battle));  // It has the most commands.
        for (const QMenu* menu : editor.window().findChildren<QMenu*>()) {
            // Qt's own hint is of the columns into which it would break the menu.
            int height = 0;
            for (QAction* action : menu->actions()) height += menu->actionGeometry(action).height();
            QVERIFY2(height <= kRoom, qPrintable(QString("%1: %2").arg(menu->title()).arg(height)));
        }
    }

    void aCellsEditorHidesTheTextUnderIt() {
        PackDriver editor(0);
        editor.write("a.json", PackDriver::playable(1).replace("L1", "WWWWWWWWWWWW"));
        editor.openPack();
        editor.run("pack.overview");
        editor.clickRow(0);
        editor.keys("A");
        const auto* field = editor.view().findChild<QLineEdit*>();
        QVERIFY(field != nullptr);
        const QImage middle = editor.view().viewport()->grab(field->geometry().adjusted(30, 4, -10, -4)).toImage();
        QImage blank = middle;
        blank.fill(middle.pixelColor(0, 0));
        QCOMPARE(middle, blank);
    }
};

MW_REGISTER_TEST(LayoutTest)

}  // namespace mw

#include "layout_test.moc"
