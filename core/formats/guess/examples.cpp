#include "core/formats/guess/examples.h"

#include "core/base/text.h"
#include "core/formats/json_cursor.h"

namespace mw {
namespace {

constexpr int kDeepestSpot = 6;
constexpr std::size_t kMostSpots = 600;
constexpr std::size_t kMostPieces = 8;  // Of a list or a packed text whose items may be settings.

bool startsWithLetter(std::string_view word) {
    return !word.empty() && lowered(word)[0] >= 'a' && lowered(word)[0] <= 'z';
}

/// The words with which a line such as `COLOR LIMIT 5` or `moves: 20` names its value.
std::string keyOfLine(const std::string& line) {
    if (!startsWithLetter(line)) return {};
    const std::size_t mark = line.find_first_of(":=");
    const std::string head = line.substr(0, mark);
    const std::vector<std::string_view> words = splitWords(head);
    auto end = std::find_if_not(words.begin(), words.end(), startsWithLetter);
    if (mark != std::string::npos) end = words.end();
    if (mark == std::string::npos && end == words.end()) end = words.begin() + 1;
    std::string key;
    for (auto word = words.begin(); word != end; ++word) key += (key.empty() ? "" : " ") + std::string(*word);
    return key.size() > 1 && key.size() <= 32 && key.find(',') == std::string::npos ? key : std::string();
}

const FileNode* memberOf(const FileNode& object, std::string_view key) {
    const auto found = std::find_if(object.items.begin(), object.items.end(),
                                    [&](const FileNode& it) { return lowered(it.key) == key; });
    return found == object.items.end() ? nullptr : &*found;
}

void addFieldsUnder(const FileNode& object, const FilePath& path, std::vector<Spot>& fields) {
    for (const FileNode& member : object.items) {
        if (member.key == kMarkupText) continue;
        const FilePath field = joinedPath(path, pathStep(member.key));
        if (member.kind == FileNode::Kind::Object && member.value().empty()) {
            if (path.empty()) addFieldsUnder(member, field, fields);
            continue;
        }
        const bool isList = member.kind == FileNode::Kind::List;
        const auto known = std::find_if(fields.begin(), fields.end(), [&](const Spot& it) { return it.path == field; });
        if (known != fields.end())
            known->isList = known->isList || isList;  // It may have been null so far.
        else if (fields.size() < 32)
            fields.push_back({field, lowered(member.key), isList});
    }
}

}  // namespace

Examples::Examples(std::vector<FileNode> levels) : levels_(std::move(levels)) {
    for (const FileNode& level : studied()) survey(level, {}, 0);
}

void Examples::add(const Spot& spot) {
    if (spots_.size() < kMostSpots && known_.insert(spot.path).second) spots_.push_back(spot);
}

void Examples::survey(const FileNode& node, const Spot& spot, int depth) {
    // The art of a Tiled map is large, and says nothing of the level.
    if (depth > kDeepestSpot || mentions(spot.name, {"tileset", "propertytypes"})) return;
    if (node.kind == FileNode::Kind::Lines) return surveyLines(node, spot);
    if (node.kind == FileNode::Kind::List) {
        std::vector<const FileNode*> items;
        for (const FileNode& item : node.items) items.push_back(&item);
        return surveyItems(items, spot, depth);
    }
    if (node.isText() || !node.value().empty()) surveyText(node.value(), spot);
    if (node.kind == FileNode::Kind::Object) surveyMembers(node, spot, depth);
}

void Examples::surveyText(const std::string& text, const Spot& spot) {
    add(spot);
    if (text.size() > 60) return;
    for (const char separator : std::string_view(",/;|:x ")) {
        const std::size_t pieces = std::count(text.begin(), text.end(), separator) + 1U;
        if (pieces < 2 || pieces > kMostPieces || (separator == 'x' && startsWithLetter(text))) continue;
        const FilePath cut = spot.path + '{' + separator + '}';
        add({cut, spot.name, true});
        for (std::size_t index = 0; index < pieces; ++index) add({itemPath(cut, index), spot.name, false, true});
        return;
    }
}

void Examples::surveyLines(const FileNode& node, const Spot& spot) {
    add({joinedPath(spot.path, "@rows"), "rows", true});
    constexpr std::size_t kMostKeys = 60;
    std::set<std::string> keys;
    FileNode scratch = node;
    for (const FileNode& line : node.items) {
        const std::string key = keyOfLine(line.value());
        if (key.empty() || keys.size() == kMostKeys || !keys.insert(key).second) continue;
        const std::string text = textAt(scratch, pathStep(key));
        if (text.empty())
            add({joinedPath(spot.path, "@below:" + pathStep(key)), lowered(key), true});
        else
            surveyText(text, {joinedPath(spot.path, pathStep(key)), lowered(key)});
    }
    const FileNode* rows = nodeAt(scratch, "@rows");
    const std::size_t linesAbove = rows != nullptr ? rows - scratch.items.data() : 0;
    for (std::size_t line = 0; line < std::min(linesAbove, kMostPieces); ++line)
        if (const std::string text = scratch.items[line].value(); parseDigits(text.substr(0, 1)))
            surveyText(text, {itemPath(spot.path, line), kBareLine});
}

void Examples::surveyMembers(const FileNode& node, const Spot& spot, int depth) {
    std::map<std::string, std::vector<const FileNode*>> byKey;
    for (const FileNode& member : node.items) byKey[member.key].push_back(&member);
    for (const FileNode& member : node.items) {
        const std::vector<const FileNode*>& alike = byKey[member.key];
        if (member.key == kMarkupText || alike.front() != &member) continue;
        // A pair of `name` and `value` is known by the name.
        const bool keepsName = isOneOf(member.key, {"value", "data"}) && !spot.name.empty();
        const Spot next{joinedPath(spot.path, pathStep(member.key)), keepsName ? spot.name : lowered(member.key)};
        if (member.isMarkupElement() && (alike.size() > 1 || memberOf(member, "name") != nullptr))
            surveyItems(alike, {next.path + "[*]", next.name}, depth + 1);
        else
            survey(member, next, depth + 1);
    }
}

void Examples::surveyItems(const std::vector<const FileNode*>& items, const Spot& spot, int depth) {
    add({spot.path, spot.name, true, spot.isItem});
    if (items.size() > limits::kSide) return;
    // Unlike `[*]`, a choice finds XML's children even where others stand between them.
    const FilePath list = spot.path.substr(0, spot.path.size() - (spot.path.ends_with("[*]") ? 3 : 0));
    for (std::size_t index = 0; index < items.size(); ++index) {
        const FileNode& item = *items[index];
        const FileNode* name = item.kind == FileNode::Kind::Object ? memberOf(item, "name") : nullptr;
        const bool isRow = item.kind == FileNode::Kind::List && !item.items.empty() && item.items[0].isText();
        if (name != nullptr && !name->value().empty())
            survey(item, {list + "[name=" + pathStep(name->value()) + ']', lowered(name->value())}, depth + 1);
        else if (items.size() <= kMostPieces && (!isRow || item.items.size() > 15))
            survey(item, {index == 0 && item.isMarkupElement() ? list : itemPath(list, index), spot.name, false, true},
                   depth + 1);
    }
}

const std::vector<std::string>& Examples::textsAt(const FilePath& path) {
    std::vector<std::string>& texts = texts_[path];
    if (!texts.empty()) return texts;
    for (FileNode& level : studied()) texts.push_back(textAt(level, path));
    return texts;
}

std::vector<int> Examples::numbersAt(const FilePath& path) {
    std::vector<int> numbers;
    for (const std::string& text : textsAt(path)) {
        if (!text.empty() && text != "-1" && !parseDigits(text)) return {};
        numbers.push_back(parseDigits(text).value_or(-1));
    }
    if (std::count(numbers.begin(), numbers.end(), -1) * 2 > std::ssize(numbers)) return {};
    return numbers;
}

std::string Examples::sampleAt(const FilePath& path) {
    return sampleOf(textsAt(path));
}

FilePath joinedPath(const FilePath& path, const FilePath& step) {
    return path.empty() || step.empty() || step[0] == '[' || step[0] == '{' ? path + step : path + '.' + step;
}

FilePath itemPath(const FilePath& path, std::size_t index) {
    return path + '[' + std::to_string(index) + ']';
}

FileNode* nodeAt(FileNode& from, const FilePath& path) {
    try {
        return follow(from, path);
    } catch (const ReadFailure&) {
        return nullptr;
    }
}

std::string textAt(FileNode& from, const FilePath& path) {
    const FileNode* node = nodeAt(from, path);
    return node == nullptr ? std::string() : node->value();
}

bool forEachItemAt(FileNode& from, const FilePath& path, const std::function<void(FileNode&)>& visit) {
    FileNode* list = nodeAt(from, path);
    if (list == nullptr || list->kind == FileNode::Kind::Object || (list->isText() && !path.ends_with('}')))
        return false;
    for (FileNode& item : list->items) visit(item);
    return true;
}

void addFieldsOf(const FileNode& object, std::vector<Spot>& fields) {
    if (object.kind == FileNode::Kind::Object) addFieldsUnder(object, {}, fields);
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::any_of(words.begin(), words.end(),
                       [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), text) != words.end();
}

std::string sampleOf(const std::vector<std::string>& values, std::size_t most) {
    std::set<std::string> seen;
    std::string sample;
    for (const std::string& value : values)
        if (!value.empty() && seen.size() < most && seen.insert(value).second)
            sample += (sample.empty() ? "" : ", ") + std::string(utf8Prefix(value, 24));
    return sample;
}

}  // namespace mw
