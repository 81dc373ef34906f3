#include "app/panels/elements/picture_chooser.h"

#include <QFileDialog>
#include <QImageReader>
#include <QRegularExpression>

#include "app/io/picture_paths.h"
#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/skin.h"
#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/form_list.h"

namespace mw {
namespace {

constexpr int kPictureSide = 44;

/// Looks like a swatch of the palette.
class PictureDelegate : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {kPictureSide, kPictureSide};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PainterScope scope(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        const Theme& theme = currentTheme();
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        drawCard(*painter, inset(option.rect, 2), 7, chosen ? theme.rim : theme.cell);
        if (chosen) drawCard(*painter, inset(option.rect, 1), 8, Qt::NoBrush, QPen(theme.accentText, 2));
        drawArt(*painter, "elements/" + index.data(Qt::AccessibleTextRole).toString(), inset(option.rect, 5));
    }
};

}  // namespace

PictureChooser::PictureChooser(QString folder, std::function<void(const std::string&)> chosen)
    : folder_(std::move(folder)), chosen_(std::move(chosen)), stock_(new QListWidget) {
    constexpr int kColumns = 6;
    constexpr int kRows = 4;
    stock_->setObjectName("stockPictures");
    stock_->setAccessibleName(Tr::tr("Stock pictures"));
    stock_->setViewMode(QListView::IconMode);
    stock_->setMovement(QListView::Static);
    stock_->setItemDelegate(new PictureDelegate(stock_));
    stock_->viewport()->setAutoFillBackground(false);
    stock_->setFrameShape(QFrame::NoFrame);
    stock_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    const QRegularExpression notChosen("-\\d$|^placeholder$");
    for (const QString& name : stockPictures("elements")) {
        if (name.contains(notChosen)) continue;
        auto* item = new QListWidgetItem(stock_);
        item->setData(Qt::AccessibleTextRole, name);
        item->setToolTip(capitalized(name.toStdString()));
    }
    stock_->setFixedSize(kColumns * kPictureSide + style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 16,
                         kRows * kPictureSide + 2);
    connect(stock_, &QListWidget::itemSelectionChanged, this, [this] {
        for (const QListWidgetItem* item : stock_->selectedItems())
            chosen_(item->data(Qt::AccessibleTextRole).toString().toStdString());
    });
    QToolButton* file = textButton("pictureFile", "open", Tr::tr("From a file…"), [this] { askForFile(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(stock_);
    layout->addWidget(rowOf({file, nullptr}));
}

void PictureChooser::mark(const std::string& picture) {
    const QSignalBlocker quiet(stock_);
    stock_->setCurrentItem(nullptr);
    for (int row = 0; row < stock_->count(); ++row)
        if (stock_->item(row)->data(Qt::AccessibleTextRole).toString().toStdString() == picture)
            stock_->setCurrentRow(row);
}

void PictureChooser::askForFile() {
    QStringList patterns{"*.svg"};
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(format);
    patterns.removeDuplicates();
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Choose a Picture"), folder_,
                                                      Tr::tr("Pictures (%1)").arg(patterns.join(' ')));
    if (path.isEmpty()) return;
    // A level that has no folder yet gets its pictures when it is saved.
    const Result<std::string> picture = folder_.isEmpty() ? path.toStdString() : pictureInFolder(path, folder_);
    if (!picture) return showError(this, Tr::tr("The picture cannot be copied beside the level."), picture.error());
    forgetArt();  // The file may be one that was missing, or has been drawn anew.
    mark(*picture);
    chosen_(*picture);
}

}  // namespace mw
