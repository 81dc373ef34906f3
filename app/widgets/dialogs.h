#pragma once

#include <QDialog>
#include <QFormLayout>

#include "core/base/result.h"

namespace mw {

/// The window that a dialog opens over, for code that has no widget at hand.
QWidget* frontWindow();

/// Says what failed, and why.
void showError(QWidget* parent, const QString& what, const Error& error);

/// The index of the answer chosen. The first is the default, and the last is the one for Escape.
int ask(QWidget* parent, const QString& question, const QString& details, const QStringList& answers);

/// Labelled fields over a button to go ahead and one to cancel.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title, const QString& goAhead);

    /// Labels the field with its accessible name.
    template <class Field>
    Field* add(Field* field) {
        addRow(field->accessibleName(), field);
        return field;
    }
    /// Without a label the row takes the whole width.
    void addRow(const QString& label, QWidget* field);
    bool confirmed() { return exec() == Accepted; }

private:
    QFormLayout* form_;
};

}  // namespace mw
