#include "core/formats/json.h"

#include <algorithm>

namespace mw {
namespace {

void appendQuoted(std::string& out, std::string_view text) {
    constexpr std::string_view kHex = "0123456789abcdef";
    out += '"';
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '"' || letter == '\\')
            out += {'\\', letter};
        else if (letter == '\n')
            out += "\\n";
        else if (letter == '\t')
            out += "\\t";
        else if (code < 0x20)
            out += {'\\', 'u', '0', '0', kHex[code >> 4], kHex[code & 15]};
        else
            out += letter;
    }
    out += '"';
}

void appendInline(std::string& out, const Json& value, std::string_view space) {
    if (value.kind == Json::Kind::String) return appendQuoted(out, value.text);
    if (!value.isContainer()) {
        out += value.kind == Json::Kind::Null ? std::string_view("null") : std::string_view(value.text);
        return;
    }
    const bool isObject = value.kind == Json::Kind::Object;
    out += isObject ? '{' : '[';
    for (const Json& item : value.items) {
        if (&item != value.items.data()) out.append(",").append(space);
        if (isObject) {
            appendQuoted(out, item.key);
            out.append(":").append(space);
        }
        appendInline(out, item, space);
    }
    out += isObject ? '}' : ']';
}

/// Stops as soon as the room is used up, so a large value costs no more than a small one.
bool fitsOneLine(const Json& value, std::ptrdiff_t& room) {
    constexpr std::size_t kPunctuation = 6;
    room -= static_cast<std::ptrdiff_t>(value.key.size() + value.text.size() + kPunctuation);
    if (room < 0 || value.tall) return false;
    return std::all_of(value.items.begin(), value.items.end(), [&](const Json& item) {
        return !(value.kind == Json::Kind::Array && item.isContainer()) && fitsOneLine(item, room);
    });
}

void appendIndented(std::string& out, const Json& value, std::size_t indent) {
    std::ptrdiff_t room = 180;  // Enough for an enemy.
    if (value.items.empty() || (indent > 0 && fitsOneLine(value, room))) return appendInline(out, value, " ");
    const bool isObject = value.kind == Json::Kind::Object;
    out += isObject ? '{' : '[';
    for (const Json& item : value.items) {
        out.append(&item == value.items.data() ? "\n" : ",\n").append(indent + 2, ' ');
        if (isObject) {
            appendQuoted(out, item.key);
            out += ": ";
        }
        appendIndented(out, item, indent + 2);
    }
    out.append("\n").append(indent, ' ') += isObject ? '}' : ']';
}

}  // namespace

Json Json::decimal(std::int64_t scaled, int decimals) {
    const auto places = static_cast<std::size_t>(decimals);
    std::string digits = std::to_string(scaled < 0 ? -scaled : scaled);
    if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
    digits.insert(digits.size() - places, 1, '.');
    while (digits.back() == '0') digits.pop_back();
    if (digits.back() == '.') digits.pop_back();
    return {Kind::Number, scaled < 0 ? '-' + digits : digits};
}

Json& Json::add(std::string_view name, Json value) & {
    value.key = name;
    items.push_back(std::move(value));
    return *this;
}

void Json::set(std::string_view name, Json value) {
    value.key = name;
    const Json* member = find(name);
    (member != nullptr ? items[member - items.data()] : items.emplace_back()) = std::move(value);
}

void Json::remove(std::string_view name) {
    if (const Json* member = find(name)) items.erase(items.begin() + (member - items.data()));
}

const Json* Json::find(std::string_view name) const {
    const Json* similar = nullptr;
    for (const Json& item : items) {
        if (item.key == name) return &item;
        if (similar == nullptr && equalIgnoringCase(item.key, name)) similar = &item;
    }
    return similar;
}

bool equalIgnoringCase(std::string_view first, std::string_view second) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return std::equal(first.begin(), first.end(), second.begin(), second.end(),
                      [&](char one, char other) { return lower(one) == lower(other); });
}

std::string compactText(const Json& value) {
    std::string text;
    appendInline(text, value, "");
    return text;
}

std::string fileText(const Json& value) {
    std::string text;
    appendIndented(text, value, 0);
    return text + '\n';
}

}  // namespace mw
