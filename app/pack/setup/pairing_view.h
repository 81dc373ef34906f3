#pragma once

#include <QAbstractItemView>
#include <QDropEvent>
#include <functional>

namespace mw {

/// A view whose items can be dragged onto those of one other view. Nothing moves: a drop only pairs two items.
template <class View>
class PairingView : public View {
public:
    PairingView() {
        this->setDragDropMode(QAbstractItemView::DragDrop);
        this->setDropIndicatorShown(false);
    }

    /// `dropped` is called once the item under the pointer is the current one.
    void pairWith(QAbstractItemView& other, std::function<void()> dropped) {
        other_ = &other;
        dropped_ = std::move(dropped);
    }

protected:
    void startDrag(Qt::DropActions /*actions*/) override { View::startDrag(Qt::CopyAction); }
    void dragEnterEvent(QDragEnterEvent* event) override { event->setAccepted(event->source() == other_); }
    void dragMoveEvent(QDragMoveEvent* event) override {
        View::dragMoveEvent(event);  // It scrolls near the edges.
        const QModelIndex index = this->indexAt(event->position().toPoint());
        event->setAccepted(index.flags().testFlag(Qt::ItemIsSelectable));
        if (event->isAccepted()) this->selectionModel()->setCurrentIndex(index, kWholeRow);
    }
    void dropEvent(QDropEvent* event) override {
        this->stopAutoScroll();
        const QModelIndex index = this->indexAt(event->position().toPoint());
        if (!index.flags().testFlag(Qt::ItemIsSelectable)) return;
        this->selectionModel()->setCurrentIndex(index, kWholeRow);
        event->accept();
        dropped_();
    }

private:
    static constexpr auto kWholeRow = QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows;

    QAbstractItemView* other_ = nullptr;
    std::function<void()> dropped_;
};

}  // namespace mw
