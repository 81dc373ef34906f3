#include "core/review/difference.h"

#include "core/formats/codec/pack_members.h"
#include "core/review/board_match.h"
#include "core/review/cell_changes.h"
#include "core/review/item_match.h"

namespace mw {
namespace review {
namespace {

class SettingComparer {
public:
    SettingComparer(const Level& before, const Level& after, const Vocabulary& vocabulary)
        : before_(before), after_(after), vocabulary_(vocabulary) {}

    template <class T>
    void compareRecords(const T& old, const T& now, const SettingPlace& place) {
        if (old == now) return;
        forEachMember<T>(after_, [&](const MemberLook& look, auto member, const auto& coder) {
            this->compareMembers(old.*member, now.*member, place, look, coder);
        });
        compareLists(old.extras, now.extras, place, "");
    }

    template <class T, class Codec>
    void compareMembers(const T& old, const T& now, const SettingPlace& owner, const MemberLook& look,
                        const Codec& coder) {
        if (old == now) return;
        const SettingPlace place = placeOfMember<T>(owner, look);
        if constexpr (std::is_same_v<T, Board>) {
            compareLists(old.extras, now.extras, place.below("", look.label), "");
        } else if constexpr (IsCollection<T>) {
            compareLists(old, now, place, look.label);
        } else if constexpr (IsRecord<T>) {
            compareRecords(old, now, place);
        } else {
            if constexpr (IsOptionalRecord<T>)
                if (old && now) return compareRecords(*old, *now, place);
            changes.push_back({place, memberWords(old, look, coder, before_), memberWords(now, look, coder, after_)});
        }
    }

    template <class T>
    void compareLists(const std::vector<T>& old, const std::vector<T>& now, const SettingPlace& list,
                      const std::string& label) {
        if (old == now) return;
        const ItemMatch match = matchItems(old, now);
        for (const int index : unmatchedIn(match.newOf)) {
            const SettingPlace place = placeOfItem(list, label, old[index], index);
            // It has no place on the new board.
            changes.push_back({{place.key, place.label, list.wave, list.enemy, list.hero},
                               itemWords(old[index], before_, vocabulary_)});
        }
        for (int index = 0; index < std::ssize(now); ++index) {
            const SettingPlace place = placeOfItem(list, label, now[index], index);
            if (match.oldOf[index] == kUnmatched)
                changes.push_back({place, "", itemWords(now[index], after_, vocabulary_)});
            else if (old[match.oldOf[index]] != now[index])
                compareItems(old[match.oldOf[index]], now[index], place);
        }
        if (!match.keepsOrder()) changes.push_back({list.below("", label)});
    }

    std::vector<SettingChange> changes;

private:
    template <class T>
    void compareItems(const T& old, const T& now, const SettingPlace& place) {
        if constexpr (std::is_same_v<T, Extra>)
            if (const auto before = membersOf(old), after = membersOf(now); before && after && before != after)
                return compareLists(*before, *after, place, "");
        SettingChange whole{place, itemWords(old, before_, vocabulary_), itemWords(now, after_, vocabulary_)};
        if constexpr (IsRecord<T>)
            if (!IsIndivisible<T> || whole.before == whole.after) return compareRecords(old, now, place);
        changes.push_back(std::move(whole));
    }

    const Level& before_;
    const Level& after_;
    const Vocabulary& vocabulary_;
};

/// Two checkouts hold one pack in two folders.
bool inheritAlike(const Level& one, const Level& other) {
    const Pack none;
    const Pack& first = one.pack ? *one.pack : none;
    const Pack& second = other.pack ? *other.pack : none;
    return &first == &second || (first.elements == second.elements && first.names == second.names);
}

/// A rule that changed alike for all modes is listed once.
std::vector<SettingChange> ruleChanges(const Pack& before, const Pack& after) {
    const Level none;
    const Vocabulary spelling;
    std::vector<SettingChange> changes;
    forEachMember<Rules>(none, [&](const MemberLook& look, auto member, const auto& coder) {
        SettingComparer comparer(none, none, spelling);
        const auto changedTo = [&](Mode mode) { return after.rulesFor(mode).*member == after.rules.front().*member; };
        const bool isCommon = std::all_of(kModes.begin(), kModes.end(), changedTo);
        for (const Mode mode : kModes) {
            const char* key = isCommon ? "rules" : codec::kModeRuleKeys[static_cast<std::size_t>(mode)];
            if (!isCommon || comparer.changes.empty())
                comparer.compareMembers(before.rulesFor(mode).*member, after.rulesFor(mode).*member,
                                        {key, labelOfKey(key)}, look, coder);
        }
        changes.insert(changes.end(), comparer.changes.begin(), comparer.changes.end());
    });
    return changes;
}

std::string calibrationWords(const std::optional<Calibration>& calibration) {
    return calibration ? "a fit to " + std::to_string(calibration->levels.size()) + " levels" : "";
}

std::string countWords(std::size_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

}  // namespace
}  // namespace review

LevelDifference differenceOf(const Level& before, const Level& after, const Vocabulary& vocabulary) {
    using namespace review;
    if (!inheritAlike(before, after)) return differenceOf(movedToPack(before, {}), movedToPack(after, {}), vocabulary);
    const BoardMap map = matchBoards(before, after);
    const Level old = carried(before, map);
    LevelDifference difference = cellChanges(old, after, vocabulary);
    const BoardMap back = map.inverse();
    for (CellChange& change : difference.cells) change.was = back(change.cell);

    SettingComparer comparer(old, after, vocabulary);
    if (sizeWords(before.board) != sizeWords(after.board))
        comparer.changes.push_back({{"board", "Size"}, sizeWords(before.board), resizeWords(map)});
    comparer.compareRecords(old, after, {});
    difference.settings.insert(difference.settings.begin(), comparer.changes.begin(), comparer.changes.end());
    return difference;
}

std::vector<SettingChange> differenceOf(const Pack& before, const Pack& after) {
    using namespace review;
    const Level none;
    const Vocabulary spelling;
    SettingComparer comparer(none, none, spelling);
    const auto keys = [&](const codec::Key& key, auto member, const auto& coder) {
        comparer.compareMembers(before.*member, after.*member, {}, {key.name, labelOfKey(key.name)}, coder);
    };
    codec::visitTitle(keys);
    for (SettingChange& change : ruleChanges(before, after)) comparer.changes.push_back(std::move(change));
    comparer.compareLists(before.ruleExtras, after.ruleExtras, {"rules", "Rules"}, "");
    for (std::size_t mode = 0; mode < before.rules.size(); ++mode)
        comparer.compareLists(before.rules[mode].extras, after.rules[mode].extras,
                              {codec::kModeRuleKeys[mode], labelOfKey(codec::kModeRuleKeys[mode])}, "");
    codec::visitLists(keys);
    keys({codec::kTuneLimitsKey}, &Pack::tuneLimits, codec::OptionalRecord{});
    if (before.calibration != after.calibration)
        comparer.changes.push_back({{codec::kCalibrationKey, "Calibration"},
                                    calibrationWords(before.calibration),
                                    calibrationWords(after.calibration)});
    comparer.compareLists(before.extras, after.extras, {}, "");
    return std::move(comparer.changes);
}

std::string sentenceOf(const SettingChange& change) {
    const std::string before = shortWords(change.before);
    const std::string after = shortWords(change.after);
    if (before.empty() && after.empty()) return change.label + ": a new order";
    if (before.empty()) return change.label + " added: " + after;
    return change.label + (after.empty() ? " removed: " + before : ": " + before + " → " + after);
}

std::string sentenceOf(const CellChange& change) {
    std::string words;
    for (const SettingChange& part : change.parts) {
        const std::string before = shortWords(part.before);
        const std::string after = shortWords(part.after);
        if (!words.empty()) words += "; ";
        words += before.empty() ? after + " added" : after.empty() ? before + " removed" : before + " → " + after;
    }
    return words;
}

std::string summaryOf(const LevelDifference& difference) {
    const std::string cells = review::countWords(difference.cells.size(), "cell");
    const std::string settings = review::countWords(difference.settings.size(), "setting");
    if (difference.empty()) return "nothing";
    return difference.settings.empty() ? cells : difference.cells.empty() ? settings : cells + " and " + settings;
}

}  // namespace mw
