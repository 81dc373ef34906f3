#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/tools/battle_tool.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"
#include "app/window/edit_dialogs.h"
#include "app/window/features.h"
#include "core/edit/timers.h"

namespace mw {
namespace {

bool hasSelection(const Document& document) {
    return !document.selection().empty() && document.play() == nullptr;
}

bool isEditing(const Document& document) {
    return document.play() == nullptr;
}

void addHistoryCommands(MainWindow& window) {
    Commands& commands = window.commands();
    Workspace& workspace = window.workspace();
    const auto canUndo = [&](const Document& it) { return workspace.undoHistory().canUndo() || it.inGesture(); };
    const auto canRedo = [&](const Document&) { return workspace.redoHistory().canRedo(); };
    QAction* undo =
        commands.add({"edit.undo", Tr::tr("&Undo"), "edit/history", "undo", "Ctrl+Z", canUndo}, [&](Document& it) {
            const bool inStroke = it.inGesture();
            window.canvas().cancel();
            if (!inStroke) workspace.undoHistory().undo();
        });
    QAction* redo = commands.add(
        {"edit.redo", Tr::tr("&Redo"), "edit/history", "redo", "Ctrl+Shift+Z; Ctrl+Y", canRedo}, [&](Document&) {
            window.canvas().cancel();
            workspace.redoHistory().redo();
        });
    window.addToToolBar("history", undo);
    window.addToToolBar("history", redo);
    workspace.watch(undo, Aspect::File, [undo, redo, &workspace](Document&) {
        undo->setText(Tr::tr("&Undo %1").arg(withoutMnemonics(workspace.undoHistory().undoText())).trimmed());
        redo->setText(Tr::tr("&Redo %1").arg(withoutMnemonics(workspace.redoHistory().redoText())).trimmed());
    });
}

void paste(Workspace& workspace, Document& document, bool inPlace) {
    Result<Block> block = blockOnClipboard(document.level());
    if (!block) {
        emit workspace.notice(Tr::tr("Nothing to paste: %1.").arg(QString::fromStdString(block.error().message)));
        return;
    }
    QStringList leftOut;
    for (const std::string& name : elementsWithoutRoom(document.level(), *block)) leftOut << capitalized(name);
    if (!leftOut.isEmpty())
        emit workspace.notice(
            Tr::tr("This level has no room for more elements, so these are left out: %1.").arg(leftOut.join(", ")));
    if (inPlace) {
        const Cell corner =
            document.selection().empty() ? document.view().cursor : boundsOf(document.selection()).corner;
        document.editAndSelect(
            Tr::tr("Paste"),
            pasted(document.level(), *block, corner, document.view().editable(), workspace.brush().symmetry),
            shifted(block->cells, corner.row, corner.column));
    } else {
        document.select({});
        workspace.chooseStamp(std::move(*block));
    }
}

Region chosenCells(const Document& document) {
    return document.selection().empty() ? Region{document.view().cursor} : document.selection();
}

std::optional<int> chosenTimer(const Document& document) {
    return timerIn(document.level().board, chosenCells(document), document.view().editable());
}

void askForTimer(MainWindow& window, Document& document) {
    FormDialog dialog(&window, Tr::tr("Set Timer"), Tr::tr("Set"));
    NumberField* moves = dialog.add(new NumberField("timerMoves", Tr::tr("Moves"), 1, limits::kTimer));
    moves->setValue(chosenTimer(document).value_or(1));
    moves->selectAll();
    if (dialog.confirmed())
        document.edit(Tr::tr("Change timer"), withTimers(document.level(), chosenCells(document),
                                                         static_cast<int>(moves->value()), document.view().editable()));
}

void deleteChosen(Document& document) {
    const DocumentView view = document.view();
    if (view.fighter) {
        document.changeView([](DocumentView& it) { it.fighter.reset(); });
        document.edit(view.fighter->isHero ? Tr::tr("Remove hero") : Tr::tr("Remove enemy"),
                      withoutFighter(document.level(), view.wave, *view.fighter));
    } else {
        document.edit(Tr::tr("Delete"), erased(document.level(), chosenCells(document), view.editable()));
    }
}

void addClipboardCommands(MainWindow& window) {
    Commands& commands = window.commands();
    Workspace& workspace = window.workspace();
    const auto copy = [](Document& it) { copyToClipboard(it.blockOf(it.selection())); };
    commands.add({"edit.cut", Tr::tr("Cu&t"), "edit/clipboard", "cut", "Ctrl+X", hasSelection}, [copy](Document& it) {
        copy(it);
        it.edit(Tr::tr("Cut"), erased(it.level(), it.selection(), it.view().editable()));
    });
    commands.add({"edit.copy", Tr::tr("&Copy"), "edit/clipboard", "copy", "Ctrl+C", hasSelection}, copy);
    commands.add({"edit.paste", Tr::tr("&Paste"), "edit/clipboard", "paste", "Ctrl+V"},
                 [&](Document& it) { paste(workspace, it, false); });
    commands.add({"edit.pasteHere", Tr::tr("Paste at the Cursor"), "edit/clipboard", {}, "Ctrl+Shift+V", isEditing},
                 [&](Document& it) { paste(workspace, it, true); });
    commands.add({"edit.delete", Tr::tr("&Delete"), "edit/clipboard", "trash", "Del; Backspace", isEditing},
                 deleteChosen);
}

/// Escape drops one thing at a time, the most fleeting first.
void backOut(MainWindow& window, Document& document) {
    Workspace& workspace = window.workspace();
    const bool elsewhere = window.focusWidget() != &window.canvas() && window.focusWidget() != nullptr &&
                           window.focusWidget()->testAttribute(Qt::WA_InputMethodEnabled);
    window.canvas().setFocus();
    if (elsewhere || window.canvas().cancel()) return;
    if (document.play() != nullptr)
        document.stopPlay();
    else if (workspace.brush().stamp)
        workspace.changeBrush([](Brush& brush) { brush.stamp.reset(); });
    else if (!document.selection().empty())
        document.select({});
    else
        document.changeView([](DocumentView& view) { view.fighter.reset(); });
}

void addSelectionCommands(MainWindow& window) {
    Commands& commands = window.commands();
    commands.add({"edit.selectAll", Tr::tr("Select &All"), "edit/select", {}, "Ctrl+A", isEditing},
                 [](Document& it) { it.select(it.level().board.pieces.cells()); });
    commands.add({"edit.selectNone", Tr::tr("Select &None"), "edit/select", {}, "Ctrl+Shift+A", hasSelection},
                 [](Document& it) { it.select({}); });
    commands.add({"edit.invert", Tr::tr("&Invert Selection"), "edit/select", {}, "Ctrl+I", isEditing},
                 [](Document& it) { it.select(without(it.level().board.pieces.cells(), it.selection())); });
    commands.add({"edit.escape", Tr::tr("Cancel"), {}, {}, "Esc"}, [&](Document& it) { backOut(window, it); });
}

void relocateSelection(Document& document, const QString& text, const Mapping& mapping) {
    const Level& level = document.level();
    document.editAndSelect(text, relocated(level, document.selection(), mapping, document.view().editable()),
                           mapped(document.selection(), mapping.cell, level.board));
}

void addTransformCommands(MainWindow& window) {
    Workspace& workspace = window.workspace();
    const Condition hasSubject = [&](const Document& it) { return hasSelection(it) || workspace.brush().stamp; };
    const auto add = [&](const char* id, const QString& text, const char* icon, const char* key, Transform transform) {
        window.commands().add(
            {id, text, "edit/transform", icon, key, hasSubject}, [&workspace, text, transform](Document& it) {
                const bool selecting = workspace.brush().tool == "select" || workspace.brush().tool == "same";
                if (workspace.brush().stamp && !(selecting && hasSelection(it)))
                    workspace.changeBrush([=](Brush& brush) { brush.stamp = transformed(*brush.stamp, transform); });
                else
                    relocateSelection(it, text, transformInPlace(it.selection(), transform, it.level().board));
            });
    };
    add("edit.flipX", Tr::tr("Flip Left to Right"), "flip-horizontal", "X", Transform::FlipLeftRight);
    add("edit.flipY", Tr::tr("Flip Top to Bottom"), "flip-vertical", "Y", Transform::FlipTopBottom);
    add("edit.rotateRight", Tr::tr("Rotate Right"), "rotate-right", "Z", Transform::RotateRight);
    add("edit.rotateLeft", Tr::tr("Rotate Left"), "rotate-left", "Shift+Z", Transform::RotateLeft);

    window.commands().addSubmenu("edit/transform", "nudge", Tr::tr("&Move Selection"));
    const QStringList texts{Tr::tr("Move Down"), Tr::tr("Move Up"), Tr::tr("Move Left"), Tr::tr("Move Right")};
    for (const Direction direction : kDirections) {
        const QString name = nameOf(direction).data();
        window.commands().add(
            {"edit.move." + name, texts[static_cast<int>(direction)], "nudge/all", name, "Alt+" + name, hasSelection},
            [direction](Document& it) {
                const CellMap map = [direction](Cell cell) { return neighbor(cell, direction); };
                if (mapped(it.selection(), map, it.level().board).size() == it.selection().size())
                    relocateSelection(it, Tr::tr("Move selection"), {map});
            });
    }
}

}  // namespace

void installEditCommands(MainWindow& window) {
    addHistoryCommands(window);
    addClipboardCommands(window);
    addSelectionCommands(window);
    addTransformCommands(window);
    Commands& commands = window.commands();
    commands.add({"edit.replace", Tr::tr("R&eplace…"), "edit/more", "replace", "Ctrl+H", isEditing},
                 [&](Document& it) { askToReplace(window, it); });
    commands.add({"edit.timer",
                  Tr::tr("Set T&imer…"),
                  "edit/more",
                  {},
                  {},
                  [](const Document& it) { return isEditing(it) && chosenTimer(it).has_value(); }},
                 [&](Document& it) { askForTimer(window, it); });
    commands.add({"edit.keepStamp", Tr::tr("&Keep as Stamp…"), "edit/more", "stamp", "Ctrl+K",
                  [&](const Document& it) { return hasSelection(it) || window.workspace().brush().stamp; }},
                 [&](Document& it) { askToKeepStamp(window, it); });
    QObject::connect(&window.canvas(), &Canvas::menuRequested, &window, [&](QPoint at) {
        if (window.workspace().current()->view().fighter)
            commands.popUp({"fighter.keep", "edit.delete"}, at);
        else
            commands.popUp({"edit.cut", "edit.copy", "edit.pasteHere", "edit.delete", "", "edit.flipX", "edit.flipY",
                            "edit.rotateRight", "edit.replace", "edit.timer", "edit.keepStamp", "edit.comment", "",
                            "level.rowAbove", "level.rowBelow", "level.columnLeft", "level.columnRight",
                            "level.deleteRows", "level.deleteColumns"},
                           at);
    });
}

}  // namespace mw
