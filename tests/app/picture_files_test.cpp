#include "app/exchange/export.h"
#include "app/io/files.h"
#include "app/io/level_files.h"
#include "app/render/picture_faults.h"
#include "core/edit/presets.h"
#include "tests/app/driver.h"

namespace mw {

/// A picture file stays in reach wherever its level is saved.
class PictureFilesTest : public QObject {
    Q_OBJECT

    static void drawFile(Driver& editor, const QString& name) {
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        QVERIFY(QDir().mkpath(QFileInfo(editor.path(name)).path()) && picture.save(editor.path(name)));
    }

    static QByteArray svg(const QByteArray& attributes) {
        return "<svg viewBox='0 0 8 8'><defs><clipPath id='c'><circle r='4'/></clipPath><mask id='m'/></defs>"
               "<rect width='8' height='8' " +
               attributes + "/></svg>";
    }

    static Level savedAs(Driver& editor, const QString& name) {
        QDir().mkpath(QFileInfo(editor.path(name)).path());
        [&] { QVERIFY(!editor.document().file().saveAs(editor.path(name))); }();
        const Result<LoadedLevel> loaded = loadLevel(editor.path(name));
        return loaded ? loaded->level : editor.level();
    }

private slots:
    void aSaveNamesPicturesFromTheNewFolder() {
        Driver editor;
        drawFile(editor, "art/pot.png");
        Level level = blankLevel(Mode::Swap, 3, 3);
        level.elements = {{.name = "pot", .picture = editor.path("art/pot.png").toStdString()},
                          {.name = "lost", .picture = "lost.png"}};
        editor.workspace().add(level);
        editor.push("swatch.pot");
        editor.click({0, 0});
        QCOMPARE(savedAs(editor, "first.json").elements[0].picture, "art/pot.png");
        QVERIFY(!editor.document().isModified());

        const Level moved = savedAs(editor, "deep/second.json");
        QCOMPARE(moved.elements[0].picture, "pictures/pot.png");
        QCOMPARE(bytesOf(editor.path("deep/pictures/pot.png")), bytesOf(editor.path("art/pot.png")));
        QCOMPARE(moved.elements[1].picture, "lost.png");
        QCOMPARE(editor.picture().pixelColor(editor.at({0, 0})), QColor(Qt::magenta));
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.level().elements[0].picture, "pictures/pot.png");
    }

    void aPastedElementComesWithItsPictureAndItsSwatch() {
        Driver editor;
        drawFile(editor, "one/pot.png");
        drawFile(editor, "two/unused.png");
        editor.openFile("one/level.json", R"({"mode": "swap", "elements": [{"name": "pot", "picture": "pot.png"}],
            "board": {"pieces": ["pot"]}})");
        editor.keys("Ctrl+A Ctrl+C");
        editor.openFile("two/level.json", levelFile(Mode::Swap, {"1 2"}));
        editor.keys("Ctrl+Shift+V");
        QVERIFY(editor.shows("swatch.pot"));
        QCOMPARE(savedAs(editor, "two/level.json").elements.at(0).picture, "pictures/pot.png");
        QCOMPARE(bytesOf(editor.path("two/pictures/pot.png")), bytesOf(editor.path("one/pot.png")));
    }

    void aMissingPictureIsNamedOnOpening() {
        Driver editor;
        drawFile(editor, "pot.png");
        Level level = blankLevel(Mode::Swap, 3, 3);
        level.elements = {{.name = "pot", .picture = "pot.png"}, {.name = "lost", .picture = "lost.png"}};
        editor.openFile("level.json", QByteArray::fromStdString(writeLevel(level)));
        QCOMPARE(editor.document().file().notes(), QStringList{"“lost.png” is missing, so another picture stands in."});
    }

    void eachFaultOfAPictureIsTold() {
        Driver editor;
        const auto faultsOf = [&](const QString& name, const QByteArray& bytes) {
            return writeFile(editor.path(name), bytes) ? "not written"
                                                       : pictureFaults({name}, editor.path("")).join(' ');
        };
        QCOMPARE(faultsOf("unused.svg", svg("clip-path='none'")), "");
        QVERIFY(faultsOf("attribute.svg", svg("clip-path='url(#c)'")).contains("clipPath"));
        QVERIFY(faultsOf("style.svg", svg("style='fill:red; clip-path: url(#c)'")).contains("clipPath"));
        QVERIFY(faultsOf("sheet.svg", svg("/><style>rect{clip-path:url(#c)}</style><g")).contains("clipPath"));
        QCOMPARE(faultsOf("m.svg", svg("mask='url(#m)'")).contains("mask"), QT_VERSION < QT_VERSION_CHECK(6, 7, 0));
        QVERIFY(faultsOf("cut.png", "\x89PNG").contains("cannot be read"));
        QVERIFY(faultsOf("unused.svg", "<svg").contains("cannot be read"));
    }

    void aClippedPictureIsNamedOnOpeningAndInExports() {
        Driver editor;
        QVERIFY(!writeFile(editor.path("pot.svg"), svg("clip-path='url(#c)'")));
        Level level = blankLevel(Mode::Swap, 3, 3);
        level.elements = {{.name = "pot", .picture = "pot.svg"}};
        editor.openFile("level.json", QByteArray::fromStdString(writeLevel(level)));
        QVERIFY(editor.document().file().notes().value(0).startsWith("“pot.svg” uses an SVG clipPath"));
        for (const ExportFormat format : {ExportFormat::Png, ExportFormat::Tiled}) {
            const auto exported =
                exportLevel({level, editor.path("level.json")}, format, editor.path("out." + extensionOf(format)));
            QVERIFY(exported && QString::fromStdString(exported->notes.at(0)).contains("clipPath"));
        }
    }

    void aKeptTemplateBringsItsFaceToAnotherFolder() {
        Driver editor;
        drawFile(editor, "face.png");
        Level level = presetLevel(Preset::Battle);
        level.battle.heroes[0].name = "Ada";
        level.battle.heroes[0].picture = "face.png";
        editor.openFile("level.json", QByteArray::fromStdString(writeLevel(level)));
        editor.document().changeView([](DocumentView& view) { view.fighter = Strike::Who{true, 0}; });
        editor.run("fighter.keep");

        level = presetLevel(Preset::Battle);
        editor.workspace().add(level);
        editor.push("swatch.kept.ada");
        level.battle.heroes[0] = editor.workspace().brush().hero;
        editor.document().edit("Place", level);
        QCOMPARE(savedAs(editor, "deep/other.json").battle.heroes[0].picture, "pictures/face.png");
    }
};

MW_REGISTER_TEST(PictureFilesTest)

}  // namespace mw

#include "picture_files_test.moc"
