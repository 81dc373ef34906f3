#pragma once

#include <QAbstractButton>
#include <QListWidget>

#include "app/pack/model/picture_slots.h"

/// The two ends of dragging a picture file.
namespace mw {

inline constexpr const char* kSpriteMimeType = "application/x-matchwright-sprite";

using SpriteDrop = std::function<void(const QString& file)>;

/// Shows a slot's file, or else in shade what `drawUsual` paints.
class SlotButton : public QAbstractButton {
public:
    SlotButton(const PictureSlot& slot, std::function<void(QPainter&, const QRectF&)> drawUsual, SpriteDrop dropped);

    /// After a change to the slot.
    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    const PictureSlot& slot_;
    std::function<void(QPainter&, const QRectF&)> drawUsual_;
    SpriteDrop dropped_;
    QPoint pressedAt_;
    bool isAimedAt_ = false;
};

/// The files that are in no slot.
class SpriteTray : public QListWidget {
public:
    explicit SpriteTray(SpriteDrop dropped);

    void list(const QStringList& files);
    /// Empty if none is selected.
    QString chosen() const;

protected:
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    SpriteDrop dropped_;
};

}  // namespace mw
