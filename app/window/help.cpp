#include <QDir>
#include <QListWidget>
#include <QMessageBox>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/widgets/icons.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {
namespace {

constexpr const char* kManualFolder = ":/manual";
constexpr int kPictureWidth = 700;

/// Lets `#a-games-folder` lead to the heading "A game's folder", as it does on the web.
void anchorHeading(const QTextBlock& heading) {
    static const QRegularExpression signs(R"([^\w -])");
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({heading.text().toLower().remove(signs).replace(' ', '-')});
    QTextCursor cursor(heading);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(anchor);
}

/// Qt's own Markdown is cramped, shows pictures at their full size, and has no anchors.
void typeset(QTextDocument& page) {
    // One edit, so that the page is laid out once.
    QTextCursor whole(&page);
    whole.beginEditBlock();
    page.setDocumentMargin(28);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0) anchorHeading(block);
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
    whole.endEditBlock();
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

/// Empty for a chapter's title.
QString pageOfItem(const QListWidgetItem& item) {
    return item.data(Qt::UserRole).toString();
}

/// By what a designer wants to do, as in the README.
void listChapters(QListWidget& contents) {
    const std::vector<std::pair<QString, QStringList>> chapters{
        {Tr::tr("Make a level"), {"first-level", "editor", "library", "elements", "battles", "links", "problems"}},
        {Tr::tr("Balance it"), {"difficulty", "advice", "playtesting"}},
        {Tr::tr("Keep a game's levels"), {"packs", "profiles", "review"}},
        {Tr::tr("Test with people"), {"playable-page", "testers", "calibration"}},
        {Tr::tr("Ship"), {"exchange", "in-a-game"}},
        {Tr::tr("Look up"), {"rules", "formats", "command-line", "performance", "architecture"}}};
    const int line = contents.fontMetrics().height();
    QFont capitals = sizedFont(10.5, QFont::DemiBold);
    capitals.setCapitalization(QFont::AllUppercase);
    for (const auto& [title, pages] : chapters) {
        auto* heading = new QListWidgetItem(title, &contents);
        heading->setFlags(Qt::NoItemFlags);
        heading->setFont(capitals);
        heading->setSizeHint({0, line + 12});
        heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
        heading->setForeground(currentTheme().muted);
        for (const QString& page : pages) {
            auto* item = new QListWidgetItem(titleOfPage(page + ".md"), &contents);
            item->setSizeHint({0, line + 6});
            item->setData(Qt::UserRole, QString(page + ".md"));
        }
    }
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

    listChapters(*contents);
    QObject::connect(contents, &QListWidget::currentItemChanged, page, [page](const QListWidgetItem* item) {
        if (item != nullptr) page->setSource(QUrl("qrc:/manual/" + pageOfItem(*item)));
    });
    QObject::connect(page, &QTextBrowser::sourceChanged, contents, [=](const QUrl& source) {
        typeset(*page->document());
        if (source.hasFragment()) page->scrollToAnchor(source.fragment());
        const QSignalBlocker quiet(contents);
        for (int row = 0; row < contents->count(); ++row)
            if (pageOfItem(*contents->item(row)) == source.fileName()) contents->setCurrentRow(row);
    });
    page->setSource(QUrl("qrc:/manual/first-level.md"));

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
