#include "core/review/wording.h"

#include <algorithm>

#include "core/base/text.h"

namespace mw {
namespace {

std::string wordsOfKey(std::string_view key) {
    std::string words;
    for (const char letter : key) {
        if (letter >= 'A' && letter <= 'Z') words += ' ';
        words += letter;
    }
    words = lowered(words);
    for (const auto& [american, british] :
         {std::pair("color", "colour"), std::pair("defense", "defence"), std::pair("behavior", "behaviour")})
        if (const std::size_t at = words.find(american); at != std::string::npos)
            words.replace(at, std::string_view(american).size(), british);
    return words;
}

bool isCellObject(const Json& value) {
    return value.items.size() == 2 && value.find("row") != nullptr && value.find("column") != nullptr;
}

}  // namespace

SettingPlace SettingPlace::below(std::string_view memberKey, const std::string& memberLabel) const {
    SettingPlace place = *this;
    place.key.append(key.empty() || memberKey.empty() ? "" : ".").append(memberKey);
    place.label.append(label.empty() || memberLabel.empty() ? "" : " › ").append(memberLabel);
    return place;
}

std::string labelOfKey(std::string_view key) {
    std::string label = wordsOfKey(key);
    if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') label[0] = static_cast<char>(label[0] - 'a' + 'A');
    return label;
}

std::string singularOf(std::string label) {
    if (label.ends_with("ies")) return label.replace(label.size() - 3, 3, "y");
    if (label.ends_with("oes")) label.pop_back();
    if (label.ends_with("oe") || label.ends_with('s')) label.pop_back();
    return label;
}

std::string valueWords(const Json& value) {
    if (value.kind == Json::Kind::Boolean) return value.text == "true" ? "on" : "off";
    if (value.text.empty() && value.items.empty()) return "none";
    if (!value.isContainer()) return value.kind == Json::Kind::Null ? "none" : value.text;
    if (isCellObject(value)) return value.find("row")->text + ',' + value.find("column")->text;
    std::string words;
    for (const Json& item : value.items) {
        if (!words.empty()) words += ", ";
        if (value.kind == Json::Kind::Object) words += wordsOfKey(item.key) + ' ';
        words += item.items.empty() || isCellObject(item) ? valueWords(item) : '(' + valueWords(item) + ')';
    }
    return words;
}

std::string shortWords(std::string text, std::size_t bytes) {
    std::replace_if(
        text.begin(), text.end(), [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    return text.size() <= bytes ? text : std::string(utf8Prefix(text, bytes)) + "…";
}

}  // namespace mw
