#pragma once

#include "core/formats/codec/comment_keys.h"
#include "core/formats/codec/level_members.h"
#include "core/review/wording.h"

/// Walks records by their codecs and descriptors, so that a new setting is compared and merged with no code here.
namespace mw::review {

template <class T>
concept IsRecord = requires(T record) {
    record.extras;
};
template <class T>
concept IsFixture = requires {
    T::kType;
};
template <class T>
concept IsOptionalRecord = std::is_same_v<T, std::optional<typename T::value_type>> && IsRecord<typename T::value_type>;
/// A list whose items come and go singly. Any other, such as the forced moves, is one value.
template <class T>
concept IsCollection = IsList<T> &&(IsRecord<typename T::value_type> || IsFixture<typename T::value_type> ||
                                    std::is_same_v<T, Extras> || std::is_same_v<T, std::vector<std::string>>);
/// An item that is changed as a whole, and not member by member.
template <class T>
concept IsIndivisible = IsFixture<T> || std::is_same_v<T, Goal> || std::is_same_v<T, std::string>;

struct MemberLook {
    const char* key;
    std::string label;
    std::string words;  ///< As in Field::Look.
};

inline codec::Context contextOf(const Level& level) {
    return {level, codec::Form::LevelFile, kAddedMechanics};
}

/// Calls `visit(look, member, codec)` for each member that has a key.
template <class T>
void forEachMember(const Level& level, const auto& visit) {
    const codec::Context context = contextOf(level);
    const auto keys = [&](const codec::Key& key, auto member, const auto& coder) {
        const bool isUnlimited = std::string_view(key.about) == "0 means no limit.";
        visit(MemberLook{key.name, labelOfKey(key.name), isUnlimited ? "no limit" : ""}, member, coder);
    };
    if constexpr (std::is_same_v<T, Level>) {
        codec::visitSettings(keys, context);
        codec::visitContent(keys, context);
    } else if constexpr (Described<T>) {
        Fields<T>::visit([&](const Field<T>& field, auto member) {
            const std::string label = *field.look.label != 0 ? field.look.label : labelOfKey(field.key);
            visit(MemberLook{field.key, label, field.look.words != nullptr ? field.look.words : ""}, member,
                  codec::codecFor(field, member, context));
        });
    } else {
        codec::Keys<T>::visit(keys, context);
    }
}

template <class T, class Codec>
std::string memberWords(const T& value, const MemberLook& look, const Codec& coder, const Level& level) {
    if constexpr (std::is_same_v<Codec, codec::WinRate>) return value ? std::to_string(*value) + '%' : "none";
    if constexpr (std::is_same_v<T, std::string>)
        if (!value.empty()) return '"' + value + '"';
    if constexpr (std::is_same_v<T, int>)
        if (value == 0 && !look.words.empty()) return lowered(look.words);
    return valueWords(coder.write(value, T{}, contextOf(level)));
}

template <class T>
std::string itemWords(const T& item, const Level& level, const Vocabulary& vocabulary) {
    if constexpr (std::is_same_v<T, std::string>) {
        return '"' + item + '"';
    } else if constexpr (std::is_same_v<T, Extra>) {
        return item.json;
    } else if constexpr (std::is_same_v<T, Comment>) {
        return '"' + item.text + '"';
    } else if constexpr (std::is_same_v<T, Goal>) {
        if (vocabulary.goal) return vocabulary.goal(item, level);
        return std::string(nameOf(item.type)) + (item.count > 0 ? ' ' + std::to_string(item.count) : "") +
               (item.target.empty() ? "" : (parseDigits(item.target) ? " of colour " : " ") + item.target);
    } else if constexpr (std::is_same_v<T, Wave>) {
        std::string names;
        for (const Enemy& enemy : item.enemies)
            names.append(names.empty() ? "" : ", ").append(enemy.name.empty() ? "an enemy" : enemy.name);
        return names.empty() ? "no enemies" : names;
    } else {
        return valueWords(codec::Record::write(item, T{}, contextOf(level)));
    }
}

/// `list` is the place of the list, but for its own label, which is `label`.
template <class T>
SettingPlace placeOfItem(const SettingPlace& list, const std::string& label, const T& item, int index) {
    if constexpr (std::is_same_v<T, Extra>) {
        return list.below(item.key, "Key " + excerpt(item.key));
    } else {
        std::string name = IsIndivisible<T> || std::is_same_v<T, Comment> ? "" : std::to_string(index + 1);
        if constexpr (std::is_same_v<T, GameName>)
            name = "of " + std::string(nameOf(item.type)) + ' ' + item.target;
        else if constexpr (std::is_same_v<T, Quota>)
            name = item.piece;
        else if constexpr (std::is_same_v<T, Booster>)
            name = nameOf(item.type);
        else if constexpr (std::is_same_v<T, RefillQueue>)
            name = "of lane " + std::to_string(item.lane);
        else if constexpr (requires { item.name; })
            name = item.name.empty() ? name : shortWords(item.name);
        SettingPlace place = list.below("", singularOf(label) + (name.empty() ? "" : " ") + name);
        place.key += '[' + std::to_string(index) + ']';
        if constexpr (std::is_same_v<T, Wave>) place.wave = index;
        if constexpr (std::is_same_v<T, Enemy>) place.enemy = index;
        if constexpr (std::is_same_v<T, Hero>) place.hero = index;
        return place;
    }
}

/// The members of a level's board, battle and script speak for themselves.
template <class T>
SettingPlace placeOfMember(const SettingPlace& owner, const MemberLook& look) {
    constexpr bool kIsSilent = IsCollection<T> || std::is_same_v<T, Board> || std::is_same_v<T, Battle>;
    return owner.below(look.key, kIsSilent ? "" : look.label);
}

/// The members of an unknown key's value, if that is an object.
std::optional<Extras> membersOf(const Extra& extra);
Extra withMembers(std::string key, const Extras& members);

}  // namespace mw::review
