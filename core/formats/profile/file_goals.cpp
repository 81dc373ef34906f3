#include "core/formats/profile/file_goals.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formats/json_cursor.h"
#include "core/formats/profile/path_steps.h"
#include "core/formats/profile/tree_edits.h"

namespace mw::gamefile {
namespace {

bool isSameGoal(const Goal& first, const Goal& second) {
    return first.type == second.type && first.target == second.target && first.count == second.count;
}

/// What `code` stands for as a target, or nothing.
std::string targetOfCode(const GoalSpec& spec, const std::string& code) {
    const Code* word = findCode(spec.targets, code);
    return lowered(word != nullptr ? word->meaning : spec.targets.empty() ? code : "");
}

std::string keyOfCount(const GoalSpec& spec) {
    const auto steps = stepsOf(spec.count.value_or(""));
    return steps && !steps->empty() ? steps->back().text : "";
}

/// The goal that `spec` finds at a level's node or a list's item.
std::optional<Goal> goalAt(FileNode& node, const GoalSpec& spec) {
    if (!holds(node, spec.match)) return std::nullopt;
    Goal goal{spec.type, spec.always};
    if (spec.target) {
        goal.target = targetOfCode(spec, targetCodeAt(node, spec));
        if (goal.target.empty()) return std::nullopt;
    }
    if (!spec.count) return goal;
    goal.count = static_cast<int>(
        std::clamp<std::int64_t>(wholeNumber(valueAt(node, *spec.count)).value_or(0), 0, limits::kCount));
    return goal.count > 0 ? std::optional(goal) : std::nullopt;
}

std::vector<Goal> paintedGoals(const GoalSpec& spec, const Level& level) {
    std::vector<Goal> goals;
    const auto isPainted = [&](const Element* element) {
        const Grid<Token>& layer = level.board.layer(hostOf(element->layer));
        return std::any_of(layer.begin(), layer.end(),
                           [&](const Token& token) { return token.element == element->name; });
    };
    for (const std::string& name : spec.painted)
        for (const Element* element : availableElements(level))
            if ((name == "*" ? element->canBreak() : name == element->name) && isPainted(element))
                goals.push_back({spec.type, element->name});
    return goals;
}

/// Those that apply, with all that share a list in one group.
std::vector<std::vector<const GoalSpec*>> groupsOfSpecs(FileNode& node, const Profile& profile) {
    std::vector<std::vector<const GoalSpec*>> groups;
    for (const GoalSpec& spec : profile.goals) {
        if (!holds(node, spec.when)) continue;
        const auto group = std::find_if(groups.begin(), groups.end(),
                                        [&](const auto& it) { return spec.list && it.front()->list == spec.list; });
        (group != groups.end() ? *group : groups.emplace_back()).push_back(&spec);
    }
    return groups;
}

std::optional<Goal> goalOfItem(FileNode& item, const std::vector<const GoalSpec*>& specs) {
    for (const GoalSpec* spec : specs)
        if (auto goal = goalAt(item, *spec)) return goal;
    return std::nullopt;
}

std::vector<Goal> statedGoals(FileNode& node, const Profile& profile, const Level& level, int& unknown) {
    std::vector<Goal> goals;
    for (const auto& specs : groupsOfSpecs(node, profile)) {
        const GoalSpec& first = *specs.front();
        if (first.otherwise && !goals.empty()) continue;
        if (!first.painted.empty()) {
            for (Goal& goal : paintedGoals(first, level)) goals.push_back(std::move(goal));
        } else if (!first.list) {
            if (const auto goal = goalAt(node, first)) goals.push_back(*goal);
        } else if (FileNode* list = listAt(node, *first.list)) {
            for (FileNode& item : list->items)
                if (const auto goal = goalOfItem(item, specs))
                    goals.push_back(*goal);
                else
                    ++unknown;
        }
    }
    return goals;
}

bool canState(const GoalSpec& spec, const Goal& goal) {
    if (spec.type != goal.type || !spec.painted.empty()) return false;
    if (spec.target == kKeyOfCount) return targetOfCode(spec, keyOfCount(spec)) == goal.target;
    return spec.target ? spec.targets.empty() || findMeaning(spec.targets, goal.target) != nullptr
                       : spec.always == goal.target;
}

void putGoal(FileNode& node, const GoalSpec& spec, const Goal& goal) {
    const std::optional<Goal> old = goalAt(node, spec);
    if (spec.count && (!old || old->count != goal.count)) putValue(node, *spec.count, std::to_string(goal.count));
    if (spec.target && spec.target != kKeyOfCount && (!old || old->target != goal.target))
        putValue(node, *spec.target, spec.targets.empty() ? goal.target : findMeaning(spec.targets, goal.target)->code);
    makeTrue(node, spec.match);
}

void clearGoal(FileNode& node, const GoalSpec& spec, const Profile& profile) {
    if (!goalAt(node, spec)) return;
    if (spec.target == kKeyOfCount && spec.count) return removeValue(node, *spec.count);
    if (const Code* none = spec.target ? findMeaning(spec.targets, "") : nullptr)
        putValue(node, *spec.target, none->code);
    // A score to reach is often the first star's too.
    const auto isSetting = [&](const SettingSpec& setting) { return setting.path == spec.count; };
    if (spec.count && std::none_of(profile.settings.begin(), profile.settings.end(), isSetting))
        putValue(node, *spec.count, "0");
}

/// The first of this list in the profile's blank file.
std::optional<FileNode> blankGoalItem(const Profile& profile, const GoalSpec& spec) {
    auto tree = parseFileTree(profile.blank, profile.container);
    FileNode* level = !tree ? nullptr : follow(tree->root, profile.levels ? *profile.levels + "[0]" : "");
    const FileNode* list = level != nullptr ? listAt(*level, spec.list.value_or("")) : nullptr;
    return list != nullptr && !list->items.empty() ? std::optional(list->items.front()) : std::nullopt;
}

/// A copy of one of its kind, or else of any other without that one's own members.
FileNode newGoalItem(FileNode& list, const GoalSpec& spec, const std::vector<const GoalSpec*>& specs,
                     const std::optional<FileNode>& spare) {
    for (FileNode& item : list.items)
        if (holds(item, spec.match)) return item;
    if (list.items.empty() && !spare)
        return emptyItem(
            list, spec.count.value_or(spec.target.value_or(spec.match.empty() ? "" : spec.match.begin()->first)));
    FileNode item = spare ? *spare : list.items.front();
    for (const GoalSpec* other : specs)
        for (const std::optional<FilePath>& path : {other->count, other->target})
            if (path && path != spec.count && path != spec.target && !spec.match.contains(*path))
                removeValue(item, *path);
    return item;
}

/// Takes the goals that it has written out of `goals`.
void writeGoalList(FileNode& list, const std::vector<const GoalSpec*>& specs, std::vector<Goal>& goals,
                   const std::optional<FileNode>& spare) {
    std::vector<std::optional<Goal>> old;
    for (FileNode& item : list.items) old.push_back(goalOfItem(item, specs));
    std::vector<bool> reused(old.size());
    std::vector<FileNode> items;
    std::erase_if(goals, [&](const Goal& goal) {
        const auto spec =
            std::find_if(specs.begin(), specs.end(), [&](const GoalSpec* it) { return canState(*it, goal); });
        if (spec == specs.end()) return false;
        std::size_t place = 0;
        while (place < old.size() &&
               (reused[place] || !old[place] || old[place]->type != goal.type || old[place]->target != goal.target))
            ++place;
        const bool isOld = place < old.size();
        items.push_back(isOld ? list.items[place] : newGoalItem(list, **spec, specs, spare));
        if (isOld) reused[place] = true;
        const auto own = std::find_if(specs.begin(), specs.end(), [&](const GoalSpec* it) {
            return canState(*it, goal) && goalAt(items.back(), *it);
        });
        putGoal(items.back(), **(own != specs.end() ? own : spec), goal);
        return true;
    });
    for (std::size_t place = 0; place < old.size(); ++place)
        if (!old[place]) items.insert(items.begin() + std::ptrdiff_t(std::min(place, items.size())), list.items[place]);
    setItems(list, std::move(items));
}

void writeGoalsAsItIs(FileNode& node, const Profile& profile, std::vector<Goal> goals) {
    std::vector<const GoalSpec*> open;
    for (const auto& specs : groupsOfSpecs(node, profile)) {
        const GoalSpec& first = *specs.front();
        if (first.otherwise) continue;
        if (first.list) {
            if (FileNode* list = listAt(node, *first.list))
                writeGoalList(*list, specs, goals, list->items.empty() ? blankGoalItem(profile, first) : std::nullopt);
        } else if (first.painted.empty()) {
            const std::optional<Goal> old = goalAt(node, first);
            const std::size_t before = goals.size();
            if (old) goals = goalsMissing(goals, {*old});
            if (goals.size() == before) open.push_back(&first);
        }
    }
    for (const GoalSpec* spec : open) {
        const auto goal = std::find_if(goals.begin(), goals.end(), [&](const Goal& it) { return canState(*spec, it); });
        if (goal == goals.end()) {
            clearGoal(node, *spec, profile);
            continue;
        }
        putGoal(node, *spec, *goal);
        goals.erase(goal);
    }
}

/// A goal that is lost counts for more than one too many.
std::size_t goalsAmiss(FileNode& node, const Profile& profile, const Level& level) {
    int unknown = 0;
    const std::vector<Goal> stated = statedGoals(node, profile, level, unknown);
    return 2 * goalsMissing(level.goals, stated).size() + goalsMissing(stated, level.goals).size();
}

}  // namespace

std::string targetCodeAt(FileNode& node, const GoalSpec& spec) {
    if (spec.target != kKeyOfCount) return spec.target ? valueAt(node, *spec.target) : "";
    return spec.count && follow(node, *spec.count) != nullptr ? keyOfCount(spec) : "";
}

std::vector<std::string> unknownTargetsIn(std::string_view bytes, const Profile& profile) {
    std::vector<std::string> codes;
    const auto look = [&](FileNode& node, const std::vector<const GoalSpec*>& specs) {
        std::string unknown;
        for (const GoalSpec* spec : specs) {
            if (spec->targets.empty() || !holds(node, spec->match) ||
                (spec->count && wholeNumber(valueAt(node, *spec->count)).value_or(0) <= 0))
                continue;
            unknown = targetCodeAt(node, *spec);
            // Goals of several types may read one value, and each knows its own targets.
            const auto knows = [&](const GoalSpec& it) {
                return it.target == spec->target && findCode(it.targets, unknown) != nullptr;
            };
            if (std::any_of(profile.goals.begin(), profile.goals.end(), knows)) return;
        }
        if (!unknown.empty() && std::count(codes.begin(), codes.end(), unknown) == 0) codes.push_back(unknown);
    };
    auto tree = parseFileTree(bytes, profile.container);
    try {
        FileNode* level = !tree ? nullptr : follow(tree->root, profile.levels ? *profile.levels + "[0]" : "");
        if (level == nullptr) return codes;
        for (const auto& specs : groupsOfSpecs(*level, profile))
            if (const std::optional<FilePath>& path = specs.front()->list; !path)
                look(*level, specs);
            else if (FileNode* list = listAt(*level, *path))
                for (FileNode& item : list->items) look(item, specs);
    } catch (const ReadFailure&) {
        return {};  // Reading the level says why.
    }
    return codes;
}

void readGoals(FileNode& node, const Profile& profile, LoadedLevel& loaded) {
    int unknown = 0;
    std::vector<Goal> goals = statedGoals(node, profile, loaded.level, unknown);
    if (unknown > 0)
        loaded.notes.push_back(std::to_string(unknown) + (unknown == 1 ? " goal is" : " goals are") +
                               " empty or not known, and kept in the file but not played");
    if (goals.size() > limits::kGoals) {
        loaded.notes.push_back("only the first " + std::to_string(limits::kGoals) + " goals are played");
        goals.resize(limits::kGoals);
    }
    loaded.level.goals = std::move(goals);
}

void writeGoals(FileNode& node, const Profile& profile, const Level& level) {
    std::size_t fewest = goalsAmiss(node, profile, level);
    std::vector<Conditions> ways{{}};
    for (const GoalSpec& spec : profile.goals)
        if (std::find(ways.begin(), ways.end(), spec.when) == ways.end()) ways.push_back(spec.when);
    std::optional<FileNode> best;
    for (const Conditions& way : ways) {
        if (fewest == 0) break;
        FileNode trial = node;
        makeTrue(trial, way);
        writeGoalsAsItIs(trial, profile, level.goals);
        if (const std::size_t amiss = goalsAmiss(trial, profile, level); amiss < fewest) {
            fewest = amiss;
            best = std::move(trial);
        }
    }
    if (best) node = std::move(*best);
}

std::vector<Goal> goalsMissing(const std::vector<Goal>& first, std::vector<Goal> second) {
    std::vector<Goal> missing;
    for (const Goal& goal : first) {
        const auto found =
            std::find_if(second.begin(), second.end(), [&](const Goal& it) { return isSameGoal(it, goal); });
        if (found == second.end())
            missing.push_back(goal);
        else
            second.erase(found);
    }
    return missing;
}

}  // namespace mw::gamefile
