#pragma once

#include <QDockWidget>
#include <QLabel>
#include <functional>

namespace mw {

/// A dock with a quiet title. Outside the main window it gains an edge, and buttons that dock and close it.
class PanelFrame : public QDockWidget {
public:
    PanelFrame(const QString& title, QWidget& studio, std::function<void(QDockWidget&)> dockAgain);

    /// A panel among tabs is already named by its tab.
    void arrangeTitle(bool isTabbed);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget& studio_;
    QWidget* buttons_;
    QWidget* heading_;
};

}  // namespace mw
