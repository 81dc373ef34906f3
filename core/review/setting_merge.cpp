#include "core/review/setting_merge.h"

#include "core/formats/codec/pack_members.h"
#include "core/review/item_match.h"

namespace mw::review {
namespace {

/// `lead`, and each id that only `other` has after its predecessor there, and after what `lead` added at that place.
std::vector<int> interleaved(std::vector<int> lead, const std::vector<int>& other) {
    const std::set<int> led(lead.begin(), lead.end());
    const std::set<int> shared(other.begin(), other.end());
    for (std::size_t index = 0; index < other.size(); ++index) {
        if (led.contains(other[index])) continue;
        auto place = index == 0 ? lead.begin() : std::find(lead.begin(), lead.end(), other[index - 1]) + 1;
        while (place != lead.end() && !shared.contains(*place)) ++place;
        lead.insert(place, other[index]);
    }
    return lead;
}

bool haveOneOrder(std::vector<int> one, std::vector<int> other) {
    const std::set<int> inOne(one.begin(), one.end());
    const std::set<int> inOther(other.begin(), other.end());
    std::erase_if(one, [&](int id) { return !inOther.contains(id); });
    std::erase_if(other, [&](int id) { return !inOne.contains(id); });
    return one == other;
}

/// One item in each version of a list, or null where it is missing.
template <class T>
struct ItemVersions {
    const T* base = nullptr;
    const T* ours = nullptr;
    const T* theirs = nullptr;
};

Versions<Rules> rulesOf(const Versions<Pack>& packs, Mode mode) {
    return {packs.base.rulesFor(mode), packs.ours.rulesFor(mode), packs.theirs.rulesFor(mode)};
}

SettingPlace placeOfRules(Mode mode) {
    const char* key = codec::kModeRuleKeys[static_cast<std::size_t>(mode)];
    return {key, labelOfKey(key)};
}

class SettingMerger {
public:
    SettingMerger(const Versions<Level>& levels, std::vector<MergeConflict>& conflicts)
        : levels_(levels), conflicts_(conflicts) {}

    template <class T>
    T mergeRecords(const Versions<T>& records, const SettingPlace& place) {
        if (const T* agreed = records.agreed()) return *agreed;
        T merged = records.ours;
        forEachMember<T>(levels_.ours, [&](const MemberLook& look, auto member, const auto& coder) {
            merged.*member = this->mergeMembers(records[member], place, look, coder);
        });
        merged.extras = mergeLists(records[&T::extras], place, "");
        if constexpr (std::is_same_v<T, Level>)
            merged.comments = mergeLists(records[&Level::comments], {codec::kCommentsKey}, "Comments");
        return merged;
    }

    Pack mergePack(const Versions<Pack>& packs) {
        Pack merged = packs.ours;
        const auto keys = [&](const codec::Key& key, auto member, const auto& coder) {
            merged.*member = this->mergeMembers(packs[member], {}, {key.name, labelOfKey(key.name)}, coder);
        };
        codec::visitTitle(keys);
        mergePackRules(packs, merged);
        codec::visitLists(keys);
        keys({codec::kTuneLimitsKey}, &Pack::tuneLimits, codec::OptionalRecord{});
        // Parts of two fits would predict nothing.
        if (const auto* agreed = packs[&Pack::calibration].agreed())
            merged.calibration = *agreed;
        else
            conflicts_.push_back({{codec::kCalibrationKey, "Calibration"}, {}, "", "changed", "changed"});
        merged.extras = mergeLists(packs[&Pack::extras], {}, "");
        return merged;
    }

private:
    /// A rule that is disputed in every mode is named once.
    void mergePackRules(const Versions<Pack>& packs, Pack& merged) {
        const SettingPlace common{"rules", "Rules"};
        forEachMember<Rules>(levels_.ours, [&](const MemberLook& look, auto member, const auto& coder) {
            const std::size_t first = conflicts_.size();
            for (const Mode mode : kModes)
                merged.rulesFor(mode).*member =
                    this->mergeMembers(rulesOf(packs, mode)[member], placeOfRules(mode), look, coder);
            if (conflicts_.size() != first + kModes.size()) return;
            conflicts_.resize(first + 1);
            static_cast<SettingPlace&>(conflicts_.back()) = common.below(look.key, look.label);
        });
        for (const Mode mode : kModes)
            merged.rulesFor(mode).extras = mergeLists(rulesOf(packs, mode)[&Rules::extras], placeOfRules(mode), "");
        merged.ruleExtras = mergeLists(packs[&Pack::ruleExtras], common, "");
    }

    template <class T, class Codec>
    T mergeMembers(const Versions<T>& values, const SettingPlace& owner, const MemberLook& look, const Codec& coder) {
        if (const T* agreed = values.agreed()) return *agreed;
        const SettingPlace place = placeOfMember<T>(owner, look);
        if constexpr (std::is_same_v<T, Grid<Token>>) {
            return values.ours;
        } else if constexpr (IsCollection<T>) {
            return mergeLists(values, place, look.label);
        } else if constexpr (IsRecord<T>) {
            return mergeRecords(values, place);
        } else {
            if constexpr (IsOptionalRecord<T>)
                if (values.base && values.ours && values.theirs)
                    return mergeRecords<typename T::value_type>({*values.base, *values.ours, *values.theirs}, place);
            conflicts_.push_back({place,
                                  {},
                                  memberWords(values.base, look, coder, levels_.base),
                                  memberWords(values.ours, look, coder, levels_.ours),
                                  memberWords(values.theirs, look, coder, levels_.theirs)});
            return values.ours;
        }
    }

    /// An item's id is its index in the base, and new ones come after those.
    template <class T>
    std::vector<T> mergeLists(const Versions<std::vector<T>>& lists, const SettingPlace& list,
                              const std::string& label) {
        if (const std::vector<T>* agreed = lists.agreed()) return *agreed;
        std::vector<ItemVersions<T>> items;
        for (const T& item : lists.base) items.push_back({&item});
        const auto idsOf = [&](const std::vector<T>& side, const ItemMatch& match, const T* ItemVersions<T>::*slot) {
            std::vector<int> ids = match.oldOf;
            for (std::size_t index = 0; index < side.size(); ++index) {
                if (ids[index] == kUnmatched) {
                    const auto isRival = [&](const ItemVersions<T>& it) {
                        return it.*slot == nullptr && areRivals(*it.ours, side[index]);
                    };
                    const auto rival = std::find_if(items.begin() + std::ssize(lists.base), items.end(), isRival);
                    ids[index] = static_cast<int>(rival - items.begin());
                    if (rival == items.end()) items.emplace_back();
                }
                items[ids[index]].*slot = &side[index];
            }
            return ids;
        };
        const ItemMatch ourMatch = matchItems(lists.base, lists.ours);
        const ItemMatch theirMatch = matchItems(lists.base, lists.theirs);
        const std::vector<int> ours = idsOf(lists.ours, ourMatch, &ItemVersions<T>::ours);
        const std::vector<int> theirs = idsOf(lists.theirs, theirMatch, &ItemVersions<T>::theirs);
        if (!ourMatch.keepsOrder() && !theirMatch.keepsOrder() && !haveOneOrder(ours, theirs))
            conflicts_.push_back({list.below("", label), {}, "", "a new order", "another order"});

        std::vector<T> merged;
        const bool theyLead = ourMatch.keepsOrder() && !theirMatch.keepsOrder();
        for (const int id : theyLead ? interleaved(theirs, ours) : interleaved(ours, theirs)) {
            const ItemVersions<T>& item = items[id];
            const T& named = *(item.ours != nullptr ? item.ours : item.theirs);
            if (auto kept = mergeItems(item, placeOfItem(list, label, named, static_cast<int>(merged.size()))))
                merged.push_back(std::move(*kept));
        }
        if constexpr (std::is_same_v<T, Extra>)
            std::stable_sort(merged.begin(), merged.end(),
                             [](const T& one, const T& other) { return one.key < other.key; });
        if constexpr (std::is_same_v<T, Pull> || std::is_same_v<T, Comment>)
            std::stable_sort(merged.begin(), merged.end(),
                             [](const T& one, const T& other) { return one.cell < other.cell; });
        return merged;
    }

    template <class T>
    std::optional<T> mergeItems(const ItemVersions<T>& item, const SettingPlace& place) {
        const auto copyOf = [](const T* value) { return value != nullptr ? std::optional(*value) : std::nullopt; };
        const std::optional<T> base = copyOf(item.base);
        const std::optional<T> ours = copyOf(item.ours);
        const std::optional<T> theirs = copyOf(item.theirs);
        if (const std::optional<T>* agreed = Versions<std::optional<T>>{base, ours, theirs}.agreed()) return *agreed;
        if (ours && theirs)
            if (std::optional<T> joined = joinItems(base, *ours, *theirs, place)) return joined;
        const auto words = [](const std::optional<T>& value, const Level& level) {
            return value ? itemWords(*value, level, {}) : "none";
        };
        MergeConflict conflict{
            place, {}, words(base, levels_.base), words(ours, levels_.ours), words(theirs, levels_.theirs)};
        if constexpr (IsFixture<T>) conflict.cells = toRegion(cellsOf(ours ? *ours : *theirs));
        if constexpr (std::is_same_v<T, Comment>) conflict.cells = {(ours ? ours : theirs)->cell};
        conflicts_.push_back(std::move(conflict));
        return ours;
    }

    /// Nothing if it cannot be merged by its parts.
    template <class T>
    std::optional<T> joinItems(const std::optional<T>& base, const T& ours, const T& theirs,
                               const SettingPlace& place) {
        if constexpr (std::is_same_v<T, Comment>) {
            // Two remarks on one cell, or two replies to one, are both wanted.
            const Comment start = base.value_or(Comment());
            if (!ours.text.starts_with(start.text) || !theirs.text.starts_with(start.text)) return std::nullopt;
            const std::string reply = ours.text == theirs.text ? "" : theirs.text.substr(start.text.size());
            return Comment{ours.cell, ours.text + (reply.empty() || reply.starts_with('\n') ? "" : "\n") + reply,
                           mergeLists<Extra>({start.extras, ours.extras, theirs.extras}, place, "")};
        } else if constexpr (std::is_same_v<T, Extra>) {
            const std::optional<Extras> old = base ? membersOf(*base) : Extras();
            const std::optional<Extras> one = membersOf(ours);
            const std::optional<Extras> other = membersOf(theirs);
            if (old && one && other) return withMembers(ours.key, mergeLists<Extra>({*old, *one, *other}, place, ""));
        } else if constexpr (!IsIndivisible<T>) {
            if (base) return mergeRecords<T>({*base, ours, theirs}, place);
        }
        return std::nullopt;
    }

    Versions<Level> levels_;
    std::vector<MergeConflict>& conflicts_;
};

}  // namespace

Level mergeSettings(const Versions<Level>& levels, std::vector<MergeConflict>& conflicts) {
    return SettingMerger(levels, conflicts).mergeRecords(levels, {});
}

Pack mergeSettings(const Versions<Pack>& packs, std::vector<MergeConflict>& conflicts) {
    const Level none;
    return SettingMerger({none, none, none}, conflicts).mergePack(packs);
}

}  // namespace mw::review
