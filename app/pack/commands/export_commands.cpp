#include <QFileDialog>
#include <QSettings>

#include "app/exchange/pictures.h"
#include "app/io/files.h"
#include "app/pack/commands/bulk_dialog.h"
#include "app/pack/commands/folder_field.h"
#include "app/pack/commands/pack_commands.h"
#include "app/pack/model/pack_table.h"
#include "app/pack/panels/pack_questions.h"
#include "app/render/tr.h"
#include "app/window/export_check.h"
#include "app/window/saving.h"

namespace mw {
namespace {

QString exportFormatName(ExportFormat format) {
    return QStringList{Tr::tr("Game JSON"), Tr::tr("Tiled Map"), Tr::tr("Cubes JSON"), Tr::tr("CSV Grid"),
                       Tr::tr("PNG Picture")}
        .value(static_cast<int>(format));
}

void exportCurrent(MainWindow& window, PackDesk& desk, Document& document, ExportFormat format) {
    const QString extension = extensionOf(format);
    const QString path = askSavePath(window, document, Tr::tr("Export"),
                                     QStringLiteral("%1 (*.%2)").arg(exportFormatName(format), extension),
                                     format == ExportFormat::Cubes ? "cubes.json" : extension);
    if (path.isEmpty()) return;
    const int number = std::max(0, desk.pack.indexOf(desk.pack.pathOf(&document))) + 1;
    const auto exported = exportLevel({document.level(), document.file().source(), number}, format, path);
    if (!exported) {
        showError(&window, Tr::tr("“%1” was not exported.").arg(document.title()), exported.error());
        return;
    }
    QStringList names;
    for (const QString& file : exported->files) names << QFileInfo(file).fileName();
    Account account;
    account.note({}, exported->notes);
    account.tell(window, window.workspace(), Tr::tr("Exported to %1").arg(QLocale().createSeparatedList(names)));
    window.part<ExportCheck>().start(document, path);
}

void exportLevels(MainWindow& window, PackDesk& desk, const QStringList& paths, ExportFormat format,
                  const QString& folder) {
    const auto account = std::make_shared<Account>();
    const auto written = std::make_shared<int>(0);
    std::vector<Batch::Task> tasks;
    for (const QString& path : paths) {
        const PackLevel& entry = *desk.pack.find(path);
        if (!entry.level) {
            account->fail(entry.fileName(), Tr::tr("Not exported: %1").arg(entry.fault));
            continue;
        }
        if (entry.unsaved) account->note(entry.title(), Tr::tr("Exported with its unsaved edits."));
        tasks.emplace_back([=, number = desk.pack.indexOf(path) + 1](const Batch::Stop& stop) -> Batch::Delivery {
            const QString target = exportPathIn(folder, path, format);
            const Level level = entry.level->whole();
            return
                [=, errors = designErrors(level, stop), exported = exportLevel({level, path, number}, format, target)] {
                    if (!exported) {
                        account->fail(QFileInfo(target).fileName(),
                                      Tr::tr("Not written: %1").arg(causeOf(exported.error(), target)));
                        return;
                    }
                    account->note(entry.title(), exported->notes);
                    for (const std::string& error : errors)
                        account->fail(entry.title(),
                                      Tr::tr("Exported with an error: %1").arg(QString::fromStdString(error)));
                    ++*written;
                };
        });
    }
    desk.batch.start(Tr::tr("Exporting"), std::move(tasks), [&window, account, written, folder](bool cancelled) {
        account->tell(window, window.workspace(),
                      (cancelled ? Tr::tr("Stopped after exporting %1 to %2") : Tr::tr("Exported %1 to %2"))
                          .arg(levelCount(*written), QDir::toNativeSeparators(folder)));
    });
}

void askToExportLevels(MainWindow& window, PackDesk& desk) {
    QSettings settings;
    settings.beginGroup("packExports/" + QString(desk.pack.folder().toUtf8().toPercentEncoding()));
    BulkDialog dialog(window, desk, Tr::tr("Export Levels"), Tr::tr("Export"));
    QComboBox* formats = dialog.add(choiceField("bulk.format", Tr::tr("Format")));
    auto* folder = dialog.add(new FolderField("bulk.folder", Tr::tr("Folder"), {}));
    dialog.addRow(" ", mutedLabel(Tr::tr("A file for each level. Earlier exports there are replaced.")));
    const auto format = [formats] { return static_cast<ExportFormat>(formats->currentIndex()); };
    const auto key = [format] { return QString(nameOf(format()).data()); };
    QObject::connect(formats, &QComboBox::currentIndexChanged, folder, [&, folder] {
        if (!folder->text().isModified())
            folder->setPath(settings.value(key(), desk.pack.folder() + '-' + key()).toString());
    });
    for (int index = 0; index < std::ssize(EnumNames<ExportFormat>::names); ++index)
        formats->addItem(exportFormatName(static_cast<ExportFormat>(index)));
    formats->setCurrentIndex(std::clamp(settings.value("format").toInt(), 0, formats->count() - 1));
    if (!dialog.confirmed()) return;
    if (const auto error = folder->path().isEmpty() ? Error{Tr::tr("No folder was given.").toStdString()}
                                                    : prepareExportFolder(folder->path(), desk.pack.folder())) {
        showError(&window, Tr::tr("The levels were not exported."), *error);
        return;
    }
    settings.setValue("format", formats->currentIndex());
    settings.setValue(key(), folder->path());
    exportLevels(window, desk, dialog.paths(), format(), folder->path());
}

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

void addExportCommands(MainWindow& window, PackDesk& desk) {
    Commands& commands = window.commands();
    commands.addSubmenu("file/export", "exportAs", Tr::tr("Export for Another &Tool"));
    for (const ExportFormat format : {ExportFormat::Tiled, ExportFormat::Cubes, ExportFormat::Csv, ExportFormat::Png})
        commands.add({"file.export." + QString(nameOf(format).data()),
                      Tr::tr("Export as %1…").arg(exportFormatName(format)), "exportAs/all"},
                     [&window, &desk, format](Document& it) { exportCurrent(window, desk, it, format); });
    addBulkCommand(commands, desk, {"pack.export", Tr::tr("E&xport Levels…"), "pack/export", "export"},
                   [&] { askToExportLevels(window, desk); });
    addBulkCommand(commands, desk, {"pack.table", Tr::tr("Export the Table as CSV…"), "pack/export"},
                   [&] { exportTable(window, desk); });
    addBulkCommand(commands, desk, {"pack.sheet", Tr::tr("Export a Contact Sheet…"), "pack/export"},
                   [&] { exportSheet(window, desk); });
}

}  // namespace mw
