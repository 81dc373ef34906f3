#pragma once

#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <deque>

#include "app/window/main_window.h"
#include "app/window/run_editor.h"
#include "tests/app/registry.h"

namespace mw {

/// Keeps settings and recovery files in a temporary folder, which child processes share. Make it before the
/// application, which then needs no display.
class TestHome {
public:
    TestHome();

private:
    std::optional<QTemporaryDir> folder_;
};

/// A shown, active editor window, and the mouse and keyboard of its user. A dialog that nobody expects fails the test.
class Driver {
public:
    enum class Start : std::uint8_t { Fresh, WithLastSettings };

    explicit Driver(Start start = Start::Fresh);
    /// With a level open: see `open`.
    Driver(Mode mode, const QStringList& rows);
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    ~Driver();

    MainWindow& window() { return window_; }
    Workspace& workspace() { return window_.workspace(); }
    Canvas& canvas() { return window_.canvas(); }
    Document& document() { return *workspace().current(); }
    const Level& level() { return document().level(); }

    /// A path in a folder that lasts as long as the driver.
    QString path(const QString& name) const { return folder_.filePath(name); }
    /// Opens an untitled level with these rows of pieces, as a level file writes them.
    Document& open(Mode mode, const QStringList& rows);
    /// Writes a file of that name, opens it, and returns its path.
    QString openFile(const QString& name, const QByteArray& bytes);
    QStringList rows(Layer layer = Layer::Pieces);

    QPoint at(Cell cell);
    void hover(QPoint point);
    void hover(Cell cell) { hover(at(cell)); }
    void press(QPoint point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void release();
    /// From the first point straight to the second, with no event between them.
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void drag(Cell from, Cell to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton) {
        drag(at(from), at(to), modifiers, button);
    }
    void click(Cell cell, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton) {
        drag(cell, cell, modifiers, button);
    }
    /// Such as "Ctrl+Z", or several with spaces between them, to whatever has the focus.
    void keys(const QString& sequence);
    /// Triggers a command, which must be enabled.
    void run(const QString& id);

    /// The visible widget with this object name, in the open dialog if there is one. A missing one ends the program.
    template <class Widget = QWidget>
    Widget& widget(const QString& id) {
        return dynamic_cast<Widget&>(require(id));
    }
    bool shows(const QString& id) { return find(id) != nullptr; }
    /// Clicks a button, such as "swatch.crate".
    void push(const QString& id);
    /// Replaces the text of a field, and leaves the field.
    void type(const QString& id, const QString& text);
    void choose(const QString& id, const QString& text);

    /// Says what to do in the next dialog. The dialog must be closed by then.
    void expect(std::function<void(QWidget&)> answer) { answers_.push_back(std::move(answer)); }
    /// The next dialog is answered with the button of this text.
    void expectButton(const QString& text, const std::function<void()>& before = {});
    void expectFile(const QString& path);
    /// All that the last dialog's labels said.
    const QString& dialogText() const { return dialogText_; }
    /// The last passing message.
    const QString& notice() const { return notice_; }

    QImage picture() { return canvas().grab().toImage(); }
    QImage picture(Cell cell);

private:
    QWidget* find(const QString& id);
    QWidget& require(const QString& id);
    void sendMouse(QEvent::Type type, Qt::MouseButton button);
    void answerDialog();
    void activate();

    QTemporaryDir folder_;
    bool prepared_;  ///< The settings are ready before the window reads them.
    MainWindow window_;
    std::deque<std::function<void(QWidget&)>> answers_;
    QTimer dialogWatch_;
    QString dialogText_;
    QString notice_;
    QPoint pointer_;
    Qt::MouseButton held_ = Qt::NoButton;
    Qt::KeyboardModifiers modifiers_;
};

QByteArray levelFile(Mode mode, const QStringList& rows);
QByteArray bytesOf(const QString& path);
/// Replaces any file, as another program would.
bool putFile(const QString& path, const QByteArray& bytes);

/// The test program's other job, as an editor to be killed: it edits the level at `path` and an untitled one, says
/// "painted", and runs on.
constexpr const char* kPaintUntilKilled = "--paint-until-killed";
int paintUntilKilled(const QString& path);

}  // namespace mw
