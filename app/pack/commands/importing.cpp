#include <QFileDialog>

#include "app/pack/commands/import_dialog.h"
#include "app/pack/commands/pack_commands.h"
#include "app/pack/panels/pack_questions.h"
#include "app/render/tr.h"
#include "app/widgets/dialogs.h"
#include "app/window/saving.h"

namespace mw {
namespace {

void openAsTabs(Workspace& workspace, const std::vector<ImportDialog::Source>& sources) {
    for (const ImportDialog::Source& source : sources) {
        if (!source.loaded) continue;
        LoadedLevel loaded = *source.loaded;
        loaded.imported = true;  // Even a level file is only the source of a copy here.
        workspace.add(loaded.level).file().attach(source.path, loaded);
    }
}

QStringList addToPack(OpenPack& pack, const std::vector<ImportDialog::Source>& sources, Account& account) {
    std::vector<NewLevel> levels;
    for (const ImportDialog::Source& source : sources) {
        if (!source.loaded) continue;
        const QFileInfo file(source.path);
        account.note(file.fileName(), source.loaded->notes);
        levels.push_back({source.loaded->level, file.completeBaseName().replace('#', '-')});
    }
    const QString text = Tr::tr("Import %1").arg(levelCount(std::ssize(levels)));
    return addLevels(pack, text, std::move(levels), static_cast<int>(pack.levels().size()));
}

}  // namespace

void askToImport(MainWindow& window, PackDesk& desk, QStringList paths) {
    if (paths.isEmpty())
        paths = QFileDialog::getOpenFileNames(
            &window, Tr::tr("Import"), startingFolder(nullptr),
            Tr::tr("Tiled maps, grids and levels (*.tmx *.tmj *.json *.csv *.tsv *.txt *.xml);;All files (*)"));
    QStringList files;
    for (const QString& path : paths) files += QFileInfo(path).isDir() ? importableFiles(path) : QStringList{path};
    for (const QString& file : std::exchange(files, {})) files += levelPathsIn(file);
    if (files.isEmpty()) return;
    std::stable_sort(files.begin(), files.end(),
                     [](const QString& first, const QString& second) { return comesBefore({}, first, {}, second); });
    ImportDialog dialog(window, desk.pack, files);
    if (dialog.exec() != QDialog::Accepted) return;

    Account account;
    for (const ImportDialog::Source& source : dialog.sources())
        if (!source.loaded)
            account.fail(QFileInfo(source.path).fileName(),
                         Tr::tr("Not imported: %1").arg(causeOf(source.loaded.error(), source.path)));
    qsizetype imported = std::count_if(dialog.sources().begin(), dialog.sources().end(),
                                       [](const ImportDialog::Source& source) { return bool(source.loaded); });
    if (dialog.into() == ImportDialog::Into::Tabs) {
        openAsTabs(window.workspace(), dialog.sources());
    } else {
        if (dialog.into() == ImportDialog::Into::NewPack && !createPack(window, desk, dialog.folder(), {})) return;
        const QStringList added = addToPack(desk.pack, dialog.sources(), account);
        imported = added.size();
        desk.setFilter({});
        if (!added.isEmpty()) desk.pack.browse(added.first());
    }
    // The dialog has already said all there is to say of a single file.
    (files.size() > 1 ? account : Account())
        .tell(window, window.workspace(), Tr::tr("Imported %1.").arg(levelCount(imported)));
}

}  // namespace mw
