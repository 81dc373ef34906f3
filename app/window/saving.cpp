#include "app/window/saving.h"

#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

#include "app/io/pack_files.h"
#include "app/render/tr.h"
#include "app/widgets/dialogs.h"

namespace mw {
namespace {

constexpr const char* kLastFolderKey = "lastFolder";

bool writeDocument(QWidget& parent, Document& document, const QString& path) {
    const std::optional<Error> error = document.file().saveAs(path);
    if (error) showError(&parent, Tr::tr("“%1” was not saved.").arg(document.title()), *error);
    return !error;
}

}  // namespace

QString startingFolder(const Document* document) {
    if (document != nullptr && !document->file().folder().isEmpty()) return document->file().folder();
    for (const QString& folder : {QSettings().value(kLastFolderKey).toString(),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)})
        if (QFileInfo(folder).isDir()) return folder;
    return QDir::homePath();
}

QString askSavePath(QWidget& parent, const Document& document, const QString& title, const QString& filter,
                    const QString& suffix) {
    const QDir folder(startingFolder(&document));
    const QString& own = document.file().path();
    const QFileInfo model(own.isEmpty() ? freeLevelPath(folder.path(), document.title().toStdString()) : own);
    QFileDialog dialog(&parent, title, folder.filePath(model.completeBaseName() + '.' + suffix), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted) return {};
    QString path = dialog.selectedFiles().value(0);
    QSettings().setValue(kLastFolderKey, QFileInfo(path).path());
    return path;
}

bool saveDocumentAs(QWidget& parent, Document& document) {
    const Result<ProfileRef> profile = profileOfFolder(startingFolder(&document));
    const QString suffix = profile && *profile ? QString::fromStdString((*profile)->extension) : "json";
    const QString filter = suffix == "json" ? Tr::tr("Levels (*.json)") : Tr::tr("Levels (*.%1 *.json)").arg(suffix);
    const QString path = askSavePath(parent, document, Tr::tr("Save Level"), filter, suffix);
    return !path.isEmpty() && writeDocument(parent, document, path);
}

bool saveDocument(QWidget& parent, Document& document) {
    DocumentFile& file = document.file();
    if (file.path().isEmpty()) return saveDocumentAs(parent, document);
    file.checkDisk();
    if (file.inConflict() &&
        ask(&parent, Tr::tr("Overwrite the changes on disk?"),
            Tr::tr("Another program changed %1 after your edits began.").arg(QDir::toNativeSeparators(file.path())),
            {Tr::tr("Overwrite"), Tr::tr("Cancel")}) != 0)
        return false;
    if (file.hasComments() &&
        ask(&parent, Tr::tr("Save without the file's comments?"),
            Tr::tr("%1 holds comments, which a save cannot keep. The level's notes are a safe place for them.")
                .arg(QDir::toNativeSeparators(file.path())),
            {Tr::tr("Save"), Tr::tr("Cancel")}) != 0)
        return false;
    return writeDocument(parent, document, file.path());
}

bool settleEdits(QWidget& parent, Workspace& workspace, Document& document) {
    if (!document.isModified()) return true;
    workspace.setCurrent(&document);
    const int answer =
        ask(&parent, Tr::tr("Save the changes to “%1”?").arg(document.title()),
            Tr::tr("They are lost if you do not save them."), {Tr::tr("Save"), Tr::tr("Don't Save"), Tr::tr("Cancel")});
    return answer == 0 ? saveDocument(parent, document) : answer == 1;
}

bool closeDocument(QWidget& parent, Workspace& workspace, Document& document) {
    if (!settleEdits(parent, workspace, document)) return false;
    workspace.close(document);
    return true;
}

}  // namespace mw
