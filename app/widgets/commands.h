#pragma once

#include <QAction>
#include <QMenu>

#include "app/document/binding.h"
#include "app/document/workspace.h"

class QMenuBar;

namespace mw {

/// Something that the user can ask for, from a menu, a key, a button or the command palette.
struct Command {
    QString id;  ///< The action's object name, such as "file.save".
    QString text;
    /// A menu and a group in it, such as "file/save". Groups are parted by lines. Empty for no menu.
    QString place;
    QString icon;
    QString keys;       ///< Such as "Ctrl+Y; Ctrl+Shift+Z". Never Ctrl+Alt, which is AltGr on Windows.
    Condition enabled;  ///< Asked again after every change.
    Condition shown;
    std::function<bool()> checked;    ///< Makes it a toggle.
    std::function<bool()> available;  ///< Like `enabled`, for a command that needs no document.
};

/// Every command of a window, and the menus that hold them.
class Commands : public QObject {
public:
    Commands(Workspace& workspace, QWidget& window);

    /// A command on the current document. It is disabled while there is none.
    QAction* add(const Command& command, std::function<void(Document&)> run);
    QAction* add(const Command& command, std::function<void()> run);
    /// A toggle for one of the workspace's options, whose name is the command's id.
    QAction* addOption(Command command, bool initial);

    void addMenu(QMenuBar& bar, const QString& id, const QString& title);
    /// A menu within another. Its `id` then serves in places, as "id/group".
    QMenu* addSubmenu(const QString& place, const QString& id, const QString& title, const QString& icon = {});

    /// For a change that the workspace does not know of.
    void refreshAll() const;

    QAction* action(const QString& id) const;
    /// In the order of adding. Each action's data is the title of its menu.
    QList<QAction*> actions() const;
    /// Shows some commands in a menu at a point on the screen. An empty id is a line.
    void popUp(const QStringList& ids, QPoint position) const;

private:
    struct Entry {
        Command command;
        QAction* action = nullptr;
        bool needsDocument = false;
    };

    QAction* create(const Command& command, bool needsDocument, std::function<void()> run);
    void place(const QString& where, QAction* action);
    void refresh(const Entry& entry) const;

    Workspace& workspace_;
    QWidget& window_;
    std::vector<Entry> entries_;
    QHash<QString, QMenu*> menus_;
    QHash<QString, QAction*> groupEnds_;
};

/// An action's text without its mnemonic and its ellipsis.
QString commandName(const QAction& action);

}  // namespace mw
