#include "app/window/dock_layout.h"

#include <algorithm>

namespace mw {
namespace {

constexpr int kLayoutVersion = 1;
constexpr int kStackedLayoutVersion = 0;
constexpr int kLeftDockWidth = 266;
constexpr int kRightDockWidth = 320;
constexpr int kWideWindow = 1'700;
constexpr int kLowestFloatingPanel = 120;
constexpr QSize kFloatingPanel(kRightDockWidth, 480);

}  // namespace

void DockLayout::add(const Dock& dock, QDockWidget* widget) {
    const auto later =
        std::find_if(entries_.begin(), entries_.end(), [&](const Entry& entry) { return entry.order > dock.order; });
    entries_.insert(later, {dock, widget});
    if (dock.place == Dock::Place::Foot) return;
    // Qt may float a panel from behind another's tab at its least size, which shows one line of it.
    const auto giveRoom = [widget] {
        if (widget->isFloating() && widget->height() < kLowestFloatingPanel) widget->resize(kFloatingPanel);
    };
    QObject::connect(widget, &QDockWidget::topLevelChanged, widget, giveRoom, Qt::QueuedConnection);
}

void DockLayout::reset() {
    arrange(entries_);
}

void DockLayout::putBack(QDockWidget& widget) {
    const Entry& own =
        *std::find_if(entries_.begin(), entries_.end(), [&](const Entry& it) { return it.widget == &widget; });
    const auto host = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& it) {
        return it.place != Dock::Place::Foot && it.widget->window() == frame_.window() && !it.widget->isHidden() &&
               frame_.dockWidgetArea(it.widget) == own.area;
    });
    // Qt's own memory of its place is lost once it has shared a window with another panel.
    frame_.removeDockWidget(&widget);
    frame_.addDockWidget(own.area, &widget);
    widget.setFloating(false);
    widget.show();
    if (own.place != Dock::Place::Foot && host != entries_.end()) {
        frame_.tabifyDockWidget(host->widget, &widget);
        sortTabsOf(widget);
    }
    widget.raise();
}

void DockLayout::sortTabsOf(QDockWidget& widget) {
    const QList<QDockWidget*> tabs = frame_.tabifiedDockWidgets(&widget) << &widget;
    QDockWidget* first = nullptr;
    for (const Entry& entry : entries_) {
        if (!tabs.contains(entry.widget)) continue;
        if (first == nullptr)
            first = entry.widget;
        else
            frame_.tabifyDockWidget(first, entry.widget);
    }
}

QByteArray DockLayout::save() const {
    return frame_.saveState(kLayoutVersion);
}

void DockLayout::restore(const QByteArray& state) {
    reset();
    if (frame_.restoreState(state, kLayoutVersion) || !frame_.restoreState(state, kStackedLayoutVersion)) return;
    std::vector<Entry> atHome;
    QList<QDockWidget*> closed;
    for (const Entry& entry : entries_) {
        const Qt::DockWidgetArea area = frame_.dockWidgetArea(entry.widget);
        const bool floats = entry.widget->window() != frame_.window();
        if (floats || (area != entry.area && area != Qt::NoDockWidgetArea)) continue;
        atHome.push_back(entry);
        if (entry.widget->isHidden()) closed << entry.widget;
    }
    arrange(atHome);
    for (QDockWidget* widget : closed) widget->hide();
}

void DockLayout::arrange(const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
        entry.widget->setFloating(false);
        frame_.removeDockWidget(entry.widget);
    }
    for (const Qt::DockWidgetArea area : {Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea}) arrange(area, entries);
}

void DockLayout::arrange(Qt::DockWidgetArea area, std::vector<Entry> entries) {
    std::erase_if(entries, [area](const Entry& entry) { return entry.area != area; });
    if (entries.empty()) return;
    const auto standsAlone = [this](const Entry& entry) {
        return entry.place == Dock::Place::Foot ||
               (entry.place == Dock::Place::Column && frame_.width() >= kWideWindow);
    };
    QDockWidget* first = entries.front().widget;
    frame_.addDockWidget(area, first);
    // Qt splits no dock that already has tabs.
    for (const Entry& entry : entries)
        if (entry.widget != first && standsAlone(entry))
            frame_.splitDockWidget(first, entry.widget,
                                   entry.place == Dock::Place::Foot ? Qt::Vertical : Qt::Horizontal);
    for (const Entry& entry : entries) {
        if (entry.widget != first && !standsAlone(entry)) frame_.tabifyDockWidget(first, entry.widget);
        entry.widget->show();
    }
    first->raise();
    QList<QDockWidget*> columns{first};
    for (const Entry& entry : entries)
        if (entry.place == Dock::Place::Column && standsAlone(entry)) columns << entry.widget;
    const int width = area == Qt::LeftDockWidgetArea ? kLeftDockWidth : kRightDockWidth;
    frame_.resizeDocks(columns, QList<int>(columns.size(), width), Qt::Horizontal);
}

bool isInSight(const QDockWidget& dock) {
    // Qt moves those behind a tab out of their window.
    return dock.isVisible() && (dock.isWindow() || dock.parentWidget()->rect().intersects(dock.geometry()));
}

void bringUp(QDockWidget& dock) {
    dock.show();
    dock.raise();
}

}  // namespace mw
