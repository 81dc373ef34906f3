#pragma once

#include "core/model/level.h"

/// Ready-made elements. Levels and packs hold copies of them, so a later library changes nothing that was saved.
namespace mw {

struct LibraryEntry {
    Element element;
    const char* family;
    const char* sentence;  ///< How it plays.
    ModeSet modes;         ///< Those in which it plays as that says.
};

/// Family by family.
const std::vector<LibraryEntry>& elementLibrary();

/// The entry of that name, and then all that it needs: what it makes, becomes or aims at, and the key to a chest that
/// nothing else hits. Empty if there is no such entry.
std::vector<Element> libraryElements(std::string_view name);

/// Those of libraryElements(name) whose names mean nothing yet in the level.
std::vector<Element> missingLibraryElements(const Level& level, std::string_view name);

}  // namespace mw
