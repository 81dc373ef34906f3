#include "core/formats/guess/guess.h"

#include "core/formats/guess/first_meanings.h"
#include "core/formats/profile/game_file.h"
#include "core/formats/source_text.h"

namespace mw {
namespace {

constexpr std::size_t kMostExampleLevels = 300;

/// The levels of the first files. `origins` gets each one's place among `roots`.
Examples examplesIn(std::vector<FileNode> roots, const std::optional<FilePath>& list,
                    std::vector<ExampleOrigin>& origins) {
    std::vector<FileNode> levels;
    for (int file = 0; file < std::ssize(roots); ++file) {
        int index = 0;
        const auto take = [&](FileNode& level) {
            if (levels.size() == kMostExampleLevels) return;
            levels.push_back(std::move(level));
            origins.push_back({file, index++});
        };
        if (!list) take(roots[file]);
        if (FileNode* items = list ? nodeAt(roots[file], *list) : nullptr)
            std::for_each(items->items.begin(), items->items.end(), take);
    }
    return Examples(std::move(levels));
}

bool speaksOfLevels(const std::string& key) {
    return mentions(lowered(key), {"level", "stage", "puzzle", "maps", "boards"});
}

/// XML's `<level1>`, `<level2>` and so on, among the children of the element at `path`.
void addNumberedTags(const FileNode& element, const FilePath& path, std::vector<Guess<FilePath>>& lists) {
    std::map<std::string, int> counts;
    for (const FileNode& child : element.items) {
        const std::string stem = child.key.substr(0, child.key.find_last_not_of("0123456789") + 1);
        if (child.isMarkupElement() && stem != child.key && !mentions(lowered(stem), {"layer", "row"}) &&
            ++counts[stem] == 2)
            lists.push_back({joinedPath(path, pathStep(stem) + "*[*]"), {}, speaksOfLevels(stem) ? 1 : 0});
    }
}

/// Where files may list their levels. A list that is not called so could as well be one of layers or rows.
std::vector<Guess<FilePath>> levelListsOf(const Examples& whole, const FileNode& root) {
    std::vector<Guess<FilePath>> lists;
    const auto isKeyedByLevel = [](const FileNode& node) {
        return node.kind == FileNode::Kind::Object && !node.isMarkupElement() && node.items.size() > 1 &&
               std::all_of(node.items.begin(), node.items.end(), [](const FileNode& it) {
                   return !it.isText() && it.key.find_first_of("0123456789") != std::string::npos &&
                          !mentions(lowered(it.key), {"layer", "row"});
               });
    };
    if (isKeyedByLevel(root)) lists.push_back({"", {}, 1});
    addNumberedTags(root, "", lists);
    for (const FileNode& member : root.items) {
        if (!speaksOfLevels(member.key)) continue;
        if (isKeyedByLevel(member)) lists.push_back({pathStep(member.key), {}, 1});
        addNumberedTags(member, pathStep(member.key), lists);
    }
    for (const Spot& spot : whole.spots()) {
        if (root.kind == FileNode::Kind::Lines && speaksOfLevels(spot.name) && !spot.isList && !spot.isItem)
            lists.push_back({"@each:" + spot.path});
        if (spot.isList && !spot.isItem && !mentions(spot.path, {"].", "}", "@"}) &&
            !mentions(spot.name, {"layer", "row"}))
            lists.push_back({spot.path, {}, spot.path.empty() || speaksOfLevels(spot.name) ? 1 : 0});
    }
    if (root.kind == FileNode::Kind::Lines) lists.push_back({"@blocks"});
    return lists;
}

/// A list whose items each have a board.
std::optional<FilePath> guessLevelList(const std::vector<FileNode>& roots) {
    const std::vector<FileNode> few(roots.begin(), roots.begin() + std::min<std::ptrdiff_t>(std::ssize(roots), 3));
    for (const Guess<FilePath>& list : levelListsOf(Examples(few), few[0])) {
        const bool isNamed = list.score > 0;
        if (!isNamed && roots.size() > 1) continue;
        std::vector<ExampleOrigin> origins;
        Examples items = examplesIn(few, list.value, origins);
        if (items.levels().size() < (isNamed ? 1U : 2U) || items.levels()[0].isText()) continue;
        const auto grids = guessGrids(items);
        if (grids.empty() || grids[0].score <= 0) continue;
        const GridSpec& grid = grids[0].value[0];
        const auto hasBoard = [&](FileNode& level) { return nodeAt(level, itemPath(grid.path, 1)) != nullptr; };
        if (!isNamed && !std::all_of(items.studied().begin(), items.studied().end(), hasBoard)) continue;
        if (grid.form != GridForm::Flat || !guessSizes(items, grid)[0].value.widthPath.empty() ||
            (!list.value.empty() && isNamed && !grid.path.empty()))
            return list.value;
    }
    return std::nullopt;
}

void takeBest(Guesses& guesses, std::span<const Element> elements) {
    Profile& profile = guesses.profile;
    profile.grids = guesses.grids[0].value;
    setSize(profile, guessSizes(guesses.examples, profile.grids[0])[0].value);
    for (const SettingGuesses* choices : {&guesses.moves, &guesses.seconds, &guesses.colors, &guesses.stars})
        if (!choices->empty() && choices->front().score > 0) replaceSettings(profile, {}, choices->front().value);
    replaceSettings(profile, {}, guessLabels(guesses.examples));
    if (guesses.goals[0].score > 0) profile.goals = guesses.goals[0].value;
    const std::vector<CountedCode> codes = countCodes(guesses.examples, profile);
    profile.mode = guessMode(guesses.examples, codes);
    guessMeanings(profile, codes, elements);
    int highest = 0;
    bool isDealt = false;
    bool hasObstacles = false;
    for (const CountedCode& code : codes) {
        const std::string meaning = meaningOf(profile, code.table, code.code).value_or("");
        highest = std::max(highest, parseDigits(meaning).value_or(0));
        isDealt = isDealt || meaning == "?";
        hasObstacles = hasObstacles || mentions(meaning, {"crate", "stone", "vase", "ice", "jelly", "grass"});
    }
    // A list that names plain cells one by one leaves out only those that the board lacks.
    if (profile.grids[0].form == GridForm::Sparse && !codes.empty() &&
        meaningOf(profile, codes[0].table, codes[0].code) == "?")
        profile.usual = "#";
    if (highest > 2 && (!isDealt || highest > profile.colors)) profile.colors = highest;
    // Where the files state no goal, a board of obstacles is there to be broken.
    if (profile.goals.empty() && hasObstacles) profile.goals = guesses.goals[guesses.goals.size() - 2].value;
}

}  // namespace

Result<Guesses> guessProfile(const std::vector<std::string>& files, std::span<const Element> elements,
                             const Profile* known) {
    Profile profile = known != nullptr ? *known : Profile();
    std::vector<FileNode> roots;
    std::vector<int> parsed;
    std::optional<Error> fault;
    for (const std::string& bytes : files) {
        if (roots.size() == kMostExampleLevels) break;
        if (known == nullptr && roots.empty()) profile.container = containerOf(bytes);
        Result<FileTree> tree = parseFileTree(bytes, profile.container);
        if (tree) roots.push_back(std::move(tree->root));
        if (tree) parsed.push_back(static_cast<int>(&bytes - files.data()));
        if (!tree && !fault) fault = tree.error();
    }
    if (roots.empty()) return fault.value_or(Error{"there is no file to go by"});
    if (known == nullptr) profile.levels = guessLevelList(roots);
    std::vector<ExampleOrigin> origins;
    Guesses guesses{examplesIn(std::move(roots), profile.levels, origins), {}, profile};
    for (const ExampleOrigin& it : origins) guesses.origins.push_back({parsed[it.file], it.index});
    Examples& examples = guesses.examples;
    guesses.grids = guessGrids(examples);
    if (known == nullptr && guesses.grids.empty())
        return Error{"nothing in it looks like a board of at most " + std::to_string(limits::kSide) + " cells a side"};
    guesses.moves = guessMoves(examples);
    guesses.seconds = guessSeconds(examples);
    guesses.colors = guessColors(examples);
    guesses.stars = guessStars(examples);
    guesses.goals = guessGoals(examples);
    if (known == nullptr) takeBest(guesses, elements);
    return guesses;
}

std::vector<SettingSpec> settingsOf(const Profile& profile, const std::vector<std::string>& keys) {
    std::vector<SettingSpec> found = profile.settings;
    std::erase_if(found,
                  [&](const SettingSpec& it) { return std::find(keys.begin(), keys.end(), it.key) == keys.end(); });
    return found;
}

void replaceSettings(Profile& profile, const std::vector<std::string>& keys, const std::vector<SettingSpec>& settings) {
    std::erase_if(profile.settings,
                  [&](const SettingSpec& it) { return std::find(keys.begin(), keys.end(), it.key) != keys.end(); });
    profile.settings.insert(profile.settings.end(), settings.begin(), settings.end());
}

BoardSize sizeOf(const Profile& profile) {
    BoardSize size{"", "", profile.width, profile.height};
    for (const SettingSpec& it : settingsOf(profile, {"width", "height"}))
        (it.key == "width" ? size.widthPath : size.heightPath) = it.path;
    return size;
}

void setSize(Profile& profile, const BoardSize& size) {
    std::vector<SettingSpec> settings;
    if (!size.widthPath.empty()) settings.push_back({"width", size.widthPath});
    if (!size.heightPath.empty()) settings.push_back({"height", size.heightPath});
    replaceSettings(profile, {"width", "height"}, settings);
    profile.width = size.width;
    profile.height = size.height;
}

std::string blankFrom(const std::vector<std::string>& files, const Profile& profile) {
    std::multimap<std::size_t, const std::string*> bySize;
    for (const std::string& bytes : files) bySize.emplace(bytes.size(), &bytes);
    for (const auto& file : bySize) {
        Result<GameLevel> read = readGameLevel(*file.second, profile);
        if (!read) continue;
        keepOriginal(read->level, *file.second, profile);
        const std::string blank = originalOf(read->level, profile);
        // A profile is UTF-8, whatever the game's files are.
        if (blank.find('\0') == std::string::npos) return asUtf8(blank);
        if (const Result<std::string> text = decodeText(blank)) return *text;
    }
    return {};
}

}  // namespace mw
