#include <cmath>

#include "core/base/text.h"
#include "core/formats/guess/settings.h"

namespace mw {
namespace {

using GoalGuess = Guess<std::vector<GoalSpec>>;

constexpr std::size_t kTargetFields = 3;  // That are offered for one kind of goal.

bool speaksOfGoals(const FilePath& path) {
    return mentions(lowered(path),
                    {"goal", "objective", "target", "mission", "order", "requir", "collect", "task", "quest"});
}

bool speaksOfCounts(std::string_view name) {
    return mentions(name, {"count", "amount", "num", "quantity", "qty", "value", "score", "need", "many"});
}

/// The members of objects, or the pieces of packed texts such as "20;red".
std::vector<Spot> fieldsOfGoals(std::vector<FileNode>& items) {
    std::vector<Spot> fields;
    for (const FileNode& item : items) addFieldsOf(item, fields);
    for (const FileNode& item : items) {
        if (!fields.empty()) break;
        const std::string text = item.value();
        const std::size_t mark = text.find_first_of(";:,|=/_ ");
        if (mark == std::string::npos && item.kind != FileNode::Kind::List) continue;
        const FilePath cut = mark == std::string::npos ? FilePath() : FilePath{'{', text[mark], '}'};
        for (std::size_t index = 0; index < 3; ++index) fields.push_back({itemPath(cut, index)});
    }
    return fields;
}

/// Takes the greatest numbers for the count, and the most telling other field for the target, or with a `rank` above 0
/// a less telling one.
std::optional<GoalSpec> goalOf(std::vector<FileNode>& items, const FilePath& kindField, std::size_t rank,
                               std::string& example) {
    GoalSpec goal{.type = GoalType::Collect};
    struct Field {
        FilePath path;
        double asCount = -1;
        std::size_t asTarget = 0;
    };
    std::vector<Field> fields;
    for (const Spot& spot : fieldsOfGoals(items)) {
        std::set<std::string> values;
        for (FileNode& item : items) values.insert(textAt(item, spot.path));
        values.erase("");
        if (values.empty() || spot.path == kindField || spot.name == "$id") continue;
        const bool areNumbers =
            std::all_of(values.begin(), values.end(), [](auto& it) { return bool(parseDigits(it)); });
        Field& field = fields.emplace_back(Field{spot.path});
        // By logarithms, so that one great id does not outweigh many counts.
        for (FileNode& item : items) field.asCount += std::log1p(parseDigits(textAt(item, spot.path)).value_or(0));
        field.asCount = !areNumbers ? -1 : field.asCount + (speaksOfCounts(spot.name) ? 1e9 : 1);
        field.asTarget =
            values.size() + (areNumbers ? 0 : 50) + (mentions(spot.name, {"type", "colo", "id", "item"}) ? 20 : 0);
    }
    const auto count = std::max_element(
        fields.begin(), fields.end(), [](const Field& one, const Field& other) { return one.asCount < other.asCount; });
    if (count == fields.end() || count->asCount < 0) return std::nullopt;
    goal.count = count->path;
    fields.erase(count);
    std::stable_sort(fields.begin(), fields.end(),
                     [](const Field& one, const Field& other) { return one.asTarget > other.asTarget; });
    if (!fields.empty()) goal.target = fields[std::min(rank, fields.size() - 1)].path;
    const std::string target = goal.target ? textAt(items[0], *goal.target) : "";
    // "9 × 10" would read as a board's size.
    const char* times = parseDigits(target) ? " × code " : " × ";
    if (example.empty()) example = textAt(items[0], *goal.count) + (goal.target ? times + target : "");
    return goal;
}

/// The field that tells goals of different kinds apart, if they are of different kinds.
FilePath kindFieldOf(std::vector<FileNode>& items) {
    std::set<std::string> shapes;
    for (const FileNode& item : items) {
        std::string keys;
        for (const FileNode& member : item.items) keys += member.key;
        shapes.insert(keys);
    }
    for (const char* key : {"$type", "kind", "goalType", "type"})
        for (FileNode& item : items)
            if (const std::string kind = lowered(textAt(item, pathStep(key)));
                !kind.empty() && (shapes.size() > 1 || mentions(kind, {"score", "collect"})))
                return pathStep(key);
    return {};
}

GoalGuess listedGoals(Examples& examples, const Spot& spot, std::size_t rank) {
    std::vector<FileNode> items;
    for (FileNode& level : examples.studied()) {
        const FileNode* list = nodeAt(level, spot.path);
        if (list != nullptr && list->items.size() > limits::kGoals) return {};
    }
    for (FileNode& level : examples.levels())
        forEachItemAt(level, spot.path, [&](FileNode& it) { items.push_back(it); });
    const FilePath kindField = kindFieldOf(items);
    std::map<std::string, std::vector<FileNode>> kinds;
    for (FileNode& item : items) kinds[kindField.empty() ? "" : textAt(item, kindField)].push_back(item);
    GoalGuess guess{.score = speaksOfGoals(spot.name) ? 30 : 0};
    for (auto& kind : kinds) {
        std::optional<GoalSpec> goal = goalOf(kind.second, kindField, rank, guess.example);
        if (!goal) continue;
        goal->list = spot.path;
        if (!kindField.empty()) goal->match = {{kindField, kind.first}};
        if (mentions(lowered(kind.first), {"score", "points"})) {
            goal->type = GoalType::Score;
            goal->target.reset();
        } else if (!goal->target) {
            if (kindField.empty()) continue;
            goal->target = kindField;
        }
        guess.value.push_back(std::move(*goal));
    }
    return guess;
}

/// A goal at each of these paths, as a text such as "20;red".
GoalGuess packedGoals(Examples& examples, const std::vector<FilePath>& paths, std::size_t rank, int score) {
    std::vector<FileNode> items;
    for (const FilePath& path : paths)
        for (FileNode& level : examples.levels())
            if (const FileNode* item = nodeAt(level, path); item != nullptr && !item->value().empty())
                items.push_back(*item);
    GoalGuess guess{.score = score};
    const std::optional<GoalSpec> goal = goalOf(items, {}, rank, guess.example);
    if (!goal || !goal->target) return {};
    for (const FilePath& path : paths)
        guess.value.push_back({.type = GoalType::Collect,
                               .count = joinedPath(path, *goal->count),
                               .target = joinedPath(path, *goal->target)});
    return guess;
}

/// `target_1`, `target_2` and so on.
GoalGuess numberedGoals(Examples& examples, std::size_t rank) {
    std::vector<FilePath> paths;
    for (const Spot& spot : examples.spots())
        if (!spot.isList && !spot.isItem && speaksOfGoals(spot.name) &&
            parseDigits(spot.name.substr(spot.name.size() - 1)))
            paths.push_back(spot.path);
    return packedGoals(examples, paths, rank, 25);
}

/// An object such as `{"red": 20, "ice": 6}`.
GoalGuess keyedGoals(Examples& examples, const FilePath& path) {
    constexpr std::size_t kMostKeys = 30;
    GoalGuess guess{.score = 28};
    std::set<std::string> keys;
    for (FileNode& level : examples.levels()) {
        const FileNode* object = nodeAt(level, path);
        if (object == nullptr || object->kind != FileNode::Kind::Object) continue;
        for (const FileNode& member : object->items) {
            const std::string key = lowered(member.key);
            if (!parseDigits(member.value()) || mentions(key, {"type", "count", "amount", "value"})) return {};
            if (keys.size() == kMostKeys || !keys.insert(key).second) continue;
            GoalSpec& goal = guess.value.emplace_back(GoalSpec{.count = joinedPath(path, pathStep(member.key))});
            if (guess.example.empty()) guess.example = member.value() + " × " + member.key;
            if (mentions(key, {"score", "points"})) continue;
            goal.type = GoalType::Collect;
            goal.target = kKeyOfCount;
        }
    }
    return guess;
}

/// One list of targets beside one of counts.
GoalGuess parallelGoals(Examples& examples) {
    const Spot* counts = nullptr;
    const Spot* targets = nullptr;
    for (const Spot& spot : examples.spots())
        if (spot.isList && !spot.isItem && speaksOfGoals(spot.path) &&
            !examples.sampleAt(itemPath(spot.path, 0)).empty())
            (speaksOfCounts(spot.name) ? counts : targets) = &spot;
    if (counts == nullptr || targets == nullptr) return {};
    GoalGuess guess{{}, examples.sampleAt(itemPath(counts->path, 0)), 20};
    for (std::size_t index = 0; index < limits::kGoals && !examples.sampleAt(itemPath(counts->path, index)).empty();
         ++index)
        guess.value.push_back({.type = GoalType::Collect,
                               .count = itemPath(counts->path, index),
                               .target = itemPath(targets->path, index)});
    return guess;
}

}  // namespace

std::vector<GoalGuess> guessGoals(Examples& examples) {
    std::vector<GoalGuess> guesses;
    const auto offer = [&](GoalGuess guess) {
        if (!guess.value.empty() &&
            std::none_of(guesses.begin(), guesses.end(), [&](const GoalGuess& it) { return it.value == guess.value; }))
            guesses.push_back(std::move(guess));
    };
    offer(parallelGoals(examples));
    for (std::size_t rank = 0; rank < kTargetFields; ++rank) offer(numberedGoals(examples, rank));
    std::set<FilePath> owners;
    for (const Spot& spot : examples.spots()) {
        if (spot.isItem || spot.path == "@rows") continue;
        if (const std::size_t dot = spot.path.rfind('.'); dot != FilePath::npos)
            if (const FilePath owner = spot.path.substr(0, dot);
                speaksOfGoals(owner) && !mentions(owner, {"["}) && owners.insert(owner).second)
                offer(keyedGoals(examples, owner));
        if (spot.isList) {
            for (std::size_t rank = 0; rank < (speaksOfGoals(spot.name) ? kTargetFields : 1); ++rank)
                offer(listedGoals(examples, spot, rank));
        } else if (examples.numbersAt(spot.path).empty()) {
            const bool isGoal = isOneOf(spot.name, {"goal", "objective", "target", "mission"});
            if (isGoal || spot.name == kBareLine) offer(packedGoals(examples, {spot.path}, 0, isGoal ? 15 : 0));
        } else if (mentions(spot.name, {"score", "points", "goal", "target"}) || spot.name == kBareLine) {
            const bool isGoal =
                (speaksOfGoals(spot.name) || mentions(spot.name, {"win"})) && !mentions(spot.name, {"count"});
            guesses.push_back({{{.count = spot.path}}, examples.sampleAt(spot.path), isGoal ? 15 : 0});
        }
    }
    guesses = ranked(std::move(guesses));
    guesses.push_back({{{.type = GoalType::Clear, .painted = {"*"}}}});
    guesses.push_back({{{.type = GoalType::Clear, .always = kAllTiles}}});
    return guesses;
}

}  // namespace mw
