#pragma once

#include <set>

#include "core/base/text.h"
#include "core/formats/codec/token_codecs.h"
#include "core/model/token_text.h"

/// The keys of a record that has Fields.
namespace mw::codec {

template <>
struct Keys<Cell> {
    static void visit(const auto& keys, const Context& context) {
        keys({"row", "", Presence::Required}, &Cell::row, Number{0, context.level.board.height() - 1});
        keys({"column", "", Presence::Required}, &Cell::column, Number{0, context.level.board.width() - 1});
    }
};

/// A plain deserialiser has no null for an object, so an export puts a missing cell at row -1, column -1.
struct OptionalCell {
    static void read(const JsonCursor& cursor, std::optional<Cell>& cell, const Context& context) {
        const Json* row = cursor.value().find("row");
        if (context.isExport() && row != nullptr && row->text == "-1") return;
        OptionalRecord::read(cursor, cell, context);
    }
    static Json write(const std::optional<Cell>& cell, const std::optional<Cell>& base, const Context& context) {
        return OptionalRecord::write(context.isExport() ? cell.value_or(Cell{-1, -1}) : cell, base, context);
    }
    static Json schema(const std::optional<Cell>& cell, const Context& context) {
        if (!context.isExport()) return OptionalRecord::schema(cell, context);
        ObjectSchema object;
        for (const char* key : {"row", "column"})
            object.add(key, numberSchema(-1, limits::kSide - 1), "-1 if it is missing.", true);
        return object.json();
    }
};

/// A list in which no two records have the same `member`, since one of them would silently lose.
template <class Member>
struct DistinctList : List<> {
    Member member;
    const char* key;

    template <class T>
    void read(const JsonCursor& cursor, std::vector<T>& records, const Context& context) const {
        List<>::read(cursor, records, context);
        std::set<std::remove_reference_t<decltype(records.front().*member)>> seen;
        for (std::size_t index = 0; index < records.size(); ++index)
            if (!seen.insert(records[index].*member).second)
                cursor.items()[index].fail("an earlier entry has the same " + excerpt(key));
    }
};

template <class Member>
DistinctList<Member> distinctBy(const char* key, Member member, std::size_t most) {
    return {{most}, member, key};
}

struct FieldText : Plain {
    Content content;

    void read(const JsonCursor& cursor, std::string& text, const Context& context) const {
        content == Content::Plain ? Plain::read(cursor, text, context) : Word::read(cursor, text, context);
        if (content == Content::Product) text = tokensFromFile(cursor, text, context);
    }
    Json write(const std::string& text, const std::string& /*base*/, const Context& context) const {
        return content == Content::Product ? toFileSpelling(text, context.required) : text;
    }
};

template <class Owner, class T>
auto codecFor(const Field<Owner>& field, T Owner::* /*member*/, const Context& context) {
    if constexpr (std::is_same_v<T, int>)
        return Number{field.range.least,
                      field.content == Content::Color ? maxColors(context.level.mode) : field.range.most};
    else if constexpr (std::is_same_v<T, std::string>)
        return FieldText{{}, field.content};
    else if constexpr (std::is_same_v<T, Token>)
        return NewPiece{};
    else if constexpr (std::is_same_v<T, std::optional<Cell>>)
        return OptionalCell{};
    else if constexpr (IsList<T>)
        return List<>{static_cast<std::size_t>(field.range.most)};
    else if constexpr (std::is_class_v<T>)
        return Record{};
    else
        return Plain{};
}

template <class T>
struct DescribedKeys {
    static void visit(const auto& keys, const Context& context) {
        Fields<T>::visit([&](const Field<T>& field, auto member) {
            keys({field.key, *field.help != 0 ? field.help : field.look.label, field.presence, field.mechanic}, member,
                 codecFor(field, member, context));
        });
    }
};

template <class T>
struct Keys : DescribedKeys<T> {};

}  // namespace mw::codec
