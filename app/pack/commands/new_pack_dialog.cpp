#include "app/pack/commands/new_pack_dialog.h"

#include <QButtonGroup>
#include <QDir>
#include <QRadioButton>

#include "app/io/level_files.h"
#include "app/pack/commands/folder_field.h"
#include "app/panels/live_board.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"
#include "core/edit/rule_presets.h"

namespace mw {
namespace {

QString presetDescription(const RulePreset& preset) {
    QStringList names;
    for (const Element& element : packOf(preset).elements) names << QString::fromStdString(element.name);
    return Tr::tr(preset.sentence) +
           (names.isEmpty() ? QString() : "\n\n" + Tr::tr("It brings %1.").arg(names.join(", ")));
}

/// The presets beside a demonstration of the chosen one.
QWidget* presetChooser(Workspace& workspace, QButtonGroup& choices) {
    auto* board = new LiveBoard(workspace);
    QLabel* description = mutedLabel();
    description->setObjectName("presetDescription");
    description->setWordWrap(true);
    description->setAlignment(Qt::AlignTop);
    description->setFixedWidth(220);
    QWidget* list = columnOf({}, 10);
    for (int index = 0; index < std::ssize(rulePresets()); ++index) {
        const RulePreset& preset = rulePresets()[index];
        auto* button = new QRadioButton(Tr::tr(preset.title));
        button->setObjectName("rulePreset" + QString::number(index));
        choices.addButton(button, index);
        list->layout()->addWidget(button);
        QObject::connect(button, &QAbstractButton::toggled, board, [=, &preset](bool isChosen) {
            if (!isChosen) return;
            description->setText(presetDescription(preset));
            board->display(demonstrationOf(preset), [&preset](const PlaySession& play) {
                const std::size_t played = play.moves().size();
                return played < preset.moves.size() ? std::optional(preset.moves[played]) : std::nullopt;
            });
        });
    }
    choices.button(0)->setChecked(true);
    return rowOf({columnOf({list, nullptr}), board, description}, 18);
}

}  // namespace

std::optional<NewPack> askAboutNewPack(QWidget& parent, Workspace& workspace, const QString& parentFolder) {
    FormDialog dialog(&parent, Tr::tr("New Pack"), Tr::tr("Create"));
    QLineEdit* name = dialog.add(textField("packName", Tr::tr("Name")));
    name->setPlaceholderText(Tr::tr("Levels"));
    auto* folder = dialog.add(new FolderField("packFolder", Tr::tr("Folder"), QDir(parentFolder).filePath("levels")));
    dialog.addRow(" ", mutedLabel(Tr::tr("Any levels that the folder holds become part of the pack.")));
    QObject::connect(name, &QLineEdit::textChanged, folder, [=](const QString& text) {
        if (!folder->text().isModified()) folder->setPath(freeLevelPath(parentFolder, text.toStdString()).chopped(5));
    });
    QButtonGroup presets;
    dialog.addRow(Tr::tr("Plays like"), presetChooser(workspace, presets));
    if (!dialog.confirmed()) return std::nullopt;

    const RulePreset& preset = rulePresets()[presets.checkedId()];
    NewPack made{folder->path(), packOf(preset), preset.mode};
    made.pack.name = name->text().trimmed().toStdString();
    return made;
}

}  // namespace mw
