#pragma once

#include "app/document/workspace.h"

namespace mw {

/// Asks for an element of the library, copies it with all that it needs as one undo step, and makes it the brush's ink.
/// A name that the level already knows keeps its meaning.
void addFromLibrary(Workspace& workspace);
/// The same without asking. `forPack` counts only if the level is in one.
void takeFromLibrary(Workspace& workspace, const Element& wanted, bool forPack);

}  // namespace mw
