#include "app/canvas/canvas.h"

#include <QKeyEvent>
#include <QToolTip>
#include <cmath>

#include "app/canvas/cell_stack.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/tools/select_tool.h"

namespace mw {
namespace {

constexpr qreal kLargestFittedCell = 88;
constexpr qreal kSmallestZoom = 0.25;
constexpr qreal kLargestZoom = 8;

std::optional<Direction> arrowDirection(int key) {
    switch (key) {
    case Qt::Key_Up: return Direction::Up;
    case Qt::Key_Down: return Direction::Down;
    case Qt::Key_Left: return Direction::Left;
    case Qt::Key_Right: return Direction::Right;
    default: return std::nullopt;
    }
}

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

}  // namespace

Canvas::Canvas(Workspace& workspace) : workspace_(workspace) {
    setObjectName("canvas");
    setAccessibleName(Tr::tr("Board"));
    setAccessibleDescription(Tr::tr("Arrow keys move the cell cursor, and Enter uses the tool."));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(320, 240);
    workspace.watch(this, Aspect::All, [this](Document& document) {
        // A key may start or end the preview while the button is down.
        if (previewing_ != (document.play() != nullptr)) pressed_ = nullptr;
        previewing_ = document.play() != nullptr;
        update();
    });
    connect(&workspace, &Workspace::aboutToSwitch, this, [this] {
        pressed_ = nullptr;
        panningFrom_.reset();
        for (const auto& entry : tools_) entry.second->cancel();
    });
}

void Canvas::addTool(const QString& id, std::unique_ptr<Tool> tool) {
    tools_.emplace(tools_.begin(), id, std::move(tool));
}

Scene Canvas::scene() const {
    Document& document = *workspace_.current();
    const DocumentView& view = document.view();
    // A boss that is dragged to the far line needs room, but the board must not move under the pointer.
    const Level& before = document.levelBeforeGesture();
    const Board& board = document.level().board;
    const bool keepsSize = before.board.width() == board.width() && before.board.height() == board.height();
    const SceneLayout layout =
        SceneLayout::fitted(keepsSize ? before : document.level(), rect().adjusted(24, 18, -24, -8),
                            devicePixelRatioF(), kLargestFittedCell, view.zoom, view.pan);
    return {workspace_, document, layout, keyboardCursor_ ? layout.center(view.cursor) : pointer_, modifiers_};
}

Tool& Canvas::activeTool() const {
    if (pressed_ != nullptr) return *pressed_;
    const Scene now = scene();
    for (const auto& entry : tools_)
        if (entry.second->claims(now)) return *entry.second;
    for (const auto& entry : tools_)
        if (entry.first == now.brush().tool) return *entry.second;
    return *tools_.back().second;
}

QString Canvas::hint() const {
    return activeTool().hint(scene());
}

bool Canvas::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || workspace_.current() == nullptr) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Scene now = scene();
    const Cell cell = now.layout.cellAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       pressed_ == nullptr ? stackToolTip(now, cell, devicePixelRatioF()) : QString(), this,
                       now.layout.cellRect(cell).toRect());
    return true;
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    if (workspace_.current() == nullptr) return;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setClipRect(rect());
    const Scene now = scene();
    painter_.paint(painter, now, size(), [&] {
        if (!spaceHeld_ && !panningFrom_) activeTool().paint(painter, now, pressed_ != nullptr);
    });
    if (keyboardCursor_)
        drawCard(painter, inset(now.layout.cellRect(now.cell()), -3), now.layout.cell * 0.16, Qt::NoBrush,
                 QPen(QColor(0xffd93b), 2.5));
}

void Canvas::point(std::optional<QPointF> pointer, Qt::KeyboardModifiers modifiers) {
    pointer_ = pointer;
    modifiers_ = modifiers;
    if (workspace_.current() == nullptr) return;
    setCursor(panningFrom_ ? Qt::ClosedHandCursor : spaceHeld_ ? Qt::OpenHandCursor : activeTool().cursor(scene()));
    update();
    emit pointerMoved();
}

void Canvas::press(Tool& tool) {
    if (const Scene now = scene(); now.onBoard() && now.play() == nullptr)
        now.document.changeView([&](DocumentView& view) {
            view.cursor = now.cell();
            view.fighter.reset();
        });
    pressed_ = &tool;
    tool.press(scene());
    update();
}

void Canvas::release() {
    if (pressed_ == nullptr) return;
    std::exchange(pressed_, nullptr)->release(scene());
    workspace_.current()->endGesture();
    update();
}

bool Canvas::cancel() {
    update();
    workspace_.current()->cancelGesture();
    const bool halfDone = activeTool().cancel();
    return std::exchange(pressed_, nullptr) != nullptr || halfDone;
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (pressed_ != nullptr) {
        cancel();  // As in Tiled, the other button drops a stroke.
        return;
    }
    keyboardCursor_ = false;
    button_ = event->button();
    if (button_ == Qt::MiddleButton || spaceHeld_) panningFrom_ = event->position();
    point(event->position(), event->modifiers());
    if (panningFrom_) return;
    if (button_ == Qt::LeftButton) press(activeTool());
    if (button_ != Qt::RightButton || scene().play() != nullptr) return;
    if (const Scene now = scene(); now.onBoard() && dynamic_cast<SelectTool*>(&activeTool()) == nullptr) {
        press(rightButtonPicker_);
    } else {
        now.document.changeView([&](DocumentView& view) {
            view.cursor = now.cell();
            view.fighter = now.fighterUnderPointer();
        });
        emit menuRequested(event->globalPosition().toPoint());
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (keyboardCursor_ && pressed_ != nullptr) return;
    keyboardCursor_ = false;
    if (panningFrom_) panBy(event->position() - *std::exchange(panningFrom_, event->position()));
    point(event->position(), event->modifiers());
    if (pressed_ != nullptr) pressed_->drag(scene());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != button_) return;
    panningFrom_.reset();
    mouseMoveEvent(event);
    release();
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    if (pressed_ == nullptr) point(std::nullopt, {});
}

void Canvas::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
    else if (scene().document.view().zoom > 1)
        panBy(event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta());
}

void Canvas::zoomBy(qreal factor, std::optional<QPointF> about) {
    const QPointF fixed = about.value_or(QRectF(rect()).center());
    const QPointF inCells = scene().layout.toCells(fixed);
    workspace_.current()->changeView(
        [&](DocumentView& view) { view.zoom = std::clamp(view.zoom * factor, kSmallestZoom, kLargestZoom); });
    const SceneLayout layout = scene().layout;
    panBy(fixed - (layout.origin + inCells * layout.cell));
}

void Canvas::panBy(QPointF distance) {
    // The board cannot be pushed out of sight.
    const QSizeF limit = (scene().layout.boardRect().size() + QSizeF(size())) / 2 - QSizeF(64, 64);
    workspace_.current()->changeView([&](DocumentView& view) {
        view.pan = {std::clamp(view.pan.x() + distance.x(), -limit.width(), limit.width()),
                    std::clamp(view.pan.y() + distance.y(), -limit.height(), limit.height())};
    });
}

void Canvas::moveCursor(Direction direction, bool painting) {
    keyboardCursor_ = true;
    if (painting && pressed_ == nullptr) {
        modifiers_ = {};
        press(activeTool());
    }
    workspace_.current()->changeView([&](DocumentView& view) { view.cursor = neighbor(view.cursor, direction); });
    if (const QPointF at = scene().point(); !rect().adjusted(20, 20, -20, -20).contains(at.toPoint()))
        panBy(QRectF(rect()).center() - at);
    point(pointer_, {});
    if (pressed_ != nullptr) pressed_->drag(scene());
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Direction> direction = arrowDirection(event->key())) {
        moveCursor(*direction, event->modifiers().testFlag(Qt::ShiftModifier));
        return;
    }
    if (event->isAutoRepeat()) return;
    spaceHeld_ = spaceHeld_ || event->key() == Qt::Key_Space;
    keyboardCursor_ = keyboardCursor_ || (isEnter(*event) && pressed_ == nullptr);
    point(pointer_, event->modifiers());
    if (isEnter(*event) && pressed_ == nullptr) press(activeTool());
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat()) return;
    if (event->key() == Qt::Key_Space) spaceHeld_ = false;
    if (keyboardCursor_ && (isEnter(*event) || event->key() == Qt::Key_Shift)) release();
    point(pointer_, event->modifiers());
}

void Canvas::focusOutEvent(QFocusEvent* /*event*/) {
    release();
    spaceHeld_ = keyboardCursor_ = false;
    panningFrom_.reset();
    update();
}

}  // namespace mw
