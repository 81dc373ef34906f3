#include "app/panels/elements/element_edits.h"
#include "app/panels/elements/library_edits.h"
#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {

void installRuleForms(MainWindow& window) {
    Inspector& inspector = window.inspector();
    inspector.addSection({"specials", Tr::tr("Specials"), 42, inModes(modesWith(Mechanic::Specials)), buildSpecialsForm,
                          true, Section::Page::Rules});
    inspector.addSection({"firing", Tr::tr("How specials fire"), 43, inModes(modesWith(Mechanic::Specials)),
                          buildFiringForm, false, Section::Page::Rules});
    inspector.addSection({"scoring", Tr::tr("Scoring"), 44, {}, buildScoringForm, false, Section::Page::Rules});
    inspector.addSection({"elements", Tr::tr("Elements"), 50, {}, buildElementsForm, false});
    inspector.addSection({"notes", Tr::tr("Notes, tags and properties"), 70, {}, buildNotesForm, false});

    Workspace& workspace = window.workspace();
    const Condition paintsElement = [&](const Document& it) {
        return findElement(it.level(), workspace.brush().ink.token.element) != nullptr;
    };
    window.commands().add({"element.library", Tr::tr("Element &Library…"), "level/elements", "search"},
                          [&](Document&) { addFromLibrary(workspace); });
    window.commands().add({"element.new", Tr::tr("New &Element…"), "level/elements", "add"},
                          [&](Document&) { addElement(workspace); });
    window.commands().add(
        {"element.edit", Tr::tr("Edit the Brush's Element…"), "level/elements", "edit", {}, paintsElement},
        [&](Document&) { editElement(workspace, std::string(workspace.brush().ink.token.element)); });
}

}  // namespace mw
