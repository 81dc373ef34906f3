#include "app/pack/commands/folder_field.h"

#include <QFileDialog>

#include "app/render/tr.h"
#include "app/widgets/controls.h"

namespace mw {

FolderField::FolderField(const QString& id, const QString& name, const QString& path) : text_(textField(id, name)) {
    setAccessibleName(name);
    setPath(path);
    text_->setMinimumWidth(320);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(text_);
    layout->addWidget(iconButton(id + ".browse", "folder", Tr::tr("Browse…"), [this, name] {
        const QFileInfo now(this->path());
        const QString chosen = QFileDialog::getExistingDirectory(this, name, now.isDir() ? now.filePath() : now.path());
        if (chosen.isEmpty()) return;
        setPath(chosen);
        text_->setModified(true);
    }));
}

QString FolderField::path() const {
    const QString typed = QDir::fromNativeSeparators(text_->text().trimmed());
    return typed.isEmpty() ? typed
                           : QDir::cleanPath(QDir::home().absoluteFilePath(typed.mid(typed.startsWith("~/") ? 2 : 0)));
}

void FolderField::setPath(const QString& path) {
    text_->setText(QDir::toNativeSeparators(path));
}

}  // namespace mw
