#pragma once

#include "app/document/workspace.h"

/// What a designer does with the elements of the current level. Each is one undo step.
namespace mw {

/// These ask in the element editor, and make the result the brush's ink.
void addElement(Workspace& workspace, const std::string& model = {});
void editElement(Workspace& workspace, const std::string& name);

void deleteElement(Workspace& workspace, const std::string& name);
void showElementMenu(Workspace& workspace, const std::string& name, QPoint position);

}  // namespace mw
