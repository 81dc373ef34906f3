#include "core/review/merge.h"

#include "core/formats/level_json.h"
#include "core/review/board_match.h"
#include "core/review/layer_merge.h"
#include "core/review/members.h"
#include "core/review/setting_merge.h"

namespace mw {
namespace review {
namespace {

/// One side, and its way from the base.
struct MergeSide {
    const Level& level;
    BoardMap fromBase;
    std::string MergeConflict::*words;
};

/// The side on the merged board. Whatever it had changed where that board has no room is a conflict.
Level onMergedBoard(const MergeSide& side, const Level& base, const BoardMap& toMerged,
                    std::vector<MergeConflict>& conflicts) {
    const auto onward = [](const AxisMap& own, const AxisMap& merged) {
        return own == merged ? AxisMap::unchanged(merged.size) : own.inverse().then(merged);
    };
    const BoardMap map{onward(side.fromBase.rows, toMerged.rows), onward(side.fromBase.columns, toMerged.columns)};
    if (map.rows.isUnchanged() && map.columns.isUnchanged()) return side.level;
    Level moved = carried(side.level, map);
    const Level movedBase = carried(base, toMerged);
    const Level ownBase = carried(base, side.fromBase);
    const Grid<std::string> old = cellSignatures(ownBase);
    const Grid<std::string> own = cellSignatures(side.level);
    const Grid<std::string> oldThere = cellSignatures(movedBase);
    const Grid<std::string> ownThere = cellSignatures(moved);
    for (const Cell cell : own.cells()) {
        const std::optional<Cell> to = map(cell);
        if (own[cell] == old[cell] || (to && ownThere[*to] == own[cell] && ownThere[*to] != oldThere[*to])) continue;
        MergeConflict conflict{{"board", "Resized cell"}, {cell}, old[cell]};
        conflict.*side.words = own[cell];
        conflict.outcome = "the other side's resize is kept";
        conflicts.push_back(std::move(conflict));
    }
    const Script& script = side.level.script;
    if ((script.moves != ownBase.script.moves && moved.script.moves.size() < script.moves.size()) ||
        (script.refills != ownBase.script.refills && moved.script.refills.size() < script.refills.size())) {
        MergeConflict conflict{{"script", "Script"}};
        conflict.*side.words = valueWords(codec::Record::write(script, Script(), contextOf(side.level)));
        conflict.outcome = "what does not fit the other side's resize is left out";
        conflicts.push_back(std::move(conflict));
    }
    return moved;
}

bool wouldUse(Level level, const std::vector<Element>& others, const std::string& name) {
    for (const Element& element : others)
        if (findElement(level, element.name) == nullptr) level.elements.push_back(element);
    const std::vector<const Element*> used = usedElements(level);
    return std::any_of(used.begin(), used.end(), [&](const Element* it) { return it->name == name; });
}

/// An element that one side removed stays if the other has put it to a new use.
void keepUsedElements(const Level& keeper, const Level& remover, std::string MergeConflict::*removers,
                      MergedLevel& merged) {
    for (const Element& element : keeper.elements) {
        if (findElement(merged.level, element.name) != nullptr || findElement(remover, element.name) != nullptr ||
            !wouldUse(merged.level, keeper.elements, element.name) || wouldUse(remover, keeper.elements, element.name))
            continue;
        MergeConflict conflict{{"elements", "Element " + element.name}};
        conflict.ours = conflict.theirs = "in use";
        conflict.*removers = "removed";
        conflict.outcome = "it is kept";
        std::erase_if(merged.conflicts, [&](const MergeConflict& it) { return it.label == conflict.label; });
        merged.conflicts.push_back(std::move(conflict));
        merged.level.elements.push_back(element);
    }
}

/// Why the level would not open again, or if it must be `exact`, not as the same level.
std::optional<std::string> faultOnOpening(const Level& level, bool exact) {
    const Result<LoadedLevel> loaded = readLevel(writeLevel(level), level.pack);
    if (!loaded) return loaded.error().message;
    return exact && loaded->level != level ? std::optional<std::string>("it would mean something else") : std::nullopt;
}

/// `ours`, with each of the merged level's keys with which it still opens. Two edits may each fit, and not both.
Level fittingParts(Level level, const Level& merged, bool exact, std::vector<MergeConflict>& conflicts) {
    // One part may need a later one, as a new element needs a rule.
    for (const bool isLast : {false, true}) {
        const auto adopt = [&](const MemberLook& look, auto member, const auto&... /*coder*/) {
            if (level.*member == merged.*member) return;
            Level tried = level;
            tried.*member = merged.*member;
            const std::optional<std::string> fault = faultOnOpening(tried, exact);
            if (!fault) level = std::move(tried);
            if (fault && isLast)
                conflicts.push_back({{look.key, look.label},
                                     {},
                                     "",
                                     "",
                                     "",
                                     "ours is kept, since the two edits do not fit together: " + *fault});
        };
        forEachMember<Level>(merged, adopt);
        adopt({codec::kCommentsKey, "Comments"}, &Level::comments);
        adopt({"", "Unknown keys"}, &Level::extras);
    }
    return level;
}

MergedLevel oursWhole(const Versions<Level>& levels) {
    const auto mode = [](const Level& level) { return std::string(nameOf(level.mode)); };
    return {levels.ours,
            {{{"mode", "Mode"},
              {},
              mode(levels.base),
              mode(levels.ours),
              mode(levels.theirs),
              "all of ours is kept, since the two levels do not fit together"}}};
}

}  // namespace
}  // namespace review

MergedLevel mergeLevels(const Level& base, const Level& ours, const Level& theirs) {
    using namespace review;
    const Versions<Level> given{base, ours, theirs};
    if (given[&Level::mode].agreed() == nullptr) return oursWhole(given);
    const MergeSide ourSide{ours, matchBoards(base, ours), &MergeConflict::ours};
    const MergeSide theirSide{theirs, matchBoards(base, theirs), &MergeConflict::theirs};
    MergedLevel merged;
    BoardMap toMerged = ourSide.fromBase;
    bool sizesClash = false;
    for (const auto axis : {&BoardMap::rows, &BoardMap::columns}) {
        const AxisMap& their = theirSide.fromBase.*axis;
        if ((toMerged.*axis).isUnchanged()) toMerged.*axis = their;
        sizesClash = sizesClash || (toMerged.*axis != their && !their.isUnchanged());
    }
    if (sizesClash)
        merged.conflicts.push_back({{"board", "Size"},
                                    {},
                                    sizeWords(base.board),
                                    resizeWords(ourSide.fromBase),
                                    resizeWords(theirSide.fromBase)});

    const Level movedBase = carried(base, toMerged);
    const Level movedOurs = onMergedBoard(ourSide, base, toMerged, merged.conflicts);
    const Level movedTheirs = onMergedBoard(theirSide, base, toMerged, merged.conflicts);
    const Versions<Level> moved{movedBase, movedOurs, movedTheirs};
    merged.level = mergeSettings(moved, merged.conflicts);
    mergeLayers(moved, merged.level.board, merged.conflicts);
    keepUsedElements(ours, theirs, &MergeConflict::theirs, merged);
    keepUsedElements(theirs, ours, &MergeConflict::ours, merged);

    const bool exact = !faultOnOpening(movedOurs, true) && !faultOnOpening(movedTheirs, true);
    if (!faultOnOpening(merged.level, exact)) return merged;
    if (ours.mode != theirs.mode || faultOnOpening(movedOurs, false)) return oursWhole(given);
    merged.level = fittingParts(movedOurs, merged.level, exact, merged.conflicts);
    return merged;
}

MergedPack mergePacks(const Pack& base, const Pack& ours, const Pack& theirs) {
    MergedPack merged;
    merged.pack = review::mergeSettings(review::Versions<Pack>{base, ours, theirs}, merged.conflicts);
    return merged;
}

std::string sentenceOf(const MergeConflict& conflict) {
    std::string words = conflict.label;
    if (!conflict.cells.empty()) words += " at " + toText(conflict.cells.front());
    if (conflict.cells.size() > 1) words += " to " + toText(conflict.cells.back());
    std::string values;
    for (const auto& [whose, value] : {std::pair("was ", &conflict.base), std::pair("ours ", &conflict.ours),
                                       std::pair("theirs ", &conflict.theirs)})
        if (!value->empty()) values.append(values.empty() ? "" : ", ").append(whose).append(shortWords(*value));
    return words + ": " + values + (values.empty() ? "" : "; ") + conflict.outcome;
}

}  // namespace mw
