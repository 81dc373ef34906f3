#pragma once

#include <QLineEdit>

namespace mw {

/// A folder's path, to type or to browse for. The folder need not exist.
class FolderField : public QWidget {
public:
    FolderField(const QString& id, const QString& name, const QString& path);

    /// Absolute, or empty.
    QString path() const;
    void setPath(const QString& path);
    QLineEdit& text() const { return *text_; }

private:
    QLineEdit* text_;
};

}  // namespace mw
