#pragma once

#include "app/window/main_window.h"

namespace mw {

/// Presets, samples and recent files, while no level is open.
class StartPage : public QWidget {
public:
    explicit StartPage(MainWindow& window);

protected:
    /// It is built when it is shown, since most starts go straight to a level.
    void showEvent(QShowEvent* event) override;

private:
    QWidget* button(const char* command);
    QWidget* header();
    QWidget* presets();
    QWidget* samples();
    QWidget* recent();

    MainWindow& window_;
    QWidget* content_ = nullptr;
};

}  // namespace mw
