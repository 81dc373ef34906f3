#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/json.h"
#include "core/model/extras.h"

namespace mw {

/// Ends the reading of a file. The entry points of this folder turn it into an Error.
struct ReadFailure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What the cursors over one file share.
struct JsonReading {
    const Json& root;
    std::vector<std::string> notes;
    int unknownKeys = 0;
};

/// A place in a file. It gives out only values of the right type and range, and otherwise fails with its line and path.
class JsonCursor {
public:
    explicit JsonCursor(JsonReading& reading) : JsonCursor(reading.root, reading) {}

    const Json& value() const { return *value_; }
    bool is(Json::Kind kind) const { return value_->kind == kind; }

    [[noreturn]] void fail(const std::string& cause) const;
    void warn(const std::string& cause) const;

    bool boolean() const;
    const std::string& text() const;
    /// A number times ten to the power of `decimals`, which must then be whole. 25.0 and 2.5e1 are 25.
    std::int64_t number(std::int64_t least, std::int64_t most, int decimals = 0) const;
    int integer(int least, int most) const { return static_cast<int>(number(least, most)); }
    /// The index of the name that the text spells, in any letter case.
    std::size_t choice(std::span<const char* const> names) const;
    std::vector<JsonCursor> items(std::size_t most = SIZE_MAX) const;

private:
    friend class ObjectCursor;

    JsonCursor(const Json& value, JsonReading& reading) : value_(&value), reading_(&reading) {}

    [[noreturn]] void failExpecting(const std::string& wanted) const;
    std::string withPlace(const std::string& cause) const;

    const Json* value_;
    JsonReading* reading_;
};

/// An object, and which of its keys have been asked for. Keys match in any letter case.
class ObjectCursor {
public:
    explicit ObjectCursor(const JsonCursor& object);

    std::optional<JsonCursor> find(std::string_view key);
    /// Unlike `find`, it leaves the key unread.
    bool has(std::string_view key) const { return object_.value().find(key) != nullptr; }
    JsonCursor require(std::string_view key);

    /// If there is such a member, warns of it with these words, in place of those for an unknown key.
    void explain(std::string_view key, const std::string& warning);

    /// The members that nobody asked for. One that looks like a typing error draws a warning, and
    /// with `warnsOfAll` each does.
    Extras keepRest(bool warnsOfAll = false) const;
    /// Notes each member that nobody asked for as lost.
    void dropRest() const;
    /// The members that nobody asked for, which at first are all.
    std::vector<JsonCursor> rest() const;

private:
    JsonCursor object_;
    std::vector<std::string_view> asked_;
    std::vector<bool> taken_;
    std::vector<const Json*> explained_;
};

/// `text` without the white space around it.
std::string_view trimmed(std::string_view text);

}  // namespace mw
