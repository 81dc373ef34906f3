#include "app/window/main_window.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

#include "app/render/tr.h"
#include "app/widgets/appearance.h"
#include "app/widgets/dialogs.h"
#include "app/window/features.h"
#include "app/window/panel_frame.h"

namespace mw {
namespace {

constexpr QSize kFirstSize(1360, 860);

QStringList localPaths(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile()) paths << url.toLocalFile();
    return paths;
}

}  // namespace

MainWindow::MainWindow()
    : pages_(new QStackedWidget),
      studio_(new QMainWindow),
      canvas_(new Canvas(workspace_)),
      inspector_(new Inspector(workspace_)),
      palette_(new Palette(workspace_)) {
    setAcceptDrops(true);
    setCentralWidget(pages_);
    studio_->setWindowFlags(Qt::Widget);
    studio_->setDockOptions(AllowTabbedDocks | AllowNestedDocks | GroupedDragging);
    studio_->setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    studio_->setDocumentMode(true);
    studio_->setContextMenuPolicy(Qt::NoContextMenu);
    heading_->setBackgroundRole(kBackdropRole);
    heading_->setAutoFillBackground(true);
    studio_->setCentralWidget(columnOf({heading_, canvas_}));
    center_ = static_cast<QBoxLayout*>(studio_->centralWidget()->layout());
    center_->setStretchFactor(canvas_, 1);
    pages_->addWidget(studio_);
    buildToolBar();
    commands_.addMenu(*menuBar(), "file", Tr::tr("&File"));
    commands_.addMenu(*menuBar(), "edit", Tr::tr("&Edit"));
    commands_.addMenu(*menuBar(), "view", Tr::tr("&View"));
    commands_.addMenu(*menuBar(), "tools", Tr::tr("&Tools"));
    commands_.addMenu(*menuBar(), "level", Tr::tr("&Level"));
    commands_.addMenu(*menuBar(), "pack", Tr::tr("P&ack"));
    commands_.addMenu(*menuBar(), "play", Tr::tr("&Play"));
    commands_.addMenu(*menuBar(), "help", Tr::tr("&Help"));
    connect(&workspace_, &Workspace::changed, this, &MainWindow::follow);
    // A field that is being typed in hands over its value as it loses the focus.
    connect(&workspace_, &Workspace::aboutToSwitch, canvas_, qOverload<>(&QWidget::setFocus));

    installFeatures(*this);

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        resize(kFirstSize.boundedTo(screen()->availableSize()));
        if (size() != kFirstSize) setWindowState(Qt::WindowMaximized);
    }
    // Docks are sized against it before it is laid out, and never grow by themselves.
    studio_->resize(size().expandedTo(kFirstSize));
    docks_.restore(settings.value("window/docks").toByteArray());
    arrangeTitles();
    follow(Aspect::All);
}

MainWindow::~MainWindow() {
    // Widgets and features refer to the workspace, which Qt's own order would destroy before them.
    workspace_.disconnect();
    for (const auto& document : workspace_.documents()) document->stopPlay();
    delete takeCentralWidget();
    while (!parts_.empty()) parts_.pop_back();
}

void* MainWindow::partOfType(std::type_index type) const {
    for (const auto& entry : parts_)
        if (entry.first == type) return entry.second.get();
    qFatal("No feature has installed a %s yet", type.name());
}

void MainWindow::buildToolBar() {
    toolBar_ = studio_->addToolBar(Tr::tr("Tools"));
    toolBar_->setObjectName("toolBar");
    toolBar_->setMovable(false);
    for (const char* group : {"history", "tools", "symmetry"}) toolBarEnds_[group] = toolBar_->addSeparator();
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBarEnds_["overlays"] = toolBar_->addWidget(stretch);
}

void MainWindow::follow(Aspects what) {
    const Document* document = workspace_.current();
    if (what.testFlag(Aspect::Documents)) {
        pages_->setCurrentWidget(document != nullptr ? studio_ : homePage_ != nullptr ? homePage_ : pages_->widget(0));
        if (document != nullptr) canvas_->setFocus();
        // A floating panel stays in sight without the board, and its controls need a level.
        for (const QDockWidget* dock : studio_->findChildren<QDockWidget*>())
            dock->widget()->setEnabled(document != nullptr || dock->window() == this);
    }
    if (!what.testFlag(Aspect::File)) return;
    setWindowTitle(document == nullptr ? QStringLiteral("Matchwright")
                                       : document->title().replace("[*]", "[*][*]") + "[*] – Matchwright");
    setWindowModified(document != nullptr && document->isModified());
}

void MainWindow::setHomePage(QWidget* page) {
    homePage_ = page;
    if (page != nullptr && pages_->indexOf(page) < 0) pages_->addWidget(page);
    if (workspace_.current() == nullptr) follow(Aspect::Documents);
}

QAction* MainWindow::addTool(Command command, std::unique_ptr<Tool> tool) {
    const QString name = command.id.section('.', 1);
    canvas_->addTool(name, std::move(tool));
    command.checked = [this, name] { return workspace_.brush().tool == name; };
    return commands_.add(command, [this, name](Document& document) {
        canvas_->cancel();
        document.stopPlay();
        workspace_.changeBrush([&](Brush& brush) { brush.tool = name; });
    });
}

QAction* MainWindow::addOverlay(Command toggle, bool initial, Depth depth, Overlay overlay) {
    QAction* action = commands_.action(toggle.id);
    if (action == nullptr) {
        if (toggle.place.isEmpty()) toggle.place = "view/overlays";
        action = commands_.addOption(std::move(toggle), initial);
    }
    canvas_->addOverlay(depth, [action, draw = std::move(overlay)](QPainter& painter, const Scene& scene) {
        if (action->isChecked() && action->isVisible()) draw(painter, scene);
    });
    return action;
}

void MainWindow::addToToolBar(const QString& group, QAction* action, Qt::ToolButtonStyle style) {
    toolBar_->insertAction(toolBarEnds_.value(group), action);
    if (auto* button = qobject_cast<QToolButton*>(toolBar_->widgetForAction(action))) button->setToolButtonStyle(style);
}

QDockWidget* MainWindow::addDock(const Dock& dock, QWidget* content) {
    auto* widget = new PanelFrame(dock.title, *studio_, [this](QDockWidget& it) { docks_.putBack(it); });
    widget->setObjectName("dock." + dock.id);
    widget->setWidget(content);
    docks_.add(dock, widget);
    connect(widget, &QDockWidget::dockLocationChanged, this, &MainWindow::arrangeTitles, Qt::QueuedConnection);
    connect(widget, &QDockWidget::visibilityChanged, this, &MainWindow::arrangeTitles, Qt::QueuedConnection);
    connect(widget, &QDockWidget::topLevelChanged, this, &MainWindow::arrangeTitles, Qt::QueuedConnection);
    const auto inSight = [widget] { return isInSight(*widget); };
    QAction* toggle = commands_.add(
        {.id = "panel." + dock.id, .text = dock.title, .place = "panels/docks", .checked = inSight}, [=](Document&) {
            widget->setVisible(!inSight());
            widget->raise();
        });
    connect(widget, &QDockWidget::visibilityChanged, toggle, &QAction::setChecked);
    return widget;
}

QDockWidget& MainWindow::dockOf(const QWidget& content) {
    if (auto* dock = qobject_cast<QDockWidget*>(content.parentWidget())) return *dock;
    qFatal("This widget fills no dock");
}

void MainWindow::arrangeTitles() {
    for (QDockWidget* dock : studio_->findChildren<QDockWidget*>()) {
        const QList<QDockWidget*> others = studio_->tabifiedDockWidgets(dock);
        if (auto* panel = dynamic_cast<PanelFrame*>(dock))
            panel->arrangeTitle(
                std::any_of(others.begin(), others.end(), [](const QWidget* it) { return !it->isHidden(); }));
    }
}

void MainWindow::resetLayout() {
    docks_.reset();
    arrangeTitles();
}

void MainWindow::addAboveBoard(QWidget* widget) {
    center_->insertWidget(center_->indexOf(heading_), widget);
}

void MainWindow::addBelowBoard(QWidget* widget) {
    center_->addWidget(widget);
}

void MainWindow::reopen() const {
    for (const auto& reopener : reopeners_) reopener();
}

void MainWindow::openPaths(const QStringList& paths) {
    for (const QString& path : paths) {
        if (std::any_of(openers_.begin(), openers_.end(), [&](const auto& opener) { return opener(path); })) continue;
        if (const Result<Document*> opened = workspace_.open(path); !opened)
            showError(this, Tr::tr("“%1” cannot be opened.").arg(QFileInfo(path).fileName()), opened.error());
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    canvas_->setFocus();
    event->setAccepted(
        std::all_of(closeGuards_.rbegin(), closeGuards_.rend(), [](const auto& guard) { return guard(); }));
    if (!event->isAccepted()) return;
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", docks_.save());
    // Whatever is still unsaved was given up, so its recovery copy goes too.
    for (const auto& document : workspace_.documents()) document->history().setClean();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localPaths(*event->mimeData()).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    // Later, so that an error message does not hold up the program that the files came from.
    QMetaObject::invokeMethod(
        this, [this, paths = localPaths(*event->mimeData())] { openPaths(paths); }, Qt::QueuedConnection);
}

}  // namespace mw
