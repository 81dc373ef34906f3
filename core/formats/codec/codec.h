#pragma once

#include <type_traits>

#include "core/formats/codec/schema.h"
#include "core/formats/json_cursor.h"
#include "core/model/level.h"

/// A codec reads, writes and describes one kind of value. `read` lays what a file says over the value that is already
/// there, and `write` may leave out what equals `base`, so that defaults can come from anywhere.
namespace mw::codec {

/// A level file leaves defaults out. A game export spells everything out, in shapes that a plain deserialiser takes.
enum class Form : std::uint8_t { LevelFile, GameExport };

struct Context {
    const Level& level;  ///< Gives tokens their meaning. While reading, it holds the keys that have been read so far.
    Form form = Form::LevelFile;
    Mechanics required{};  ///< The keys of any other added mechanic are a studio's own in this file.

    bool isExport() const { return form == Form::GameExport; }
};

struct Key {
    const char* name;
    const char* about = "";
    Presence presence = Presence::UnlessDefault;
    std::optional<Mechanic> mechanic;

    bool isAdded() const { return mechanic && kAddedMechanics.has(*mechanic); }
    bool isInert(const Context& context) const { return isAdded() && !context.required.has(*mechanic); }
    bool isOptional(const Context& context) const {
        return presence == Presence::WhenUsed || (presence == Presence::UnlessDefault && !context.isExport());
    }
};

/// `visit(keys, context)` calls `keys(key, member, codec)` for each key of a record, in file order. A specialisation
/// may also have `check(cursor, record, context)`, which runs after reading. See described.h for records with Fields.
template <class T>
struct Keys;

/// The rest of an object, once its known keys have been read.
Extras readExtras(ObjectCursor& object, const Context& context, bool warnsOfAll = false);
/// One that a reader would take for one of the `taken` keys is put aside, so that it never comes alive.
void writeExtras(Json& object, const Extras& extras, const Context& context, const std::vector<const char*>& taken);
/// Whether a reader would take one of these for `key` if the key itself were left out.
bool shadows(const Extras& extras, std::string_view key);
/// Ends a warning about a key or an attribute.
std::string inertNote(Mechanic lacking);
/// Nothing if the key is missing, or inert.
std::optional<JsonCursor> findKey(ObjectCursor& object, const Key& key, const Context& context);

template <class T>
class KeyReader {
public:
    KeyReader(ObjectCursor& object, T& record, const Context& context)
        : object_(object), record_(record), context_(context) {}

    template <class Member, class Codec>
    void operator()(const Key& key, Member member, const Codec& codec) const {
        if (const auto cursor = findKey(object_, key, context_)) codec.read(*cursor, record_.*member, context_);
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
    void operator()(const Key& key, Member member, const Codec& codec) const {
        if (key.isInert(context_)) return;
        bool optional = key.isOptional(context_);
        if constexpr (requires { record_.extras; }) {
            if (key.isAdded())
                taken_.push_back(key.name);
            else
                optional = optional && !shadows(record_.extras, key.name);
        }
        if (optional && record_.*member == base_.*member) return;
        object_.add(key.name, codec.write(record_.*member, base_.*member, context_));
    }

    /// Adds the unknown keys, which come last.
    void finish() const {
        if constexpr (requires { record_.extras; }) writeExtras(object_, record_.extras, context_, taken_);
    }

private:
    Json& object_;
    const T& record_;
    const T& base_;
    const Context& context_;
    mutable std::vector<const char*> taken_;
};

/// Gathers the JSON Schema of a record.
template <class T>
class KeyDescriber {
public:
    KeyDescriber(ObjectSchema& schema, const Context& context) : schema_(schema), context_(context) {}

    template <class Member, class Codec>
    void operator()(const Key& key, Member member, const Codec& codec) const {
        const bool isSpelledOut = context_.isExport() && !key.isOptional(context_) && !key.isAdded();
        std::string about = key.about;
        if (key.isAdded()) about.append(about.empty() ? "" : " ").append(requirementNote(*key.mechanic));
        schema_.add(key.name, codec.schema(T{}.*member, context_), about,
                    key.presence == Presence::Required || isSpelledOut);
    }

private:
    ObjectSchema& schema_;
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
            record.extras = readExtras(
                object, context, std::is_same_v<T, Rules> || std::is_same_v<T, Element> || std::is_same_v<T, Behavior>);
        else
            object.dropRest();
        if constexpr (requires { Keys<T>::check(cursor, record, context); }) Keys<T>::check(cursor, record, context);
    }

    template <class T>
    static Json write(const T& record, const T& base, const Context& context) {
        Json object = Json::object();
        const KeyWriter keys(object, record, base, context);
        Keys<T>::visit(keys, context);
        keys.finish();
        return object;
    }

    template <class T>
    static Json schema(const T& /*record*/, const Context& context) {
        ObjectSchema object;
        Keys<T>::visit(KeyDescriber<T>(object, context), context);
        return object.json();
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

    template <class T>
    Json schema(const std::vector<T>& /*values*/, const Context& context) const {
        return listSchema(item.schema(T{}, context), most);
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

    template <class T>
    static Json schema(const std::optional<T>& /*record*/, const Context& context) {
        return Record::schema(T{}, context);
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

    template <class T>
    Json schema(const T& /*value*/, const Context& /*context*/) const {
        return numberSchema(least, most, decimals);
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

    template <class T>
    static Json schema(const T& /*value*/, const Context& /*context*/) {
        if constexpr (std::is_enum_v<T>)
            return typeSchema("string").add("enum", Json::arrayOf(EnumNames<T>::names));
        else
            return typeSchema(std::is_same_v<T, bool> ? "boolean" : "string");
    }
};

}  // namespace mw::codec
