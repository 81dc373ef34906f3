#pragma once

#include <type_traits>

#include "core/formats/json_cursor.h"
#include "core/model/level.h"

/// A codec reads and writes one kind of value. `read` lays what a file says over the value that is already there, and
/// `write` may leave out what equals `base`, so that defaults can come from anywhere.
namespace mw::codec {

/// A level file leaves defaults out. A game export spells everything out, in shapes that a plain deserialiser takes.
enum class Form : std::uint8_t { LevelFile, GameExport };

struct Context {
    const Level& level;  ///< Gives tokens their meaning. While reading, it holds the keys that have been read so far.
    Form form = Form::LevelFile;

    bool isExport() const { return form == Form::GameExport; }
};

enum class Presence : std::uint8_t {
    UnlessDefault,  ///< Left out of a level file when it has its default.
    Always,         ///< Always written, but optional in a file.
    Required,
    WhenUsed,  ///< Left out of an export too when it has its default.
};

/// Specialised for each record, with `visit(keys, context)`, which calls `keys(name, member, codec, presence)` for each
/// of its keys in file order. It may also have `check(cursor, record, context)`, which runs after reading.
template <class T>
struct Keys;

/// The rest of an object, once its known keys have been read.
Extras readExtras(ObjectCursor& object, const Context& context, bool warnsOfAll = false);
void writeExtras(Json& object, const Extras& extras, const Context& context);
/// Whether a reader would take one of these for `key` if the key itself were left out.
bool shadows(const Extras& extras, std::string_view key);

template <class T>
class KeyReader {
public:
    KeyReader(ObjectCursor& object, T& record, const Context& context)
        : object_(object), record_(record), context_(context) {}

    template <class Member, class Codec>
    void operator()(std::string_view key, Member member, const Codec& codec, Presence presence = {}) const {
        const auto cursor = presence == Presence::Required ? object_.require(key) : object_.find(key);
        if (cursor) codec.read(*cursor, record_.*member, context_);
    }

private:
    ObjectCursor& object_;
    T& record_;
    const Context& context_;
};

template <class T>
class KeyWriter {
public:
    KeyWriter(Json& object, const T& record, const T& base, const Context& context)
        : object_(object), record_(record), base_(base), context_(context) {}

    template <class Member, class Codec>
    void operator()(std::string_view key, Member member, const Codec& codec, Presence presence = {}) const {
        bool optional = presence == Presence::WhenUsed || (presence == Presence::UnlessDefault && !context_.isExport());
        if constexpr (requires { record_.extras; }) optional = optional && !shadows(record_.extras, key);
        if (optional && record_.*member == base_.*member) return;
        object_.add(key, codec.write(record_.*member, base_.*member, context_));
    }

private:
    Json& object_;
    const T& record_;
    const T& base_;
    const Context& context_;
};

/// An object with the keys of Keys<T>, and any others that the file had.
struct Record {
    template <class T>
    static void read(const JsonCursor& cursor, T& record, const Context& context) {
        ObjectCursor object(cursor);
        Keys<T>::visit(KeyReader(object, record, context), context);
        // Anywhere else an unknown key may be a studio's own, but among rules and traits it was meant to change play.
        if constexpr (requires { record.extras; })
            record.extras = readExtras(object, context, std::is_same_v<T, Rules> || std::is_same_v<T, Element>);
        else
            object.dropRest();
        if constexpr (requires { Keys<T>::check(cursor, record, context); }) Keys<T>::check(cursor, record, context);
    }

    template <class T>
    static Json write(const T& record, const T& base, const Context& context) {
        Json object = Json::object();
        Keys<T>::visit(KeyWriter(object, record, base, context), context);
        if constexpr (requires { record.extras; }) writeExtras(object, record.extras, context);
        return object;
    }
};

template <class Item = Record>
struct List {
    std::size_t most = SIZE_MAX;
    Item item{};

    template <class T>
    void read(const JsonCursor& cursor, std::vector<T>& values, const Context& context) const {
        values.clear();
        for (const JsonCursor& entry : cursor.items(most)) item.read(entry, values.emplace_back(), context);
    }

    template <class T>
    Json write(const std::vector<T>& values, const std::vector<T>& /*base*/, const Context& context) const {
        return Json::arrayOf(values, [&](const T& value) { return item.write(value, T{}, context); });
    }
};

struct OptionalRecord {
    template <class T>
    static void read(const JsonCursor& cursor, std::optional<T>& record, const Context& context) {
        if (cursor.is(Json::Kind::Null)) return record.reset();
        Record::read(cursor, record.emplace(), context);
    }

    template <class T>
    static Json write(const std::optional<T>& record, const std::optional<T>& /*base*/, const Context& context) {
        return record ? Record::write(*record, T{}, context) : Json();
    }
};

struct Number {
    std::int64_t least = 0;
    std::int64_t most = limits::kCount;
    int decimals = 0;

    template <class T>
    void read(const JsonCursor& cursor, T& value, const Context& /*context*/) const {
        value = static_cast<T>(cursor.number(least, most, decimals));
    }

    template <class T>
    Json write(T value, T /*base*/, const Context& /*context*/) const {
        return Json::decimal(static_cast<std::int64_t>(value), decimals);
    }
};

/// A flag, a text or the name of an enum's value, by the member's type.
struct Plain {
    template <class T>
    static void read(const JsonCursor& cursor, T& value, const Context& /*context*/) {
        if constexpr (std::is_enum_v<T>)
            value = static_cast<T>(cursor.choice(EnumNames<T>::names));
        else if constexpr (std::is_same_v<T, bool>)
            value = cursor.boolean();
        else
            value = cursor.text();
    }

    template <class T>
    static Json write(const T& value, const T& /*base*/, const Context& /*context*/) {
        if constexpr (std::is_enum_v<T>)
            return nameOf(value);
        else
            return value;
    }
};

}  // namespace mw::codec
