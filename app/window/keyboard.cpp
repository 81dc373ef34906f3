#include <QAbstractSpinBox>
#include <QApplication>
#include <QShortcut>

#include "app/widgets/keys.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {
namespace {

/// Hands the keys back to the board once a value is entered, or the next colour key would overwrite it.
class FocusReturn : public QObject {
public:
    explicit FocusReturn(MainWindow& window) : window_(window) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto isEnter = [](int key) { return key == Qt::Key_Return || key == Qt::Key_Enter; };
        // A spin box itself gets only the clicks on its arrows.
        const bool ends = event->type() == QEvent::MouseButtonRelease
                              ? qobject_cast<QAbstractSpinBox*>(watched) != nullptr
                              : event->type() == QEvent::KeyPress && isEnter(static_cast<QKeyEvent*>(event)->key());
        if (ends && watched == QApplication::focusWidget() && isPanelField(*QApplication::focusWidget()))
            // Later, so that the field takes its value first.
            QMetaObject::invokeMethod(
                this, [this] { focusBoard(); }, Qt::QueuedConnection);
        return false;
    }

private:
    bool isPanelField(const QWidget& field) const {
        if (qobject_cast<const QLineEdit*>(&field) != nullptr) return window_.inspector().isAncestorOf(&field);
        if (qobject_cast<const QAbstractSpinBox*>(&field) == nullptr) return false;
        const QList<QDockWidget*> docks = window_.findChildren<QDockWidget*>();
        return std::any_of(docks.begin(), docks.end(), [&](const QWidget* dock) { return dock->isAncestorOf(&field); });
    }

    void focusBoard() {
        if (!window_.canvas().isVisible() || QApplication::activeModalWidget() != nullptr) return;
        window_.activateWindow();  // The panel may float.
        window_.canvas().setFocus();
    }

    MainWindow& window_;
};

/// Gives a key that no shortcut has taken a second try, by its place on the keyboard.
class KeysByPlace : public QObject {
public:
    explicit KeysByPlace(MainWindow& window) : window_(window) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || !watched->isWidgetType()) return false;
        auto& widget = static_cast<QWidget&>(*watched);
        const auto& pressed = static_cast<QKeyEvent&>(*event);
        const std::optional<QKeyCombination> key = keyByPlace(pressed);
        const QWidget* focus = QApplication::focusWidget();
        if (!key || (focus != nullptr && focus != &widget)) return false;
        const bool isTyping =
            widget.testAttribute(Qt::WA_InputMethodEnabled) && !pressed.modifiers().testFlag(Qt::ControlModifier);
        return !isTyping && (offerTo(widget, *key) || (reachesCommands(widget) && trigger(*key)));
    }

private:
    /// As with any shortcut, the widget with the focus may claim it first.
    static bool offerTo(QWidget& widget, QKeyCombination key) {
        QKeyEvent claim(QEvent::ShortcutOverride, key.key(), key.keyboardModifiers());
        claim.ignore();
        QApplication::sendEvent(&widget, &claim);
        if (!claim.isAccepted()) return false;
        QKeyEvent press(QEvent::KeyPress, key.key(), key.keyboardModifiers());
        QApplication::sendEvent(&widget, &press);
        return true;
    }

    bool reachesCommands(const QWidget& widget) const {
        return widget.window() == &window_ || window_.findChildren<QDockWidget*>().contains(widget.window());
    }

    bool trigger(const QKeySequence& keys) const {
        for (QAction* action : window_.actions()) {
            if (!action->isEnabled() || !action->shortcuts().contains(keys)) continue;
            action->trigger();
            return true;
        }
        for (QShortcut* shortcut : window_.findChildren<QShortcut*>()) {
            const auto* owner = qobject_cast<QWidget*>(shortcut->parent());
            if (!shortcut->isEnabled() || !shortcut->keys().contains(keys) || owner == nullptr || !owner->isVisible())
                continue;
            emit shortcut->activated();
            return true;
        }
        return false;
    }

    MainWindow& window_;
};

}  // namespace

void installKeyboard(MainWindow& window) {
    window.keep<FocusReturn>(window);
    window.keep<KeysByPlace>(window);
}

}  // namespace mw
