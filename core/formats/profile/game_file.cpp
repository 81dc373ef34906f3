#include "core/formats/profile/game_file.h"

#include <algorithm>

#include "core/formats/json_file.h"
#include "core/formats/profile/file_settings.h"
#include "core/formats/profile/format_losses.h"
#include "core/formats/profile/item_supply.h"
#include "core/formats/profile/level_node.h"
#include "core/formats/profile/tree_edits.h"

namespace mw {
namespace {

using namespace gamefile;

constexpr const char* kOriginalKey = "gameFile";

/// Gives `work` the file's tree, and turns its failure into an error.
template <class Value, class Work>
Result<Value> withTree(std::string_view bytes, const Profile& profile, const Work& work) {
    auto tree = parseFileTree(bytes, profile.container);
    if (!tree) return tree.error();
    try {
        return work(*tree);
    } catch (const ReadFailure& failure) {
        return Error{failure.what()};
    }
}

/// Null if a file has one level.
FileNode* levelList(FileTree& tree, const Profile& profile) {
    if (!profile.levels) return nullptr;
    FileNode* list = follow(tree.root, *profile.levels);
    // Some games name their levels by the keys of an object.
    if (list == nullptr || list->isMarkupElement() || list->items.empty())
        throw ReadFailure((profile.levels->empty() ? "the file" : *profile.levels) + ": expected a list of levels");
    return list;
}

FileNode& levelNode(FileTree& tree, const Profile& profile, int index) {
    FileNode* list = levelList(tree, profile);
    if (index < 0 || index >= (list != nullptr ? std::ssize(list->items) : 1))
        throw ReadFailure("the file has no level " + std::to_string(index + 1));
    return list != nullptr ? list->items[index] : tree.root;
}

void keepLevels(FileNode& list, const std::function<bool(int)>& keeps) {
    std::vector<FileNode> kept;
    for (int index = 0; index < std::ssize(list.items); ++index)
        if (keeps(index)) kept.push_back(list.items[index]);
    if (list.kind != FileNode::Kind::Object) return setItems(list, std::move(kept));
    for (int index = static_cast<int>(list.items.size()) - 1; index >= 0; --index)
        if (!keeps(index)) removeValue(list, pathStep(list.items[index].key));
}

/// A copy of the last, so that it has the keys that the profile does not know.
int addLevel(FileNode& list, const FilePath& path) {
    if (list.kind == FileNode::Kind::Object || path.ends_with("*[*]"))
        throw ReadFailure("the file names its levels by keys, so a new one has to be added there");
    std::vector<FileNode> items = list.items;
    items.push_back(items.back());
    setItems(list, std::move(items));
    return static_cast<int>(list.items.size()) - 1;
}

/// JSON holds only text, so each byte is stored as the character of that number.
std::string widened(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes) appendUtf8(text, static_cast<unsigned char>(byte));
    return text;
}

std::string narrowed(std::string_view text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at)
        if ((text[at] & 0x80) == 0)
            bytes += text[at];
        else if (++at < text.size())
            bytes += static_cast<char>((text[at - 1] & 0x03) << 6 | (text[at] & 0x3F));
    return bytes;
}

/// Nothing if the key is a studio's own.
std::optional<std::string> originalIn(const Extra& extra) {
    if (extra.key != kOriginalKey) return std::nullopt;
    const auto object = parseJson(extra.json);
    const Json* bytes = object && object->find("profile") != nullptr ? object->find("bytes") : nullptr;
    return bytes != nullptr ? std::optional(narrowed(bytes->text)) : std::nullopt;
}

}  // namespace

bool fitsProfile(std::string_view bytes, const Profile& profile) {
    const auto fits = withTree<bool>(bytes, profile, [&](FileTree& tree) {
        FileNode& level = levelNode(tree, profile, 0);
        return holds(level, profile.signs) && !profile.grids.empty() &&
               listAt(level, profile.grids.front().path) != nullptr;
    });
    return fits && *fits;
}

Result<std::vector<Result<GameLevel>>> readGameLevels(std::string_view bytes, const Profile& profile,
                                                      const GameFileOptions& options) {
    return withTree<std::vector<Result<GameLevel>>>(bytes, profile, [&](FileTree& tree) {
        std::vector<Result<GameLevel>> levels;
        FileNode* list = levelList(tree, profile);
        for (FileNode& node : list != nullptr ? std::span(list->items) : std::span(&tree.root, 1)) {
            try {
                levels.emplace_back(readLevelNode(node, profile, options).loaded);
            } catch (const ReadFailure& failure) {
                levels.emplace_back(Error{(list != nullptr ? "level " + std::to_string(levels.size() + 1) + ": " : "") +
                                          failure.what()});
            }
        }
        return levels;
    });
}

Result<GameLevel> readGameLevel(std::string_view bytes, const Profile& profile, const GameFileOptions& options,
                                int index) {
    return withTree<GameLevel>(bytes, profile, [&](FileTree& tree) {
        return readLevelNode(levelNode(tree, profile, index), profile, options).loaded;
    });
}

Result<GameFile> writeGameFile(const Level& level, const Profile& profile, std::string_view original, int index,
                               int number) {
    if (original.empty() && profile.blank.empty())
        return Error{"the profile " + excerpt(profile.name) +
                     R"( has no "blank" file from which to write a new level)"};
    UntouchedCells untouched;
    auto bytes = withTree<std::string>(original.empty() ? profile.blank : original, profile, [&](FileTree& tree) {
        FileNode* list = levelList(tree, profile);
        const bool isAdded = !original.empty() && list != nullptr && index >= std::ssize(list->items);
        if (original.empty()) index = 0;
        if (original.empty() && list != nullptr) keepLevels(*list, [](int place) { return place == 0; });
        if (isAdded) index = addLevel(*list, *profile.levels);
        FileNode& node = levelNode(tree, profile, index);
        untouched = writeLevelNode(node, profile, level);
        if (original.empty() || isAdded) writeNumber(node, profile, level, number);
        return printed(tree);
    });
    if (!bytes) return bytes.error();
    auto readBack = withTree<GameLevel>(*bytes, profile, [&](FileTree& tree) {
        LevelReading reading = readLevelNode(levelNode(tree, profile, index), profile, {level.pack});
        checkUntouched(untouched, reading, profile);
        return std::move(reading.loaded);
    });
    if (!readBack) return Error{"its format cannot hold this level: " + readBack.error().message};
    std::vector<FormatLoss> losses = lossesBetween(withSupplyOf(level, readBack->level, profile), readBack->level);
    return GameFile{std::move(*bytes), std::move(readBack->level), std::move(losses)};
}

Result<std::string> withoutGameLevel(std::string_view bytes, const Profile& profile, int index) {
    return withTree<std::string>(bytes, profile, [&](FileTree& tree) {
        levelNode(tree, profile, index);
        FileNode* list = levelList(tree, profile);
        if (list == nullptr || list->items.size() == 1) throw ReadFailure("this is the file's only level");
        keepLevels(*list, [&](int place) { return place != index; });
        return printed(tree);
    });
}

Level blankLevel(const Profile& profile, int width, int height, const PackRef& pack) {
    Level level = blankLevel(profile.mode, width, height, pack);
    level.colors = std::clamp(profile.colors, 1, maxColors(profile.mode));
    if (!pack) {
        level.rules = profile.game.rulesFor(profile.mode);
        level.elements = profile.game.elements;
        level.names = profile.game.names;
        return level;
    }
    for (const Element& element : profile.game.elements)
        if (findElement(level, element.name) == nullptr) level.elements.push_back(element);
    return level;
}

void keepOriginal(Level& level, std::string_view bytes, const Profile& profile, int index) {
    const auto own = withTree<std::string>(bytes, profile, [&](FileTree& tree) {
        if (FileNode* list = levelList(tree, profile)) keepLevels(*list, [&](int place) { return place == index; });
        return printed(tree);
    });
    dropOriginal(level);
    const auto place =
        std::find_if(level.extras.begin(), level.extras.end(), [](const Extra& it) { return it.key >= kOriginalKey; });
    if (!own || (place != level.extras.end() && place->key == kOriginalKey)) return;
    // The keys are in the order in which a level file gives them back.
    level.extras.insert(
        place, {kOriginalKey, compactText(Json::object().add("bytes", widened(*own)).add("profile", profile.name))});
}

std::string originalOf(const Level& level, const Profile& profile) {
    for (const Extra& extra : level.extras)
        if (const auto bytes = originalIn(extra);
            bytes && fitsProfile(*bytes, profile) && readGameLevel(*bytes, profile))
            return *bytes;
    return {};
}

void dropOriginal(Level& level) {
    std::erase_if(level.extras, [](const Extra& extra) { return originalIn(extra).has_value(); });
}

}  // namespace mw
