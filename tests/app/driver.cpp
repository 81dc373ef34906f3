#include "tests/app/driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

#include "app/io/files.h"
#include "app/widgets/appearance.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

constexpr const char* kHomeVariable = "MATCHWRIGHT_TEST_HOME";

bool prepareSettings(Driver::Start start) {
    if (start == Driver::Start::WithLastSettings) return true;
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery").removeRecursively();
    if (&currentTheme() != &darkTheme()) applyTheme(darkTheme());
    return true;
}

QWidget* openDialog() {
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* dialog = popup != nullptr ? popup : QApplication::activeModalWidget();
    // Progress comes and goes by itself, and shows only on a slow machine.
    return dialog != nullptr && dialog->inherits("QProgressDialog") ? nullptr : dialog;
}

}  // namespace

TestHome::TestHome() {
    if (!qEnvironmentVariableIsSet(kHomeVariable)) qputenv(kHomeVariable, folder_.emplace().path().toLocal8Bit());
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, qgetenv(kHomeVariable));
#if defined(Q_OS_MACOS) || defined(Q_OS_WIN)
    QStandardPaths::setTestModeEnabled(true);
#endif
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, qEnvironmentVariable(kHomeVariable));
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    // The offscreen platform says this of every window.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith("This plugin does not support")) usual(type, context, text);
        });
}

Driver::Driver(Start start) : prepared_(prepareSettings(start)) {
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] { answerDialog(); });
    dialogWatch_.start(5);
    QObject::connect(&workspace(), &Workspace::notice, &dialogWatch_, [this](const QString& text) { notice_ = text; });
    window_.setWindowState(Qt::WindowNoState);
    window_.resize(1280, 800);
    window_.show();
    activate();
}

Driver::Driver(Mode mode, const QStringList& rows) : Driver() {
    open(mode, rows);
}

Driver::~Driver() {
    if (!answers_.empty() && !QTest::currentTestFailed())
        QTest::qFail("An expected dialog never came.", __FILE__, __LINE__);
}

void Driver::activate() {
    QCoreApplication::processEvents();
    if (openDialog() != nullptr || window_.isActiveWindow()) return;
    // It asks again and again, since a background job's dialog may come and go during the wait.
    const auto isActive = [this] {
        if (window_.isActiveWindow()) return true;
        window_.activateWindow();
        return false;
    };
    if (!QTest::qWaitFor(isActive)) qFatal("The window does not become active.");
}

Document& Driver::open(Mode mode, const QStringList& rows) {
    const Result<LoadedLevel> loaded = readLevel(levelFile(mode, rows).toStdString());
    if (!loaded) qFatal("%s", loaded.error().message.c_str());
    Document& opened = workspace().add(loaded->level);
    activate();
    return opened;
}

QString Driver::openFile(const QString& name, const QByteArray& bytes) {
    if (!putFile(path(name), bytes)) qFatal("%s cannot be written.", qPrintable(name));
    window_.openPaths({path(name)});
    activate();
    return path(name);
}

QStringList Driver::rows(Layer layer) {
    QStringList lines;
    for (int row = 0; row < level().board.height(); ++row)
        lines << QString::fromStdString(rowText(level().board.layer(layer), row, level()));
    return lines;
}

QPoint Driver::at(Cell cell) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return canvas().scene().layout.center(cell).toPoint();
}

void Driver::sendMouse(QEvent::Type type, Qt::MouseButton button) {
    QMouseEvent event(type, pointer_, canvas().mapToGlobal(pointer_), button, held_, modifiers_);
    QApplication::sendEvent(&canvas(), &event);
}

void Driver::hover(QPoint point) {
    pointer_ = point;
    sendMouse(QEvent::MouseMove, Qt::NoButton);
}

void Driver::press(QPoint point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    canvas().setFocus();
    modifiers_ = modifiers;
    hover(point);
    held_ = button;
    sendMouse(QEvent::MouseButtonPress, button);
}

void Driver::release() {
    sendMouse(QEvent::MouseButtonRelease, std::exchange(held_, Qt::NoButton));
    modifiers_ = {};
}

void Driver::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    press(from, modifiers, button);
    hover(to);
    release();
}

void Driver::keys(const QString& sequence) {
    for (const QString& key : sequence.split(' ')) {
        activate();
        QWidget* focus = QApplication::focusWidget();
        QTest::keySequence(focus != nullptr ? focus : &window_, QKeySequence(key));
    }
    activate();
}

void Driver::run(const QString& id) {
    QAction* action = window_.commands().action(id);
    QVERIFY2(action != nullptr && action->isEnabled(), qPrintable(id + " is missing or disabled"));
    action->trigger();
    activate();
}

QWidget* Driver::find(const QString& id) {
    QCoreApplication::sendPostedEvents();
    QWidget* scope = openDialog() != nullptr ? openDialog() : &window_;
    for (QWidget* found : scope->findChildren<QWidget*>(id))
        if (found->isVisible()) return found;
    return nullptr;
}

QWidget& Driver::require(const QString& id) {
    QWidget* found = find(id);
    if (found == nullptr) qFatal("No widget named %s is visible.", qPrintable(id));
    return *found;
}

void Driver::push(const QString& id) {
    QWidget& button = require(id);
    // A check box takes clicks only on its box and its text.
    QTest::mouseClick(&button, Qt::LeftButton, {}, {std::min(10, button.width() / 2), button.height() / 2});
    activate();
}

void Driver::type(const QString& id, const QString& text) {
    activate();
    QWidget& field = require(id);
    field.setFocus();
    QTest::keySequence(&field, QKeySequence::SelectAll);
    QTest::keyClicks(&field, text);
    field.clearFocus();
    if (openDialog() == nullptr) canvas().setFocus();
}

void Driver::choose(const QString& id, const QString& text) {
    auto& field = widget<QComboBox>(id);
    const int index = field.findText(text);
    QVERIFY2(index >= 0, qPrintable(id + " does not offer " + text));
    field.setCurrentIndex(index);
    emit field.activated(index);
}

void Driver::expectButton(const QString& text, const std::function<void()>& before) {
    expect([text, before](QWidget& dialog) {
        if (before) before();
        for (QPushButton* button : dialog.findChildren<QPushButton*>())
            if (button->text().remove('&') == text) return button->click();
    });
}

void Driver::expectFile(const QString& path) {
    expect([path](QWidget& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        auto& files = dynamic_cast<QFileDialog&>(dialog);
        files.setOption(QFileDialog::DontConfirmOverwrite);
        static_cast<QDialog&>(files).accept();
    });
}

void Driver::answerDialog() {
    const QPointer<QWidget> dialog = openDialog();
    if (dialog == nullptr) return;
    dialogText_.clear();
    for (const QLabel* label : dialog->findChildren<QLabel*>()) dialogText_ += label->text() + '\n';
    if (!answers_.empty()) {
        const auto answer = std::move(answers_.front());
        answers_.pop_front();
        answer(*dialog);
    }
    if (dialog == nullptr || !dialog->isVisible()) return;
    QTest::qFail(qPrintable("A dialog stayed open: " + dialog->windowTitle() + '\n' + dialogText_), __FILE__, __LINE__);
    dialog->close();
}

QImage Driver::picture(Cell cell) {
    return canvas().grab(canvas().scene().layout.cellRect(cell).toRect()).toImage();
}

QByteArray levelFile(Mode mode, const QStringList& rows) {
    return QStringLiteral(R"({"mode": "%1", "board": {"pieces": ["%2"]}})")
        .arg(nameOf(mode).data(), rows.join(R"(", ")"))
        .toUtf8();
}

QByteArray bytesOf(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? *bytes : QByteArray();
}

bool putFile(const QString& path, const QByteArray& bytes) {
    return !writeFile(path, bytes, MayReplace::PackFile);
}

int paintUntilKilled(const QString& path) {
    Driver editor(Driver::Start::WithLastSettings);
    editor.window().openPaths({path});
    editor.keys("3");
    editor.click({0, 0});
    editor.open(Mode::Blast, {"1 1", "2 2"});
    editor.keys("4");
    editor.press(editor.at({1, 1}));  // It dies in the middle of this stroke.
    std::puts("painted");
    std::fflush(stdout);
    return QApplication::exec();
}

}  // namespace mw
