#include "app/widgets/dialogs.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>

#include "app/render/tr.h"
#include "app/widgets/controls.h"

namespace mw {
namespace {

int runMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& headline, const QString& details,
                  const QStringList& answers) {
    QMessageBox box(icon, QCoreApplication::applicationName(), "<b>" + headline.toHtmlEscaped() + "</b>", {}, parent);
    box.setInformativeText("<p style='white-space:pre-wrap'>" + details.toHtmlEscaped() + "</p>");
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, buttons.isEmpty()                      ? QMessageBox::AcceptRole
                                         : buttons.size() + 1 == answers.size() ? QMessageBox::RejectRole
                                                                                : QMessageBox::DestructiveRole);
    box.setDefaultButton(static_cast<QPushButton*>(buttons.first()));
    box.setEscapeButton(buttons.last());
    box.exec();
    return static_cast<int>(box.clickedButton() != nullptr ? buttons.indexOf(box.clickedButton()) : buttons.size() - 1);
}

}  // namespace

QWidget* frontWindow() {
    // The active window will not do: just after a dialog has closed there is none, or it is still that dialog.
    if (QWidget* modal = QApplication::activeModalWidget()) return modal;
    for (QWidget* window : QApplication::topLevelWidgets())
        if (window->isVisible() && qobject_cast<QMainWindow*>(window) != nullptr) return window;
    return nullptr;
}

void showError(QWidget* parent, const QString& what, const Error& error) {
    runMessageBox(parent, QMessageBox::Critical, what, QString::fromStdString(error.message), {Tr::tr("Close")});
}

int ask(QWidget* parent, const QString& question, const QString& details, const QStringList& answers) {
    return runMessageBox(parent, QMessageBox::Question, question, details, answers);
}

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& goAhead)
    : QDialog(parent), form_(new QFormLayout) {
    setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(goAhead);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form_->setVerticalSpacing(8);
    form_->setHorizontalSpacing(14);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(18);
    layout->addStrut(300);
    layout->addLayout(form_, 1);
    layout->addWidget(buttons);
}

void FormDialog::addRow(const QString& label, QWidget* field) {
    if (label.isEmpty())
        form_->addRow(field);
    else
        form_->addRow(mutedLabel(label), field);
    if (form_->rowCount() == 1) field->setFocus();
}

}  // namespace mw
