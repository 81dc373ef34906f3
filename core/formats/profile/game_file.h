#pragma once

#include "core/formats/exchange/losses.h"
#include "core/formats/import.h"
#include "core/formats/profile/profile.h"

namespace mw {

/// A code that a file uses.
struct CodeUse {
    int grid = 0;
    int part = 0;
    std::string code;
    int count = 0;
    bool known = false;  ///< Otherwise a placeholder stands for it, which is written as that code again.
};

struct GameLevel : LoadedLevel {
    std::vector<CodeUse> codes;
};

struct GameFileOptions {
    /// The pack that the file lies in, which then gives the rules and elements. Without one, the level gets the
    /// profile's as its own.
    PackRef pack;
    std::map<std::string, std::string> tiles;  ///< Meanings that overrule the profile's, by code in lower case.
};

/// Whether the file has the profile's signs and its first grid.
bool fitsProfile(std::string_view bytes, const Profile& profile);

/// Every level of the file, which is one unless the profile has `levels`. They have no id.
Result<std::vector<Result<GameLevel>>> readGameLevels(std::string_view bytes, const Profile& profile,
                                                      const GameFileOptions& options = {});
/// The level at `index`, from 0.
Result<GameLevel> readGameLevel(std::string_view bytes, const Profile& profile, const GameFileOptions& options = {},
                                int index = 0);

/// Something of a level that a game's file would not give back.
struct FormatLoss {
    std::string message;  ///< A whole sentence.
    std::vector<Cell> cells;
};

struct GameFile {
    std::string bytes;
    Level readBack;                  ///< What the file gives, which is the level but for its losses.
    std::vector<FormatLoss> losses;  ///< Only what changes play: never a name, notes, tags, an order or a seed.
};

/// `original` with as few bytes changed as make its level at `index` this one. An index past its last level adds one.
/// Without an original it starts from the profile's blank, and writes `number`.
Result<GameFile> writeGameFile(const Level& level, const Profile& profile, std::string_view original, int index = 0,
                               int number = 1);
/// Leaves out the level at `index` of a file of many.
Result<std::string> withoutGameLevel(std::string_view bytes, const Profile& profile, int index);

/// A level of the profile's game that has no file yet.
Level blankLevel(const Profile& profile, int width, int height, const PackRef& pack = {});

/// An imported level carries its game's file, cut down to that level, so that an export loses nothing of it.
void keepOriginal(Level& level, std::string_view bytes, const Profile& profile, int index = 0);
/// Empty if it carries none, or one that this profile cannot read.
std::string originalOf(const Level& level, const Profile& profile);

void dropOriginal(Level& level);

/// Stands for a code that the profile does not know.
bool isPlaceholder(std::string_view elementName);

}  // namespace mw
