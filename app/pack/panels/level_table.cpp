#include "app/pack/panels/level_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>
#include <QStyledItemDelegate>

#include "app/pack/panels/pack_controls.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

constexpr int kTableRowHeight = 36;
constexpr int kRowPictureSide = kTableRowHeight - 6;
constexpr int kCellPadding = 10;

bool editsNumber(const QModelIndex& index) {
    return index.column() >= LevelsModel::Colors && index.column() <= LevelsModel::Target;
}

/// At the right of `room`. Returns where the rest of that ends.
int drawTag(QPainter& painter, const QRect& room, const QString& text) {
    const QFont font = sizedFont(11, QFont::DemiBold);
    const int width = QFontMetrics(font).horizontalAdvance(text) + 14;
    const QRect tag(room.right() - width, room.center().y() - 8, width, 18);
    painter.setRenderHint(QPainter::Antialiasing);
    drawCard(painter, tag, 9, faded(currentTheme().warning, 0.16));
    drawLabel(painter, tag, text, font, currentTheme().warning, Qt::AlignHCenter);
    return tag.left() - 4;
}

class FlatHeader : public QHeaderView {
public:
    FlatHeader() : QHeaderView(Qt::Horizontal) {
        setSectionsClickable(true);
        setFixedHeight(30);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const Theme& theme = currentTheme();
        painter->fillRect(rect, theme.panel);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme.border);
        const bool sorts = section == sortIndicatorSection();
        const auto alignment =
            Qt::Alignment(model()->headerData(section, orientation(), Qt::TextAlignmentRole).toInt());
        const QRect room = rect.adjusted(kCellPadding, 0, -kCellPadding, 0);
        drawLabel(*painter, room, model()->headerData(section, orientation()).toString(),
                  sizedFont(11.5, QFont::DemiBold), sorts ? theme.text : theme.muted, alignment);
        if (sorts)
            themedIcon(sortIndicatorOrder() == Qt::AscendingOrder ? "chevron-up" : "chevron-down", &Theme::muted)
                .paint(painter, room.adjusted(-4, 9, 4, -9),
                       alignment.testFlag(Qt::AlignRight) ? Qt::AlignLeft : Qt::AlignRight);
    }
};

class LevelCellDelegate : public QStyledItemDelegate {
public:
    LevelCellDelegate(PackDesk& desk, LevelsModel& model) : QStyledItemDelegate(&model), desk_(desk), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PackLevel* entry = model_.levelAt(index.row());
        if (entry == nullptr) return;
        const Theme& theme = currentTheme();
        const PainterScope scope(*painter);
        if (option.state.testFlag(QStyle::State_Selected)) painter->fillRect(option.rect, theme.accentSoft);
        painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, faded(theme.border, 0.5));
        if (option.state.testFlag(QStyle::State_HasFocus))
            drawCard(*painter, option.rect.adjusted(0, 0, -1, -1), 0, Qt::NoBrush, theme.accentText);
        QRect room = option.rect.adjusted(kCellPadding, 0, -kCellPadding, 0);
        if (index.column() == LevelsModel::Name) {
            drawThumbnail(*painter, {room.left(), room.top() + 3, kRowPictureSide, kRowPictureSide}, *entry,
                          desk_.thumbnails);
            room.setLeft(room.left() + kRowPictureSide + kCellPadding);
            if (const PackLevel* twin = desk_.lookAlikes.of(*entry))
                room.setRight(drawTag(*painter, room, Tr::tr("like %1").arg(desk_.pack.indexOf(twin->path) + 1)));
        }
        const QVariant color = index.data(Qt::ForegroundRole);
        drawLabel(*painter, room, index.data().toString(), option.font,
                  color.isNull() ? theme.text : color.value<QColor>(),
                  Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt()));
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        if (!editsNumber(index)) {
            QWidget* editor = QStyledItemDelegate::createEditor(parent, option, index);
            if (auto* text = qobject_cast<QLineEdit*>(editor)) text->setTextMargins(3, 0, 3, 0);
            return editor;
        }
        auto* field = new QSpinBox(parent);
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        field->setAlignment(Qt::AlignRight);
        field->setAutoFillBackground(true);
        if (index.column() == LevelsModel::Colors) field->setRange(1, limits::kLinkKinds);
        if (index.column() == LevelsModel::Moves) field->setRange(0, limits::kMoves);
        if (index.column() == LevelsModel::Target) {
            field->setRange(-1, 100);
            field->setSpecialValueText(Tr::tr("None"));
        }
        return field;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override {
        const int thumbnail = index.column() == LevelsModel::Name ? kRowPictureSide + kCellPadding : 0;
        editor->setGeometry(option.rect.adjusted(thumbnail + kCellPadding / 2, 4, -2, -4));
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (auto* field = qobject_cast<QSpinBox*>(editor); field != nullptr && index.data(Qt::EditRole).isNull())
            field->setValue(field->minimum());
        else
            QStyledItemDelegate::setEditorData(editor, index);
    }

private:
    PackDesk& desk_;
    LevelsModel& model_;
};

}  // namespace

LevelTable::LevelTable(PackDesk& desk) : desk_(desk), model_(new LevelsModel(desk, *this)) {
    setObjectName("levelTable");
    setAccessibleName(Tr::tr("Levels"));
    setHorizontalHeader(new FlatHeader);
    setItemDelegate(new LevelCellDelegate(desk, *model_));
    setEditTriggers(AnyKeyPressed);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(kTableRowHeight);
    constexpr std::array<int, LevelsModel::kFirstMeasure> kWidths{66, 220, 76,  80, 82,  76,  76, 96,
                                                                  76, 96,  132, 76, 108, 100, 100};
    int column = 0;
    for (const int width : kWidths) setColumnWidth(column++, width);
    for (const MeasureColumn& measure : measureColumns()) setColumnWidth(column++, measure.width);
    showMeasures(false);
    connect(&desk, &PackDesk::listed, this, [this] { showMeasures(!isColumnHidden(LevelsModel::kFirstMeasure)); });
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setSortIndicator(LevelsModel::Number, Qt::AscendingOrder);
    setSortingEnabled(true);
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() != LevelsModel::Name && index.flags().testFlag(Qt::ItemIsEditable))
            edit(index);
        else
            openPackLevel(*this, desk_.pack, model_->pathAt(index.row()));
    });
}

void LevelTable::showMeasures(bool shown) {
    const QSet<int> inBoth{LevelsModel::Number,   LevelsModel::Name,       LevelsModel::Moves,
                           LevelsModel::Measured, LevelsModel::TesterWins, LevelsModel::TesterRating};
    for (int column = 0; column < LevelsModel::kColumns; ++column)
        setColumnHidden(column, !inBoth.contains(column) && (column >= LevelsModel::kFirstMeasure) != shown);
    if (desk_.pack.calibration() == nullptr) hideColumn(LevelsModel::Players);
    if (desk_.attempts().empty())
        for (const int column : {LevelsModel::TesterWins, LevelsModel::TesterRating}) hideColumn(column);
}

void LevelTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model_->rowCount({}) > 0) return;
    QPainter painter(viewport());
    drawLabel(painter, viewport()->rect(),
              desk_.pack.levels().empty() ? Tr::tr("No levels yet. Press + above to add the first.")
                                          : Tr::tr("No level matches the filter."),
              font(), currentTheme().muted, Qt::AlignHCenter);
}

void LevelTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QTableView::keyPressEvent(event);
    else if (state() != EditingState && currentIndex().isValid())
        openPackLevel(*this, desk_.pack, model_->pathAt(currentIndex().row()));
}

}  // namespace mw
