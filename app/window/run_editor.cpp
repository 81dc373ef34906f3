#include "app/window/run_editor.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QTimer>

#include "app/render/art.h"
#include "app/render/tr.h"
#include "app/widgets/appearance.h"
#include "app/window/main_window.h"
#include "app/window/session.h"

namespace mw {

void describeApplication() {
    QCoreApplication::setOrganizationName("matchwright");
    QCoreApplication::setApplicationName("Matchwright");
    QCoreApplication::setApplicationVersion(MATCHWRIGHT_VERSION);
    QGuiApplication::setDesktopFileName("matchwright");
    QGuiApplication::setWindowIcon(QPixmap::fromImage(artImage("logo", 128)));
    applyTheme(QSettings().value("options/view.light").toBool() ? lightTheme() : darkTheme());
}

int runEditor(int argc, char** argv) {
    const QApplication application(argc, argv);
    describeApplication();
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A level editor for match puzzle games."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("files", Tr::tr("Levels, packs or replays to open."), "[LEVEL|PACK|REPLAY]...");
    parser.process(application);

    MainWindow window;
    window.reopen();
    window.show();
    window.openPaths(parser.positionalArguments());
    QTimer::singleShot(0, &window, [&window] { offerRecovery(window); });
    return QApplication::exec();
}

}  // namespace mw
