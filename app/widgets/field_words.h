#pragma once

#include <QStringList>
#include <functional>
#include <map>

#include "app/render/tr.h"
#include "core/model/field.h"

namespace mw {

/// Calls `add(field, member)` for each field that a part of a form shows, from the top.
template <class Owner>
void forEachFieldIn(Topic topic, const auto& add) {
    std::multimap<int, std::function<void()>> rows;
    Fields<Owner>::visit([&]<class T>(const Field<Owner>& field, T Owner::*member) {
        // A list has an editor of its own.
        if constexpr (!IsList<T>)
            if (field.look.topic == topic)
                rows.emplace(field.look.place, [&add, field, member] { add(field, member); });
    });
    for (const auto& row : rows) row.second();
}

template <class Owner>
QString labelOf(const Field<Owner>& field) {
    return Tr::tr(field.look.label);
}

template <class Owner>
QString helpOf(const Field<Owner>& field) {
    return Tr::tr(field.help);
}

/// An enum's values, or the one word for a number of 0, or nothing.
template <class Owner>
QStringList wordsOf(const Field<Owner>& field) {
    return field.look.words != nullptr ? Tr::tr(field.look.words).split('|') : QStringList();
}

}  // namespace mw
