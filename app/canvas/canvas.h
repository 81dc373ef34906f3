#pragma once

#include <QWidget>

#include "app/canvas/scene_painter.h"
#include "app/tools/paint_tools.h"

namespace mw {

/// The board: paints the current document, and hands the mouse and the cell cursor to a tool.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Workspace& workspace);

    /// It gets the pointer when `id` is the brush's tool, and wherever it claims the pointer.
    void addTool(const QString& id, std::unique_ptr<Tool> tool);
    void addOverlay(Depth depth, Overlay overlay) { painter_.addOverlay(depth, std::move(overlay)); }

    /// These need a current document.
    Scene scene() const;
    QString hint() const;
    void zoomBy(qreal factor, std::optional<QPointF> about = {});
    /// Drops a gesture or a half-made move, and says whether there was one.
    bool cancel();

signals:
    /// The pointer is on another cell, or with another tool.
    void pointerMoved();
    /// A right click while a select tool is chosen.
    void menuRequested(QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Tool& activeTool() const;
    void point(std::optional<QPointF> pointer, Qt::KeyboardModifiers modifiers);
    void press(Tool& tool);
    void release();
    void moveCursor(Direction direction, bool painting);
    void panBy(QPointF distance);

    Workspace& workspace_;
    ScenePainter painter_;
    std::vector<std::pair<QString, std::unique_ptr<Tool>>> tools_;
    PickerTool rightButtonPicker_;
    Tool* pressed_ = nullptr;
    Qt::MouseButton button_ = Qt::NoButton;
    std::optional<QPointF> pointer_;
    Qt::KeyboardModifiers modifiers_;
    std::optional<QPointF> panningFrom_;
    bool previewing_ = false;
    bool spaceHeld_ = false;
    bool keyboardCursor_ = false;
};

}  // namespace mw
