#pragma once

#include <QDockWidget>
#include <QMainWindow>

namespace mw {

/// The panels of one side share a column as tabs, so that each has its whole height.
struct Dock {
    enum class Place : std::uint8_t {
        Tab,
        Column,  ///< A tab, or in a wide window a column of its own.
        Foot,    ///< Under the tabs, for a panel that is short and never scrolls.
    };

    QString id;
    QString title;
    Qt::DockWidgetArea area = Qt::RightDockWidgetArea;
    int order = 0;  ///< Lower comes first.
    Place place = Place::Tab;
};

/// Where the panels of a window stand at first, and how that is kept between runs.
class DockLayout {
public:
    explicit DockLayout(QMainWindow& frame) : frame_(frame) {}

    void add(const Dock& dock, QDockWidget* widget);
    void reset();
    /// Brings a floating panel to its own side, and leaves the others as they are.
    void putBack(QDockWidget& widget);
    QByteArray save() const;
    /// Release 1.0 stacked its panels. Of its layouts, what the user closed, floated or took to another side stays so,
    /// and the other panels become tabs.
    void restore(const QByteArray& state);

private:
    struct Entry : Dock {
        QDockWidget* widget = nullptr;
    };

    void arrange(Qt::DockWidgetArea area, std::vector<Entry> entries);
    void arrange(const std::vector<Entry>& entries);
    void sortTabsOf(QDockWidget& widget);

    QMainWindow& frame_;
    std::vector<Entry> entries_;
};

/// A dock behind another's tab still counts as visible.
bool isInSight(const QDockWidget& dock);
void bringUp(QDockWidget& dock);

}  // namespace mw
