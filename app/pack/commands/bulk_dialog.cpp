#include "app/pack/commands/bulk_dialog.h"

#include "app/pack/panels/pack_questions.h"
#include "app/render/tr.h"

namespace mw {

BulkDialog::BulkDialog(QWidget& parent, PackDesk& desk, const QString& title, const QString& goAhead)
    : FormDialog(&parent, title, goAhead), desk_(desk), scope_(choiceField("scope", Tr::tr("Levels"))) {
    desk.pack.refresh();
    QStringList all;
    for (const PackLevel& entry : desk.pack.levels()) all << entry.path;
    const QStringList chosen = desk.chosen();
    if (chosen.size() == 1)
        scope_->addItem(Tr::tr("Only “%1”").arg(desk.pack.find(chosen.first())->title().left(40)), chosen);
    if (chosen.size() > 1) scope_->addItem(Tr::tr("The %1 selected").arg(numberText(chosen.size())), chosen);
    const int wider = scope_->count();
    if (!desk.filter().isEmpty() && !desk.shown().empty())
        scope_->addItem(Tr::tr("The %1 shown").arg(numberText(std::ssize(desk.shown()))), desk.shownPaths());
    scope_->addItem(Tr::tr("The whole pack: %1").arg(levelCount(all.size())), all);
    // One level is nearly always selected, so that alone is no sign of meaning only it.
    if (chosen.size() == 1 && !desk.pointsAtChosen) scope_->setCurrentIndex(wider);
    scope_->setMinimumWidth(260);
    add(scope_);
}

QStringList BulkDialog::paths() const {
    QStringList paths = scope_->currentData().toStringList();
    paths.removeIf([this](const QString& path) { return desk_.pack.find(path) == nullptr; });
    return paths;
}

std::vector<PackLevel> BulkDialog::levels() const {
    std::vector<PackLevel> levels;
    for (const QString& path : paths())
        if (const PackLevel* entry = desk_.pack.find(path); entry->level) levels.push_back(*entry);
    return levels;
}

void addBulkCommand(Commands& commands, PackDesk& desk, Command command, std::function<void()> run) {
    command.available = [&desk] { return !desk.pack.levels().empty() && desk.running() == nullptr; };
    commands.add(command, std::move(run));
}

}  // namespace mw
