#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mw {

/// A JSON value that keeps the order of its keys and the exact spelling of its numbers.
struct Json {
    enum class Kind : std::uint8_t { Null, Boolean, Number, String, Array, Object, Verbatim };

    Kind kind = Kind::Null;
    bool tall = false;  ///< A file gives each item a line, however short they are.
    int line = 0;       ///< Where it was read, from 1.
    std::string key;    ///< Its name, if it is a member of an object.
    std::string text;   ///< A string's content, or the spelling of anything else that has no items.
    std::vector<Json> items;

    Json() = default;
    Json(Kind valueKind, std::string valueText) : kind(valueKind), text(std::move(valueText)) {}
    Json(std::string value) : Json(Kind::String, std::move(value)) {}
    Json(std::string_view value) : Json(std::string(value)) {}
    Json(const char* value) : Json(std::string(value)) {}
    template <std::same_as<bool> Bool>
    Json(Bool value) : Json(Kind::Boolean, value ? "true" : "false") {}
    template <std::integral Integer>
    requires(!std::same_as<Integer, bool>) Json(Integer value) : Json(Kind::Number, std::to_string(value)) {}

    static Json array() { return {Kind::Array, {}}; }
    static Json object() { return {Kind::Object, {}}; }
    /// `scaled` divided by ten to the power of `decimals`: 135 and 2 give 1.35.
    static Json decimal(std::int64_t scaled, int decimals);

    template <class Values, class Convert>
    static Json arrayOf(const Values& values, const Convert& convert) {
        Json result = array();
        result.items.reserve(values.size());
        for (const auto& value : values) result.items.emplace_back(convert(value));
        return result;
    }

    template <class Values>
    static Json arrayOf(const Values& values) {
        return arrayOf(values, [](const auto& value) { return value; });
    }

    /// Appends a member, whose name must be new.
    Json& add(std::string_view name, Json value) &;
    Json&& add(std::string_view name, Json value) && { return std::move(add(name, std::move(value))); }

    /// Replaces the member that `find` gives, or else appends one.
    void set(std::string_view name, Json value);
    void remove(std::string_view name);

    /// The member of this name, or else one that differs only in letter case, or null.
    const Json* find(std::string_view name) const;

    bool isContainer() const { return kind == Kind::Array || kind == Kind::Object; }
};

bool equalIgnoringCase(std::string_view first, std::string_view second);

/// One line without spaces.
std::string compactText(const Json& value);

/// The text of a file: what is small takes one line, and each object in a list has a line of its own.
std::string fileText(const Json& value);

}  // namespace mw
