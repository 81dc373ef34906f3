#include "app/pack/model/pack_file_edits.h"
#include "tests/app/pack_driver.h"

namespace mw {

/// Packs of so many levels that they are read in the background. What it reads arrives only through the event loop,
/// so each state before a wait is certain.
class PackReadingTest : public QObject {
    Q_OBJECT

    static constexpr int kLevels = 80;

    static qsizetype scoring(const OpenPack& pack, int points) {
        return std::count_if(pack.levels().begin(), pack.levels().end(),
                             [&](const PackLevel& it) { return it.saved->settings().rules.tileScore == points; });
    }
    static Pack withTileScore(int points) {
        Pack settings;
        for (Rules& rules : settings.rules) rules.tileScore = points;
        return settings;
    }

private slots:
    void aLargePackOpensWhenItIsRead() {
        PackDriver editor(kLevels);
        editor.window().openPaths({editor.folder()});
        QVERIFY(!editor.desk().pack.isOpen() && editor.shows("pack.reading"));
        editor.write("level81.json", PackDriver::playable(81));
        editor.waitForReading();
        QCOMPARE(std::ssize(editor.desk().pack.levels()), kLevels + 1);
        QCOMPARE(editor.level().name, "L1");
        QVERIFY(!editor.shows("pack.reading"));
    }

    void aLevelIsPaintedWhileItsPackFollows() {
        PackDriver editor(kLevels);
        editor.write(kPackFileName, "{}");
        editor.window().openPaths({editor.file("level7.json")});
        editor.click({0, 0});
        editor.waitForReading();
        QCOMPARE(editor.level().name, "L7");
        QTRY_VERIFY(editor.desk().pack.find(editor.file("level7.json"))->unsaved);
    }

    void aLevelThatWasBegunMeanwhileStaysInFront() {
        PackDriver editor(kLevels);
        editor.window().openPaths({editor.folder()});
        const Document& begun = editor.open(Mode::Swap, {"1 2 3"});
        editor.waitForReading();
        QVERIFY(editor.desk().pack.isOpen() && &editor.document() == &begun);
    }

    void theLastPackThatIsAskedForOpens() {
        PackDriver editor(kLevels);
        QDir().mkpath(editor.path("small"));
        QVERIFY(putFile(editor.path("small/only.json"), PackDriver::playable(99)));
        editor.window().openPaths({editor.folder(), editor.path("small")});
        editor.waitForReading();
        QCOMPARE(editor.desk().pack.title(), "small");
        QCOMPARE(editor.level().name, "L99");
    }

    void newSettingsAndTheirUndoReachEveryLevel() {
        PackDriver editor(kLevels);
        editor.openPack();
        OpenPack& pack = editor.desk().pack;
        QVERIFY(!changePackFile(pack, withTileScore(77)));
        QCOMPARE(editor.level().rules.tileScore, 77);
        QVERIFY(pack.reading().isRunning());
        QCOMPARE(std::ssize(pack.levels()), kLevels);
        editor.waitForReading();
        QCOMPARE(scoring(pack, 77), kLevels);
        pack.history().undo();
        editor.waitForReading();
        QCOMPARE(scoring(pack, 77), 0);
    }

    void anUndoIsRefusedForALevelThatHasComeToNeedIt() {
        PackDriver editor(kLevels);
        editor.openPack();
        OpenPack& pack = editor.desk().pack;
        QVERIFY(!changePackFile(pack, {.elements = {{.name = "hay"}}}));
        editor.waitForReading();
        editor.write("level9.json", levelFile(Mode::Swap, {"hay ? ?"}));
        QString account;
        editor.expectAccount(account);
        pack.history().undo();
        QTRY_VERIFY(account.contains("level9.json: could no longer be opened", Qt::CaseInsensitive));
        QCOMPARE(pack.file().pack->elements.size(), 1U);
    }

    void whoeverNeedsTheLevelsNowGetsTheNewest() {
        PackDriver editor(kLevels);
        editor.openPack();
        OpenPack& pack = editor.desk().pack;
        QVERIFY(!changePackFile(pack, withTileScore(77)));
        QVERIFY(!changePackFile(pack, withTileScore(88)));
        pack.refresh();
        QVERIFY(!pack.reading().isRunning());
        QCOMPARE(scoring(pack, 88), kLevels);
    }
};

MW_REGISTER_TEST(PackReadingTest)

}  // namespace mw

#include "pack_reading_test.moc"
