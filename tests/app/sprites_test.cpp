#include <QDropEvent>
#include <QMimeData>

#include "app/pack/model/sprite_matching.h"
#include "app/pack/panels/sprites/sprite_widgets.h"
#include "tests/app/drag_point.h"
#include "tests/app/pack_driver.h"

namespace mw {

/// A game's own art, from a folder of files to the board.
class SpritesTest : public QObject {
    Q_OBJECT

    static void drawSprite(Driver& editor, const QString& name, const QColor& color) {
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(color);
        QVERIFY(QDir().mkpath(editor.path("art")) && picture.save(editor.path("art/" + name)));
    }

    static void drop(QWidget& on, const QMimeData& what) {
        QDragEnterEvent enter(DragPoint(5, 5), Qt::CopyAction, &what, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&on, &enter);
        QDropEvent release(QPointF(5, 5), Qt::CopyAction, &what, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&on, &release);
        QCoreApplication::sendPostedEvents();
    }

    static void dropFolder(Driver& editor, const QString& folder) {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(folder)});
        drop(editor.window(), files);
    }

    static QColor colorAt(Driver& editor, int column) { return editor.picture().pixelColor(editor.at({0, column})); }

private slots:
    void filesAreMatchedByName_data() {
        QTest::addColumn<QString>("target");
        const std::initializer_list<std::pair<const char*, const char*>> cases{{"red", "1"},
                                                                               {"Gem_Blue@2x", "3"},
                                                                               {"tile04", "4"},
                                                                               {"block_green", "2"},
                                                                               {"APPLE", "5"},
                                                                               {"GreenBomb", "2+bomb"},
                                                                               {"bomb_3", "3+bomb"},
                                                                               {"bombs/pink", "8+bomb"},
                                                                               {"red-striped-h", "1+row"},
                                                                               {"rocket_vertical", "column"},
                                                                               {"color_bomb", "rainbow"},
                                                                               {"block", "block"},
                                                                               {"crate_1", "crate"},
                                                                               {"box_2", "crate:2"},
                                                                               {"rock", "rock"},
                                                                               {"pu_lightball", "rainbow"},
                                                                               {"crate_hp2", "crate:2"},
                                                                               {"ice/3", "ice:3"},
                                                                               {"SeaShell_2", "sea_shell:2"},
                                                                               {"cell_dark", "cell.odd"},
                                                                               {"background_1", ""},
                                                                               {"red_blue", ""},
                                                                               {"gem_0", ""},
                                                                               {"logo", ""},
                                                                               {"_", ""}};
        for (const auto& [name, target] : cases) QTest::newRow(name) << target;
    }

    void filesAreMatchedByName() {
        QFETCH(QString, target);
        Level model = blankLevel(Mode::Swap, 1, 1);
        model.elements = {{.name = "sea_shell"}, {.name = "rock"}};
        model.names = {{.target = "5", .name = "Apple"}};
        std::vector<PictureSlot> places = pictureSlots(model, true, {});
        matchSprites(places, {QStringLiteral("/art/%1.png").arg(QTest::currentDataTag())});
        QString found;
        for (const PictureSlot& slot : places)
            if (!slot.file.isEmpty()) found += QString::fromStdString(slot.target);
        QCOMPARE(found, target);
    }

    void specialsOfEachColourHavePlacesOnlyWhereTheyOccur_data() {
        QTest::addColumn<QByteArray>("level");
        QTest::addColumn<bool>("isColored");
        QTest::newRow("swap") << levelFile(Mode::Swap, {"? ?"}) << true;
        QTest::newRow("blast") << levelFile(Mode::Blast, {"? ?"}) << false;
        QTest::newRow("power-ups") << QByteArray(R"({"mode": "swap", "requires": ["colorlessSpecials"],
            "rules": {"colorlessSpecials": true}, "board": {"pieces": ["? ?"]}})")
                                   << false;
    }

    void specialsOfEachColourHavePlacesOnlyWhereTheyOccur() {
        QFETCH(QByteArray, level);
        QFETCH(bool, isColored);
        PackDriver editor(0);
        editor.write("a.json", level);
        editor.openPack();
        drawSprite(editor, "bomb.png", Qt::yellow);
        drawSprite(editor, "green_bomb.png", Qt::cyan);
        editor.expectButton("Cancel", [&] {
            QVERIFY(editor.shows("slot.special.bomb"));
            QCOMPARE(editor.shows("slot.special.2+bomb"), isColored);
            QCOMPARE(editor.widget<QListWidget>("spriteTray").count(), isColored ? 0 : 1);
        });
        dropFolder(editor, editor.path("art"));
    }

    void aDroppedFolderDressesThePack() {
        PackDriver editor(0);
        editor.write("a.json", levelFile(Mode::Swap, {"1 2+bomb 3+bomb crate crate:2 crate:3 . 4 5"}));
        editor.openPack();
        drawSprite(editor, "red.png", Qt::magenta);
        drawSprite(editor, "red_button.png", Qt::black);
        drawSprite(editor, "green_bomb.png", Qt::cyan);
        drawSprite(editor, "bomb.png", Qt::yellow);
        drawSprite(editor, "crate.png", Qt::red);
        drawSprite(editor, "crate_2.png", Qt::green);
        drawSprite(editor, "cell.png", Qt::gray);
        drawSprite(editor, "lemon.png", Qt::blue);
        drawSprite(editor, "plum.png", Qt::white);
        QVERIFY(!writeFile(editor.path("art/broken.png"), "no picture"));
        editor.expectForm([&] {
            QCOMPARE(editor.widget<QLabel>("spriteSummary").text(),
                     "Placed 6 of 9 pictures. Left out as unreadable: broken.png.");
            QMimeData lemon;
            lemon.setData(kSpriteMimeType, editor.path("art/lemon.png").toUtf8());
            drop(editor.widget("slot.color.4"), lemon);
            auto& tray = editor.widget<QListWidget>("spriteTray");
            tray.setCurrentItem(tray.findItems("plum.png", Qt::MatchExactly).first());
            editor.widget<QAbstractButton>("slot.color.5").click();
            QCOMPARE(tray.count(), 1);
        });
        dropFolder(editor, editor.path("art"));
        QVERIFY(QDir(editor.path("art")).removeRecursively());
        QCOMPARE(QDir(editor.file("pictures")).entryList(QDir::Files).size(), 8);
        int column = 0;
        for (const auto color :
             {Qt::magenta, Qt::cyan, Qt::yellow, Qt::red, Qt::green, Qt::green, Qt::gray, Qt::blue, Qt::white})
            QCOMPARE(colorAt(editor, column++), QColor(color));
        QVERIFY(requirementsOf(*editor.level().pack).empty());

        // A level that leaves the pack takes them along.
        const Level alone = movedToPack(editor.level(), {});
        QCOMPARE(alone.names, editor.level().pack->names);
        editor.run("pack.undo");
        QVERIFY(colorAt(editor, 0) != QColor(Qt::magenta) && colorAt(editor, 6) != QColor(Qt::gray));
    }

    void aFolderThatComesAgainLeavesNoCopiesOver() {
        PackDriver editor(1);
        editor.openPack();
        drawSprite(editor, "red.png", Qt::magenta);
        drawSprite(editor, "green.png", Qt::cyan);
        drawSprite(editor, "lemon.png", Qt::blue);
        editor.expectForm([&] {
            editor.widget<QListWidget>("spriteTray").setCurrentRow(0);
            editor.widget<QAbstractButton>("slot.color.4").click();
        });
        dropFolder(editor, editor.path("art"));
        for (const auto redrawn : {Qt::cyan, Qt::green, Qt::darkGreen}) {
            drawSprite(editor, "green.png", redrawn);
            editor.expectForm([&] {
                QCOMPARE(editor.widget<QLabel>("spriteSummary").text(), "Placed 3 of 3 pictures.");
                QCOMPARE(editor.widget<QListWidget>("spriteTray").count(), 0);
            });
            dropFolder(editor, editor.path("art"));
        }
        QCOMPARE(editor.level().pack->names.at(2), (GameName{.target = "4", .picture = "pictures/lemon.png"}));

        // One that another file drives out can still be put back.
        QVERIFY(QFile::rename(editor.path("art/red.png"), editor.path("art/gem_red.png")));
        editor.expectButton("Cancel", [&] {
            const auto& tray = editor.widget<QListWidget>("spriteTray");
            QCOMPARE(tray.count(), 1);
            QCOMPARE(tray.item(0)->text(), "red.png");
        });
        dropFolder(editor, editor.path("art"));
    }

    void theMenuOffersTheSameAndAPictureCanBeTakenOut() {
        PackDriver editor(1);
        QVERIFY(!savePackFile({.names = {{.target = "1", .name = "Apple", .picture = "old.png"}}}, editor.folder()));
        editor.openPack();
        drawSprite(editor, "green.png", Qt::cyan);
        editor.expectFile(editor.path("art"));
        editor.expectForm([&] { editor.widget<QAbstractButton>("slot.color.1").click(); });
        editor.run("pack.pictures");
        const std::vector<GameName> names{{.target = "1", .name = "Apple"},
                                          {.target = "2", .picture = "pictures/green.png"}};
        QCOMPARE(editor.level().pack->names, names);
    }

    void theElementEditorShowsThePacksPictures() {
        PackDriver editor(1);
        Pack pack;
        for (const char* color : {"1", "2", "3", "4"})
            pack.names.push_back({.target = color, .picture = "../art/a.png"});
        drawSprite(editor, "a.png", Qt::magenta);
        QVERIFY(!savePackFile(pack, editor.folder()));
        editor.openPack();
        editor.expectButton("Cancel", [&] {
            const QImage board = editor.widget("liveBoard").grab().toImage();
            QCOMPARE(board.pixelColor(board.width() / 7, board.height() / 7), QColor(Qt::magenta));
        });
        editor.run("element.new");
    }

    void aDropOfLevelsStillOpensThemAndPicturesNeedAPack() {
        PackDriver editor(1);
        drawSprite(editor, "red.png", Qt::magenta);
        editor.expectButton("Close");
        dropFolder(editor, editor.path("art"));
        QVERIFY(editor.dialogText().contains("belong to a pack"));
        QVERIFY(QFile::copy(editor.path("art/red.png"), editor.file("red.png")));
        dropFolder(editor, editor.folder());
        QCOMPARE(editor.desk().pack.folder(), editor.folder());
    }
};

MW_REGISTER_TEST(SpritesTest)

}  // namespace mw

#include "sprites_test.moc"
