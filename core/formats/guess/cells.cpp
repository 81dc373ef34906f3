#include "core/base/text.h"
#include "core/formats/guess/grids.h"

namespace mw {
namespace {

using PartGuesses = std::vector<Guess<std::vector<CellPart>>>;

constexpr std::size_t kMostFields = 16;  // As many as a profile may have in a part, or parts in a grid.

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

bool isLayerField(const Spot& field) {
    return mentions(field.name, {"ice", "jelly", "element", "lock", "chain", "cover", "floor", "over", "under", "back",
                                 "hits", "hp", "health", "life", "layer", "spawn", "exit", "obstacle"});
}

/// The values that the examples' objects have in their fields.
class FieldValues {
public:
    void add(FileNode& object, const std::vector<Spot>& fields) {
        std::map<FilePath, std::string> row;
        for (const Spot& field : fields) row[field.path] = textAt(object, field.path);
        rows_.insert(std::move(row));
    }

    /// How many different codes these fields make.
    std::size_t codesOf(const std::vector<FilePath>& fields) const {
        std::set<std::string> codes;
        for (const auto& row : rows_) {
            std::string code;
            for (const FilePath& field : fields) code += row.at(field) + '|';
            codes.insert(code);
        }
        return codes.size();
    }

    /// A place or a serial number says nothing of what a cell holds.
    bool saysLittle(const Spot& field) const {
        constexpr std::size_t kMostValues = 40;
        return codesOf({field.path}) > kMostValues ||
               isOneOf(field.name, {"x", "y", "z", "row", "col", "column", "$id"});
    }

    /// A field that goes with those of a part adds few codes to it, and one that varies freely multiplies them.
    bool goesWith(const CellPart& part, const Spot& field) const {
        std::vector<FilePath> both = part.fields;
        both.push_back(field.path);
        return codesOf(both) + 1 < codesOf(part.fields) + codesOf({field.path});
    }

private:
    std::set<std::map<FilePath, std::string>> rows_;
};

/// The list at `list` as a stack, with the fields of its items if these are objects.
CellPart stackPart(Examples& examples, const GridSpec& grid, const Spot& list) {
    const auto forEachItem = [&](const std::function<void(FileNode&)>& visit) {
        for (FileNode& level : examples.levels())
            forEachCellOf(level, grid, [&](FileNode& cell) { forEachItemAt(cell, list.path, visit); });
    };
    std::vector<Spot> fields;
    forEachItem([&](FileNode& item) { addFieldsOf(item, fields); });
    FieldValues values;
    forEachItem([&](FileNode& item) { values.add(item, fields); });
    CellPart part{list.path, {list.path}, true};
    for (const Spot& field : fields)
        if (!field.isList && !values.saysLittle(field) && part.fields.size() < kMostFields)
            part.fields.push_back(field.path);
    return part;
}

void addObjectForms(Examples& examples, const GridSpec& grid, std::vector<Spot> fields, PartGuesses& guesses) {
    std::erase_if(fields, [&](const Spot& it) {
        return grid.form == GridForm::Sparse && (it.path == grid.x || it.path == grid.y);
    });
    FieldValues values;
    for (FileNode& level : examples.levels()) forEachCellOf(level, grid, [&](FileNode& it) { values.add(it, fields); });
    std::erase_if(fields, [&](const Spot& it) { return values.saysLittle(it); });
    const auto isConstant = [&](const Spot& it) { return !it.isList && values.codesOf({it.path}) < 2; };
    if (!std::all_of(fields.begin(), fields.end(), isConstant)) std::erase_if(fields, isConstant);
    fields.resize(std::min(fields.size(), kMostFields));
    std::vector<CellPart> stacks;
    for (const Spot& field : fields)
        if (field.isList) stacks.push_back(stackPart(examples, grid, field));
    std::erase_if(fields, [](const Spot& it) { return it.isList; });
    std::stable_partition(fields.begin(), fields.end(), std::not_fn(isLayerField));

    const auto offer = [&](int score, const auto& joins) {
        std::vector<CellPart> parts;
        for (const Spot& field : fields) {
            const auto part =
                std::find_if(parts.rbegin(), parts.rend(), [&](const CellPart& it) { return joins(it, field); });
            if (part == parts.rend())
                parts.push_back({field.path, {field.path}});
            else
                part->fields.push_back(field.path);
        }
        parts.insert(parts.end(), stacks.begin(), stacks.end());
        if (parts.empty()) parts.emplace_back();
        if (parts.size() == 1 && !parts[0].stack) parts[0].name.clear();
        if (std::none_of(guesses.begin(), guesses.end(), [&](const auto& it) { return it.value == parts; }))
            guesses.push_back({parts, {}, score});
    };
    offer(25, [&](const CellPart& part, const Spot& field) {
        return !isLayerField(field) && (mentions(field.name, {"color", "colour"}) || values.goesWith(part, field));
    });
    offer(20, [](const CellPart&, const Spot& field) { return !isLayerField(field); });
    offer(10, [](const CellPart&, const Spot&) { return true; });
    offer(5, [](const CellPart&, const Spot&) { return false; });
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
        const CellPart stack = stackPart(examples, grid, {});
        guesses.push_back({{stack}, {}, stack.fields.size() > 1 ? 20 : 10});
        if (longest > 0 && longest <= 6)
            guesses.push_back({partsByPlace("", longest, "item"), {}, lengths.size() == 1 ? 15 : 5});
    } else {
        addTextForms(codes.empty() ? std::set<std::string>{""} : codes, guesses);
    }
    return ranked(std::move(guesses));
}

}  // namespace mw
