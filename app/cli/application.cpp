#include "app/cli/application.h"

#include <QGuiApplication>

namespace mw::cli {

Application::Application(int argc, char** argv)
    : count_(argc), arguments_(argv), qt_(std::make_unique<QCoreApplication>(count_, argv)) {}

void Application::enableDrawing() {
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    qt_.reset();
    count_ = 1;  // The words are the command's, and no options of Qt's.
    qt_ = std::make_unique<QGuiApplication>(count_, arguments_);
}

}  // namespace mw::cli
