#include "core/formats/profile/built_in_import.h"

#include <algorithm>

#include "core/formats/exchange/cell_codes.h"
#include "core/formats/json_cursor.h"
#include "core/formats/profile/built_in.h"
#include "core/formats/profile/game_file.h"
#include "core/formats/profile/tree_edits.h"

namespace mw {
namespace {

/// With the codes that a mapping may name.
Result<LoadedLevel> readMapped(std::string_view bytes, const Profile& profile, const PackRef& pack,
                               const ImportOptions& options) {
    auto loaded = readGameLevel(bytes, profile, {pack, options.tiles});
    if (!loaded) return loaded.error();
    for (const CodeUse& use : loaded->codes) {
        const std::string* mapped = mappedToken(use.code, options);
        const Code* row = gamefile::findCode(profile.grids[use.grid].parts[use.part].codes, use.code);
        const std::string meaning = mapped != nullptr ? *mapped : row != nullptr ? row->meaning : "";
        const auto isListed = [&](const ImportedTile& tile) { return tile.key == lowered(use.code); };
        if (!use.code.empty() && std::none_of(loaded->tiles.begin(), loaded->tiles.end(), isListed))
            loaded->tiles.push_back({lowered(use.code), meaning, mapped == nullptr});
    }
    return LoadedLevel(std::move(*loaded));
}

void noteUnreadKeys(const JsonCursor& root, const Profile& profile) {
    ObjectCursor object(root);
    for (const SettingSpec& spec : profile.settings) object.find(spec.path);
    for (const GoalSpec& spec : profile.goals)
        if (spec.count) object.find(*spec.count);
    object.find(profile.grids.front().path);
    object.dropRest();
}

LoadedLevel readBareBoard(std::string_view bytes, const JsonCursor& root, Profile profile, const std::string& format,
                          const ImportOptions& options) {
    // A profile that has no rules of its own serves any mode and pack.
    const bool hasRules = profile.game != Pack();
    if (!hasRules) profile.mode = options.mode.value_or(profile.mode);
    profile.refusesUnknownCodes = !options.onlyListsTiles;
    auto loaded = readMapped(bytes, profile, hasRules ? PackRef() : options.target(), options);
    if (!loaded) throw ReadFailure(loaded.error().message);
    loaded->format = format;
    noteUnreadKeys(root, profile);
    if (!hasRules)
        loaded->notes.push_back("a " + format + " names no mode and no colours, so this is a " +
                                std::string(nameOf(profile.mode)) + " level with " +
                                std::to_string(loaded->level.colors) + " colours");
    noteUnusedMapping(*loaded, options);
    noteDefaults(*loaded, {.rules = hasRules, .colors = true});
    return std::move(*loaded);
}

}  // namespace

Result<LoadedLevel> importKitLevel(std::string_view bytes, const Profile& kit, const ImportOptions& options) {
    auto loaded = readMapped(bytes, kit, {}, options);
    if (!loaded) return Error{takenFor(kit.name + " level", "has that kit's keys", loaded.error().message)};
    noteUnusedMapping(*loaded, options);
    // The kit's own codes need no mapping.
    std::erase_if(loaded->tiles, [&](const ImportedTile& tile) {
        const auto knows = [&](const CellPart& part) { return gamefile::findCode(part.codes, tile.key) != nullptr; };
        return std::any_of(kit.grids.front().parts.begin(), kit.grids.front().parts.end(), knows);
    });
    noteDefaults(*loaded, {.rules = true, .colors = true});
    keepOriginal(loaded->level, bytes, kit);
    return loaded;
}

std::optional<LoadedLevel> importBareBoard(std::string_view bytes, const JsonCursor& root,
                                           const ImportOptions& options) {
    struct Sign {
        const char* key;
        const char* profile;
        const char* format;
    };
    constexpr std::array<Sign, 3> kSigns{{{"grid_width", "cubes", "cubes level"},
                                          {"grid_height", "cubes", "cubes level"},
                                          {"tiles", "layout", "layout"}}};
    for (const Sign& sign : kSigns)
        if (root.value().find(sign.key) != nullptr)
            return readTakenFor(sign.format, sign.key, [&] {
                return readBareBoard(bytes, root, *builtInProfile(sign.profile), sign.format, options);
            });
    return std::nullopt;
}

}  // namespace mw
