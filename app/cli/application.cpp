#include "app/cli/application.h"

#include <QGuiApplication>
#include <iostream>

namespace mw::cli {

Application::Application(int argc, char** argv)
    : count_(argc), arguments_(argv), qt_(std::make_unique<QCoreApplication>(count_, argv)) {}

void Application::enableDrawing() {
    if (qobject_cast<QGuiApplication*>(qt_.get()) != nullptr) return;
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    qt_.reset();
    count_ = 1;  // The words are the command's, and no options of Qt's.
    // Qt warns of what a desktop session would provide, which a build server lacks and drawing does not need.
    const QtMessageHandler usual = qInstallMessageHandler([](QtMsgType type, const auto&, const QString& message) {
        if (type == QtFatalMsg) std::cerr << message.toStdString() << '\n';
    });
    qt_ = std::make_unique<QGuiApplication>(count_, arguments_);
    qInstallMessageHandler(usual);
}

}  // namespace mw::cli
