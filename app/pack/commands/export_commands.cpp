#include <QDir>
#include <QSettings>
#include <deque>

#include "app/exchange/export.h"
#include "app/exchange/export_names.h"
#include "app/io/files.h"
#include "app/io/level_places.h"
#include "app/pack/commands/bulk_dialog.h"
#include "app/pack/commands/folder_field.h"
#include "app/pack/commands/pack_commands.h"
#include "app/pack/panels/pack_questions.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/window/export_check.h"
#include "app/window/saving.h"
#include "core/formats/profile/built_in.h"

namespace mw {
namespace {

QString exportKindName(const ExportKind& kind) {
    if (isBuiltIn(kind.profile)) {
        QStringList words = QString::fromStdString(kind.profile->name).split('-');
        for (QString& word : words) word = capitalized(word.toStdString());
        return words.join(' ');
    }
    if (kind.profile) return Tr::tr("This Game's File");
    return QStringList{Tr::tr("Game JSON"), Tr::tr("Tiled Map"), Tr::tr("Cubes JSON"), Tr::tr("CSV Grid"),
                       Tr::tr("PNG Picture")}
        .value(static_cast<int>(kind.format));
}

/// Null unless the open pack has a profile file.
ProfileRef ownProfileOf(const PackDesk& desk) {
    return isBuiltIn(desk.pack.file().profile) ? ProfileRef() : desk.pack.file().profile;
}

void exportCurrent(MainWindow& window, PackDesk& desk, Document& document, const ExportKind& kind) {
    const QString extension = extensionOf(kind);
    const QString path = askSavePath(window, document, Tr::tr("Export"),
                                     QStringLiteral("%1 (*.%2)").arg(exportKindName(kind), extension),
                                     kind.format == ExportFormat::Cubes ? "cubes.json" : extension);
    if (path.isEmpty()) return;
    const int number = std::max(0, desk.pack.indexOf(desk.pack.pathOf(&document))) + 1;
    const auto exported = exportLevel({document.level(), document.file().source(), number}, kind, path);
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

/// Where and how the levels of a pack are written.
struct PackExport {
    ExportKind kind;
    QString folder;
    QString pattern;
    QString indexName;
    std::vector<NamedLevel> levels;  ///< All that can be read, so that a name does not depend on which are exported.
    QStringList names;
};

std::vector<NamedLevel> namedLevelsOf(const OpenPack& pack) {
    std::vector<NamedLevel> levels;
    for (int place = 0; place < std::ssize(pack.levels()); ++place)
        if (const PackLevel& entry = pack.levels()[place]; entry.level)
            levels.push_back({entry.path, place + 1, entry.level->settings().id, entry.level->settings().name});
    return levels;
}

/// Writes these levels of the pack, with their numbers, as one file.
Batch::Task exportTask(const std::vector<std::pair<PackLevel, int>>& entries, const PackExport& plan,
                       const QString& name, const std::shared_ptr<Account>& account,
                       const std::shared_ptr<int>& written) {
    return [=, kind = plan.kind, renumbers = plan.pattern.contains("{number") || plan.kind.holdsManyLevels(),
            target = QDir(plan.folder).filePath(name)](const Batch::Stop& stop) -> Batch::Delivery {
        std::deque<Level> levels;
        std::vector<ExportSource> sources;
        std::vector<std::pair<QString, std::string>> errors;
        for (const auto& [entry, number] : entries) {
            sources.push_back({levels.emplace_back(entry.level->whole()), entry.path, number, true, renumbers});
            for (const std::string& error : designErrors(levels.back(), stop))
                errors.emplace_back(entry.title(), error);
        }
        return [=, exported = kind.holdsManyLevels() ? exportTogether(sources, *kind.profile, target)
                                                     : exportLevel(sources.front(), kind, target)] {
            if (!exported) return account->fail(name, Tr::tr("Not written: %1").arg(causeOf(exported.error(), target)));
            account->note(entries.size() == 1 ? entries.front().first.title() : name, exported->notes);
            for (const auto& error : errors)
                account->fail(error.first,
                              Tr::tr("Exported with an error: %1").arg(QString::fromStdString(error.second)));
            *written += static_cast<int>(entries.size());
        };
    };
}

void exportLevels(MainWindow& window, PackDesk& desk, const QStringList& paths, const PackExport& plan) {
    const auto account = std::make_shared<Account>();
    const auto written = std::make_shared<int>(0);
    QHash<QString, QString> names;
    for (qsizetype place = 0; place < plan.names.size(); ++place) names[plan.levels[place].path] = plan.names[place];
    std::vector<Batch::Task> tasks;
    std::vector<std::pair<PackLevel, int>> together;
    for (const QString& path : paths) {
        const PackLevel& entry = *desk.pack.find(path);
        if (!entry.level) {
            account->fail(entry.fileName(), Tr::tr("Not exported: %1").arg(entry.fault));
            continue;
        }
        if (entry.unsaved) account->note(entry.title(), Tr::tr("Exported with its unsaved edits."));
        together.emplace_back(entry, desk.pack.indexOf(path) + 1);
        if (!plan.kind.holdsManyLevels())
            tasks.push_back(exportTask(std::exchange(together, {}), plan, names[path], account, written));
    }
    if (!together.empty())
        tasks.push_back(exportTask(together, plan, QFileInfo(fileOfLevel(paths.first())).fileName(), account, written));
    desk.batch.start(Tr::tr("Exporting"), std::move(tasks), [&window, account, written, plan](bool cancelled) {
        if (!cancelled && !plan.indexName.isEmpty())
            if (const auto error = writeExportIndex(plan.folder, plan.indexName, plan.levels, plan.names))
                account->fail({}, QString::fromStdString(error->message));
        account->tell(window, window.workspace(),
                      (cancelled ? Tr::tr("Stopped after exporting %1 to %2") : Tr::tr("Exported %1 to %2"))
                          .arg(levelCount(*written), QDir::toNativeSeparators(plan.folder)));
    });
}

std::vector<ExportKind> exportKindsFor(const PackDesk& desk) {
    std::vector<ExportKind> kinds;
    kinds.reserve(static_cast<std::size_t>(ExportFormat::Web) + builtInProfiles().size() + 1);
    // A playable page holds the whole pack, and has a command of its own.
    for (int index = 0; index < static_cast<int>(ExportFormat::Web); ++index)
        kinds.emplace_back(static_cast<ExportFormat>(index));
    for (const Profile& kit : builtInProfiles()) kinds.emplace_back(refTo(&kit));
    if (const ProfileRef own = ownProfileOf(desk)) kinds.emplace_back(own);
    return kinds;
}

void askToExportLevels(MainWindow& window, PackDesk& desk) {
    QSettings settings;
    settings.beginGroup("packExports/" + QString(desk.pack.folder().toUtf8().toPercentEncoding()));
    const std::vector<ExportKind> kinds = exportKindsFor(desk);
    BulkDialog dialog(window, desk, Tr::tr("Export Levels"), Tr::tr("Export"));
    QComboBox* formats = dialog.add(choiceField("bulk.format", Tr::tr("Format")));
    auto* folder = dialog.add(new FolderField("bulk.folder", Tr::tr("Folder"), {}));
    QLineEdit* pattern = dialog.add(textField("bulk.names", Tr::tr("File names")));
    pattern->setPlaceholderText(Tr::tr("As they are, or such as level_{number:3}"));
    pattern->setToolTip(Tr::tr("It may hold {number}, {number:3} for three digits, {file}, {name} and {id}"));
    pattern->setText(settings.value("names").toString());
    QLineEdit* index = dialog.add(textField("bulk.index", Tr::tr("Index file")));
    index->setPlaceholderText(Tr::tr("None, or such as index.json"));
    index->setText(settings.value("index").toString());
    auto* outlook = new ElidedLabel("bulk.outlook", QPalette::PlaceholderText);
    dialog.addRow(" ", outlook);
    dialog.addRow(" ", mutedLabel(Tr::tr("Earlier exports in that folder are replaced.")));
    const auto kind = [&] { return kinds[std::max(0, formats->currentIndex())]; };
    const auto key = [&] { return safeStem(kind().name()); };
    const auto planned = [&]() -> Result<PackExport> {
        if (kind().holdsManyLevels()) return PackExport{kind(), folder->path()};
        const QString typed = pattern->text().trimmed();
        PackExport plan{kind(), folder->path(), typed.isEmpty() ? kUsualNamePattern : typed, index->text().trimmed(),
                        namedLevelsOf(desk.pack)};
        const Result<QStringList> names =
            exportNames(plan.levels, plan.pattern, extensionOf(plan.kind), plan.indexName);
        if (!names) return names.error();
        plan.names = *names;
        return plan;
    };
    const auto showOutlook = [&] {
        const Result<PackExport> plan = planned();
        for (QLineEdit* field : {pattern, index}) field->setEnabled(!kind().holdsManyLevels());
        outlook->setText(!plan ? capitalized(plan.error().message)
                         : plan->names.isEmpty()
                             ? Tr::tr("One file for all the levels")
                             : plan->names.mid(0, 2).join(", ") + (plan->names.size() > 2 ? ", …" : ""));
    };
    QObject::connect(formats, &QComboBox::currentIndexChanged, folder, [&] {
        if (!folder->text().isModified())
            folder->setPath(settings.value(key(), desk.pack.folder() + '-' + key()).toString());
        showOutlook();
    });
    for (QLineEdit* field : {pattern, index}) QObject::connect(field, &QLineEdit::textChanged, outlook, showOutlook);
    for (const ExportKind& offered : kinds) formats->addItem(exportKindName(offered));
    formats->setCurrentIndex(std::clamp(settings.value("format").toInt(), 0, formats->count() - 1));
    if (!dialog.confirmed()) return;
    settings.setValue("names", pattern->text());
    settings.setValue("index", index->text());
    const Result<PackExport> plan = planned();
    if (const auto error = !plan                    ? plan.error()
                           : plan->folder.isEmpty() ? Error{Tr::tr("No folder was given.").toStdString()}
                                                    : prepareExportFolder(plan->folder, desk.pack.folder())) {
        showError(&window, Tr::tr("The levels were not exported."), *error);
        return;
    }
    settings.setValue("format", formats->currentIndex());
    settings.setValue(key(), folder->path());
    exportLevels(window, desk, dialog.paths(), *plan);
}

}  // namespace

void addExportCommands(MainWindow& window, PackDesk& desk) {
    Commands& commands = window.commands();
    commands.addSubmenu("file/export", "exportAs", Tr::tr("Export for Another &Tool"));
    for (const ExportFormat format : {ExportFormat::Tiled, ExportFormat::Cubes, ExportFormat::Csv, ExportFormat::Png})
        commands.add({"file.export." + QString(nameOf(format).data()),
                      Tr::tr("Export as %1…").arg(exportKindName(format)), "exportAs/all"},
                     [&window, &desk, format](Document& it) { exportCurrent(window, desk, it, format); });
    for (const Profile& kit : builtInProfiles())
        commands.add(
            {"file.export." + QString::fromStdString(kit.name),
             Tr::tr("Export for %1…").arg(exportKindName(refTo(&kit))), "exportAs/games"},
            [&window, &desk, profile = refTo(&kit)](Document& it) { exportCurrent(window, desk, it, profile); });
    commands.add({.id = "file.export.profile",
                  .text = Tr::tr("Export as This Game's File…"),
                  .place = "exportAs/games",
                  .shown = [&desk](const Document&) { return ownProfileOf(desk) != nullptr; }},
                 [&](Document& it) {
                     if (const ProfileRef own = ownProfileOf(desk)) exportCurrent(window, desk, it, own);
                 });
    commands.addSubmenu("pack/export", "packExport", Tr::tr("E&xport"), "export");
    addBulkCommand(commands, desk, {"pack.export", Tr::tr("E&xport Levels…"), "packExport", "export"},
                   [&] { askToExportLevels(window, desk); });
}

}  // namespace mw
