#include "app/panels/flow/tutorial_form.h"

#include "app/panels/flow/refill_grid.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/form_list.h"
#include "core/edit/script.h"

namespace mw {
namespace {

void keepForcedMoves(Document& document, std::size_t count) {
    Level level = document.level();
    level.script.moves.resize(count);
    document.edit(Tr::tr("Remove forced moves"), std::move(level));
}

QWidget* forcedMoveRow(Form& form, Workspace& workspace, std::size_t index) {
    const QString id = "forced" + QString::number(index);
    auto* name = new ElidedLabel(id);
    form.onRefresh([name, index](const Document& document) {
        const Level& level = document.level();
        if (index < level.script.moves.size()) name->setText(moveName(level.script.moves[index], level.mode));
    });
    return rowOf({mutedLabel(QString::number(index + 1)), name,
                  removeButton(id + ".remove", Tr::tr("Remove this move and those after it"),
                               [&workspace, index] { keepForcedMoves(*workspace.current(), index); })},
                 8);
}

/// The lane of the cell cursor, as text: for the keyboard, and for queues longer than the grid.
QWidget* refillTextRow(Form& form, Workspace& workspace) {
    QLabel* caption = mutedLabel();
    QLineEdit* field = textField("refillText", Tr::tr("Refills of this lane"));
    field->setPlaceholderText(QStringLiteral("1 2 ? 3"));
    QLabel* fault = noteLabel();
    fault->setObjectName("refillFault");
    form.onRefresh([=](const Document& document) {
        const Level& level = document.level();
        const int lane = laneOf(level, document.view().cursor);
        caption->setText((isVertical(level.rules.gravity) ? Tr::tr("Column %1") : Tr::tr("Row %1")).arg(lane));
        const Result<std::vector<Token>> typed = parseRefills(field->text().toStdString(), level);
        if (!typed || *typed != refillsOf(level, lane)) field->setText(QString::fromStdString(refillText(level, lane)));
        fault->hide();
    });
    QObject::connect(field, &QLineEdit::textEdited, field, [&workspace, fault](const QString& text) {
        Document& document = *workspace.current();
        const int lane = laneOf(document.level(), document.view().cursor);
        const Result<std::vector<Token>> pieces = parseRefills(text.toStdString(), document.level());
        fault->setVisible(!pieces);
        if (pieces)
            document.edit(Tr::tr("Change refills"), withRefills(document.level(), lane, *pieces),
                          "refills" + QString::number(lane));
        else
            fault->setText(QString::fromStdString(pieces.error().message));
    });
    return columnOf({rowOf({caption, field}, 8), fault}, 4);
}

}  // namespace

void buildTutorialForm(Form& form, Workspace& workspace, QAction* record) {
    form.addRow({}, headingLabel(Tr::tr("Forced opening moves")));
    addListRows(
        form, [](const Document& it) { return it.level().script.moves.size(); },
        [&](std::size_t index) { return forcedMoveRow(form, workspace, index); });
    QToolButton* button = actionButton(record, Qt::ToolButtonTextBesideIcon);
    button->setObjectName("recordMoves");
    form.addRow({}, rowOf({button, nullptr}));

    QWidget* refills =
        columnOf({headingLabel(Tr::tr("Scripted refills")),
                  noteLabel(Tr::tr("Paint what enters each lane, the lowest first. A right click removes a piece.")),
                  new RefillGrid(workspace), refillTextRow(form, workspace)},
                 6);
    form.addRow({}, refills);
    form.showWhen(refills, inModes(modesWith(Mechanic::ScriptedRefills)));
}

}  // namespace mw
