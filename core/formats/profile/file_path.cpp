#include "core/formats/profile/file_path.h"

#include <algorithm>
#include <utility>

#include "core/formats/json.h"
#include "core/formats/profile/path_steps.h"
#include "core/formats/profile/text_steps.h"

namespace mw {
namespace {

using gamefile::PathStep;

FileNode* memberOf(FileNode& object, std::string_view key) {
    FileNode* similar = nullptr;
    for (FileNode& item : object.items) {
        if (item.key == key) return &item;
        if (similar == nullptr && equalIgnoringCase(item.key, key)) similar = &item;
    }
    return similar;
}

/// Undoes gatherChildren.
void releaseChildren(FileNode& element) {
    const auto group = std::find_if(element.items.begin(), element.items.end(),
                                    [](const FileNode& item) { return item.kind == FileNode::Kind::List; });
    if (group == element.items.end()) return;
    FileNode list = std::move(*group);
    const auto next = element.items.erase(group);
    (!list.items.empty()           ? list.items.front().before
     : next != element.items.end() ? next->before
                                   : element.text)
        .insert(0, list.before);
    element.items.insert(next, std::make_move_iterator(list.items.begin()), std::make_move_iterator(list.items.end()));
}

FileNode* gatherChildren(FileNode& element, std::string_view key) {
    const auto isNamed = [&](const FileNode& item) {
        const std::size_t length = key.ends_with('*') ? key.size() - 1 : std::string::npos;
        return item.isMarkupElement() && equalIgnoringCase(item.key.substr(0, length), key.substr(0, length));
    };
    const auto first = std::find_if(element.items.begin(), element.items.end(), isNamed);
    if (first == element.items.end()) return nullptr;
    const auto end = std::find_if_not(first, element.items.end(), isNamed);
    FileNode list{.kind = FileNode::Kind::List, .before = std::exchange(first->before, "")};
    list.separator = list.before.substr(list.before.rfind('>') + 1);
    list.items.assign(std::make_move_iterator(first), std::make_move_iterator(end));
    *first = std::move(list);
    element.items.erase(first + 1, end);
    return &*first;
}

FileNode* pickItem(const std::vector<FileNode*>& items, const PathStep& step) {
    if (step.kind == PathStep::Kind::Index) {
        const std::ptrdiff_t index = step.index < 0 ? std::ssize(items) + step.index : step.index;
        return index >= 0 && index < std::ssize(items) ? items[index] : nullptr;
    }
    const auto found = std::find_if(items.begin(), items.end(), [&](FileNode* item) {
        const FileNode* value = follow(*item, step.text);
        return value != nullptr && (step.value == "*" || equalIgnoringCase(value->value(), step.value));
    });
    return found != items.end() ? *found : nullptr;
}

/// All of them if `key` is empty.
std::vector<FileNode*> itemsNamed(FileNode& node, std::string_view key) {
    std::vector<FileNode*> items;
    for (FileNode& item : node.items)
        if (key.empty() || equalIgnoringCase(item.key, key)) items.push_back(&item);
    return items;
}

FileNode* afterStep(FileNode& node, const PathStep& step) {
    const bool isLines = node.kind == FileNode::Kind::Lines;
    switch (step.kind) {
    case PathStep::Kind::Key:
        if (isLines) return gamefile::lineAfterKey(node, step.text);
        return node.kind == FileNode::Kind::Object ? memberOf(node, step.text) : nullptr;
    case PathStep::Kind::Index:
    case PathStep::Kind::Filter:
        if (isLines) gamefile::cutIntoLines(node);
        return pickItem(itemsNamed(node, ""), step);
    case PathStep::Kind::All: return &node;
    case PathStep::Kind::Gather: return isLines ? gamefile::gatherLines(node, step.text, step.value) : nullptr;
    case PathStep::Kind::Cut: break;
    }
    FileNode* text = node.isMarkupElement() ? memberOf(node, kMarkupText) : &node;
    if (text == nullptr || (!text->isText() && !isLines)) return nullptr;
    if (isLines) {
        FileNode whole{.text = insideOf(node)};
        node.text.clear();
        node.items = {std::move(whole)};
        text = &node.items.front();
    }
    gamefile::cutText(*text, step.text);
    return text;
}

}  // namespace

std::optional<Error> checkPath(std::string_view path) {
    const auto steps = gamefile::stepsOf(path);
    return steps ? std::nullopt : std::optional(steps.error());
}

FileNode* follow(FileNode& from, std::string_view path) {
    const auto steps = gamefile::stepsOf(path);
    if (!steps) return nullptr;
    FileNode* node = &from;
    for (auto step = steps->begin(); step != steps->end() && node != nullptr; ++step) {
        if (node->isMarkupElement()) releaseChildren(*node);
        // XML has no lists, so the next step chooses among the children of this name.
        const PathStep::Kind next = step + 1 != steps->end() ? step[1].kind : PathStep::Kind::Key;
        const bool chooses = node->isMarkupElement() && step->kind == PathStep::Kind::Key;
        if (chooses && next == PathStep::Kind::All) {
            node = gatherChildren(*node, step->text);
        } else if (chooses && (next == PathStep::Kind::Index || next == PathStep::Kind::Filter)) {
            node = pickItem(itemsNamed(*node, step->text), step[1]);
            ++step;
        } else {
            node = afterStep(*node, *step);
        }
    }
    return node;
}

FilePath pathStep(std::string_view key) {
    FilePath step;
    for (const char letter : key) {
        if (std::string_view(".[]{}@\\").find(letter) != std::string_view::npos) step += '\\';
        step += letter;
    }
    return step;
}

}  // namespace mw
