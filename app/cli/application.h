#pragma once

#include <QCoreApplication>
#include <memory>

namespace mw::cli {

/// Qt's application object. It starts without fonts and pictures, which few commands need.
class Application {
public:
    Application(int argc, char** argv);

    /// Gives it fonts and pictures, still without a display.
    void enableDrawing();

private:
    int count_;
    char** arguments_;
    std::unique_ptr<QCoreApplication> qt_;
};

}  // namespace mw::cli
