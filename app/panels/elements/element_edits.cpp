#include "app/panels/elements/element_edits.h"

#include <QMenu>

#include "app/panels/elements/element_dialog.h"
#include "app/panels/elements/element_words.h"
#include "app/panels/elements/library_edits.h"
#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/form_list.h"
#include "app/widgets/icons.h"
#include "core/edit/elements.h"
#include "core/model/pack.h"

namespace mw {
namespace {

bool refusesAnother(Workspace& workspace) {
    const bool full = !hasRoomForElement(workspace.current()->level());
    if (full)
        emit workspace.notice(Tr::tr("A level and its pack define %1 elements at most.").arg(2 * limits::kElements));
    return full;
}

void askAndDefine(Workspace& workspace, Element element, const std::string& replaced) {
    const Level& level = workspace.current()->level();
    const bool packHasRoom = !level.pack || level.pack->elements.size() < limits::kElements;
    const bool mayShare = workspace.sharedElements() != nullptr &&
                          (replaced.empty() ? packHasRoom : ownerOf(level, replaced) == Owner::Pack);
    // Where the pack refuses it, the editor comes back with all that was entered.
    for (bool done = false; !done;) {
        ElementDialog dialog(frontWindow(), workspace, element, replaced, mayShare);
        if (dialog.exec() != QDialog::Accepted) return;
        element = dialog.element();
        SharedElements* shared = dialog.isForPack() ? workspace.sharedElements() : nullptr;
        if (shared != nullptr) {
            done = shared->define(element, replaced);
            continue;
        }
        Document& document = *workspace.current();
        if (!definesElement(document.level(), replaced) && refusesAnother(workspace)) return;
        document.edit(replaced.empty() ? Tr::tr("Add element") : Tr::tr("Change element"),
                      withElement(document.level(), element, replaced));
        done = true;
    }
    workspace.chooseInk({element.layer, element.token()});
}

void moveToPack(Workspace& workspace, const std::string& name) {
    if (SharedElements* shared = workspace.sharedElements()) shared->adopt(*workspace.current(), name);
}

/// Whether the name would still mean something without the level's own definition.
bool overridesAnother(const Level& level, const std::string& name) {
    Level bare;
    bare.pack = level.pack;
    return findElement(bare, name) != nullptr;
}

QWidget* elementRow(Form& form, Workspace& workspace, std::size_t index) {
    const QString id = "element" + QString::number(index);
    const auto name = [&workspace, index] { return workspace.current()->level().elements[index].name; };
    QToolButton* edit = textButton(id, "edit", {}, [&workspace, name] { editElement(workspace, name()); });
    edit->setIconSize({22, 22});
    edit->setMinimumWidth(40);
    QToolButton* share =
        textButton(id + ".toPack", "pack", Tr::tr("To pack"), [&workspace, name] { moveToPack(workspace, name()); });
    share->setToolTip(Tr::tr("Moves it to the pack, with its identical copies in other levels"));
    form.showWhen(share, [&workspace](const Document&) { return workspace.sharedElements() != nullptr; });
    form.onRefresh([&workspace, edit, index](const Document& document) {
        const Level& level = document.level();
        if (index >= level.elements.size() || document.inGesture()) return;
        const Element& element = level.elements[index];
        edit->setText(capitalized(element.name));
        edit->setAccessibleName(edit->text());
        edit->setIcon(tokenIcon(workspace, element.token()));
        edit->setToolTip("<p>" + elementSummary(element, level).toHtmlEscaped() + "</p>");
    });
    return rowOf({edit, nullptr, share, removeButton(id + ".remove", Tr::tr("Delete element"), [&workspace, name] {
                      deleteElement(workspace, name());
                  })});
}

}  // namespace

Owner ownerOf(const Level& level, const std::string& name) {
    if (definesElement(level, name)) return Owner::Level;
    const auto isIt = [&](const Element& element) { return element.name == name; };
    const bool shared = level.pack && std::any_of(level.pack->elements.begin(), level.pack->elements.end(), isIt);
    return shared ? Owner::Pack : Owner::BuiltIn;
}

void addElement(Workspace& workspace, const std::string& model) {
    if (refusesAnother(workspace)) return;
    const Level& level = workspace.current()->level();
    const Element* copied = findElement(level, model);
    Element start =
        copied != nullptr ? *copied : Element{.name = "barrel", .hitByClearBeside = true, .hitBySpecial = true};
    if (start.picture.empty()) start.picture = start.name;
    start.name = freeElementName(level, start.name);
    askAndDefine(workspace, start, {});
}

void editElement(Workspace& workspace, const std::string& name) {
    const Level& level = workspace.current()->level();
    const Element* element = findElement(level, name);
    if (element == nullptr) return;
    const Owner owner = ownerOf(level, name);
    if (owner == Owner::Level || (owner == Owner::Pack && workspace.sharedElements() != nullptr) ||
        !refusesAnother(workspace))
        askAndDefine(workspace, *element, name);
}

void deleteElement(Workspace& workspace, const std::string& name) {
    Document& document = *workspace.current();
    const Level& level = document.level();
    const std::vector<const Element*> used = usedElements(level);
    const bool takesMore =
        !overridesAnother(level, name) && std::find(used.begin(), used.end(), findElement(level, name)) != used.end();
    document.edit(Tr::tr("Delete element"), withoutElement(level, name));
    if (workspace.brush().ink.token.element == name)
        workspace.changeBrush([](Brush& brush) { brush.ink = Brush().ink; });
    if (takesMore)
        emit workspace.notice(
            Tr::tr("%1 is gone, with its copies and its goals. Undo brings them back.").arg(capitalized(name)));
}

void showElementMenu(Workspace& workspace, const std::string& name, QPoint position) {
    const Level& level = workspace.current()->level();
    auto* menu = new QMenu(frontWindow());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(themedIcon("edit"), Tr::tr("&Edit…"), menu, [&workspace, name] { editElement(workspace, name); });
    menu->addAction(themedIcon("duplicate"), Tr::tr("&New Element Like This…"), menu,
                    [&workspace, name] { addElement(workspace, name); });
    const Element& element = *findElement(level, name);
    if (element.hitByClearBeside || element.hitByClearOn || element.hitByClearAnywhere) {
        QMenu* colors = menu->addMenu(Tr::tr("&Paint Copies Hit Only By"));
        for (int color = 1; color <= level.colors; ++color) {
            Ink ink{element.layer, element.token()};
            ink.token.color = color;
            colors->addAction(tokenIcon(workspace, Token::tile(color)), tokenName(Token::tile(color), level), menu,
                              [&workspace, ink] { workspace.chooseInk(ink); });
        }
    }
    if (definesElement(level, name) && workspace.sharedElements() != nullptr)
        menu->addAction(themedIcon("pack"), Tr::tr("&Move to the Pack"), menu,
                        [&workspace, name] { moveToPack(workspace, name); });
    if (definesElement(level, name))
        menu->addAction(themedIcon("trash"), overridesAnother(level, name) ? Tr::tr("&Revert") : Tr::tr("&Delete"),
                        menu, [&workspace, name] { deleteElement(workspace, name); });
    menu->popup(position);
}

void buildElementsForm(Form& form, Workspace& workspace) {
    addListRows(
        form, [](const Document& it) { return it.level().elements.size(); },
        [&](std::size_t index) { return elementRow(form, workspace, index); });
    form.addRow(
        {}, rowOf({textButton("openLibrary", "search", Tr::tr("Library…"), [&workspace] { addFromLibrary(workspace); }),
                   textButton("addElement", "add", Tr::tr("New element…"), [&workspace] { addElement(workspace); }),
                   nullptr}));
}

}  // namespace mw
