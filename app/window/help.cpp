#include <QDir>
#include <QListWidget>
#include <QMessageBox>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include "app/render/tr.h"
#include "app/widgets/icons.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {
namespace {

constexpr const char* kManualFolder = ":/manual";
constexpr int kPictureWidth = 700;

/// Qt's own Markdown is cramped, and shows pictures at their full size.
void typeset(QTextDocument& page) {
    page.setDocumentMargin(28);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const bool tight = cursor.currentTable() != nullptr || format.nonBreakableLines() ||
                           format.hasProperty(QTextFormat::BlockCodeFence);
        format.setTopMargin(tight ? 0 : format.headingLevel() > 1 ? 22 : 6);
        format.setBottomMargin(tight ? 0 : 6);
        if (!block.text().contains(QChar::ObjectReplacementCharacter)) {
            format.setLineHeight(118, QTextBlockFormat::ProportionalHeight);
        } else {
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            if (QTextImageFormat image = cursor.charFormat().toImageFormat(); image.isValid()) {
                image.setWidth(kPictureWidth);
                cursor.setCharFormat(image);
            }
        }
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(currentTheme().border);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellPadding(5);
            table->setFormat(format);
        }
}

class ManualPage : public QTextBrowser {
protected:
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) return QTextBrowser::loadResource(type, name);
        return QImage(':' + QUrl("qrc:/manual/").resolved(name).path())
            .scaledToWidth(qRound(kPictureWidth * devicePixelRatioF()), Qt::SmoothTransformation);
    }
};

QString titleOfPage(const QString& name) {
    QFile file(QDir(kManualFolder).filePath(name));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine()).remove('#').trimmed() : name;
}

QWidget* manualWindow(QWidget& parent) {
    auto* page = new ManualPage;
    page->setObjectName("manualPage");
    page->setAccessibleName(Tr::tr("Page"));
    page->setFrameShape(QFrame::NoFrame);
    page->setOpenExternalLinks(true);
    auto* contents = new QListWidget;
    contents->setObjectName("manualContents");
    contents->setAccessibleName(Tr::tr("Contents"));
    contents->setFrameShape(QFrame::NoFrame);
    contents->viewport()->setAutoFillBackground(false);
    contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    // A designer's pages come first.
    QStringList names{"first-level.md", "editor.md",      "elements.md",      "library.md",     "battles.md",
                      "links.md",       "difficulty.md",  "advice.md",        "packs.md",       "review.md",
                      "exchange.md",    "playtesting.md", "playable-page.md", "testers.md",     "calibration.md",
                      "rules.md",       "in-a-game.md",   "formats.md",       "command-line.md"};
    names += QDir(kManualFolder).entryList({"*.md"});
    names.removeDuplicates();
    for (const QString& name : names) contents->addItem(titleOfPage(name));
    QObject::connect(contents, &QListWidget::currentRowChanged, page, [page, names](int row) {
        if (row >= 0 && page->source().fileName() != names[row]) page->setSource(QUrl("qrc:/manual/" + names[row]));
    });
    QObject::connect(page, &QTextBrowser::sourceChanged, contents, [=](const QUrl& source) {
        typeset(*page->document());
        contents->setCurrentRow(static_cast<int>(names.indexOf(source.fileName())));
    });
    contents->setCurrentRow(0);

    QWidget* side = columnOf({contents});
    side->setFixedWidth(214);
    side->setContentsMargins(12, 24, 12, 12);
    QWidget* window = rowOf({side, page}, 0);
    window->setParent(&parent, Qt::Window);
    window->setObjectName("manual");
    window->setWindowTitle(Tr::tr("Matchwright Manual"));
    window->resize(1000, 720);
    return window;
}

}  // namespace

void installHelp(MainWindow& window) {
    auto& manual = window.keep<QWidget*>();
    window.commands().add({"help.manual", Tr::tr("&Manual"), "help/manual", "help", "F1"}, [&window, &manual] {
        if (manual == nullptr) manual = manualWindow(window);
        manual->show();
        manual->raise();
    });
    QAction* about =
        window.commands().add({"help.about", Tr::tr("&About Matchwright"), "help/about", "info"}, [&window] {
            QMessageBox::about(
                &window, Tr::tr("About Matchwright"),
                Tr::tr("<h3>Matchwright %1</h3><p>A level editor for match puzzle games.</p><p>Built with Qt %2.</p>")
                    .arg(QCoreApplication::applicationVersion(), qVersion()));
        });
    about->setMenuRole(QAction::AboutRole);
}

}  // namespace mw
