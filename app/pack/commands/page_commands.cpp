#include <QFileDialog>

#include "app/exchange/page/page_level.h"
#include "app/exchange/page/playable_page.h"
#include "app/pack/commands/bulk_dialog.h"
#include "app/pack/commands/pack_commands.h"
#include "app/pack/panels/pack_questions.h"
#include "app/render/tr.h"
#include "app/window/saving.h"

namespace mw {
namespace {

/// A level of a page, which is made whole only when its turn comes.
struct PageEntry {
    std::function<Level()> level;
    QString path;
    int number = 1;
};

QString pageFilter() {
    return Tr::tr("Web pages (*.html)");
}

bool canWritePages(MainWindow& window) {
    const std::optional<Error> refusal = refusalOfPages();
    if (refusal) showError(&window, Tr::tr("No playable page can be exported yet."), *refusal);
    return !refusal;
}

void writePage(MainWindow& window, PackDesk& desk, const QString& title, const std::vector<PageEntry>& entries,
               const QString& path, const std::shared_ptr<Account>& account) {
    const auto page = std::make_shared<PlayablePage>(title);
    const auto written = std::make_shared<std::optional<Result<Exported>>>();
    if (entries.empty()) *written = page->write(path);  // Its refusal says why.
    std::vector<Batch::Task> tasks;
    tasks.reserve(entries.size());
    // The last level also writes the page, since the progress counts tasks.
    for (const PageEntry& entry : entries)
        tasks.emplace_back([=, isLast = &entry == &entries.back()](const Batch::Stop& stop) -> Batch::Delivery {
            const Level level = entry.level();
            const ExportSource source{level, entry.path, entry.number};
            page->add(source);
            const std::vector<std::string> errors = designErrors(level, stop);
            if (isLast && !stop()) *written = page->write(path);
            return [account, errors, name = pageTitleOf(source)] {
                for (const std::string& error : errors)
                    account->fail(name, Tr::tr("Exported with an error: %1").arg(QString::fromStdString(error)));
            };
        });
    const auto tell = [&window, account, written, name = QFileInfo(path).fileName(),
                       count = std::ssize(entries)](bool) {
        if (!*written) return;
        const Result<Exported>& result = **written;
        if (!result) return showError(&window, Tr::tr("“%1” was not written.").arg(name), result.error());
        account->note({}, result->notes);
        account->tell(window, window.workspace(), Tr::tr("Exported %1 to %2").arg(levelCount(count), name));
    };
    desk.batch.start(Tr::tr("Exporting"), std::move(tasks), tell);
}

void exportLevelAsPage(MainWindow& window, PackDesk& desk, const Document& document) {
    if (!canWritePages(window)) return;
    const QString path = askSavePath(window, document, Tr::tr("Export a Playable Page"), pageFilter(), "html");
    // The editor may have begun other work while the dialog was open.
    if (path.isEmpty() || desk.batch.isRunning()) return;
    const PageEntry entry{[level = document.level()] { return level; }, document.file().source(),
                          std::max(0, desk.pack.indexOf(desk.pack.pathOf(&document))) + 1};
    writePage(window, desk, pageTitleOf({document.level(), entry.path}), {entry}, path, std::make_shared<Account>());
}

void exportPackAsPage(MainWindow& window, PackDesk& desk) {
    if (!canWritePages(window)) return;
    // Beside the pack, so that it does not end up among the levels.
    QFileDialog dialog(&window, Tr::tr("Export a Playable Page"), desk.pack.folder() + ".html", pageFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("html");
    if (dialog.exec() != QDialog::Accepted || desk.batch.isRunning()) return;
    const auto account = std::make_shared<Account>();
    std::vector<PageEntry> entries;
    for (const int place : desk.shown()) {
        const PackLevel& entry = desk.pack.levels()[place];
        if (!entry.level) {
            account->fail(entry.fileName(), Tr::tr("Not exported: %1").arg(entry.fault));
            continue;
        }
        if (entry.unsaved) account->note(entry.title(), Tr::tr("Exported with its unsaved edits."));
        entries.push_back({[stored = entry.level] { return stored->whole(); }, entry.path, place + 1});
    }
    writePage(window, desk, desk.pack.title(), entries, dialog.selectedFiles().value(0), account);
}

}  // namespace

void addPageCommands(MainWindow& window, PackDesk& desk) {
    window.commands().add({.id = "file.export.web",
                           .text = Tr::tr("Export a &Playable Page…"),
                           .place = "file/export",
                           .enabled = [&desk](const Document&) { return desk.running() == nullptr; }},
                          [&](Document& it) { exportLevelAsPage(window, desk, it); });
    addBulkCommand(window.commands(), desk, {"pack.page", Tr::tr("Export a Playable Page of the Pack…"), "packExport"},
                   [&] { exportPackAsPage(window, desk); });
}

}  // namespace mw
