#include "core/formats/json_cursor.h"

#include <algorithm>

#include "core/base/text.h"

namespace mw {
namespace {

// A file may hold a million unknown keys, and each note or suggestion takes a search.
constexpr std::size_t kMostNotes = 20;
constexpr int kMostKeysCompared = 500;

/// Only a message needs a path, so it is searched for instead of being carried along.
bool findPath(const Json& from, const Json& target, std::string& path) {
    if (&from == &target) return true;
    for (std::size_t index = 0; index < from.items.size(); ++index)
        if (const Json& item = from.items[index]; findPath(item, target, path)) {
            path.insert(0, from.kind == Json::Kind::Array ? '[' + std::to_string(index) + ']' : '.' + item.key);
            return true;
        }
    return false;
}

/// Works on the digits, because a double would round 2^53 + 1 and 1.0000000000000001 to whole numbers in range.
std::optional<std::int64_t> scaledExactly(std::string_view spelling, int decimals) {
    constexpr std::int64_t kMostDigits = 18;
    const bool negative = spelling.starts_with('-');
    if (negative) spelling.remove_prefix(1);
    std::int64_t shift = decimals;
    if (const std::size_t mark = spelling.find_first_of("eE"); mark != std::string_view::npos) {
        const char sign = spelling[mark + 1];
        const auto power = parseDigits(spelling.substr(mark + (sign == '+' || sign == '-' ? 2 : 1)));
        if (!power) return std::nullopt;
        shift += sign == '-' ? -*power : *power;
        spelling = spelling.substr(0, mark);
    }
    std::string digits(spelling);
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        digits.erase(point, 1);
        shift -= static_cast<std::int64_t>(digits.size() - point);
    }
    digits.erase(0, digits.find_first_not_of('0'));
    if (digits.empty()) return 0;
    for (; digits.back() == '0'; ++shift) digits.pop_back();
    if (shift < 0 || static_cast<std::int64_t>(digits.size()) + shift > kMostDigits) return std::nullopt;
    const std::int64_t value = std::stoll(digits.append(static_cast<std::size_t>(shift), '0'));
    return negative ? -value : value;
}

std::string inWords(const Json& value) {
    if (value.isContainer()) return value.kind == Json::Kind::Array ? "a list" : "an object";
    if (value.kind == Json::Kind::String) return "the text " + excerpt(value.text);
    return value.text.size() > 40 ? "a very long number" : compactText(value);
}

void sortKeys(Json& value) {
    if (value.kind == Json::Kind::Object)
        std::sort(value.items.begin(), value.items.end(),
                  [](const Json& first, const Json& second) { return first.key < second.key; });
    for (Json& item : value.items) sortKeys(item);
}

}  // namespace

std::string JsonCursor::withPlace(const std::string& cause) const {
    constexpr std::size_t kLongestPath = 120;
    std::string path;
    findPath(reading_->root, *value_, path);
    if (path.starts_with('.')) path.erase(0, 1);
    if (path.size() > kLongestPath) path = excerpt(path);
    const std::string line = value_->line > 0 ? "line " + std::to_string(value_->line) : "";
    const std::string place = line + (line.empty() || path.empty() ? "" : ", ") + path;
    return place.empty() ? cause : place + ": " + cause;
}

void JsonCursor::fail(const std::string& cause) const {
    throw ReadFailure(withPlace(cause));
}

void JsonCursor::failExpecting(const std::string& wanted) const {
    fail("expected " + wanted + ", found " + inWords(*value_));
}

void JsonCursor::warn(const std::string& cause) const {
    std::vector<std::string>& notes = reading_->notes;
    if (notes.size() < kMostNotes)
        notes.push_back(withPlace(cause));
    else if (notes.size() == kMostNotes)
        notes.emplace_back("there are more warnings than these");
}

bool JsonCursor::boolean() const {
    if (!is(Json::Kind::Boolean)) failExpecting("true or false");
    return value_->text == "true";
}

const std::string& JsonCursor::text() const {
    if (!is(Json::Kind::String)) failExpecting("text in quotes");
    return value_->text;
}

std::int64_t JsonCursor::number(std::int64_t least, std::int64_t most, int decimals) const {
    if (is(Json::Kind::Number))
        if (const auto scaled = scaledExactly(value_->text, decimals); scaled && *scaled >= least && *scaled <= most)
            return *scaled;
    const std::string range =
        " from " + Json::decimal(least, decimals).text + " to " + Json::decimal(most, decimals).text;
    failExpecting(decimals == 0 ? "a whole number" + range
                                : "a number" + range + " with at most " + std::to_string(decimals) + " decimals");
}

std::size_t JsonCursor::choice(std::span<const char* const> names) const {
    const std::string_view word = trimmed(text());
    for (std::size_t index = 0; index < names.size(); ++index)
        if (equalIgnoringCase(word, names[index])) return index;
    std::string all;
    for (const char* name : names) all.append(all.empty() ? "" : ", ").append(name);
    const std::string nearest = nearestWord(word, {names.begin(), names.end()});
    fail(excerpt(word) + " is not one of " + all + (nearest.empty() ? "" : "; did you mean " + excerpt(nearest) + '?'));
}

std::vector<JsonCursor> JsonCursor::items(std::size_t most) const {
    if (!is(Json::Kind::Array)) failExpecting("a list");
    if (value_->items.size() > most)
        fail("has " + std::to_string(value_->items.size()) + " entries, and the limit is " + std::to_string(most));
    std::vector<JsonCursor> all;
    all.reserve(value_->items.size());
    for (const Json& item : value_->items) all.push_back({item, *reading_});
    return all;
}

ObjectCursor::ObjectCursor(const JsonCursor& object) : object_(object), taken_(object.value().items.size()) {
    if (!object.is(Json::Kind::Object)) object.failExpecting("an object");
}

std::optional<JsonCursor> ObjectCursor::find(std::string_view key) {
    asked_.push_back(key);
    const Json* member = object_.value().find(key);
    if (member == nullptr) return std::nullopt;
    taken_[static_cast<std::size_t>(member - object_.value().items.data())] = true;
    return JsonCursor(*member, *object_.reading_);
}

JsonCursor ObjectCursor::require(std::string_view key) {
    if (const auto member = find(key)) return *member;
    std::vector<std::string> others;
    for (const JsonCursor& other : rest())
        if (others.size() < kMostKeysCompared) others.push_back(other.value().key);
    const std::string nearest = nearestWord(key, others);
    object_.fail(excerpt(key) + " is missing" +
                 (nearest.empty() ? "" : "; is " + excerpt(nearest) + " a typing error?"));
}

void ObjectCursor::explain(std::string_view key, const std::string& warning) {
    const Json* member = object_.value().find(key);
    if (member == nullptr || std::count(explained_.begin(), explained_.end(), member) > 0) return;
    explained_.push_back(member);
    JsonCursor(*member, *object_.reading_).warn(warning);
}

std::vector<JsonCursor> ObjectCursor::rest() const {
    std::vector<JsonCursor> members;
    for (std::size_t index = 0; index < taken_.size(); ++index)
        if (!taken_[index]) members.push_back({object_.value().items[index], *object_.reading_});
    return members;
}

Extras ObjectCursor::keepRest(bool warnsOfAll) const {
    Extras extras;
    for (const JsonCursor& member : rest()) {
        Json value = member.value();
        sortKeys(value);
        extras.push_back({value.key, compactText(value)});
        if (std::count(explained_.begin(), explained_.end(), &member.value()) > 0) continue;
        if (++object_.reading_->unknownKeys > kMostKeysCompared) continue;
        if (const std::string nearest = nearestWord(value.key, {asked_.begin(), asked_.end()}); !nearest.empty())
            member.warn("this key is unknown, and is kept but not used; did you mean " + excerpt(nearest) + '?');
        else if (warnsOfAll)
            member.warn("this key is unknown, and is kept but not used");
    }
    std::sort(extras.begin(), extras.end(), [](const Extra& one, const Extra& other) { return one.key < other.key; });
    return extras;
}

void ObjectCursor::dropRest() const {
    for (const JsonCursor& member : rest()) member.warn("this key is unknown, and was dropped");
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
    return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

}  // namespace mw
