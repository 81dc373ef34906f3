#include "app/panels/elements/library_edits.h"

#include "app/panels/elements/element_edits.h"
#include "app/panels/elements/library_dialog.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/dialogs.h"
#include "core/edit/elements.h"
#include "core/model/pack.h"

namespace mw {
namespace {

bool copyIntoLevel(Workspace& workspace, const std::string& name) {
    Document& document = *workspace.current();
    Level level = document.level();
    for (const Element& element : missingLibraryElements(document.level(), name)) {
        if (!hasRoomForElement(level)) {
            emit workspace.notice(Tr::tr("%1 does not fit: a level and its pack define %2 elements at most.")
                                      .arg(capitalized(name))
                                      .arg(2 * limits::kElements));
            return false;
        }
        level = withElement(std::move(level), element);
    }
    document.edit(Tr::tr("Add element"), std::move(level));
    return true;
}

/// A pack that is full leaves it to the level.
bool copyIntoPack(Workspace& workspace, const std::string& name) {
    // The pack's other levels know nothing of this one's own elements.
    Level bare;
    bare.pack = workspace.current()->level().pack;
    const std::vector<Element> missing = missingLibraryElements(bare, name);
    const bool fits = missing.size() + (bare.pack ? bare.pack->elements.size() : 0) <= limits::kElements;
    if (fits && workspace.sharedElements() != nullptr) return workspace.sharedElements()->add(missing);
    if (!copyIntoLevel(workspace, name)) return false;
    emit workspace.notice(Tr::tr("The pack has no room for %1, so it is this level's own.").arg(capitalized(name)));
    return true;
}

}  // namespace

void addFromLibrary(Workspace& workspace) {
    LibraryDialog dialog(frontWindow(), workspace.current()->level().mode, workspace.sharedElements() != nullptr);
    if (dialog.exec() != QDialog::Accepted) return;
    if (dialog.chosen() == nullptr) return addElement(workspace);
    takeFromLibrary(workspace, dialog.chosen()->element, dialog.isForPack());
}

void takeFromLibrary(Workspace& workspace, const Element& wanted, bool forPack) {
    const bool isShared = forPack && workspace.sharedElements() != nullptr;
    const Element* known = findElement(workspace.current()->level(), wanted.name);
    const Element painted = known != nullptr ? *known : wanted;
    if (painted != wanted)
        emit workspace.notice(
            Tr::tr("This level has a different %1. Rename that to get the library's.").arg(capitalized(wanted.name)));
    else if (known == nullptr && !(isShared ? copyIntoPack : copyIntoLevel)(workspace, wanted.name))
        return;
    workspace.chooseInk({painted.layer, painted.token()});
}

}  // namespace mw
