#pragma once

#include <QStackedWidget>

#include <typeindex>
#include "app/canvas/canvas.h"
#include "app/panels/inspector.h"
#include "app/panels/palette.h"
#include "app/widgets/commands.h"
#include "app/window/dock_layout.h"

namespace mw {

/// The frame that the features fill: see features.h. It shows the start page while no level is open.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    Commands& commands() { return commands_; }
    Canvas& canvas() { return *canvas_; }
    Inspector& inspector() { return *inspector_; }
    Palette& swatches() { return *palette_; }

    /// Makes a feature's object, which goes after the window's widgets but before its workspace.
    template <class Part, class... Arguments>
    Part& keep(Arguments&&... arguments) {
        auto made = std::make_shared<Part>(std::forward<Arguments>(arguments)...);
        parts_.emplace_back(typeid(Part), made);
        return *made;
    }
    /// Lets later features find a widget, which stays its parent's.
    template <std::derived_from<QWidget> Part>
    Part* share(Part* widget) {
        parts_.emplace_back(typeid(Part), std::shared_ptr<void>(widget, [](void*) {}));
        return widget;
    }
    /// The one object of this type that an earlier feature has kept or shared.
    template <class Part>
    Part& part() const {
        return *static_cast<Part*>(partOfType(typeid(Part)));
    }

    /// With a command that chooses it, whose id is "tool." and the name that the brush knows it by.
    QAction* addTool(Command command, std::unique_ptr<Tool> tool);
    /// With a toggle in the View menu. Several overlays may name one toggle, and only the first describes it.
    QAction* addOverlay(Command toggle, bool initial, Depth depth, Overlay overlay);
    /// The groups are "history", "tools", "symmetry", "overlays" and "play".
    void addToToolBar(const QString& group, QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
    /// With a command that shows it, whose id is "panel." and the dock's.
    QDockWidget* addDock(const Dock& dock, QWidget* content);
    static QDockWidget& dockOf(const QWidget& content);
    void addAboveBoard(QWidget* widget);
    /// In the row just over the board, at its end.
    void addToHeading(QWidget* widget) { heading_->layout()->addWidget(widget); }
    void addBelowBoard(QWidget* widget);
    void setStartPage(QWidget* page) { pages_->insertWidget(0, page); }
    /// Shows this page in place of the start page, until it is given null.
    void setHomePage(QWidget* page);

    /// Opens files, and says why where it cannot.
    void openPaths(const QStringList& paths);
    /// Gets the first try at each path, as for a folder or a replay, and returns whether it took it.
    void addOpener(std::function<bool(const QString&)> opener) { openers_.push_back(std::move(opener)); }
    /// Brings back what a feature had open when the editor last ran. They run in turn, at `reopen`.
    void addReopener(std::function<void()> reopener) { reopeners_.push_back(std::move(reopener)); }
    void reopen() const;
    /// Asked before the window closes, the latest first, since a later feature may still edit levels as it ends. One
    /// that returns false keeps the window open.
    void addCloseGuard(std::function<bool()> guard) { closeGuards_.push_back(std::move(guard)); }
    void resetLayout();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void* partOfType(std::type_index type) const;
    void buildToolBar();
    void follow(Aspects what);
    void arrangeTitles();

    Workspace workspace_;
    Commands commands_{workspace_, *this};
    QStackedWidget* pages_;
    QWidget* homePage_ = nullptr;
    QMainWindow* studio_;
    QToolBar* toolBar_ = nullptr;
    Canvas* canvas_;
    Inspector* inspector_;
    Palette* palette_;
    QWidget* heading_ = rowOf({});
    QBoxLayout* center_ = nullptr;
    QHash<QString, QAction*> toolBarEnds_;
    DockLayout docks_{*studio_};
    std::vector<std::pair<std::type_index, std::shared_ptr<void>>> parts_;
    std::vector<std::function<bool(const QString&)>> openers_;
    std::vector<std::function<void()>> reopeners_;
    std::vector<std::function<bool()>> closeGuards_;
};

}  // namespace mw
