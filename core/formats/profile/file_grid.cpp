#include "core/formats/profile/file_grid.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/formats/json_cursor.h"
#include "core/formats/profile/tree_edits.h"

namespace mw::gamefile {
namespace {

/// Cells that show how a file spells each code, by part.
using Examples = std::map<std::pair<std::size_t, std::string>, FileNode>;

[[noreturn]] void failGrid(const GridSpec& grid, const std::string& cause) {
    throw ReadFailure((grid.path.empty() ? "the grid" : grid.path) + ": " + cause);
}

/// A grid as the file has it: lines of cells.
struct Lines {
    const GridSpec& grid;
    GridSize size;

    int count() const { return grid.byColumns ? size.width : size.height; }
    int length() const { return grid.byColumns ? size.height : size.width; }
    int flipped(int row) const { return grid.fromBottom ? size.height - 1 - row : row; }
    Cell cellAt(int line, int place) const {
        return grid.byColumns ? Cell{flipped(place), line} : Cell{flipped(line), place};
    }
};

FileNode& cellsOfLine(FileNode& line, const GridSpec& grid) {
    FileNode* cells = listAt(line, grid.line);
    if (cells == nullptr) failGrid(grid, "expected a list of rows, each a list of cells");
    return *cells;
}

/// As the file counts, from 0.
Cell placeOfItem(FileNode& item, const GridSpec& grid) {
    const auto coordinate = [&](const FilePath& path) {
        const std::optional<std::int64_t> number = wholeNumber(valueAt(item, path));
        if (!number) failGrid(grid, "an item has no whole number as its " + excerpt(path));
        return static_cast<int>(std::clamp<std::int64_t>(*number, -limits::kCells, limits::kCells)) - grid.origin;
    };
    return {coordinate(grid.y), coordinate(grid.x)};
}

/// The items of each cell: one, or in a sparse grid any number.
Grid<std::vector<FileNode*>> nodesOfCells(FileNode& list, const GridSpec& grid, GridSize size) {
    const Lines lines{grid, size};
    Grid<std::vector<FileNode*>> nodes(size.width, size.height);
    if (grid.form == GridForm::Flat && std::ssize(list.items) != std::ptrdiff_t{size.width} * size.height)
        failGrid(grid, "has " + std::to_string(list.items.size()) + " cells, but a board of " +
                           std::to_string(size.width) + " by " + std::to_string(size.height) + " has " +
                           std::to_string(size.width * size.height));
    for (int index = 0; index < std::ssize(list.items); ++index) {
        FileNode& item = list.items[index];
        if (grid.form == GridForm::Flat) {
            nodes[lines.cellAt(index / lines.length(), index % lines.length())] = {&item};
        } else if (grid.form == GridForm::Sparse) {
            const Cell place = placeOfItem(item, grid);
            if (nodes.contains(place)) nodes[{lines.flipped(place.row), place.column}].push_back(&item);
        } else if (index < lines.count()) {
            std::vector<FileNode>& cells = cellsOfLine(item, grid).items;
            for (int place = 0; place < lines.length() && place < std::ssize(cells); ++place)
                nodes[lines.cellAt(index, place)] = {&cells[place]};
        }
    }
    return nodes;
}

/// The code of a cell that JSON leaves `null` where the others are objects.
constexpr const char* kNullCode = "null";

bool isNullCell(const FileNode& cell, const CellPart& part) {
    return cell.isNumber && cell.text == kNullCode && !part.stack && !part.fields.front().empty();
}

/// Some tools write 1 as 1.0.
std::string codeAt(FileNode& cell, const FilePath& field) {
    const FileNode* node = follow(cell, field);
    if (node == nullptr) return "";
    const std::optional<std::int64_t> number = node->isNumber ? wholeNumber(node->value()) : std::nullopt;
    return number && node->text.find('.') != std::string::npos ? std::to_string(*number) : node->value();
}

/// Those that make a code: from the cell, or from an item of its stack.
std::vector<FilePath> codeFieldsOf(const CellPart& part) {
    if (!part.stack) return part.fields;
    return part.fields.size() > 1 ? std::vector(part.fields.begin() + 1, part.fields.end()) : std::vector<FilePath>{""};
}

std::string joinedCode(FileNode& node, const std::vector<FilePath>& fields) {
    std::string code;
    for (const FilePath& field : fields) code.append(codeAt(node, field)).append("|");
    code.erase(code.find_last_not_of('|') + 1);
    return code;
}

void putCode(FileNode& node, const std::vector<FilePath>& fields, std::string_view code, FileNode* like) {
    for (const FilePath& field : fields) {
        const std::string value(fields.size() == 1 ? code : code.substr(0, code.find('|')));
        code.remove_prefix(std::min(value.size() + 1, code.size()));
        if (value.empty() && (like != nullptr ? follow(*like, field) == nullptr : fields.size() > 1))
            removeValue(node, field);
        else
            putValue(node, field, value, like);
    }
}

FileNode* stackedItem(FileNode& cell, const CellPart& part, const std::string& code) {
    const std::vector<FilePath> fields = codeFieldsOf(part);
    if (FileNode* list = listAt(cell, part.fields.front()))
        for (FileNode& item : list->items)
            if (joinedCode(item, fields) == code) return &item;
    return nullptr;
}

/// An object keeps its unknown fields while it stays in its stack, and a new one has those of another cell's.
void putStack(FileNode& cell, const CellPart& part, std::size_t index, const PartCodes& codes, Examples& examples) {
    const FilePath& field = part.fields.front();
    const std::vector<FilePath> fields = codeFieldsOf(part);
    if (listAt(cell, field) == nullptr) putValue(cell, field + "[0]" + (fields[0].empty() ? "" : '.' + fields[0]), "0");
    FileNode* list = listAt(cell, field);
    if (list == nullptr) return;
    std::vector<FileNode> items;
    for (const std::string& code : codes) {
        const FileNode* model = stackedItem(cell, part, code);
        if (const auto example = examples.find({index, code}); model == nullptr && example != examples.end())
            model = stackedItem(example->second, part, code);
        items.push_back(model != nullptr      ? *model
                        : list->items.empty() ? emptyItem(*list, fields[0])
                                              : list->items.front());
        if (model == nullptr) putCode(items.back(), fields, code, nullptr);
    }
    setItems(*list, std::move(items));
}

/// Makes a cell `null`, or one that is a copy of another. False if it is to have no fields.
bool prepareFields(FileNode& cell, const CellPart& first, const PartCodes& codes, const Examples& examples) {
    const FileNode null{.key = cell.key, .before = cell.before, .text = kNullCode, .isNumber = true};
    if (codes == PartCodes{kNullCode} && isNullCell(null, first) && (cell.open == "{" || isNullCell(cell, first))) {
        cell = null;
        return false;
    }
    if (!isNullCell(cell, first) || codesOfNode(cell, first) == codes) return true;
    const auto model =
        std::find_if(examples.begin(), examples.end(), [&](const auto& it) { return !isNullCell(it.second, first); });
    if (model == examples.end()) return false;
    cell = model->second;
    cell.before = null.before;
    return true;
}

void putCodes(FileNode& cell, const GridSpec& grid, const CellCodes& codes, Examples& examples) {
    const bool wasNull = isNullCell(cell, grid.parts.front());
    if (!prepareFields(cell, grid.parts.front(), codes.front(), examples)) return;
    for (std::size_t index = 0; index < grid.parts.size(); ++index) {
        const CellPart& part = grid.parts[index];
        if (codesOfNode(cell, part) == codes[index]) continue;
        if (part.stack) {
            putStack(cell, part, index, codes[index], examples);
            continue;
        }
        const Code* nothing = findMeaning(part.codes, "");
        const bool hasCode = !codes[index].empty() && !(wasNull && codes[index].front().empty());
        const std::string code = hasCode ? codes[index].front() : nothing != nullptr ? nothing->code : "";
        const auto example = examples.find({index, code});
        putCode(cell, part.fields, code, example != examples.end() ? &example->second : nullptr);
    }
}

/// Gives every cell of the new size an item. New ones are copies of the first.
void reshape(FileNode& list, const GridSpec& grid, GridSize oldSize, GridSize size) {
    const auto nodes = nodesOfCells(list, grid, oldSize);
    const auto first = std::find_if(nodes.begin(), nodes.end(), [](const auto& it) { return !it.empty(); });
    if (first == nodes.end()) return;
    const Lines lines{grid, size};
    std::vector<FileNode> items;
    for (int line = 0; line < lines.count(); ++line) {
        std::vector<FileNode> cells;
        for (int place = 0; place < lines.length(); ++place) {
            const Cell cell = lines.cellAt(line, place);
            cells.push_back(*(nodes.contains(cell) && !nodes[cell].empty() ? nodes[cell] : *first).front());
        }
        if (grid.form == GridForm::Flat) {
            items.insert(items.end(), cells.begin(), cells.end());
            continue;
        }
        items.push_back(list.items[std::min<std::size_t>(line, list.items.size() - 1)]);
        setItems(cellsOfLine(items.back(), grid), std::move(cells));
    }
    const bool isFlat = grid.form == GridForm::Flat;
    setItems(list, std::move(items), isFlat ? Lines{grid, oldSize}.length() : 0, isFlat ? lines.length() : 0);
}

/// The codes of each item that a cell of a sparse grid needs.
std::vector<CellCodes> itemCodes(const GridSpec& grid, const CellCodes& codes) {
    std::vector<CellCodes> items;
    if (grid.parts.size() == 1 && !grid.parts.front().stack)
        for (const std::string& code : codes.front()) items.push_back({{code}});
    else if (std::any_of(codes.begin(), codes.end(), [](const PartCodes& part) { return !part.empty(); }))
        items.push_back(codes);
    return items;
}

void writeSparse(FileNode& list, const GridSpec& grid, const Grid<CellCodes>& old, const Grid<CellCodes>& wanted,
                 Examples& examples) {
    const Lines oldLines{grid, {old.width(), old.height()}};
    const Lines lines{grid, {wanted.width(), wanted.height()}};
    Grid<std::vector<CellCodes>> missing(wanted.width(), wanted.height());
    const auto isKept = [&](Cell cell) { return old.contains(cell) && old[cell] == wanted[cell]; };
    for (const Cell cell : wanted.cells())
        if (!isKept(cell)) missing[cell] = itemCodes(grid, wanted[cell]);

    std::vector<FileNode> items;
    const auto add = [&](FileNode item, Cell cell) {
        if (!isKept(cell)) {
            putCodes(item, grid, missing[cell].front(), examples);
            missing[cell].erase(missing[cell].begin());
        }
        for (const auto& [path, number] :
             {std::pair(&grid.y, lines.flipped(cell.row)), std::pair(&grid.x, cell.column)})
            if (wholeNumber(valueAt(item, *path)) != number + grid.origin)
                putValue(item, *path, std::to_string(number + grid.origin));
        items.push_back(std::move(item));
    };
    for (FileNode& item : list.items) {
        const Cell place = placeOfItem(item, grid);
        const Cell cell{oldLines.flipped(place.row), place.column};
        if (!old.contains(place))
            items.push_back(item);
        else if (wanted.contains(cell) && (isKept(cell) || !missing[cell].empty()))
            add(item, cell);
    }
    for (const Cell cell : wanted.cells())
        while (!missing[cell].empty()) {
            const PartCodes& codes = missing[cell].front().front();
            const auto example = codes.empty() ? examples.end() : examples.find({0, codes.front()});
            add(example != examples.end() ? example->second
                : list.items.empty()      ? emptyItem(list, grid.x)
                                          : list.items.front(),
                cell);
        }
    setItems(list, std::move(items));
}

GridSize sizeOfItems(FileNode& list, const GridSpec& grid, GridSize stated) {
    const int count = static_cast<int>(list.items.size());
    GridSize size;
    if (grid.form == GridForm::Flat) {
        const int known = std::max(stated.width, stated.height);
        size.width = size.height = known > 0 ? count / known : static_cast<int>(std::lround(std::sqrt(count)));
        return size;
    }
    for (FileNode& item : list.items) {
        const Cell last = grid.form == GridForm::Sparse
                              ? placeOfItem(item, grid)
                              : Cell{count - 1, static_cast<int>(cellsOfLine(item, grid).items.size()) - 1};
        size = {std::max(size.width, last.column + 1), std::max(size.height, last.row + 1)};
    }
    return grid.form == GridForm::Nested && grid.byColumns ? GridSize{size.height, size.width} : size;
}

}  // namespace

PartCodes codesOfNode(FileNode& cell, const CellPart& part) {
    constexpr std::size_t kMostStacked = 32;
    if (isNullCell(cell, part)) return {findCode(part.codes, kNullCode) != nullptr ? kNullCode : ""};
    if (!part.stack) return {joinedCode(cell, part.fields)};
    PartCodes codes;
    if (FileNode* list = listAt(cell, part.fields.front()))
        for (FileNode& item : list->items) codes.push_back(joinedCode(item, codeFieldsOf(part)));
    if (codes.size() > kMostStacked)
        throw ReadFailure("a cell has more than " + std::to_string(kMostStacked) + " codes");
    return codes;
}

bool takesManyCodes(const GridSpec& grid, const CellPart& part) {
    return part.stack || (grid.form == GridForm::Sparse && grid.parts.size() == 1);
}

GridSize sizeOfGrid(FileNode& level, const GridSpec& grid, GridSize stated) {
    FileNode* list = listAt(level, grid.path);
    if (list == nullptr)
        failGrid(grid, follow(level, grid.path) == nullptr ? "the file has no such grid" : "expected a list");
    const GridSize own = sizeOfItems(*list, grid, stated);
    const GridSize size{stated.width > 0 ? stated.width : own.width, stated.height > 0 ? stated.height : own.height};
    if (size.width == 0 || size.height == 0) failGrid(grid, "the board is empty");
    if (size.width > limits::kSide || size.height > limits::kSide)
        failGrid(grid, "the board is " + std::to_string(size.width) + " by " + std::to_string(size.height) +
                           ", and the limit is " + std::to_string(limits::kSide) + " a side");
    return size;
}

std::optional<Grid<CellCodes>> readGrid(FileNode& level, const GridSpec& grid, GridSize size) {
    FileNode* list = listAt(level, grid.path);
    if (list == nullptr || (list->items.empty() && grid.form != GridForm::Sparse)) return std::nullopt;
    const auto nodes = nodesOfCells(*list, grid, size);
    Grid<CellCodes> codes(size.width, size.height, CellCodes(grid.parts.size()));
    for (const Cell cell : codes.cells())
        for (FileNode* node : nodes[cell])
            for (std::size_t part = 0; part < grid.parts.size(); ++part)
                for (std::string& code : codesOfNode(*node, grid.parts[part]))
                    codes[cell][part].push_back(std::move(code));
    return codes;
}

void writeGrid(FileNode& level, const GridSpec& grid, const Grid<CellCodes>& old, const Grid<CellCodes>& wanted) {
    FileNode* list = listAt(level, grid.path);
    if (list == nullptr || old == wanted) return;
    const GridSize oldSize{old.width(), old.height()};
    const GridSize size{wanted.width(), wanted.height()};
    auto nodes = nodesOfCells(*list, grid, oldSize);
    Examples examples;
    bool lacksItems = size.width != oldSize.width || size.height != oldSize.height;
    for (const Cell cell : old.cells()) {
        lacksItems = lacksItems || (nodes[cell].empty() && old[cell] != wanted[cell]);
        for (FileNode* node : nodes[cell])
            for (std::size_t part = 0; part < grid.parts.size(); ++part)
                for (const std::string& code : codesOfNode(*node, grid.parts[part]))
                    examples.try_emplace({part, code}, *node);
    }
    if (grid.form == GridForm::Sparse) return writeSparse(*list, grid, old, wanted, examples);
    if (lacksItems) {
        reshape(*list, grid, oldSize, size);
        nodes = nodesOfCells(*list, grid, size);
    }
    for (const Cell cell : wanted.cells())
        for (FileNode* node : nodes[cell]) putCodes(*node, grid, wanted[cell], examples);
}

}  // namespace mw::gamefile
