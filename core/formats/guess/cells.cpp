#include "core/base/text.h"
#include "core/formats/guess/grids.h"

namespace mw {
namespace {

using PartGuesses = std::vector<Guess<std::vector<CellPart>>>;

/// A part for each of the first items of the list at `list`.
std::vector<CellPart> partsByPlace(const FilePath& list, std::size_t count, const std::string& word) {
    std::vector<CellPart> parts;
    for (std::size_t index = 0; index < count; ++index)
        parts.push_back({.name = word + ' ' + std::to_string(index + 1), .fields = {itemPath(list, index)}});
    return parts;
}

void addTextForms(const std::set<std::string>& codes, PartGuesses& guesses) {
    const auto all = [&](const auto& test) { return std::all_of(codes.begin(), codes.end(), test); };
    const std::size_t length = codes.begin()->size();
    const bool areAsLong = all([&](const std::string& it) { return it.size() == length; });
    const bool areDigits = all([](const std::string& it) { return it.find_first_not_of("0123456789") == it.npos; });
    guesses.push_back({{CellPart{}}, {}, 10});
    if (areAsLong && length > 1 && length <= 4)
        guesses.push_back({partsByPlace("{#1}", length, areDigits ? "digit" : "letter"),
                           {},
                           areDigits && codes.begin()->starts_with("00") ? 15 : 5});
    for (const std::size_t width : {2U, 3U}) {
        if (!all([&](const std::string& it) { return it.size() % width == 0; }) ||
            all([&](const std::string& it) { return it.size() <= width; }))
            continue;
        const FilePath cut = "{#" + std::to_string(width) + '}';
        if (areAsLong && length <= 4 * width)
            guesses.push_back({partsByPlace(cut, length / width, "code"), {}, areDigits ? 16 : 6});
        else
            guesses.push_back({{{.fields = {cut}, .stack = true}}, {}, areDigits ? 16 : 6});
    }
    for (const char separator : std::string_view("+|;,:/_ "))
        if (!all([&](const std::string& it) { return it.find(separator) == it.npos; }))
            guesses.push_back({{{.fields = {{'{', separator, '}'}}, .stack = true}},
                               {},
                               mentions("+|;,", {{&separator, 1}}) ? 12 : 4});
}

void addObjectForms(Examples& examples, const GridSpec& grid, std::vector<Spot> fields, PartGuesses& guesses) {
    constexpr std::size_t kMostValues = 40;
    std::map<FilePath, std::set<std::string>> values;
    for (FileNode& level : examples.levels())
        forEachCellOf(level, grid, [&](FileNode& cell) {
            for (const Spot& field : fields) values[field.path].insert(textAt(cell, field.path));
        });
    // A place or a serial number says nothing of what the cell holds.
    std::erase_if(fields, [&](const Spot& it) {
        return values[it.path].size() > kMostValues ||
               isOneOf(it.name, {"x", "y", "z", "row", "col", "column", "$id"}) ||
               (grid.form == GridForm::Sparse && (it.path == grid.x || it.path == grid.y));
    });
    const auto isConstant = [&](const Spot& it) { return !it.isList && values[it.path].size() < 2; };
    if (!std::all_of(fields.begin(), fields.end(), isConstant)) std::erase_if(fields, isConstant);
    const auto isLayer = [](const Spot& it) {
        return mentions(it.name, {"ice", "jelly", "element", "lock", "chain", "cover", "floor", "over", "under", "back",
                                  "hits", "hp", "health", "life", "layer", "spawn", "exit", "obstacle"});
    };
    const auto offer = [&](int score, const auto& standsAlone) {
        std::vector<CellPart> parts{{.fields = {}}};
        for (const Spot& field : fields)
            if (field.isList || standsAlone(field))
                parts.push_back({field.name, {field.path}, field.isList});
            else
                parts[0].fields.push_back(field.path);
        if (parts[0].fields.empty()) parts.erase(parts.begin());
        if (parts.empty()) parts.push_back({});
        if (std::none_of(guesses.begin(), guesses.end(), [&](const auto& it) { return it.value == parts; }))
            guesses.push_back({parts, {}, score});
    };
    offer(20, isLayer);
    offer(10, [](const Spot&) { return false; });
    if (fields.size() > 1) offer(5, [](const Spot&) { return true; });
}

}  // namespace

PartGuesses guessCellParts(Examples& examples, const GridSpec& grid) {
    std::set<std::string> codes;
    std::set<std::size_t> lengths;
    std::vector<Spot> fields;
    for (FileNode& level : examples.studied())
        forEachCellOf(level, grid, [&](FileNode& cell) {
            if (cell.kind == FileNode::Kind::List) lengths.insert(cell.items.size());
            addFieldsOf(cell, fields);
            codes.insert(cell.value());
        });
    PartGuesses guesses;
    if (!fields.empty()) {
        addObjectForms(examples, grid, std::move(fields), guesses);
    } else if (!lengths.empty()) {
        const std::size_t longest = *lengths.rbegin();
        guesses.push_back({{{.stack = true}}, {}, 10});
        if (longest > 0 && longest <= 6)
            guesses.push_back({partsByPlace("", longest, "item"), {}, lengths.size() == 1 ? 15 : 5});
    } else {
        addTextForms(codes.empty() ? std::set<std::string>{""} : codes, guesses);
    }
    return ranked(std::move(guesses));
}

}  // namespace mw
