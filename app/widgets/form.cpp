#include "app/widgets/form.h"

#include <QScopedValueRollback>
#include <cmath>

#include "app/render/tr.h"

namespace mw {
namespace {

constexpr int kLabelWidth = 96;

}  // namespace

Form::Form(Workspace& workspace) : workspace_(workspace), layout_(new QFormLayout(this)) {
    layout_->setContentsMargins({});
    layout_->setVerticalSpacing(6);
    layout_->setHorizontalSpacing(8);
    layout_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    layout_->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    workspace.watch(this, Aspect::Level | Aspect::View, [this](Document&) {
        if (isVisible()) refresh();
    });
}

NumberField* Form::number(const QString& id, const QString& name, const Binding<qint64>& binding, qint64 least,
                          qint64 most, int decimals) {
    const double unit = std::pow(10, decimals);
    auto* field =
        new NumberField(id, name, static_cast<double>(least) / unit, static_cast<double>(most) / unit, decimals);
    follow<qint64>(field, binding, [=](qint64 value, Document&) {
        // Setting the same value again would rewrite what is being typed.
        if (std::llround(field->value() * unit) != value) field->setValue(static_cast<double>(value) / unit);
    });
    connect(field, &QDoubleSpinBox::valueChanged, this, [this, field, binding, unit](double value) {
        commit<qint64>(field, binding, std::llround(value * unit), true);
    });
    return field;
}

QLineEdit* Form::text(const QString& id, const QString& name, const Binding<std::string>& binding) {
    QLineEdit* field = textField(id, name);
    follow<std::string>(field, binding, [field](const std::string& value, Document&) {
        if (field->text().toStdString() == value) return;
        field->setText(QString::fromStdString(value));
        field->setCursorPosition(0);
    });
    connect(field, &QLineEdit::textEdited, this,
            [this, field, binding](const QString& value) { commit(field, binding, value.toStdString(), true); });
    return field;
}

QCheckBox* Form::flag(const QString& id, const QString& name, const Binding<bool>& binding) {
    auto* field = new QCheckBox(name);
    field->setObjectName(id);
    field->setAccessibleName(name);
    field->setFocusPolicy(Qt::TabFocus);
    follow<bool>(field, binding, [field](bool value, Document&) { field->setChecked(value); });
    connect(field, &QCheckBox::clicked, this, [this, field, binding](bool on) { commit(field, binding, on, false); });
    return field;
}

void Form::addRow(const QString& label, QWidget* field, const QString& tip) {
    if (!tip.isEmpty()) field->setToolTip("<p>" + tip.toHtmlEscaped() + "</p>");
    if (label.isEmpty()) {
        layout_->addRow(field);
        return;
    }
    QLabel* caption = mutedLabel(label);
    caption->setMinimumWidth(std::max(kLabelWidth, caption->sizeHint().width()));
    caption->setToolTip(field->toolTip());
    layout_->addRow(caption, field);
}

void Form::showWhen(QWidget* field, Condition condition) {
    onRefresh([this, field, holds = std::move(condition)](Document& document) { setShown(field, holds(document)); });
}

void Form::onRefresh(std::function<void(Document&)> refresh) {
    refreshers_.push_back(std::move(refresh));
}

void Form::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void Form::commit(QWidget* field, Level level, bool merges) {
    Document& document = *workspace_.current();
    // The same field stands for each fighter in turn, and their edits must stay apart.
    const DocumentView& view = document.view();
    const int subject =
        view.fighter ? (view.wave * 2 + (view.fighter->isHero ? 1 : 0)) * 100 + view.fighter->index : -1;
    document.edit(Tr::tr("Change %1").arg(field->accessibleName().toLower()), std::move(level),
                  merges ? field->objectName() + '/' + QString::number(subject) : QString());
    refresh();  // The edit may have been refused.
}

void Form::setShown(QWidget* field, bool shown) {
    const bool hidden = field->isHidden() && field->testAttribute(Qt::WA_WState_ExplicitShowHide);
    if (hidden != shown) return;
    if (layout_->indexOf(field) >= 0)
        layout_->setRowVisible(field, shown);
    else
        field->setVisible(shown);
}

void Form::refresh() {
    if (workspace_.current() == nullptr || refreshing_) return;
    const QScopedValueRollback guard(refreshing_, true);
    for (const auto& refresher : refreshers_) refresher(*workspace_.current());
}

void Form::focusEntry(std::size_t index) const {
    for (const auto& [entry, field] : entryFields_)
        if (entry == index && !field->isHidden()) field->setFocus(Qt::TabFocusReason);
}

}  // namespace mw
