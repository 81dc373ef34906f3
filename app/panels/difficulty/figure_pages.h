#pragma once

#include <QTabBar>

namespace mw {

/// The tabs of the Difficulty panel, to which a later feature may add one. Unlike in a stacked widget, a page that is
/// hidden takes no room, so a long one makes no other scroll.
class FigurePages : public QWidget {
public:
    FigurePages();

    /// Gives its index among the tabs.
    int add(const QString& title, QWidget* page);
    /// Shows or hides a tab. If it was in front, the first takes its place until it is back or another is chosen.
    void offer(int index, bool offered);
    QTabBar& tabs() const { return *tabs_; }

private:
    QTabBar* tabs_ = new QTabBar;
    int displaced_ = -1;
};

}  // namespace mw
