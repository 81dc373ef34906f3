#include <QAccessible>
#include <QListWidget>
#include <QMimeData>
#include <QPainter>
#include <QScrollArea>
#include <QTabBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolBar>
#include <QTranslator>

#include "app/io/files.h"
#include "app/window/session.h"
#include "tests/app/drag_point.h"
#include "tests/app/driver.h"

namespace mw {

class WindowTest : public QObject {
    Q_OBJECT

    static void forEachPreset(Driver& editor, const std::function<void()>& check) {
        for (const Preset preset : kPresets) {
            editor.workspace().add(presetLevel(preset));
            QTest::qWait(1);
            check();
        }
    }

private slots:
    void theStartPageMakesLevels() {
        Driver editor;
        editor.push("preset2");
        QCOMPARE(editor.level().rules.scoring, Scoring::SameGame);
        QCOMPARE(editor.level().id.size(), 8U);
        editor.keys("Ctrl+W");
        editor.push("sample0");
        QCOMPARE(editor.level().mode, Mode::Swap);
        QVERIFY(!editor.level().name.empty() && editor.document().file().path().isEmpty());
    }

    void tabsSwitchReorderAndMarkEdits() {
        Driver editor;
        editor.openFile("a&b.json", levelFile(Mode::Swap, {"2"}));
        editor.openFile("c.json", levelFile(Mode::Swap, {"3"}));
        auto& tabs = editor.widget<QTabBar>("documents");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(0).center() - QPoint(10, 0));
        editor.click({0, 0});
        QCOMPARE(tabs.tabText(0), "a&&b •");
        tabs.moveTab(0, 1);
        QCOMPARE(editor.rows(), QStringList{"1"});
        editor.keys("Ctrl+Tab");
        QCOMPARE(editor.rows(), QStringList{"3"});
        QCOMPARE(tabs.currentIndex(), 0);
        editor.window().openPaths({editor.path("a&b.json")});
        QCOMPARE(tabs.count(), 2);
    }

    void aDroppedFileOpens() {
        Driver editor;
        QVERIFY(putFile(editor.path("dropped.json"), levelFile(Mode::Link, {"9 9"})));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(editor.path("dropped.json"))});
        QDragEnterEvent enter(DragPoint(400, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(editor.window().windowHandle(), &enter);
        QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(editor.window().windowHandle(), &drop);
        QTRY_VERIFY(editor.workspace().current() != nullptr);
        QCOMPARE(editor.rows(), QStringList{"9 9"});
    }

    void theLastLevelsAndLayoutComeBack() {
        Driver first;
        const QString one = first.openFile("one.json", levelFile(Mode::Swap, {"1"}));
        const QString two = first.openFile("two.json", levelFile(Mode::Swap, {"2"}));
        const QString closed = first.openFile("closed.json", levelFile(Mode::Swap, {"3"}));
        first.keys("Ctrl+W Ctrl+Tab Ctrl+2");
        first.run("panel.palette");
        QVERIFY(first.window().close());

        Driver second(Driver::Start::WithLastSettings);
        second.window().reopen();
        QCOMPARE(second.workspace().documents().size(), 2U);
        QCOMPARE(second.document().file().path(), one);
        QVERIFY(!second.shows("dock.palette") && second.shows("dock.inspector"));
        QVERIFY(second.workspace().option("view.moves"));
        QCOMPARE(recentFiles(), QStringList({two, one, closed}));
        second.run("view.resetLayout");
        QVERIFY(second.shows("dock.palette"));
    }

    void theCommandPaletteRunsACommand() {
        Driver editor(Mode::Swap, {"1 2"});
        editor.expect([&](QWidget&) {
            QTest::keyClicks(&editor.widget("commandQuery"), "row ins");
            QTest::keyClick(&editor.widget("commandQuery"), Qt::Key_Down);
            QTest::keyClick(&editor.widget("commandQuery"), Qt::Key_Return);
        });
        editor.keys("Ctrl+Shift+P");
        QCOMPARE(editor.rows(), QStringList({"1 2", "? ?"}));
    }

    void theWheelZoomsAboutThePointerAndSpacePans() {
        Driver editor(Mode::Swap, {"2 2 3", "3 4 4"});
        const QPoint corner = editor.at({0, 0});
        const qreal cell = editor.canvas().scene().layout.cell;
        QWheelEvent wheel(corner, {}, {}, {0, 240}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&editor.canvas(), &wheel);
        QVERIFY(editor.canvas().scene().layout.cell > cell * 1.4);
        QVERIFY((editor.at({0, 0}) - corner).manhattanLength() <= 2);
        const QPoint zoomed = editor.at({0, 0});
        QTest::keyPress(&editor.canvas(), Qt::Key_Space);
        editor.drag(zoomed, zoomed + QPoint(30, 20));
        QTest::keyRelease(&editor.canvas(), Qt::Key_Space);
        QCOMPARE(editor.at({0, 0}), zoomed + QPoint(30, 20));
        QVERIFY(!editor.document().isModified());
        editor.keys("Ctrl+0");
        QCOMPARE(editor.at({0, 0}), corner);
    }

    void bothThemesAreReadable() {
        Driver editor(Mode::Swap, {"1 2"});
        QCOMPARE(editor.picture().pixelColor(1, 1), darkTheme().backdrop);
        editor.run("view.light");
        QCOMPARE(editor.picture().pixelColor(1, 1), lightTheme().backdrop);
        const auto luminance = [](const QColor& color) {
            return 0.05 + 0.2126 * std::pow(color.redF(), 2.2) + 0.7152 * std::pow(color.greenF(), 2.2) +
                   0.0722 * std::pow(color.blueF(), 2.2);
        };
        for (const Theme* theme : {&darkTheme(), &lightTheme()})
            for (const QColor& text : {theme->text, theme->muted, theme->accentText})
                for (const QColor& ground : {theme->panel, theme->raised, theme->field, theme->backdrop})
                    QVERIFY(std::max(luminance(text) / luminance(ground), luminance(ground) / luminance(text)) >= 4.5);
    }

    void picturesAreDrawnAtTheScreensOwnResolution() {
        const Level level = presetLevel(Preset::Match3);
        const auto draw = [&](qreal ratio) {
            QImage image(96, 96, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            image.setDevicePixelRatio(ratio);
            QPainter painter(&image);
            Skin(level).drawToken(painter, findElement(level, "vase")->token(), {0, 0, 96 / ratio, 96 / ratio});
            painter.end();
            image.setDevicePixelRatio(1);
            return image;
        };
        QCOMPARE(draw(1.5), draw(1));
        QCOMPARE(draw(2), draw(1));
    }

    void nothingIsClippedAt1280By800() {
        Driver editor;
        forEachPreset(editor, [&] {
            QCOMPARE(editor.window().size(), QSize(1280, 800));
            QVERIFY(editor.canvas().width() > 640);
            const auto& bar = editor.widget<QToolBar>("toolBar");
            QVERIFY(bar.sizeHint().width() <= bar.width());
            for (QDockWidget* dock : editor.window().findChildren<QDockWidget*>()) {
                dock->raise();
                QTRY_VERIFY(isInSight(*dock));
                for (const QScrollArea* area : dock->findChildren<QScrollArea*>())
                    if (area->isVisible()) QTRY_VERIFY(area->widget()->width() <= area->viewport()->width());
            }
        });
    }

    void everyControlHasANameAndEveryTooltipItsKey() {
        Driver editor;
        forEachPreset(editor, [&] {
            for (QWidget* widget : editor.window().findChildren<QWidget*>()) {
                const bool control = widget->inherits("QAbstractButton") || widget->focusPolicy() != Qt::NoFocus;
                if (!control || !widget->isVisible() || widget->focusProxy() != nullptr) continue;
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         qPrintable(widget->metaObject()->className() + (' ' + widget->objectName())));
            }
            QSet<QKeySequence> taken;
            for (const QAction* action : editor.window().commands().actions())
                for (const QKeySequence& key : action->isVisible() ? action->shortcuts() : QList<QKeySequence>()) {
                    QVERIFY2(!key.toString().isEmpty() && !taken.contains(key), qPrintable(action->objectName()));
                    QVERIFY(action->toolTip().contains(action->shortcut().toString(QKeySequence::NativeText)));
                    taken.insert(key);
                }
        });
    }

    void allTextIsTranslatable() {
        struct Brackets : QTranslator {
            bool isEmpty() const override { return false; }
            QString translate(const char* context, const char* text, const char*, int) const override {
                return qstrcmp(context, "mw::Tr") == 0 ? u'«' + QString::fromUtf8(text) + u'»' : QString();
            }
        } brackets;
        QCoreApplication::installTranslator(&brackets);
        Driver editor;
        const auto verify = [](const QString& text) {
            QVERIFY2(text.contains(u'«') || !text.contains(QRegularExpression("[a-z]{2}")), qPrintable(text));
        };
        forEachPreset(editor, [&] {
            for (const QAction* action : editor.window().commands().actions()) verify(action->text());
            for (const QLabel* label : editor.window().findChildren<QLabel*>())
                if (label->isVisible()) verify(label->text());
            for (const QAbstractButton* button : editor.window().findChildren<QAbstractButton*>())
                if (button->isVisible()) verify(button->text());
        });
    }

    void helpOpensTheManual() {
        Driver editor;
        editor.keys("F1");
        auto& page = editor.widget<QTextBrowser>("manualPage");
        QVERIFY(page.toPlainText().startsWith("A first level"));
        auto& contents = editor.widget<QListWidget>("manualContents");
        QStringList listed;
        for (int row = 0; row < contents.count(); ++row) listed << contents.item(row)->data(Qt::UserRole).toString();
        listed.removeAll(QString());
        listed.sort();
        QCOMPARE(listed, QDir(MATCHWRIGHT_SOURCE_DIR "/resources/manual").entryList({"*.md"}));
        contents.setCurrentRow(contents.currentRow() + 1);
        QVERIFY(page.toPlainText().contains("Ctrl+Shift+P"));
        QVERIFY(!page.document()
                     ->resource(QTextDocument::ImageResource, QUrl("images/blast.png"))
                     .value<QImage>()
                     .isNull());
    }

    void eachLinkOfTheManualLeadsToItsHeading() {
        Driver editor;
        editor.keys("F1");
        auto& page = editor.widget<QTextBrowser>("manualPage");
        QSet<QUrl> links;
        QSet<QUrl> places;
        for (const QString& name : QDir(":/manual").entryList({"*.md"})) {
            const QUrl url("qrc:/manual/" + name);
            page.setSource(url);
            places << url;
            for (QTextBlock block = page.document()->begin(); block.isValid(); block = block.next())
                for (const QTextLayout::FormatRange& range : block.textFormats()) {
                    if (!range.format.anchorHref().isEmpty()) links << url.resolved(QUrl(range.format.anchorHref()));
                    for (const QString& anchor : range.format.anchorNames()) places << url.resolved(QUrl('#' + anchor));
                }
        }
        const QUrl hits("qrc:/manual/rules.md#hits");
        QVERIFY(links.contains(hits));
        for (const QUrl& link : std::as_const(links))
            QVERIFY2(link.scheme() == "https" || places.contains(link), qPrintable(link.toString()));
        page.setSource(hits);
        QTRY_COMPARE(page.cursorForPosition({40, 12}).block().text(), QString("Hits"));
    }
};

MW_REGISTER_TEST(WindowTest)

}  // namespace mw

#include "window_test.moc"
