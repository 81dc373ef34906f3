#include "app/io/game_bytes.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/formats/profile/file_path.h"
#include "core/formats/profile/game_file.h"

namespace mw {
namespace {

FileNode* levelListOf(Result<FileTree>& tree, const Profile& profile) {
    FileNode* list = tree ? follow(tree->root, profile.levels.value_or("")) : nullptr;
    return list != nullptr && list->isText() && list->items.empty() ? nullptr : list;
}

Error lackOfLevels(const Result<FileTree>& tree) {
    return tree ? Error{"it has no list of levels where its profile says"} : tree.error();
}

}  // namespace

Result<int> levelCountOf(std::string_view bytes, const Profile& profile) {
    Result<FileTree> tree = parseFileTree(bytes, profile.container);
    const FileNode* list = levelListOf(tree, profile);
    if (list == nullptr) return lackOfLevels(tree);
    return static_cast<int>(list->items.size());
}

std::vector<std::string> cutIntoLevels(std::string_view bytes, const Profile& profile) {
    Result<FileTree> tree = parseFileTree(bytes, profile.container);
    FileNode* list = levelListOf(tree, profile);
    if (list == nullptr || list->items.empty()) return {};
    const std::string first = list->items.front().before;
    std::vector<std::string> files;
    for (FileNode& level : std::exchange(list->items, {})) {
        list->items.clear();
        list->items.emplace_back(std::move(level)).before = first;
        files.push_back(printed(*tree));
    }
    return files;
}

Result<std::string> withLevelsAdded(std::string_view bytes, const Profile& profile,
                                    const std::vector<std::string>& others) {
    if (others.empty()) return std::string(bytes);
    const Result<int> count = levelCountOf(bytes, profile);
    if (!count) return count.error();
    // The writer knows what stands between two levels.
    const Result<GameLevel> model = readGameLevel(others.front(), profile);
    const Result<GameFile> longer = model ? writeGameFile(model->level, profile, bytes, *count) : model.error();
    if (!longer) return longer.error();
    Result<FileTree> tree = parseFileTree(longer->bytes, profile.container);
    FileNode* list = levelListOf(tree, profile);
    if (list == nullptr || list->items.empty()) return lackOfLevels(tree);
    const std::string first = list->items.back().before;
    const std::string between = *count > 0 || profile.container != Container::Json ? first : ',' + first;
    list->items.pop_back();
    for (const std::string& other : others) {
        Result<FileTree> single = parseFileTree(other, profile.container);
        FileNode* its = levelListOf(single, profile);
        if (its == nullptr || its->items.empty()) return lackOfLevels(single);
        its->items.front().before = list->items.empty() ? first : between;
        list->items.push_back(std::move(its->items.front()));
    }
    return printed(*tree);
}

Level withNumber(Level level, const Profile& profile, std::optional<int> number) {
    Level model;
    for (const SettingSpec& setting : profile.settings)
        if (setting.key == "number" && number) model.properties.push_back({setting.path, std::to_string(*number)});
    return withNumberOf(model, std::move(level), profile);
}

Level withNumberOf(const Level& model, Level level, const Profile& profile) {
    const auto isNumber = [&](const Property& property) {
        return std::any_of(profile.settings.begin(), profile.settings.end(),
                           [&](const SettingSpec& it) { return it.key == "number" && it.path == property.name; });
    };
    std::vector<Property>& own = level.properties;
    const auto place = std::find_if(own.begin(), own.end(), isNumber) - own.begin();
    std::erase_if(own, isNumber);
    std::copy_if(model.properties.begin(), model.properties.end(), std::inserter(own, own.begin() + place), isNumber);
    return level;
}

}  // namespace mw
