#include "core/formats/profile/tree_edits.h"

#include <algorithm>
#include <charconv>

#include "core/base/text.h"
#include "core/formats/json.h"
#include "core/formats/profile/path_steps.h"
#include "core/formats/profile/spelling.h"
#include "core/formats/profile/text_steps.h"

namespace mw::gamefile {
namespace {

bool isJsonObject(const FileNode& node) {
    return node.kind == FileNode::Kind::Object && !node.isMarkupElement();
}

/// A member's `before` is its lead, such as a comma and an indent, and then its key.
std::size_t keyStart(const FileNode& member) {
    return member.before.rfind('"', member.before.rfind('"') - 1);
}

std::string leadOf(const FileNode& member) {
    return member.before.substr(0, keyStart(member));
}

void setLead(FileNode& member, const std::string& lead) {
    member.before.replace(0, keyStart(member), lead);
}

void addMember(FileNode& object, const std::string& key, FileNode member, std::size_t place) {
    std::vector<FileNode>& members = object.items;
    const std::string first = members.empty() ? "" : leadOf(members.front());
    const std::string colon = members.empty() ? ": " : members[0].before.substr(members[0].before.rfind('"') + 1);
    const std::string later = members.size() > 1 ? leadOf(members[1]) : ',' + (first.empty() ? colon.substr(1) : first);
    place = std::min(place, members.size());
    if (place == 0 && !members.empty()) setLead(members.front(), later);
    member.key = key;
    member.before = (place == 0 ? first : later) + compactText(key) + colon;
    members.insert(members.begin() + std::ptrdiff_t(place), std::move(member));
}

std::size_t placeOfKey(const FileNode& object, const FileNode* like, const std::string& key) {
    if (like != nullptr)
        for (std::size_t place = 0; place < like->items.size(); ++place)
            if (like->items[place].key == key) return place;
    // Some readers need a `$type` to stay in front.
    return object.items.size() > 1 && object.items.front().key.starts_with('$') ? 1 : 0;
}

FileNode emptyJsonValue(const FilePath& rest) {
    const auto steps = stepsOf(rest);
    if (!steps || steps->empty()) return {.text = "0", .isNumber = true};
    switch (steps->front().kind) {
    case PathStep::Kind::Key: return {.kind = FileNode::Kind::Object, .open = "{", .close = "}"};
    case PathStep::Kind::Cut: return {.kind = FileNode::Kind::Quoted, .open = "\"", .close = "\""};
    default: return {.kind = FileNode::Kind::List, .open = "[", .close = "]"};
    }
}

void growList(FileNode& list, int index, const FilePath& rest) {
    std::vector<FileNode> items = list.items;
    FileNode filler = emptyItem(list, rest);
    if (list.separator.starts_with('#'))
        filler.text.assign(parseDigits(list.separator.substr(1)).value_or(1), '0');
    else if (list.isText())
        filler.text = "0";
    const std::size_t wanted = index < 0 ? -index : index + 1;
    items.insert(index < 0 ? items.begin() : items.end(), wanted - std::min(wanted, items.size()), filler);
    setItems(list, std::move(items));
}

FileNode* madeAt(FileNode& from, const FilePath& path, FileNode* like) {
    if (FileNode* found = follow(from, path)) return found;
    const auto steps = stepsOf(path);
    for (std::size_t index = 0; steps && index < steps->size(); ++index) {
        const PathStep& step = (*steps)[index];
        const std::size_t end = index + 1 < steps->size() ? (*steps)[index + 1].start : path.size();
        if (follow(from, path.substr(0, end)) != nullptr) continue;
        const FilePath toParent = path.substr(0, step.start);
        FileNode* parent = follow(from, toParent);
        if (parent == nullptr) return nullptr;
        const bool isKey = step.kind == PathStep::Kind::Key;
        if (isKey && isJsonObject(*parent))
            addMember(*parent, step.text, emptyJsonValue(path.substr(end)),
                      placeOfKey(*parent, like != nullptr ? follow(*like, toParent) : nullptr, step.text));
        else if (isKey && parent->isMarkupElement() && end == path.size())
            parent->items.insert(parent->items.begin(),
                                 {FileNode::Kind::Markup, step.text, ' ' + step.text + '=', "\"", "", {}, "\""});
        else if (isKey && parent->kind == FileNode::Kind::Lines)
            addLine(*parent, step.text);
        else if (step.kind == PathStep::Kind::Index && listAt(from, toParent) != nullptr)
            growList(*parent, step.index, path.substr(end));
    }
    return follow(from, path);
}

std::string gapOf(const FileNode& list) {
    if (list.items.size() > 1) return list.items[1].before;
    if (list.separator.starts_with('#') && list.separator.size() > 1) return "";
    if (list.isText()) return list.kind == FileNode::Kind::Quoted ? escaped(list.separator, list.kind) : list.separator;
    if (list.open.empty()) return list.separator;
    return ',' + (list.items.empty() ? "" : list.items.front().before);
}

}  // namespace

std::string valueAt(FileNode& from, const FilePath& path) {
    const FileNode* node = follow(from, path);
    return node != nullptr ? node->value() : "";
}

std::optional<std::int64_t> wholeNumber(std::string_view value) {
    if (const std::size_t point = value.find('.');
        point != std::string_view::npos && value.find_first_not_of('0', point + 1) == std::string_view::npos)
        value = value.substr(0, point);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
    return error == std::errc() && end == value.data() + value.size() ? std::optional(number) : std::nullopt;
}

bool holds(FileNode& from, const Conditions& conditions) {
    return std::all_of(conditions.begin(), conditions.end(), [&](const auto& condition) {
        if (condition.second == "*") return follow(from, condition.first) != nullptr;
        return equalIgnoringCase(valueAt(from, condition.first), condition.second);
    });
}

FileNode* listAt(FileNode& from, const FilePath& path) {
    FileNode* node = follow(from, path);
    if (node == nullptr || node->kind == FileNode::Kind::List) return node;
    return node->isText() && path.ends_with('}') && !node->separator.empty() ? node : nullptr;
}

void putValue(FileNode& from, const FilePath& path, const std::string& value, FileNode* like) {
    if (const FileNode* old = follow(from, path); old != nullptr ? old->value() == value : value.empty()) return;
    FileNode* node = madeAt(from, path, like);
    if (node == nullptr) return;
    const FileNode* model = like != nullptr ? follow(*like, path) : nullptr;
    if (model != nullptr && model->isNumber && node->open == "\"" && node->kind == FileNode::Kind::Quoted)
        *node = {.key = node->key, .before = node->before, .isNumber = true};
    else if (model != nullptr && model->kind == FileNode::Kind::Quoted && node->isNumber)
        node->setValue("");
    node->setValue(value);
}

void removeValue(FileNode& from, const FilePath& path) {
    const auto steps = stepsOf(path);
    const bool isMember = steps && !steps->empty() && steps->back().kind == PathStep::Kind::Key;
    FileNode* parent = isMember ? follow(from, path.substr(0, steps->back().start)) : nullptr;
    FileNode* member = parent != nullptr && parent->kind == FileNode::Kind::Object ? follow(from, path) : nullptr;
    if (member == nullptr || member->isMarkupElement()) return putValue(from, path, "");
    const std::ptrdiff_t place = member - parent->items.data();
    if (isJsonObject(*parent) && place == 0 && parent->items.size() > 1) setLead(parent->items[1], leadOf(*member));
    parent->items.erase(parent->items.begin() + place);
}

void makeTrue(FileNode& from, const Conditions& conditions) {
    for (const auto& condition : conditions)
        if (condition.second != "*" && !holds(from, {condition})) putValue(from, condition.first, condition.second);
}

void setItems(FileNode& list, std::vector<FileNode> items, std::size_t oldRow, std::size_t newRow) {
    const std::string gap = gapOf(list);
    const std::string rowGap = oldRow > 0 && oldRow < list.items.size() ? list.items[oldRow].before : gap;
    for (std::size_t index = 0; index < items.size(); ++index)
        if (index < list.items.size() && (index == 0 || oldRow == newRow))
            items[index].before = list.items[index].before;
        else
            items[index].before = index == 0 ? "" : newRow > 0 && index % newRow == 0 ? rowGap : gap;
    // A separator at the end would be read as an item.
    if (items.empty() && (list.isText() || list.text.find(',') != std::string::npos)) list.text.clear();
    list.items = std::move(items);
}

FileNode emptyItem(const FileNode& list, const FilePath& path) {
    if (list.open == "[") return emptyJsonValue(path);
    return {.kind = list.isText() ? list.kind : FileNode::Kind::Bare};
}

const Code* findCode(const std::vector<Code>& codes, std::string_view code) {
    const Code* similar = nullptr;
    for (const Code& row : codes) {
        if (row.code == code) return &row;
        if (similar == nullptr && equalIgnoringCase(row.code, code)) similar = &row;
    }
    return similar;
}

const Code* findMeaning(const std::vector<Code>& codes, std::string_view meaning) {
    const auto row = std::find_if(codes.begin(), codes.end(),
                                  [&](const Code& it) { return equalIgnoringCase(it.meaning, meaning); });
    return row != codes.end() ? &*row : nullptr;
}

}  // namespace mw::gamefile
