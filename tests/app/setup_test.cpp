#include <QListWidget>
#include <QTextBrowser>

#include "app/pack/setup/code_list.h"
#include "app/pack/setup/meanings.h"
#include "app/pack/setup/studied_folder.h"
#include "app/render/element_marks.h"
#include "core/formats/profile/game_file.h"
#include "tests/app/pack_driver.h"

namespace mw {

/// A game's own files, from a folder that nothing can read to a pack.
class SetupTest : public QObject {
    Q_OBJECT

    static QByteArray gameLevel(int turns) {
        return QByteArray(R"({"turns": )") + QByteArray::number(turns) +
               R"(, "seats": 7, "plan": {"field": ["0,1,1,1", "1,1,1,1", "1,1,Q,1", "1,1,1,Z"]}})";
    }

    static void writeGame(const PackDriver& editor) {
        for (int number = 1; number <= 3; ++number)
            editor.write(QString("stage%1.json").arg(number), gameLevel(10 + number));
    }

    static QString textOf(Driver& editor, const QString& id) { return editor.widget<QLabel>(id).text(); }

    static QTreeWidgetItem* chooseCode(Driver& editor, const QString& code) {
        auto& codes = editor.widget<QTreeWidget>("setup.codes");
        QTreeWidgetItem* row = codes.findItems(code, Qt::MatchExactly | Qt::MatchRecursive).at(0);
        codes.setCurrentItem(row);
        return row;
    }

    static void clickSwatch(Driver& editor, const QString& word) {
        auto& palette = editor.widget<QListWidget>("setup.palette");
        const QModelIndex swatch =
            palette.model()->match(palette.model()->index(0, 0), Qt::UserRole, word, 1, Qt::MatchExactly).at(0);
        palette.scrollTo(swatch);
        QTest::mouseClick(palette.viewport(), Qt::LeftButton, {}, palette.visualRect(swatch).center());
    }

    static Profile writtenProfile(const PackDriver& editor) {
        return readProfile(viewOf(bytesOf(editor.file(kProfileFileName))))->profile;
    }

private slots:
    void aFolderThatNothingReadsIsSetUpAndOpened() {
        PackDriver editor(0);
        writeGame(editor);
        editor.write("stage4.json", "{\"turns\": 3}");
        editor.expectButton("Set Up the Game's Files…");
        editor.expect([&](QWidget& dialog) {
            QTRY_COMPARE(textOf(editor, "setup.verdict"), "Files that come back the same: 3 of 4");
            QVERIFY(dialog.width() <= 1280 && dialog.height() <= 760);
            QVERIFY(editor.widget<QTextBrowser>("setup.faults").toPlainText().contains("stage4.json"));
            QVERIFY(textOf(editor, "setup.unknown").contains(": 2."));
            QCOMPARE(chooseCode(editor, "Q")->text(1), "3");
            clickSwatch(editor, "crate");
            clickSwatch(editor, "@hits:2");
            chooseCode(editor, "Z");
            editor.widget<QLineEdit>("setup.search").setText("moss");
            QTest::keyClick(&editor.widget("setup.search"), Qt::Key_Return);
            editor.choose("setup.start", "At the bottom");
            QTRY_COMPARE(textOf(editor, "setup.unknown"), "Every code has a meaning.");
            editor.push("setup.done");
        });
        editor.window().openPaths({editor.folder()});
        QCOMPARE(editor.desk().pack.folder(), editor.folder());
        QCOMPARE(editor.rows(), QStringList({"? ? ? moss", "? ? crate:2 ?", "? ? ? ?", "# ? ? ?"}));
        QCOMPARE(editor.level().moves, 11);
        QCOMPARE(bytesOf(editor.file("stage1.json")), gameLevel(11));
        QVERIFY(!writtenProfile(editor).blank.empty());

        // The command now starts from the profile, and the open level follows it.
        editor.expect([&](QWidget&) {
            QTRY_VERIFY(editor.shows("setup.codes"));
            QCOMPARE(chooseCode(editor, "Z")->text(2), "Moss");
            clickSwatch(editor, "stone");
            editor.choose("setup.moves", "seats · 7");
            editor.push("setup.done");
        });
        editor.run("file.setUp");
        QTRY_COMPARE(editor.level().moves, 7);
        QCOMPARE(editor.rows()[0], "? ? ? stone");
    }

    void cancellingWritesNothing() {
        PackDriver editor(0);
        writeGame(editor);
        const QStringList before = editor.files();
        editor.expectButton("Set Up the Game's Files…");
        editor.expectButton("Cancel", [&] { QTRY_VERIFY(editor.shows("setup.codes")); });
        editor.window().openPaths({editor.file("stage2.json")});
        QCOMPARE(editor.files(), before);
        QVERIFY(!editor.desk().pack.isOpen());
    }

    void aFileWithoutANumberIsCheckedButNotGuessedFrom() {
        const PackDriver editor(0);
        for (const char* name : {"level1.txt", "level2.txt"}) editor.write(name, "20\n0 1 1\n1 1 1\n1 1 1\n");
        editor.write("about.txt", "| red | blue | green\n| ice | rock | chain\n");
        const Result<StudiedFolder> studied = studyGameFolder({editor.folder()});
        QCOMPARE(studied->files.last(), editor.file("about.txt"));
        const std::vector<CellPart> parts{{.codes = {{"1", "?"}, {"0", "#"}}}};
        QVERIFY(studied->guesses.profile.grids[0].parts == parts);
    }

    void aColourIsCorrectedOnce() {
        PackDriver editor(0);
        editor.write("1.json", R"({"colors": [10, 20, 30], "goals": [{"id": 20, "count": 35}],
                                   "grid": [[10, 20, 30], [20, 30, 10], [20, 10, 30]]})");
        editor.expectButton("Set Up the Game's Files…");
        editor.expect([&](QWidget&) {
            QTRY_VERIFY(editor.shows("setup.codes"));
            chooseCode(editor, "20");
            clickSwatch(editor, "5");
            editor.push("setup.done");
        });
        editor.window().openPaths({editor.folder()});
        QCOMPARE(editor.rows()[0], "1 5 3");
        QVERIFY((editor.level().goals == std::vector<Goal>{{GoalType::Collect, "5", 35}}));
        QCOMPARE(editor.level().colorWeights, std::vector<int>({1, 0, 1, 0, 1}));
    }

    void theCommonestCodeIsPaintedWhicheverGotItsMeaningFirst() {
        PackDriver editor(0);
        editor.write("1.json", R"({"grid": [[1, 1, 1, 1], [1, 1, 1, 7], [1, 8, 8, 8]]})");
        editor.expectButton("Set Up the Game's Files…");
        editor.expect([&](QWidget&) {
            QTRY_VERIFY(editor.shows("setup.codes"));
            for (const char* code : {"7", "8"}) {
                chooseCode(editor, code);
                clickSwatch(editor, "crate");
            }
            editor.push("setup.done");
        });
        editor.window().openPaths({editor.folder()});
        const std::vector<Code> codes{{"1", "?"}, {"8", "crate"}, {"7", "crate"}};
        QVERIFY(writtenProfile(editor).grids[0].parts[0].codes == codes);
    }

    void aTargetThatDiffersFromItsCellStays() {
        Profile profile{.goals = {{.type = GoalType::Collect, .target = "of", .targets = {{"7", "ice"}}}},
                        .grids = {{.parts = {{.codes = {{"7", "2"}}}}}}};
        const CodeTable targets{CodeTable::Kind::Targets};
        giveMeaning(profile, {{}, "7"}, {targets}, "4", false, *levelForMeanings(profile));
        QVERIFY(meaningOf(profile, {}, "7") == "4");
        QVERIFY(meaningOf(profile, targets, "7") == "ice");
    }

    void aPlaceholderShowsItsCodeEvenIfThatIsASign() {
        const Profile profile{.grids = {{.path = "g", .form = GridForm::Nested, .parts = {{.codes = {{"1", "?"}}}}}}};
        const auto read = readGameLevel(R"({"g": [["~", "£"], ["x61", "1"]]})", profile);
        QStringList codes;
        for (const Element& element : read->level.elements)
            codes << placeholderCode(QString::fromStdString(element.name));
        QCOMPARE(codes, QStringList({"~", "£", "x61"}));
    }

    void wordsJoinOrReplace() {
        const std::shared_ptr<const Level> level = levelForMeanings({});
        QCOMPARE(meaningWith("2", "+bomb", false, *level), "2+bomb");
        QCOMPARE(meaningWith("crate", "+bomb", false, *level), "+bomb");
        QCOMPARE(meaningWith("2", "ice", false, *level), "ice");
        QCOMPARE(meaningWith("2 grass", "ice", true, *level), "2 ice");
        QCOMPARE(meaningWith("", "@hits:3", false, *level), "@hits:3");
        QCOMPARE(meaningWith("? @gravity:up", "@gravity:left", false, *level), "? @gravity:left");
        QCOMPARE(meaningWith("2 @exit", "", false, *level), "");
    }

    void anItemIsAGoalToDrop() {
        const Profile draft{.goals = {{.type = GoalType::Collect,
                                       .list = "goals",
                                       .count = "n",
                                       .target = "of",
                                       .targets = {{"r", "1"}, {"d", "duck"}}}},
                            .grids = {{.path = "grid", .form = GridForm::Nested, .parts = {{.codes = {{"1", "?"}}}}}}};
        const Profile profile = playableProfile(draft);
        QVERIFY(playableProfile(profile) == profile);
        const auto read = readGameLevel(
            R"({"grid": [[1, 1], [1, 1]], "goals": [{"of": "d", "n": 2}, {"of": "r", "n": 9}]})", profile);
        QVERIFY((read->level.goals == std::vector<Goal>{{GoalType::Drop, "duck", 2}, {GoalType::Collect, "1", 9}}));
    }

    void specialsFollowTheMode() {
        Profile profile{.grids = {{.parts = {{.codes = {{"t", "?+bomb"}, {"k", "12"}, {"d", "duck"}}}}}},
                        .mode = Mode::Blast};
        profile = playableProfile(profile);
        QVERIFY((profile.grids[0].parts[0].codes == std::vector<Code>{{"t", "bomb"}, {"d", "duck"}}));
        QCOMPARE(profile.game.elements.at(0).name, "duck");
    }
};

MW_REGISTER_TEST(SetupTest)

}  // namespace mw

#include "setup_test.moc"
