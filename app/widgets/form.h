#pragma once

#include <QCheckBox>
#include <QFormLayout>
#include <list>

#include "app/document/binding.h"
#include "app/document/workspace.h"
#include "app/widgets/controls.h"

namespace mw {

template <class T>
struct Choice {
    T value;
    QString text;
    QIcon icon;
};

/// The choices of an enum, from its values' texts in order.
template <class Enum>
std::vector<Choice<Enum>> choicesOf(const QStringList& texts) {
    std::vector<Choice<Enum>> choices;
    for (const QString& text : texts) choices.push_back({static_cast<Enum>(choices.size()), text});
    return choices;
}

/// Labelled fields that show the current level and edit it, each change being an undo step.
/// A row hides while its binding has no value.
class Form : public QWidget {
public:
    explicit Form(Workspace& workspace);

    // These make a bound field without placing it, for rows of several.

    /// With `decimals`, the value is held in tenths or hundredths.
    NumberField* number(const QString& id, const QString& name, const Binding<qint64>& binding, qint64 least,
                        qint64 most, int decimals = 0);
    QLineEdit* text(const QString& id, const QString& name, const Binding<std::string>& binding);
    QCheckBox* flag(const QString& id, const QString& name, const Binding<bool>& binding);
    template <class T>
    QComboBox* choice(const QString& id, const QString& name, const Binding<T>& binding,
                      std::type_identity_t<std::function<std::vector<Choice<T>>(const Document&)>> choices);
    template <class T>
    QComboBox* choice(const QString& id, const QString& name, const Binding<T>& binding,
                      const std::type_identity_t<std::vector<Choice<T>>>& choices) {
        return choice(id, name, binding, [choices](const Document&) { return choices; });
    }

    /// Adds a row, labelled with the field's name, and returns the field.
    template <class Field>
    Field* add(Field* field, const QString& tip = {}) {
        addRow(qobject_cast<QCheckBox*>(field) != nullptr ? QString() : field->accessibleName(), field, tip);
        return field;
    }
    /// Without a label the row takes the whole width.
    void addRow(const QString& label, QWidget* field, const QString& tip = {});
    /// Shows a row, or a part of one, only while `condition` holds.
    void showWhen(QWidget* field, Condition condition);

    /// Calls `refresh` whenever the level or the view changes while the form is in sight.
    void onRefresh(std::function<void(Document&)> refresh);

    /// Names a field that may take the focus for an entry of the form's list. The last that is shown gets it.
    void addEntryField(std::size_t index, QWidget* field) { entryFields_.emplace_back(index, field); }
    void focusEntry(std::size_t index) const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    template <class T>
    void commit(QWidget* field, const Binding<T>& binding, const T& value, bool merges) {
        if (Document* document = workspace_.current(); document != nullptr && !refreshing_ && binding.get(*document))
            commit(field, binding.with(*document, value), merges);
    }
    void commit(QWidget* field, Level level, bool merges);
    template <class T>
    void follow(QWidget* field, const Binding<T>& binding, std::function<void(const T&, Document&)> show) {
        onRefresh([this, field, binding, show](Document& document) {
            const std::optional<T> value = binding.get(document);
            setShown(field, value.has_value());
            if (value) show(*value, document);
        });
    }
    void setShown(QWidget* field, bool shown);
    void refresh();

    Workspace& workspace_;
    QFormLayout* layout_;
    std::list<std::function<void(Document&)>> refreshers_;  ///< A list, since one may add more as it runs.
    bool refreshing_ = false;
    std::vector<std::pair<std::size_t, QWidget*>> entryFields_;
};

template <class T>
QComboBox* Form::choice(const QString& id, const QString& name, const Binding<T>& binding,
                        std::type_identity_t<std::function<std::vector<Choice<T>>(const Document&)>> choices) {
    QComboBox* field = choiceField(id, name);
    const auto listed = std::make_shared<std::vector<Choice<T>>>();
    follow<T>(field, binding, [=](const T& value, Document& document) {
        std::vector<Choice<T>> now = choices(document);
        const auto same = [](const Choice<T>& one, const Choice<T>& other) {
            return one.value == other.value && one.text == other.text;
        };
        if (!std::equal(now.begin(), now.end(), listed->begin(), listed->end(), same)) {
            *listed = std::move(now);
            field->clear();
            for (const Choice<T>& entry : *listed) field->addItem(entry.icon, entry.text);
        }
        const auto found =
            std::find_if(listed->begin(), listed->end(), [&](const Choice<T>& entry) { return entry.value == value; });
        field->setCurrentIndex(found == listed->end() ? -1 : static_cast<int>(found - listed->begin()));
    });
    connect(field, &QComboBox::activated, this,
            [this, field, binding, listed](int index) { commit(field, binding, (*listed)[index].value, false); });
    return field;
}

}  // namespace mw
