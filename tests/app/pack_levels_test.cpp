#include "app/pack/model/pack_edits.h"
#include "app/window/session.h"
#include "tests/app/pack_driver.h"

namespace mw {

/// Opening packs, and the Levels panel.
class PackLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderOpensInNaturalOrderWithItsBrokenFileMarked() {
        PackDriver editor(2);
        editor.write("level10.json", PackDriver::playable(10));
        editor.write("level0.json", R"({"mode": "swap", "board": {"pieces": ["1 gem"]}})");
        editor.openPack();
        QCOMPARE(editor.listed(), "level0 L1 L2 L10");
        QCOMPARE(editor.level().name, "L1");
        QVERIFY(editor.view().model()->index(0, 1).data(Qt::ToolTipRole).toString().contains("gem"));
        editor.expectButton("Close");
        editor.clickRow(0);
        QVERIFY(editor.dialogText().contains("gem"));
        editor.type("levels.filter", "broken");
        QCOMPARE(editor.listed(), "level0");
        editor.type("levels.filter", "2-4 -L2");
        QCOMPARE(editor.listed(), "L1 L10");
    }

    void aLevelAloneFindsItsPackWhichComesBackOnStart() {
        PackDriver first(3);
        first.write("matchwright-pack.json", R"({"name": "Grove", "rules": {"tileScore": 15}})");
        first.window().openPaths({first.file("level2.json")});
        QTRY_VERIFY(first.shows("levels"));
        QCOMPARE(first.level().rules.tileScore, 15);
        QCOMPARE(first.desk().chosen(), QStringList{first.file("level2.json")});
        first.keys("Ctrl+W");
        QVERIFY(first.shows("overview") && first.window().close());

        Driver second(Driver::Start::WithLastSettings);
        second.window().reopen();
        QCOMPARE(second.widget<QLabel>("overview.title").text(), "Grove");
        second.run("pack.close");
        second.push("recent0");
        QCOMPARE(second.level().name, "L1");
    }

    void theOpenLevelStaysInSight() {
        PackDriver editor(40);
        editor.write("matchwright-pack.json", "{}");
        editor.window().openPaths({editor.file("level35.json")});
        editor.waitForReading();
        QTRY_VERIFY(editor.shows("levels"));
        QAbstractItemView& list = editor.view();
        bringUp(*editor.window().findChild<QDockWidget*>("dock.levels"));
        const auto shows = [&](int row) {
            return list.viewport()->rect().contains(list.visualRect(list.model()->index(row, 1)));
        };
        QTRY_VERIFY(shows(34));
        for (const int height : {400, 340, 120, 400}) {
            list.setFixedHeight(height);
            QTRY_VERIFY(shows(34));
        }
        list.scrollToTop();
        list.setFixedHeight(380);
        QVERIFY(shows(0));
    }

    void aNewPackStartsWithALevel() {
        PackDriver editor(0);
        editor.expectForm([&] {
            editor.type("packName", "Meadow");
            editor.type("packFolder", editor.folder());
        });
        editor.expectForm([&] { editor.type("newName", "First steps"); });
        editor.run("pack.new");
        QCOMPARE(editor.files(), QStringList({"first-steps.json", "matchwright-pack.json"}));
        QCOMPARE(editor.level().pack->name, "Meadow");
        QVERIFY(!editor.document().isModified());
        QCoreApplication::processEvents();
        QVERIFY(!editor.widget("swatch.crate").visibleRegion().isEmpty());
    }

    void aNewPackTakesThePresetsRulesAndElements() {
        PackDriver editor(0);
        editor.expectForm([&] {
            editor.type("packFolder", editor.folder());
            editor.widget<QAbstractButton>("rulePreset3").click();
            QVERIFY(editor.widget<QLabel>("presetDescription").text().contains("balloon"));
        });
        editor.expectForm();
        editor.run("pack.new");
        QCOMPARE(editor.level().mode, Mode::Blast);
        QCOMPARE(editor.level().rules.lineAt, 4);
        QVERIFY(findElement(editor.level(), "duck") != nullptr);
        QVERIFY(editor.level().elements.empty());
    }

    void browsingKeepsOnlyTheTabsThatWereEdited() {
        PackDriver editor(4);
        editor.openPack();
        editor.clickRow(1);
        editor.click({0, 0});
        editor.clickRow(2);
        editor.keys("Down");
        QCOMPARE(editor.level().name, "L4");
        QCOMPARE(editor.workspace().documents().size(), 2U);
        QTRY_COMPARE(editor.listed(), "L1 L2 • L3 L4");
    }

    void movingALevelChangesOneFileAndUndoRestoresItsBytes() {
        PackDriver editor(4);
        editor.openPack();
        QWidget* rows = editor.view().viewport();
        const QPoint gap = editor.rowCenter(2) + QPoint(0, 20);
        QTest::mousePress(rows, Qt::LeftButton, {}, editor.rowCenter(0));
        QMouseEvent move(QEvent::MouseMove, gap, rows->mapToGlobal(gap), Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(rows, &move);
        QTest::mouseRelease(rows, Qt::LeftButton, {}, gap);
        QCOMPARE(editor.listed(), "L2 L3 L1 L4");
        QVERIFY(!editor.document().isModified());
        for (const int number : {2, 3, 4})
            QCOMPARE(bytesOf(editor.file(QString("level%1.json").arg(number))), PackDriver::playable(number));

        editor.clickRow(3);
        editor.keys("Alt+Up Alt+Up Alt+Up Alt+Up");
        QCOMPARE(editor.listed(), "L4 L2 L3 L1");
        QCOMPARE(loadPack(editor.folder())->levels.front().path, editor.file("level4.json"));
        editor.keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(editor.listed(), "L1 L2 L3 L4");
        for (const int number : {1, 4})
            QCOMPARE(bytesOf(editor.file(QString("level%1.json").arg(number))), PackDriver::playable(number));
        editor.keys("Ctrl+Y");
        QCOMPARE(editor.listed(), "L2 L3 L1 L4");
        editor.expectForm([&] { editor.type("moveTo", "2"); });
        editor.run("pack.moveTo");
        QCOMPARE(editor.listed(), "L2 L4 L3 L1");
    }

    void undoTakesTheNewestStepOfPackOrLevel() {
        PackDriver editor(2);
        editor.openPack();
        editor.click({0, 0});
        editor.keys("Ctrl+S");
        editor.run("pack.moveDown");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.listed(), "L1 L2");
        QCOMPARE(editor.rows().first(), "1 ? ? ? ?");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.rows().first(), "? ? ? ? ?");
    }

    void undoingAMoveKeepsWhatWasSavedSince() {
        PackDriver editor(2);
        editor.openPack();
        editor.run("pack.moveDown");
        editor.click({0, 0});
        editor.keys("Ctrl+S");
        editor.run("pack.undo");
        QCOMPARE(editor.listed(), "L1 L2");
        QCOMPARE((editor.saved("level1.json").board.pieces[{0, 0}]), Token::tile(1));
    }

    void aDuplicateComesBackFromUndoWithItsEdits() {
        PackDriver editor(2);
        editor.openPack();
        editor.clickRow(0);
        editor.keys("Ctrl+D");
        QCOMPARE(editor.listed(), "L1 L1 copy L2");
        QCOMPARE(editor.level().id.size(), 8U);
        editor.click({0, 0});
        editor.keys("Ctrl+S");
        const QByteArray edited = bytesOf(editor.file("l1-copy.json"));
        editor.run("pack.undo");
        QCOMPARE(editor.files(), QStringList({"level1.json", "level2.json"}));
        editor.run("pack.redo");
        QCOMPARE(bytesOf(editor.file("l1-copy.json")), edited);
    }

    void removingNeverLosesAFile() {
        PackDriver editor(3);
        editor.openPack();
        editor.clickRow(0);
        editor.clickRow(1, Qt::ShiftModifier);
        editor.keys("Del");
        QCOMPARE(editor.listed(), "L3");
        QCOMPARE(editor.level().name, "L3");
        QCOMPARE(bytesOf(removedFolder(editor.folder()) + "/level1.json"), PackDriver::playable(1));

        editor.write("level2.json", PackDriver::playable(22));
        QString account;
        editor.expectAccount(account);
        editor.keys("Ctrl+Z");
        QTRY_VERIFY(account.contains("level2.json"));
        QCOMPARE(editor.listed(), "L1 L22 L3");
        editor.clickRow(1);
        editor.keys("Del");
        QCOMPARE(bytesOf(removedFolder(editor.folder()) + "/level2.json"), PackDriver::playable(2));
        QCOMPARE(bytesOf(removedFolder(editor.folder()) + "/level2-2.json"), PackDriver::playable(22));
    }

    void removingALevelWithEditsAsksFirst() {
        PackDriver editor(2);
        editor.openPack();
        editor.click({0, 0});
        editor.expectButton("Cancel");
        editor.run("pack.remove");
        QCOMPARE(editor.files().size(), 2);
        editor.expectButton("Save");
        editor.run("pack.remove");
        editor.run("pack.undo");
        QCOMPARE((editor.saved("level1.json").board.pieces[{0, 0}]), Token::tile(1));
    }

    void commentsAreNotDroppedUnasked() {
        PackDriver editor(2);
        const QByteArray commented = "// Keep this.\n" + PackDriver::playable(1);
        editor.write("level1.json", commented);
        editor.openPack();
        editor.expectButton("Cancel");
        editor.run("pack.moveDown");
        QCOMPARE(bytesOf(editor.file("level1.json")), commented);
        editor.expectButton("Change");
        editor.run("pack.moveDown");
        QCOMPARE(editor.listed(), "L2 L1");
        editor.run("pack.undo");
        QCOMPARE(bytesOf(editor.file("level1.json")), commented);
    }

    void changesOnDiskShowUp() {
        PackDriver editor(3);
        editor.openPack();
        QVERIFY(QFile::remove(editor.file("level2.json")));
        editor.write("level3.json", "<<<<<<< ours");
        editor.write("level4.json", PackDriver::playable(4));
        editor.write("matchwright-pack.json", R"({"rules": {"tileScore": 30}})");
        QTRY_COMPARE(editor.listed(), "L1 level3 L4");
        QCOMPARE(editor.level().rules.tileScore, 30);
        QVERIFY(!editor.document().isModified());
        editor.write("matchwright-pack.json", "{");
        QTRY_VERIFY(editor.shows("packFault"));
        QCOMPARE(editor.listed(), "L1 level3 L4");
    }

    void thumbnailsAreDrawnOnlyInSightAndFollowEdits() {
        PackDriver editor(60);
        editor.openPack();
        PackDesk& desk = editor.desk();
        const auto picture = [&] {
            const Thumbnail* thumbnail = desk.thumbnails.of(desk.pack.levels().front(), 1);
            return thumbnail != nullptr ? thumbnail->picture : QImage();
        };
        QTRY_VERIFY(!picture().isNull());
        const QImage before = picture();
        editor.keys("H");
        editor.click({2, 2});
        QTRY_VERIFY(picture() != before);
        QVERIFY(desk.thumbnails.of(desk.pack.levels().back(), 1) == nullptr);
    }
};

MW_REGISTER_TEST(PackLevelsTest)

}  // namespace mw

#include "pack_levels_test.moc"
