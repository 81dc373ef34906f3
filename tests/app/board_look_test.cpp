#include <QGuiApplication>
#include <QHelpEvent>
#include <QToolTip>

#include "core/model/token_text.h"
#include "tests/app/pack_driver.h"

namespace mw {

/// What can be read from the board at a glance.
class BoardLookTest : public QObject {
    Q_OBJECT

    /// One row, without highlights. Each cell is its tokens, with `|` between those of its layers.
    static void openRow(Driver& editor, const QStringList& cells, Level level = blankLevel(Mode::Swap, 1, 1)) {
        level.board = Board(static_cast<int>(cells.size()), 1);
        for (int column = 0; column < cells.size(); ++column)
            for (const QString& text : cells[column].split('|'))
                for (const Layer layer : kLayers)
                    if (const Result<Token> token = parseToken(text.toStdString(), level, layer))
                        level.board.layer(layer)[{0, column}] = *token;
        editor.workspace().add(level);
        if (editor.workspace().option("view.matches")) editor.run("view.matches");
        QTRY_VERIFY(editor.document().isAnalyzed());
    }

    /// The share of a cell in which two of them differ by more than the chequer does.
    static double difference(Driver& editor, int first, int second) {
        const QImage one = editor.picture({0, first});
        const QImage other = editor.picture({0, second});
        int differing = 0;
        for (int y = 0; y < one.height(); ++y)
            for (int x = 0; x < one.width(); ++x) {
                const QColor a = one.pixelColor(x, y);
                const QColor b = other.pixelColor(x, y);
                if (qAbs(a.red() - b.red()) + qAbs(a.green() - b.green()) + qAbs(a.blue() - b.blue()) > 60) ++differing;
            }
        return differing / double(one.width() * one.height());
    }

private slots:
    void aPlainLevelHasNoArrowsOrScoresUntilAsked() {
        for (const Mode mode : {Mode::Swap, Mode::Blast}) {
            Driver editor(mode, {"1 1 2 1", "1 2 3 4"});
            QTRY_VERIFY(editor.document().isAnalyzed());
            const QString option = mode == Mode::Swap ? "view.moves" : "view.scores";
            const QImage calm = editor.picture();
            QVERIFY(!editor.workspace().option(option));
            editor.keys("Ctrl+2");
            QVERIFY(editor.workspace().option(option) && editor.picture() != calm);
        }
    }

    void aDealtTileRecedesAndHasNoBadge() {
        Driver editor;
        Level level = blankLevel(Mode::Swap, 1, 1);
        level.colors = 3;
        openRow(editor, {"?", "1", "2", "3", "."}, level);
        const int painted = editor.document().analysis().deal.board.pieces[{0, 0}].color;
        QVERIFY(difference(editor, 0, 4) > 0.1 && difference(editor, 0, 4) < 0.7 * difference(editor, painted, 4));
        const auto corner = [&](int column) {
            const QImage cell = editor.picture({0, column});
            const int from = cell.width() * 4 / 5;
            return cell.copy(from, from, from / 6, from / 6);
        };
        QCOMPARE(corner(0), corner(4));
    }

    void aFloorAndItsHitsShowRoundAnyPiece() {
        Driver editor;
        openRow(editor, {"crate", "crate|ice", "crate|ice:2", "2|ice:4|chain", "2|ice:5|chain"});
        const QImage onIce = editor.picture({0, 1});
        const QColor margin = onIce.pixelColor(onIce.width() / 2, onIce.height() / 8);
        QVERIFY(margin.blue() > 160 && margin.blue() > margin.red());
        QVERIFY(difference(editor, 1, 2) > 0.05);
        QVERIFY(difference(editor, 3, 4) > 0.004);
    }

    void hitsShowAsLayersOfAnyPicture() {
        Driver editor;
        openRow(editor, {"stone", "stone:2", "stone:3"});
        // More than a badge would cover.
        QVERIFY(difference(editor, 0, 1) > 0.15 && difference(editor, 1, 2) > 0.15);
    }

    void aBombAndAFlyerDifferUnderAChain() {
        Driver editor;
        openRow(editor, {"2+bomb|chain:2", "2+flyer|chain:2", "2+bomb", "2+flyer"});
        QVERIFY(difference(editor, 2, 3) > 0.15);
        QVERIFY(difference(editor, 0, 1) > 0.15);
    }

    void pointingAtACellListsItsStack() {
        Driver editor;
        openRow(editor, {"2+bomb|ice:2|chain", "1"});
        const auto tipAt = [&](Cell cell) {
            QHelpEvent rest(QEvent::ToolTip, editor.at(cell), editor.canvas().mapToGlobal(editor.at(cell)));
            QCoreApplication::sendEvent(&editor.canvas(), &rest);
            return QToolTip::text();
        };
        QVERIFY(tipAt({0, 0}).contains(QRegularExpression("Chain.*Cover.*Green, bomb.*Pieces.*Ice, 2 hits.*Floor")));
        editor.hover(Cell{0, 0});
        QVERIFY(editor.widget<QLabel>("statusCell").text().endsWith("Chain · Green, bomb · Ice, 2 hits"));
        tipAt({0, 1});
        QTRY_VERIFY(!QToolTip::isVisible());
    }

    void whatHasNoPictureFallsBack() {
        Driver editor;
        openRow(editor, {"1", "crate"});
        const QImage gem = editor.picture({0, 0});
        const QImage crate = editor.picture({0, 1});
        Level level = blankLevel(Mode::Swap, 1, 1);
        level.names = {{.target = "1", .picture = "gone.png"},
                       {.type = Subject::Element, .target = "crate", .picture = "gone.png"}};
        level.elements = {{.name = "wax"}, {.name = "drum", .picture = "gone.png"}};
        openRow(editor, {"1", "crate"}, level);
        QCOMPARE(editor.picture({0, 0}), gem);
        QCOMPARE(editor.picture({0, 1}), crate);
        openRow(editor, {"wax", "drum"}, level);
        QVERIFY(difference(editor, 0, 1) > 0.15);
    }

    void aMissingFileIsAProblemUntilItIsBack() {
        PackDriver editor(1);
        QVERIFY(!savePackFile({.names = {{.target = "1", .picture = "apple.png"}}}, editor.folder()));
        editor.openPack();
        editor.run("level.problems");
        QTRY_VERIFY(editor.shows("problem.picture"));
        QVERIFY(editor.widget("problem.picture").accessibleName().contains("apple.png"));
        PackDesk& desk = editor.desk();
        const auto isCounted = [&] {
            const Thumbnail* thumbnail = desk.thumbnails.of(desk.pack.levels().front(), 1);
            return thumbnail != nullptr && thumbnail->problems.join(' ').contains("apple.png");
        };
        QTRY_VERIFY(isCounted());

        QImage apple(8, 8, QImage::Format_RGB32);
        apple.fill(Qt::magenta);
        QVERIFY(apple.save(editor.file("apple.png")));
        emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
        QTRY_VERIFY(!editor.shows("problem.picture"));
        QTRY_VERIFY(!isCounted());
        editor.click({0, 0});
        QCOMPARE(editor.picture().pixelColor(editor.at({0, 0})), QColor(Qt::magenta));
    }
};

MW_REGISTER_TEST(BoardLookTest)

}  // namespace mw

#include "board_look_test.moc"
