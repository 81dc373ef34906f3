#include <QApplication>
#include <QFileDialog>
#include <QListWidget>
#include <QTabBar>

#include "app/pack/model/pack_file_edits.h"
#include "tests/app/pack_driver.h"

namespace mw {

class PackSettingsTest : public QObject {
    Q_OBJECT

    static void turnTo(PackDriver& editor, const QString& page) {
        auto& pages = editor.widget<QListWidget>("packPages");
        pages.setCurrentItem(pages.findItems(page, Qt::MatchExactly).first());
    }

    /// For a dialog that opens from within the answer to another.
    static void inNextDialog(const std::function<void(QDialog&)>& answer) {
        QTimer::singleShot(0, [answer] { answer(dynamic_cast<QDialog&>(*QApplication::activeModalWidget())); });
    }

private slots:
    void sharedRulesReachEveryLevelThatDoesNotSetItsOwn() {
        PackDriver editor(1);
        editor.write("level2.json",
                     PackDriver::playable(2).replace(R"("moves")", R"("rules": {"tileScore": 7}, "moves")"));
        editor.openPack();
        editor.click({0, 0});
        editor.expectForm([&] {
            turnTo(editor, "Rules");
            editor.type("rules.tileScore", "25");
        });
        editor.run("pack.settings");
        QCOMPARE(editor.level().rules.tileScore, 25);
        QCOMPARE(editor.saved("level1.json").rules.tileScore, 25);
        QCOMPARE(editor.saved("level2.json").rules.tileScore, 7);
        QCOMPARE(bytesOf(editor.file("level1.json")), PackDriver::playable(1));
        editor.document().history().undo();
        QCOMPARE(editor.level().rules.tileScore, 25);
        QVERIFY(!editor.document().isModified());
        editor.run("pack.undo");
        QCOMPARE(editor.level().rules.tileScore, 10);
        QCOMPARE(editor.files().size(), 2);
    }

    void theGamesNamesAndPicturesShowOnTheBoardAndInExports() {
        PackDriver editor(0);
        editor.write("a.json", levelFile(Mode::Swap, {"1 crate"}));
        QImage apple(8, 8, QImage::Format_RGB32);
        apple.fill(Qt::magenta);
        QVERIFY(apple.save(editor.path("apple.png")));
        editor.openPack();
        editor.expectForm([&] {
            turnTo(editor, "Names and pictures");
            editor.type("name.1", "Apple");
            editor.type("key.1", "APPLE");
            auto& button = editor.widget<QAbstractButton>("picture.1");
            inNextDialog([&](QDialog& files) {
                files.findChild<QLineEdit*>("fileNameEdit")->setText(editor.path("apple.png"));
                files.accept();
            });
            button.click();
            editor.widget<QTabBar>("names.subject").setCurrentIndex(3);
            editor.type("name.crate", "Hay bale");
        });
        editor.run("pack.settings");
        QCOMPARE(findGameName(editor.level(), Token::tile(1))->picture, "pictures/apple.png");
        const QImage cell = editor.picture({0, 0});
        QCOMPARE(cell.pixelColor(cell.rect().center()), QColor(Qt::magenta));
        QVERIFY(editor.widget("swatch.1").toolTip().contains("Apple"));
        QVERIFY(editor.widget("swatch.crate").toolTip().contains("Hay bale"));
        PackDesk& desk = editor.desk();
        QTRY_VERIFY([&] {
            const Thumbnail* thumbnail = desk.thumbnails.of(desk.pack.levels().front(), 1);
            return thumbnail != nullptr && thumbnail->picture.pixelColor(12, 22) == QColor(Qt::magenta);
        }());
        editor.expectFile(editor.path("game.json"));
        editor.run("file.export");
        QVERIFY(bytesOf(editor.path("game.json")).contains(R"("key": "APPLE")"));
    }

    void theTeamAndTheTemplatesAreEditedInTheFightersForms() {
        PackDriver editor(0);
        editor.write("a.json", levelFile(Mode::Battle, {"? ? ? ?"}));
        editor.openPack();
        editor.expectForm([&] {
            turnTo(editor, "Team");
            editor.push("roster.add");
            editor.push("roster.add");
            editor.type("fighter.name", "Wren");
            editor.push("roster.up");
            turnTo(editor, "Enemy templates");
            editor.push("roster.add");
            editor.type("fighter.health", "4321");
        });
        editor.run("pack.settings");
        QCOMPARE(editor.level().battle.heroes.size(), 2U);
        QCOMPARE(editor.level().battle.heroes.front().name, "Wren");
        QCOMPARE(loadPackFile(editor.folder())->pack->enemyTemplates.at(0).health, 4321);
    }

    void anElementIsSharedAndCannotGoWhileItIsUsed() {
        PackDriver editor(1);
        editor.openPack();
        editor.expectForm([&] {
            turnTo(editor, "Elements");
            auto& button = editor.widget<QAbstractButton>("addElement");
            inNextDialog([&](QDialog& dialog) {
                editor.type("elementName", "hay");
                dialog.accept();
            });
            button.click();
        });
        editor.run("pack.settings");
        editor.push("swatch.hay");
        editor.click({0, 0});
        QVERIFY(editor.level().elements.empty());
        editor.desk().pack.refresh();
        const std::optional<Error> refusal = changePackFile(editor.desk().pack, {});
        QVERIFY(refusal && refusal->message.find("level1.json") != std::string::npos);
        QCOMPARE(loadPackFile(editor.folder())->pack->elements.size(), 1U);
    }
};

MW_REGISTER_TEST(PackSettingsTest)

}  // namespace mw

#include "pack_settings_test.moc"
