#pragma once

#include "core/edit/library.h"

/// The library's entries. One without a picture has the stock picture of its own name.
namespace mw::library {

constexpr ModeSet kAnyMode = ModeSet::all();
/// Where tiles fall, enter and may be taken, and specials and timers exist.
constexpr ModeSet kFallingModes{Mode::Swap, Mode::Blast, Mode::Battle};
constexpr ModeSet kSwapModes = modesWith(Gesture::Swap);

std::vector<LibraryEntry> blockers();
std::vector<LibraryEntry> floorsAndCovers();
std::vector<LibraryEntry> items();
std::vector<LibraryEntry> riders();
std::vector<LibraryEntry> makers();
std::vector<LibraryEntry> largeOnes();

}  // namespace mw::library
