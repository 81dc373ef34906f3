#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/form_list.h"
#include "app/widgets/text_box.h"

namespace mw {
namespace {

void addNotesField(Form& form, Workspace& workspace) {
    auto* field = new TextBox;
    behaveAsField(field, "notes", Tr::tr("Notes"));
    field->setPlaceholderText(Tr::tr("Notes for the team"));
    field->setTabChangesFocus(true);
    field->setUndoRedoEnabled(false);  // The level's history has it.
    field->setFixedHeight(field->fontMetrics().lineSpacing() * 4 + 14);
    form.addRow({}, field);
    form.onRefresh([field](const Document& document) {
        const QSignalBlocker quiet(field);
        const QString notes = QString::fromStdString(document.level().notes);
        if (field->toPlainText() != notes) field->setPlainText(notes);
    });
    QObject::connect(field, &QPlainTextEdit::textChanged, field, [&workspace, field] {
        if (workspace.current() == nullptr) return;
        Level level = workspace.current()->level();
        level.notes = field->toPlainText().toStdString();
        workspace.current()->edit(Tr::tr("Change notes"), std::move(level), field->objectName());
    });
}

void addTagsField(Form& form, Workspace& workspace) {
    QLineEdit* field = form.add(textField("tags", Tr::tr("Tags")), Tr::tr("With commas between them."));
    field->setPlaceholderText(Tr::tr("tutorial, forest"));
    form.onRefresh([field](const Document& document) {
        // A comma that has just been typed must stay.
        if (tagsIn(field->text()) == document.level().tags) return;
        field->setText(tagList(document.level()).join(", "));
    });
    QObject::connect(field, &QLineEdit::textEdited, field, [&workspace, field](const QString& text) {
        Level level = workspace.current()->level();
        level.tags = tagsIn(text);
        workspace.current()->edit(Tr::tr("Change tags"), std::move(level), field->objectName());
    });
}

QWidget* propertyRow(Form& form, Workspace& workspace, std::size_t index) {
    const LevelPart<Property> property([index](Level& level, const DocumentView&) {
        return index < level.properties.size() ? &level.properties[index] : nullptr;
    });
    const QString id = "property" + QString::number(index);
    QLineEdit* name = form.text(id + ".name", Tr::tr("Property name"), property[&Property::name]);
    QLineEdit* value = form.text(id + ".value", Tr::tr("Property value"), property[&Property::value]);
    form.addEntryField(index, name);
    name->setPlaceholderText(Tr::tr("Name"));
    value->setPlaceholderText(Tr::tr("Value"));
    return rowOf({name, value, removeButton(id + ".remove", Tr::tr("Remove property"), [&workspace, index] {
                      Level level = workspace.current()->level();
                      level.properties.erase(level.properties.begin() + static_cast<std::ptrdiff_t>(index));
                      workspace.current()->edit(Tr::tr("Remove property"), std::move(level));
                  })});
}

}  // namespace

void buildNotesForm(Form& form, Workspace& workspace) {
    addNotesField(form, workspace);
    addTagsField(form, workspace);
    addListRows(
        form, [](const Document& it) { return it.level().properties.size(); },
        [&](std::size_t index) { return propertyRow(form, workspace, index); });
    QToolButton* add = textButton("addProperty", "add", Tr::tr("Add a property"), [&] {
        Level level = workspace.current()->level();
        const std::size_t index = level.properties.size();
        level.properties.emplace_back();
        workspace.current()->edit(Tr::tr("Add property"), std::move(level));
        form.focusEntry(index);
    });
    form.addRow({}, rowOf({add, nullptr}),
                Tr::tr("A value for your game. It reaches the export, and changes nothing here."));
}

}  // namespace mw
