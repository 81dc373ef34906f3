#include "app/io/kept_changes.h"

#include <QStringList>
#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/formats/codec/header.h"
#include "core/formats/json_file.h"

namespace mw {
namespace {

constexpr const char* kKeptFormat = "matchwright-kept";

/// By the exact key, since unknown keys may differ in nothing but their case.
template <class Value>
Value* memberOf(Value& object, const std::string& key) {
    const auto found =
        std::find_if(object.items.begin(), object.items.end(), [&](const Json& item) { return item.key == key; });
    return found == object.items.end() ? nullptr : &*found;
}

bool areSame(const Json* one, const Json* other) {
    return one == nullptr || other == nullptr ? one == other : compactText(*one) == compactText(*other);
}

Json wordsOf(const std::string& row) {
    Json words = Json::array();
    for (std::size_t start = 0; start <= row.size();) {
        const std::size_t end = std::min(row.find(' ', start), row.size());
        words.items.emplace_back(row.substr(start, end - start));
        start = end + 1;
    }
    return words;
}

bool isRow(const Json& item) {
    return item.kind == Json::Kind::String && item.text.find(' ') != std::string::npos;
}

/// A change has `at`, its keys and places, and then `from` and `to`, of which one may be missing, or else `insert`.
class Differ {
public:
    void compare(const Json* from, const Json* to) {
        if (areSame(from, to)) return;
        const bool isAlike = to != nullptr && !to->items.empty() && (from == nullptr || from->kind == to->kind);
        const Json none;
        if (isAlike && to->kind == Json::Kind::Object) return compareMembers(from != nullptr ? *from : none, *to);
        if (isAlike && from != nullptr && from->items.size() == to->items.size()) return compareItems(*from, *to);
        if (isAlike && addInsertions(from != nullptr ? *from : none, *to)) return;
        Json& change = changes_.items.emplace_back(Json::object().add("at", at_));
        if (from != nullptr) change.add("from", *from);
        if (to != nullptr) change.add("to", *to);
    }

    const Json& changes() const { return changes_; }

private:
    void compareAt(Json step, const Json* from, const Json* to) {
        at_.items.push_back(std::move(step));
        compare(from, to);
        at_.items.pop_back();
    }

    void compareMembers(const Json& from, const Json& to) {
        for (const Json& item : to.items) compareAt(item.key, memberOf(from, item.key), &item);
        for (const Json& item : from.items)
            if (memberOf(to, item.key) == nullptr) compareAt(item.key, &item, nullptr);
    }

    /// A row of a board goes by its cells.
    void compareItems(const Json& from, const Json& to) {
        for (std::size_t index = 0; index < to.items.size(); ++index) {
            const Json& before = from.items[index];
            const Json& after = to.items[index];
            const Json cellsBefore = wordsOf(before.text);
            const Json cellsAfter = wordsOf(after.text);
            if (isRow(before) && isRow(after) && cellsBefore.items.size() == cellsAfter.items.size())
                compareAt(index, &cellsBefore, &cellsAfter);
            else
                compareAt(index, &before, &after);
        }
    }

    /// For a list that only gained items, so that they outlast a change to its others.
    bool addInsertions(const Json& from, const Json& to) {
        std::set<std::string> seen;
        std::vector<std::size_t> added;
        std::size_t matched = 0;
        for (std::size_t index = 0; index < to.items.size(); ++index) {
            const Json& item = to.items[index];
            if (isRow(item) || !seen.insert(compactText(item)).second) return false;
            if (matched < from.items.size() && areSame(&from.items[matched], &item))
                ++matched;
            else
                added.push_back(index);
        }
        if (matched < from.items.size()) return false;
        for (const std::size_t index : added) {
            Json at = at_;
            at.items.emplace_back(index);
            changes_.items.push_back(Json::object().add("at", std::move(at)).add("insert", to.items[index]));
        }
        return true;
    }

    Json at_ = Json::array();
    Json changes_ = Json::array();
};

bool applyChange(Json& value, const Json& change, std::size_t depth);

bool applyToMember(Json& object, const Json& change, std::size_t depth) {
    const std::vector<Json>& steps = change.find("at")->items;
    const std::string& key = steps[depth].text;
    Json* member = memberOf(object, key);
    if (depth + 1 < steps.size()) {
        if (member != nullptr) return applyChange(*member, change, depth + 1);
        Json made = steps[depth + 1].kind == Json::Kind::String ? Json::object() : Json::array();
        if (!applyChange(made, change, depth + 1)) return false;
        if (!made.items.empty()) object.add(key, std::move(made));
        return true;
    }
    const Json* to = change.find("to");
    if (!areSame(member, change.find("from"))) return areSame(member, to);
    std::erase_if(object.items, [&](const Json& item) { return item.key == key; });
    if (to != nullptr) object.add(key, *to);
    return true;
}

bool applyToItem(Json& list, const Json& change, std::size_t depth) {
    const std::vector<Json>& steps = change.find("at")->items;
    const std::optional<int> place = parseDigits(steps[depth].text);
    if (!place) return false;
    const bool isLast = depth + 1 == steps.size();
    if (const Json* added = change.find("insert"); isLast && added != nullptr) {
        if (std::none_of(list.items.begin(), list.items.end(), [&](const Json& it) { return areSame(&it, added); }))
            list.items.insert(list.items.begin() + std::min<std::ptrdiff_t>(*place, std::ssize(list.items)), *added);
        return true;
    }
    if (*place >= std::ssize(list.items)) return false;
    Json& item = list.items[*place];
    if (!isLast) return applyChange(item, change, depth + 1);
    const Json* to = change.find("to");
    if (to == nullptr || !areSame(&item, change.find("from"))) return areSame(&item, to);
    item = *to;
    return true;
}

/// Returns false, and changes nothing, if what the change began from is no longer there.
bool applyChange(Json& value, const Json& change, std::size_t depth) {
    if (change.find("at")->items[depth].kind == Json::Kind::String)
        return value.kind == Json::Kind::Object && applyToMember(value, change, depth);
    if (!isRow(value)) return value.kind == Json::Kind::Array && applyToItem(value, change, depth);
    Json cells = wordsOf(value.text);
    if (!applyToItem(cells, change, depth)) return false;
    value.text.clear();
    for (const Json& cell : cells.items) value.text += cell.text + ' ';
    value.text.pop_back();
    return true;
}

Json levelJson(const Level& level) {
    Result<Json> json = parseJson(writeLevel(level));
    return json ? std::move(*json) : Json::object();
}

Result<Json> changesIn(std::string_view bytes) {
    constexpr std::size_t kMostSteps = 100;
    auto source = decodeSource(bytes);
    if (!source) return source.error();
    const Result<Json> root = parseJson(std::move(source->text));
    if (!root) return root.error();
    if (const Json* version = root->find("version"); version != nullptr && version->text != "1")
        return Error{"its version needs a newer Matchwright"};
    const Json* changes = root->find("changes");
    if (!codec::hasFormat(*root, kKeptFormat) || changes == nullptr || changes->kind != Json::Kind::Array)
        return Error{"this is not a list of a level's kept changes"};
    for (const Json& change : changes->items)
        if (const Json* at = change.find("at"); at == nullptr || at->items.empty() || at->items.size() > kMostSteps)
            return Error{"line " + std::to_string(change.line) + R"(: a change needs its place, "at")"};
    return *changes;
}

/// A line a change, so that even a merge by lines goes by changes.
std::string keptText(const Json& changes) {
    std::string lines;
    for (const Json& change : changes.items) lines += (lines.empty() ? "    " : ",\n    ") + compactText(change);
    return "{\n  \"format\": \"" + std::string(kKeptFormat) + "\",\n  \"version\": 1,\n  \"changes\": [\n" + lines +
           "\n  ]\n}\n";
}

/// What a change is about, step by step. An inserted item goes by what it is, since its place shifts with the others.
std::vector<std::string> subjectOf(const Json& change) {
    std::vector<std::string> steps;
    for (const Json& step : change.find("at")->items) steps.push_back(step.text);
    if (const Json* added = change.find("insert")) {
        steps.back() = compactText(*added);
        for (const char* key : {"name", "piece", "target"})
            if (const Json* name = added->find(key)) steps.back() = key + compactText(*name);
    }
    return steps;
}

bool overlap(const Json& one, const Json& other) {
    const std::vector<std::string> first = subjectOf(one);
    const std::vector<std::string> second = subjectOf(other);
    const auto ends = std::mismatch(first.begin(), first.end(), second.begin(), second.end());
    return ends.first == first.end() || ends.second == second.end();
}

bool listsChange(const Json& changes, const Json& change) {
    return std::any_of(changes.items.begin(), changes.items.end(), [&](const Json& it) {
        const auto agreeOn = [&](const char* key) { return areSame(it.find(key), change.find(key)); };
        return subjectOf(it) == subjectOf(change) && agreeOn("from") && agreeOn("to") && agreeOn("insert");
    });
}

}  // namespace

std::string writeKeptChanges(const Level& given, const Level& wanted) {
    const Json from = levelJson(given);
    const Json to = levelJson(wanted);
    Differ differ;
    differ.compare(&from, &to);
    return differ.changes().items.empty() ? std::string() : keptText(differ.changes());
}

std::optional<std::string> mergeKeptChanges(std::string_view base, std::string_view ours, std::string_view theirs) {
    const Result<Json> old = base.empty() ? Json::array() : changesIn(base);
    const Result<Json> our = changesIn(ours);
    const Result<Json> their = changesIn(theirs);
    if (!old || !our || !their) return std::nullopt;
    // What one side has added, dropped or altered.
    const auto editsOf = [&](const Json& side) {
        std::vector<const Json*> edits;
        for (const auto& [one, other] : {std::pair(&side, &*old), std::pair(&*old, &side)})
            for (const Json& change : one->items)
                if (!listsChange(*other, change)) edits.push_back(&change);
        return edits;
    };
    const std::vector<const Json*> theirEdits = editsOf(*their);
    for (const Json* one : editsOf(*our))
        for (const Json* other : theirEdits) {
            const auto isOpen = [&](const Json* it) { return listsChange(*our, *it) != listsChange(*their, *it); };
            if (overlap(*one, *other) && (isOpen(one) || isOpen(other))) return std::nullopt;
        }
    Json merged = *our;
    std::erase_if(merged.items, [&](const Json& it) { return listsChange(*old, it) && !listsChange(*their, it); });
    for (const Json& change : their->items)
        if (!listsChange(*old, change) && !listsChange(*our, change)) merged.items.push_back(change);
    return keptText(merged);
}

Result<LoadedLevel> withKeptChanges(const Level& given, std::string_view changes) {
    const Result<Json> list = changesIn(changes);
    if (!list) return list.error();
    QStringList dropped;
    const auto applied = [&](bool checksEach) {
        dropped.clear();
        Json json = levelJson(given);
        for (const Json& change : list->items) {
            const Json before = checksEach ? json : Json();
            if (applyChange(json, change, 0) && (!checksEach || readLevel(compactText(json), given.pack))) continue;
            if (checksEach) json = before;
            dropped << QString::fromStdString(change.find("at")->items.front().text);
        }
        return readLevel(compactText(json), given.pack);
    };
    Result<LoadedLevel> loaded = applied(false);
    // Such as a layer that has the board's old size.
    if (!loaded) loaded = applied(true);
    dropped.removeDuplicates();
    if (loaded && !dropped.empty())
        loaded->notes.push_back("the game's file has changed since, and wins over some of what was kept beside it: " +
                                dropped.join(", ").toStdString());
    return loaded;
}

}  // namespace mw
