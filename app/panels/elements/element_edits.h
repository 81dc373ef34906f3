#pragma once

#include "app/document/workspace.h"

/// What a designer does with the elements of the current level. Each is one undo step.
namespace mw {

enum class Owner : std::uint8_t { BuiltIn, Pack, Level };
/// Whose definition of this name the level goes by.
Owner ownerOf(const Level& level, const std::string& name);

/// These ask in the element editor, and make the result the brush's ink.
void addElement(Workspace& workspace, const std::string& model = {});
void editElement(Workspace& workspace, const std::string& name);

void deleteElement(Workspace& workspace, const std::string& name);
void showElementMenu(Workspace& workspace, const std::string& name, QPoint position);

}  // namespace mw
