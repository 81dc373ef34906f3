#include "app/pack/panels/sprites/sprite_widgets.h"

#include <QApplication>
#include <QDir>
#include <QDrag>
#include <QDropEvent>
#include <QMimeData>
#include <QScrollBar>

#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

constexpr int kSlotSide = 46;

void dragSprite(QWidget* from, const QString& file) {
    auto* drag = new QDrag(from);
    auto* sprite = new QMimeData;
    sprite->setData(kSpriteMimeType, file.toUtf8());
    drag->setMimeData(sprite);
    drag->setPixmap(QPixmap::fromImage(artImage(file, kSlotSide)));
    drag->setHotSpot({kSlotSide / 2, kSlotSide / 2});
    drag->exec(Qt::CopyAction);
}

bool acceptsSprite(QDropEvent& event) {
    event.setAccepted(event.mimeData()->hasFormat(kSpriteMimeType));
    return event.isAccepted();
}

QString spriteIn(const QDropEvent& event) {
    return QString::fromUtf8(event.mimeData()->data(kSpriteMimeType));
}

}  // namespace

SlotButton::SlotButton(const PictureSlot& slot, std::function<void(QPainter&, const QRectF&)> drawUsual,
                       SpriteDrop dropped)
    : slot_(slot), drawUsual_(std::move(drawUsual)), dropped_(std::move(dropped)) {
    setObjectName(QStringLiteral("slot.%1.%2").arg(nameOf(slot.type).data(), slot.target.c_str()));
    setAccessibleName(slot.title);
    setFixedSize(kSlotSide, kSlotSide);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setAcceptDrops(true);
}

void SlotButton::refresh() {
    setAccessibleDescription(QFileInfo(slot_.file).fileName());
    setToolTip(plainToolTip(slot_.file.isEmpty() ? slot_.title : slot_.title + ": " + accessibleDescription()));
    update();
}

void SlotButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const Theme& theme = currentTheme();
    const bool isFilled = !slot_.file.isEmpty();
    const bool isLit = isAimedAt_ || underMouse() || hasFocus();
    drawCard(painter, inset(rect(), 1), 7, isFilled ? theme.cell : theme.field,
             isLit ? QPen(theme.accentText, 2) : QPen(isFilled ? theme.rim : theme.border, 1));
    painter.setOpacity(isFilled ? 1 : 0.3);
    if (isFilled)
        drawArt(painter, slot_.file, inset(rect(), 4));
    else
        drawUsual_(painter, inset(rect(), 9));
}

void SlotButton::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->pos();
    QAbstractButton::mousePressEvent(event);
}

void SlotButton::mouseMoveEvent(QMouseEvent* event) {
    if (slot_.file.isEmpty() || !event->buttons().testFlag(Qt::LeftButton) ||
        (event->pos() - pressedAt_).manhattanLength() < QApplication::startDragDistance()) {
        QAbstractButton::mouseMoveEvent(event);
        return;
    }
    setDown(false);
    dragSprite(this, slot_.file);
}

void SlotButton::dragEnterEvent(QDragEnterEvent* event) {
    isAimedAt_ = acceptsSprite(*event);
    update();
}

void SlotButton::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    isAimedAt_ = false;
    update();
}

void SlotButton::dropEvent(QDropEvent* event) {
    isAimedAt_ = false;
    if (acceptsSprite(*event)) dropped_(spriteIn(*event));
}

SpriteTray::SpriteTray(SpriteDrop dropped) : dropped_(std::move(dropped)) {
    setObjectName("spriteTray");
    setAccessibleName(Tr::tr("Pictures that are not placed"));
    setIconSize({34, 34});
    setUniformItemSizes(true);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(DragDrop);
}

void SpriteTray::list(const QStringList& files) {
    const int scrolled = verticalScrollBar()->value();
    clear();
    for (const QString& file : files) {
        auto* entry = new QListWidgetItem(artIcon(file), QFileInfo(file).fileName(), this);
        entry->setData(Qt::UserRole, file);
        entry->setToolTip(plainToolTip(QDir::toNativeSeparators(file)));
    }
    verticalScrollBar()->setValue(scrolled);
}

QString SpriteTray::chosen() const {
    return selectedItems().isEmpty() ? QString() : selectedItems().first()->data(Qt::UserRole).toString();
}

void SpriteTray::startDrag(Qt::DropActions /*actions*/) {
    if (!chosen().isEmpty()) dragSprite(this, chosen());
}

void SpriteTray::dragEnterEvent(QDragEnterEvent* event) {
    acceptsSprite(*event);
}

void SpriteTray::dragMoveEvent(QDragMoveEvent* event) {
    acceptsSprite(*event);
}

void SpriteTray::dropEvent(QDropEvent* event) {
    if (acceptsSprite(*event)) dropped_(spriteIn(*event));
}

}  // namespace mw
