#include "core/formats/profile/file_settings.h"

#include <algorithm>
#include <utility>

#include "core/base/text.h"
#include "core/formats/json_cursor.h"
#include "core/formats/profile/tree_edits.h"

namespace mw::gamefile {
namespace {

/// A setting that is one whole number.
struct NumberSetting {
    std::string_view key;
    std::int64_t least;
    std::int64_t most;
    std::int64_t (*get)(const Level&);
    void (*set)(Level&, std::int64_t);
};

template <auto Member>
constexpr NumberSetting memberSetting(std::string_view key, std::int64_t least, std::int64_t most) {
    return {key, least, most, [](const Level& level) { return static_cast<std::int64_t>(level.*Member); },
            [](Level& level, std::int64_t value) {
                level.*Member = static_cast<std::remove_reference_t<decltype(level.*Member)>>(value);
            }};
}

template <int Star>
constexpr NumberSetting starSetting(std::string_view key) {
    return {key, 0, limits::kCount, [](const Level& level) -> std::int64_t { return level.stars[Star]; },
            [](Level& level, std::int64_t value) { level.stars[Star] = static_cast<int>(value); }};
}

constexpr std::array kNumberSettings{
    NumberSetting{"width", 1, limits::kSide, [](const Level& level) -> std::int64_t { return level.board.width(); },
                  nullptr},
    NumberSetting{"height", 1, limits::kSide, [](const Level& level) -> std::int64_t { return level.board.height(); },
                  nullptr},
    memberSetting<&Level::moves>("moves", 0, limits::kMoves),
    memberSetting<&Level::seconds>("seconds", 0, limits::kSeconds),
    memberSetting<&Level::colors>("colors", 1, limits::kLinkKinds),
    memberSetting<&Level::seed>("seed", 0, limits::kSeed),
    starSetting<0>("star1"),
    starSetting<1>("star2"),
    starSetting<2>("star3")};

const NumberSetting* numberSettingOf(const SettingSpec& spec) {
    const auto found = std::find_if(kNumberSettings.begin(), kNumberSettings.end(),
                                    [&](const auto& it) { return it.key == spec.key; });
    return found != kNumberSettings.end() ? &*found : nullptr;
}

/// Nothing if the file does not state it.
std::optional<std::int64_t> statedNumber(FileNode& node, const SettingSpec& spec) {
    const FileNode* found = holds(node, spec.when) ? follow(node, spec.path) : nullptr;
    if (found == nullptr) return std::nullopt;
    const std::string value = found->value();
    if (value == "null" || (value.empty() && (found->isText() || found->isMarkupElement()))) return std::nullopt;
    const Code* word = findCode(spec.codes, value);
    const std::optional<std::int64_t> number = wholeNumber(word != nullptr ? word->meaning : value);
    if (!number)
        throw ReadFailure(spec.path + ": expected a whole number, found " +
                          (found->isText() ? excerpt(value) : "a list or an object"));
    return number;
}

int colorOfItem(const FileNode& item, const SettingSpec& spec) {
    const Code* word = findCode(spec.codes, item.value());
    const int color = parseDigits(word != nullptr ? word->meaning : spec.codes.empty() ? item.value() : "").value_or(0);
    return color <= limits::kColors ? color : 0;
}

/// A colour that is listed twice is drawn twice as often.
void readColorList(FileNode& node, const SettingSpec& spec, LoadedLevel& loaded) {
    FileNode* list = listAt(node, spec.path);
    if (list == nullptr) return;
    std::vector<int> weights;
    for (const FileNode& item : list->items) {
        const std::size_t color = colorOfItem(item, spec);
        weights.resize(std::max(weights.size(), color));
        if (color > 0)
            weights[color - 1] = std::min(weights[color - 1] + 1, limits::kWeight);
        else
            loaded.notes.push_back("the colour " + excerpt(item.value()) + " is not known, and is kept");
    }
    if (weights.empty()) return;
    loaded.level.colors = static_cast<int>(weights.size());
    if (std::count(weights.begin(), weights.end(), 1) != std::ssize(weights)) loaded.level.colorWeights = weights;
}

void writeColorList(FileNode& node, const SettingSpec& spec, const Level& level) {
    FileNode* list = listAt(node, spec.path);
    if (list == nullptr) return;
    std::vector<int> lacking = weightsOfColors(level);
    std::vector<FileNode> items;
    for (const FileNode& item : list->items) {
        const int color = colorOfItem(item, spec);
        if (color == 0 || (color <= std::ssize(lacking) && std::exchange(lacking[color - 1], 0) > 0))
            items.push_back(item);
    }
    for (std::size_t color = 1; color <= lacking.size(); ++color) {
        const Code* word = findMeaning(spec.codes, std::to_string(color));
        if (lacking[color - 1] == 0 || (word == nullptr && !spec.codes.empty())) continue;
        items.push_back(list->items.empty() ? emptyItem(*list, "") : list->items.front());
        items.back().setValue(word != nullptr ? word->code : std::to_string(color));
    }
    setItems(*list, std::move(items));
}

/// Moves and seconds often share one value, and the one that the file has now keeps it.
bool isTakenByAnother(FileNode& node, const SettingSpec& spec, const Profile& profile, const Level& level) {
    return std::any_of(profile.settings.begin(), profile.settings.end(), [&](const SettingSpec& other) {
        const NumberSetting* setting = numberSettingOf(other);
        return other.key != spec.key && other.path == spec.path && setting != nullptr && setting->get(level) > 0 &&
               holds(node, other.when);
    });
}

void writeNumberSetting(FileNode& node, const SettingSpec& spec, const Profile& profile, const Level& level) {
    const std::int64_t value = numberSettingOf(spec)->get(level);
    if (!holds(node, spec.when) && (value == 0 || isTakenByAnother(node, spec, profile, level))) return;
    // Of several places for one setting, those that the file has are written.
    const auto isStated = [&](const SettingSpec& other) {
        return other.key == spec.key && holds(node, other.when) && follow(node, other.path) != nullptr;
    };
    if (!isStated(spec) && std::any_of(profile.settings.begin(), profile.settings.end(), isStated)) return;
    makeTrue(node, spec.when);
    const Code* word = findMeaning(spec.codes, std::to_string(value));
    if (word != nullptr || spec.codes.empty())
        putValue(node, spec.path, word != nullptr ? word->code : std::to_string(value));
}

std::optional<Direction> statedGravity(FileNode& node, const SettingSpec& spec) {
    const std::string value = valueAt(node, spec.path);
    const Code* word = findCode(spec.codes, value);
    return named<Direction>(word != nullptr ? word->meaning : value);
}

void writeGravity(FileNode& node, const SettingSpec& spec, Direction gravity) {
    const Code* word = findMeaning(spec.codes, nameOf(gravity));
    if (word != nullptr || spec.codes.empty())
        putValue(node, spec.path, word != nullptr ? word->code : std::string(nameOf(gravity)));
}

std::string propertyOf(const Level& level, const std::string& name) {
    const auto found = std::find_if(level.properties.begin(), level.properties.end(),
                                    [&](const Property& it) { return it.name == name; });
    return found != level.properties.end() ? found->value : "";
}

}  // namespace

GridSize statedSize(FileNode& node, const Profile& profile) {
    GridSize size{profile.width, profile.height};
    for (const SettingSpec& spec : profile.settings) {
        const std::optional<std::int64_t> side =
            spec.key == "width" || spec.key == "height" ? statedNumber(node, spec) : std::nullopt;
        if (!side) continue;
        if (*side < 1 || *side > limits::kSide)
            throw ReadFailure(spec.path + ": expected a whole number from 1 to " + std::to_string(limits::kSide) +
                              ", found " + std::to_string(*side));
        (spec.key == "width" ? size.width : size.height) = static_cast<int>(*side);
    }
    return size;
}

bool statesColors(const Profile& profile) {
    return std::any_of(profile.settings.begin(), profile.settings.end(),
                       [](const SettingSpec& spec) { return spec.key.starts_with("color"); });
}

void readSettings(FileNode& node, const Profile& profile, LoadedLevel& loaded) {
    Level& level = loaded.level;
    for (const SettingSpec& spec : profile.settings) {
        if (!holds(node, spec.when)) continue;
        if (spec.key == "colorList") readColorList(node, spec, loaded);
        if (spec.key == "gravity") level.rules.gravity = statedGravity(node, spec).value_or(level.rules.gravity);
        if (spec.key == "name") level.name = valueAt(node, spec.path);
        if (spec.key == "number" && !valueAt(node, spec.path).empty())
            level.properties.push_back({spec.path, valueAt(node, spec.path)});
        const NumberSetting* setting = numberSettingOf(spec);
        const auto stated = setting != nullptr && setting->set != nullptr ? statedNumber(node, spec) : std::nullopt;
        if (!stated) continue;
        const bool isColors = spec.key == "colors";
        const std::int64_t value =
            isColors && *stated < 1
                ? level.colors
                : std::clamp(*stated, setting->least, isColors ? std::int64_t{maxColors(level.mode)} : setting->most);
        if (value != *stated && profile.refusesUnknownCodes)
            throw ReadFailure(spec.path + ": " + std::to_string(*stated) + " is out of range");
        setting->set(level, value);
        if (value != *stated)
            loaded.notes.push_back(spec.path + " is " + std::to_string(*stated) + ", which is played as " +
                                   std::to_string(value));
    }
}

void writeSettings(FileNode& node, const Profile& profile, const Level& old, const Level& level) {
    for (const SettingSpec& spec : profile.settings) {
        if (const NumberSetting* setting = numberSettingOf(spec)) {
            const bool isOff = !spec.when.empty() && !holds(node, spec.when);
            if (isOff || setting->get(level) != setting->get(old)) writeNumberSetting(node, spec, profile, level);
        } else if (holds(node, spec.when)) {
            const std::string number = propertyOf(level, spec.path);
            if (spec.key == "colorList" && weightsOfColors(level) != weightsOfColors(old))
                writeColorList(node, spec, level);
            // A game whose files do not state it would not read it.
            if (spec.key == "gravity" && statedGravity(node, spec).value_or(level.rules.gravity) != level.rules.gravity)
                writeGravity(node, spec, level.rules.gravity);
            if (spec.key == "name" && level.name != old.name && follow(node, spec.path) != nullptr)
                putValue(node, spec.path, level.name);
            if (spec.key == "number" && wholeNumber(number)) putValue(node, spec.path, number);
        }
    }
}

void writeNumber(FileNode& node, const Profile& profile, const Level& level, int number) {
    for (const SettingSpec& spec : profile.settings)
        if (spec.key == "number" && !wholeNumber(propertyOf(level, spec.path)))
            putValue(node, spec.path, std::to_string(number));
}

}  // namespace mw::gamefile
