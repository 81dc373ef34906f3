#pragma once

#include <string>
#include <string_view>

/// A level's place in its pack is its `order`, or without one its file's name up to the extension. Such a key is a
/// name, then perhaps `~` and letters that place it after that name: `level2`, `level2~n`, `level3`, `level10`.
/// So there is room between any two keys, even those of levels that hold none.
namespace mw {

/// Names sort naturally: 2 before 10, in any letter case.
bool sortsBefore(std::string_view first, std::string_view second);

/// A key after `before` and ahead of `after`; either may be empty for an end of the pack. `salt`, such as the level's
/// id, keeps two branches that insert at one place from choosing one key. If the two are equal, it follows both.
std::string sortKeyBetween(std::string_view before, std::string_view after, std::string_view salt);

}  // namespace mw
