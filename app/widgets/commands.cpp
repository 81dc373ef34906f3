#include "app/widgets/commands.h"

#include <QMenuBar>

#include "app/render/tr.h"
#include "app/widgets/icons.h"
#include "app/widgets/keys.h"

namespace mw {

Commands::Commands(Workspace& workspace, QWidget& window) : workspace_(workspace), window_(window) {
    connect(&workspace, &Workspace::changed, this, [this](Aspects what) {
        if (what.testAnyFlags(Aspect::AllButTicks)) refreshAll();
    });
}

QAction* Commands::add(const Command& command, std::function<void(Document&)> run) {
    return create(command, true, [this, call = std::move(run)] { call(*workspace_.current()); });
}

QAction* Commands::add(const Command& command, std::function<void()> run) {
    return create(command, false, std::move(run));
}

QAction* Commands::addOption(Command command, bool initial) {
    const QString name = command.id;
    workspace_.declareOption(name, initial);
    command.checked = [this, name] { return workspace_.option(name); };
    return create(command, false, [this, name] { workspace_.setOption(name, !workspace_.option(name)); });
}

QAction* Commands::create(const Command& command, bool needsDocument, std::function<void()> run) {
    auto* action = new QAction(command.text, &window_);
    action->setObjectName(command.id);
    // Or macOS would guess a role from the text, and take the Exit tool for Quit.
    action->setMenuRole(QAction::NoRole);
    action->setCheckable(command.checked != nullptr);
    if (!command.icon.isEmpty()) action->setIcon(themedIcon(command.icon));
    action->setIconText(commandName(*action));
    if (!command.keys.isEmpty()) {
        action->setShortcuts(shortcutsOf(command.keys));
        action->setToolTip(
            Tr::tr("%1 (%2)").arg(commandName(*action), action->shortcut().toString(QKeySequence::NativeText)));
    }
    window_.addAction(action);
    place(command.place, action);
    refresh(entries_.emplace_back(Entry{command, action, needsDocument}));
    connect(action, &QAction::triggered, this, [this, index = entries_.size() - 1, call = std::move(run)] {
        call();
        refresh(entries_[index]);  // Qt has flipped a toggle, whether or not the command changed anything.
    });
    return action;
}

void Commands::refresh(const Entry& entry) const {
    const Document* document = workspace_.current();
    const auto holds = [document](const Condition& condition) {
        return !condition || (document != nullptr && condition(*document));
    };
    entry.action->setVisible(holds(entry.command.shown));
    entry.action->setEnabled((document != nullptr || !entry.needsDocument) && holds(entry.command.enabled) &&
                             (!entry.command.available || entry.command.available()));
    if (entry.command.checked) entry.action->setChecked(entry.command.checked());
}

void Commands::refreshAll() const {
    for (const Entry& entry : entries_) refresh(entry);
}

void Commands::addMenu(QMenuBar& bar, const QString& id, const QString& title) {
    menus_[id] = bar.addMenu(title);
}

QMenu* Commands::addSubmenu(const QString& place, const QString& id, const QString& title, const QString& icon) {
    auto* menu = new QMenu(title, &window_);
    menu->setObjectName(id);
    menu->menuAction()->setMenuRole(QAction::NoRole);
    if (!icon.isEmpty()) menu->setIcon(themedIcon(icon));
    this->place(place, menu->menuAction());
    return menus_[id] = menu;
}

void Commands::place(const QString& where, QAction* action) {
    QMenu* menu = menus_.value(where.section('/', 0, 0));
    if (menu == nullptr) return;
    QAction*& end = groupEnds_[where];
    if (end == nullptr) end = menu->addSeparator();
    menu->insertAction(end, action);
    action->setData(commandName(*menu->menuAction()));
}

QAction* Commands::action(const QString& id) const {
    for (const Entry& entry : entries_)
        if (entry.command.id == id) return entry.action;
    return nullptr;
}

QList<QAction*> Commands::actions() const {
    QList<QAction*> all;
    for (const Entry& entry : entries_) all << entry.action;
    return all;
}

void Commands::popUp(const QStringList& ids, QPoint position) const {
    auto* menu = new QMenu(&window_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& id : ids)
        if (id.isEmpty())
            menu->addSeparator();
        else
            menu->addAction(action(id));
    menu->popup(position);
}

QString commandName(const QAction& action) {
    return action.text().remove('&').remove(QChar(0x2026));
}

}  // namespace mw
