#include <QFileDialog>

#include "app/exchange/pictures.h"
#include "app/io/files.h"
#include "app/pack/commands/bulk_dialog.h"
#include "app/pack/commands/pack_commands.h"
#include "app/pack/model/pack_table.h"
#include "app/pack/panels/pack_questions.h"
#include "app/render/tr.h"
#include "app/widgets/dialogs.h"

namespace mw {
namespace {

/// Beside the pack, so that it does not end up among the levels.
QString askReportPath(MainWindow& window, const PackDesk& desk, const QString& filter, const QString& suffix) {
    QFileDialog dialog(&window, Tr::tr("Export"), desk.pack.folder() + '.' + suffix, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void tellOfReport(MainWindow& window, const QString& path, qint64 levels, const std::optional<Error>& error,
                  const std::vector<std::string>& notes = {}) {
    Account account;
    account.note({}, notes);
    const QString name = QFileInfo(path).fileName();
    if (error)
        showError(&window, Tr::tr("“%1” was not written.").arg(name), *error);
    else
        account.tell(window, window.workspace(), Tr::tr("Exported %1 to %2").arg(levelCount(levels), name));
}

void exportTable(MainWindow& window, PackDesk& desk) {
    const QString path = askReportPath(window, desk, Tr::tr("Spreadsheets (*.csv)"), "csv");
    if (!path.isEmpty()) tellOfReport(window, path, std::ssize(desk.shown()), writeFile(path, packTableCsv(desk)));
}

void exportSheet(MainWindow& window, PackDesk& desk) {
    const QString path = askReportPath(window, desk, Tr::tr("Pictures (*.png)"), "png");
    if (path.isEmpty()) return;
    std::vector<std::pair<PackLevel, int>> levels;
    for (const int place : desk.shown())
        if (const PackLevel& entry = desk.pack.levels()[place]; entry.level) levels.emplace_back(entry, place + 1);
    const auto error = std::make_shared<std::optional<Error>>();
    const auto sheet = std::make_shared<ContactSheet>(static_cast<int>(levels.size()));
    std::vector<Batch::Task> tasks;
    tasks.reserve(levels.size());
    for (const auto& level : levels)
        tasks.emplace_back([=, isLast = &level == &levels.back()](const Batch::Stop&) -> Batch::Delivery {
            sheet->add({level.first.level->whole(), level.first.path, level.second});
            if (isLast) *error = writePng(path, sheet->image());
            return {};
        });
    desk.batch.start(Tr::tr("Drawing"), std::move(tasks), [=, &window, count = std::ssize(levels)](bool cancelled) {
        if (!cancelled)
            tellOfReport(window, path, count, count > 0 ? *error : fileError(path, "no level is shown"),
                         sheet->notes());
    });
}

}  // namespace

void addReportCommands(MainWindow& window, PackDesk& desk) {
    Commands& commands = window.commands();
    addBulkCommand(commands, desk, {"pack.table", Tr::tr("Export the Table as CSV…"), "packExport"},
                   [&] { exportTable(window, desk); });
    addBulkCommand(commands, desk, {"pack.sheet", Tr::tr("Export a Contact Sheet…"), "packExport"},
                   [&] { exportSheet(window, desk); });
}

}  // namespace mw
