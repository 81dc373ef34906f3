#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/result.h"
#include "core/model/pack.h"

namespace mw {

/// The way from one value of a game's file to another, such as `layers[name=ice].data{,}`: see file_path.h.
using FilePath = std::string;
/// What the values at these paths are. Letter case and the white space around a value do not count.
using Conditions = std::map<FilePath, std::string>;

/// One row of a two-way table. Of several codes that mean the same, a writer takes the first.
struct Code {
    std::string code;     ///< As the file spells it. A part with several fields joins their values with `|`.
    std::string meaning;  ///< In a cell, words that cell_meaning.h explains. Empty means nothing.

    friend bool operator==(const Code&, const Code&) = default;
};

/// One code of each cell, or one stack of codes.
struct CellPart {
    std::string name;                  ///< For messages and the setup, where a profile has several parts.
    std::vector<FilePath> fields{""};  ///< From the cell. A field that is missing is an empty code.
    /// Its first field is a list, and each item a code. Any further fields start at the item, and make its code.
    bool stack = false;
    std::vector<Code> codes;

    friend bool operator==(const CellPart&, const CellPart&) = default;
};

enum class GridForm : std::uint8_t {
    Flat,    ///< One list of all the cells.
    Nested,  ///< A list of rows, or of columns.
    Sparse,  ///< A list of some cells, each with its `x` and `y`.
};
template <>
struct EnumNames<GridForm> {
    static constexpr std::array names{"flat", "nested", "sparse"};
};

struct GridSpec {
    FilePath path;  ///< To the list. A level without it has nothing on this grid, unless it is the first.
    GridForm form = GridForm::Flat;
    FilePath line;  ///< Nested: from a row to the list of its cells, such as `{ }`.
    FilePath x = "x";
    FilePath y = "y";
    int origin = 0;  ///< Sparse: the first column's x, and the first row's y.
    bool fromBottom = false;
    bool byColumns = false;
    std::vector<CellPart> parts;

    friend bool operator==(const GridSpec&, const GridSpec&) = default;
};

/// Where a file states one of the level's settings.
struct SettingSpec {
    std::string key;  ///< One of kProfileSettings.
    FilePath path;
    Conditions when;  ///< A writer makes them true if the level needs this setting.
    /// For a value that is a word, its number. For `colorList`, each item's colour.
    std::vector<Code> codes;

    friend bool operator==(const SettingSpec&, const SettingSpec&) = default;
};

/// `colors` is a count, and `colorList` a list of those that are dealt. `number` is the level's place in its game.
/// `gravity` is a direction's name.
inline constexpr std::array kProfileSettings{"width", "height", "moves", "seconds", "colors", "colorList", "star1",
                                             "star2", "star3",  "seed",  "name",    "number", "gravity"};

/// For goals such as `{"red": 20}`, whose target is the key under which their count stands.
inline constexpr const char* kKeyOfCount = "@key";

/// One way in which a file states a goal. One whose count is 0, or whose target means nothing, is none.
struct GoalSpec {
    GoalType type = GoalType::Score;
    Conditions when;               ///< From the level.
    std::optional<FilePath> list;  ///< With it each item is a goal, and the next paths start there.
    Conditions match;              ///< Tells this kind of item from the list's other kinds.
    std::optional<FilePath> count;
    std::optional<FilePath> target;  ///< Or kKeyOfCount.
    std::vector<Code> targets;       ///< What the value at `target` means: a goal's target, such as `2` or `crate`.
    /// Without `target`: a goal for each of these that is on the board. `*` is every element that can break.
    std::vector<std::string> painted;
    std::string always;      ///< Without either: the one target, if the type has one.
    bool otherwise = false;  ///< It applies only if those before it give no goal, and is never written.

    friend bool operator==(const GoalSpec&, const GoalSpec&) = default;
};

/// For a game in which the items that drop goals lack enter by chance, wherever new tiles do.
struct ItemSpec {
    std::optional<FilePath> chance;       ///< To the share of new pieces that are items, in percent.
    int percent = 0;                      ///< Added to that.
    std::vector<std::string> exitsAbove;  ///< Elements on which items leave, where these end a lane.

    friend bool operator==(const ItemSpec&, const ItemSpec&) = default;
};

enum class Container : std::uint8_t { Json, Text, Xml };
template <>
struct EnumNames<Container> {
    static constexpr std::array names{"json", "text", "xml"};
};

/// Describes the level files of one game, for reading and for writing.
struct Profile {
    std::string name;
    std::string extension = "json";  ///< Of its files, without the dot.
    Container container = Container::Json;
    std::optional<FilePath> levels;  ///< For a file of many levels, their list. All other paths start at an item.
    Conditions signs;                ///< What tells such a file from others. A value of `*` asks only that it be there.
    std::vector<SettingSpec> settings;
    std::vector<GoalSpec> goals;
    ItemSpec items;
    std::vector<GridSpec> grids;
    int width = 0;  ///< For flat and sparse grids in files that state no size.
    int height = 0;
    std::string usual = "?";     ///< What a cell is until a code says otherwise.
    bool largeAtCorner = false;  ///< A large element's code stands on its top left cell, and not on all its cells.
    bool refusesUnknownCodes = false;  ///< And short rows, and numbers out of range.

    Mode mode = Mode::Swap;
    int colors = 5;                  ///< For files that do not say.
    Pack game;                       ///< Its rules, elements and names.
    std::vector<std::string> notes;  ///< What every import has to assume.
    std::string blank;               ///< A file from which a level that never was in one is written.

    friend bool operator==(const Profile&, const Profile&) = default;
};

/// The name of a profile's file in a pack's folder.
inline constexpr const char* kProfileFileName = "matchwright-profile.json";

struct LoadedProfile {
    Profile profile;
    std::vector<std::string> notes;
    bool hadComments = false;
};

/// Refuses a faulty path or meaning, and says where.
Result<LoadedProfile> readProfile(std::string_view bytes);
std::string writeProfile(const Profile& profile);
std::string profileSchema();

}  // namespace mw
