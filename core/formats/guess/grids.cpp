#include "core/formats/guess/grids.h"

#include "core/base/text.h"

namespace mw {
namespace {

constexpr int kFewestCells = 9;

/// How one level's list looks when it is taken for a grid.
struct GridShape {
    int cells = 0;  ///< 0 if it is no such grid.
    int lines = 0;  ///< Nested only.
    int right = 0;  ///< Sparse only: the greatest x, and the greatest y.
    int last = 0;

    friend bool operator==(const GridShape&, const GridShape&) = default;
};

GridShape shapeOf(FileNode& level, const GridSpec& grid) {
    GridShape shape;
    bool fits = true;
    forEachItemAt(level, grid.path, [&](FileNode& item) {
        if (!fits) return;
        if (grid.form == GridForm::Nested) {
            int length = 0;
            forEachItemAt(item, grid.line, [&](FileNode&) { ++length; });
            fits = length > 1 && length <= limits::kSide && length * shape.lines == shape.cells;
            shape.cells += length;
            ++shape.lines;
            return;
        }
        ++shape.cells;
        if (grid.form != GridForm::Sparse) return;
        const std::optional<int> x = parseDigits(textAt(item, grid.x));
        const std::optional<int> y = parseDigits(textAt(item, grid.y));
        fits = x && y && *x <= limits::kSide && *y <= limits::kSide;
        shape.right = std::max(shape.right, x.value_or(0));
        shape.last = std::max(shape.last, y.value_or(0));
    });
    fits = fits && shape.lines != 1 && shape.lines <= limits::kSide && shape.cells <= limits::kCells;
    return fits && (grid.form == GridForm::Sparse || shape.cells >= kFewestCells) ? shape : GridShape{};
}

std::vector<GridShape> shapesOf(Examples& examples, const GridSpec& grid) {
    std::vector<GridShape> shapes;
    for (FileNode& level : examples.studied()) shapes.push_back(shapeOf(level, grid));
    return shapes;
}

/// Every way in which the list at `path` could be a grid, going by its first item.
void addFormsOf(FileNode& first, const FilePath& path, std::vector<GridSpec>& forms) {
    const auto nested = [&](const FilePath& line) {
        forms.push_back({.path = path, .form = GridForm::Nested, .line = line});
    };
    std::vector<Spot> fields;
    addFieldsOf(first, fields);
    GridSpec sparse{.path = path, .form = GridForm::Sparse, .x = "", .y = ""};
    for (const Spot& field : fields) {
        if (sparse.x.empty() && isOneOf(field.name, {"x", "col", "column", "posx", "xpos", "gridx", "_x"}))
            sparse.x = field.path;
        if (sparse.y.empty() && isOneOf(field.name, {"y", "row", "posy", "ypos", "gridy", "_y"})) sparse.y = field.path;
        if (field.isList) nested(field.path);
    }
    if (!sparse.x.empty() && !sparse.y.empty()) forms.push_back(sparse);
    if (first.kind == FileNode::Kind::List) nested("");
    if (!first.items.empty() && first.items.back().isMarkupElement()) nested(pathStep(first.items.back().key) + "[*]");
    if (const std::string text = first.value(); text.size() > 1 && !mentions(path, {"{#"})) {
        const std::size_t before = forms.size();
        for (const char separator : std::string_view(",;|"))
            if (text.find(separator) != std::string::npos) nested({'{', separator, '}'});
        if (splitWords(text).size() > 1) nested("{ }");
        if (forms.size() == before && !first.isNumber)
            for (std::size_t width = 1; width <= 3; ++width)
                if (text.size() % width == 0) nested("{#" + std::to_string(width) + '}');
    }
    forms.push_back({.path = path});
}

std::vector<GridSpec> formsAt(Examples& examples, const Spot& spot) {
    std::vector<FilePath> lists;
    if (spot.isList) lists.push_back(spot.path);
    for (const std::string& text : spot.isList ? std::vector<std::string>() : examples.textsAt(spot.path)) {
        if (text.size() < kFewestCells || !lists.empty()) continue;
        if (text.find('\n') != std::string::npos) lists.push_back(spot.path + "{\\n}");
        for (const char separator : std::string_view(",;|/ "))
            if (text.find(separator) != std::string::npos) lists.push_back(spot.path + '{' + separator + '}');
        if (lists.empty()) lists = {spot.path + "{#1}", spot.path + "{#2}", spot.path + "{#3}"};
    }
    std::vector<GridSpec> forms;
    for (const FilePath& list : lists)
        for (FileNode& level : examples.studied())
            if (FileNode* first = nodeAt(level, itemPath(list, 0))) {
                addFormsOf(*first, list, forms);
                break;
            }
    return forms;
}

/// A board repeats a few short codes, and prose or a list of settings does not.
int scoreOfCodes(Examples& examples, const GridSpec& grid, std::string& sample) {
    std::vector<std::string> codes;
    int lists = 0;
    for (FileNode& level : examples.studied())
        forEachCellOf(level, grid, [&](FileNode& cell) {
            codes.push_back(cell.value());
            lists += cell.kind == FileNode::Kind::List && cell.items.size() > 4 ? 1 : 0;
        });
    sample = sampleOf(codes, 4);
    const std::set<std::string> distinct(codes.begin(), codes.end());
    const bool holdsRows = lists * 2 > std::ssize(codes) || std::any_of(distinct.begin(), distinct.end(), [](auto& it) {
                               return it.find('\n') != std::string::npos || splitWords(it).size() > 3 ||
                                      std::count(it.begin(), it.end(), ',') > 3;
                           });
    const bool varies = grid.form != GridForm::Sparse && distinct.size() * 2 > codes.size();
    return (holdsRows ? -80 : 0) + (varies ? -60 : 0);
}

struct FoundGrid {
    Guess<GridSpec> guess;
    std::vector<GridShape> shapes;
    const Spot* spot = nullptr;
};

std::optional<FoundGrid> judged(Examples& examples, const Spot& spot, GridSpec grid) {
    FoundGrid found{{}, shapesOf(examples, grid), &spot};
    const auto having = static_cast<int>(
        std::count_if(found.shapes.begin(), found.shapes.end(), [](const GridShape& it) { return it.cells > 0; }));
    if (having == 0) return std::nullopt;
    int cells = 0;
    for (const GridShape& shape : found.shapes) cells = std::max(cells, shape.cells);
    int score = 60 * having / static_cast<int>(found.shapes.size()) - 30 + std::min(cells, 36) / 2;
    score += scoreOfCodes(examples, grid, found.guess.example);
    if (mentions(spot.name, {"grid", "board", "tile", "map", "layout", "cell", "field", "rows", "piece"})) score += 15;
    if (mentions(spot.name, {"goal", "objective", "tutorial", "weight", "text", "descr", "name", "$"})) score -= 60;
    const std::vector<Guess<BoardSize>> sizes = guessSizes(examples, grid);
    if (sizes.empty()) return std::nullopt;
    const bool isStated = !sizes[0].value.widthPath.empty() && sizes[0].score > 0;
    score += isStated && grid.form != GridForm::Sparse ? 30 : 0;
    score += grid.form == GridForm::Nested ? 12 : grid.form == GridForm::Sparse ? 8 : 0;
    // Any text can be cut by length, so that proves less.
    if (const FilePath cuts = grid.path + grid.line; mentions(cuts, {"{#"})) score -= mentions(cuts, {"{#1"}) ? 14 : 18;
    if (grid.form == GridForm::Flat && !isStated && grid.path.ends_with('}')) score -= 25;
    if (grid.form == GridForm::Nested && isStated) {
        const std::vector<int> widths = examples.numbersAt(sizes[0].value.widthPath);
        for (std::size_t index = 0; index < widths.size(); ++index)
            if (const GridShape& it = found.shapes[index]; it.lines == widths[index] && it.lines * it.lines != it.cells)
                grid.byColumns = true;
    }
    if (grid.form == GridForm::Sparse && cells >= kFewestCells) {
        grid.origin = 1;
        for (FileNode& level : examples.studied())
            forEachCellOf(level, grid, [&](FileNode& cell) {
                if (textAt(cell, grid.x) == "0" || textAt(cell, grid.y) == "0") grid.origin = 0;
            });
        // A list that names every cell says where each lies, which beats counting them off.
        if (isStated) score += 30;
    }
    found.guess.value = std::move(grid);
    found.guess.score = score;
    return found;
}

bool liesOver(const FoundGrid& layer, const FoundGrid& base) {
    const GridSpec& grid = layer.guess.value;
    // The same list cut another way, or a part of it, is no second layer.
    if (layer.spot->path.starts_with(base.spot->path + '[') || base.spot->path.starts_with(layer.spot->path + '['))
        return false;
    // Boards that are told apart only by their place in a list may be alternatives, unless every level has them all.
    if (mentions(grid.path, {"[0]", "[1]", "[2]", "[3]", "[4]", "[5]", "[6]", "[7]"}) && layer.shapes != base.shapes)
        return false;
    if (grid.form == GridForm::Sparse) return layer.guess.score > -25;
    if (grid.form != base.guess.value.form || layer.guess.score <= 0) return false;
    for (std::size_t index = 0; index < base.shapes.size(); ++index)
        if (layer.shapes[index].cells > 0 && layer.shapes[index] != base.shapes[index]) return false;
    return true;
}

int scoreAsSide(const Spot& spot, bool isWidth) {
    if (mentions(spot.name, {"tilewidth", "tileheight", "image"})) return 0;
    const int depth = static_cast<int>(std::count(spot.path.begin(), spot.path.end(), '['));
    if (isWidth ? mentions(spot.name, {"width", "cols", "column", "sizex", "xsize"}) || isOneOf(spot.name, {"w", "col"})
                : mentions(spot.name, {"height", "rows", "rowc", "sizey", "ysize"}) || isOneOf(spot.name, {"h", "row"}))
        return 10 - depth;
    if (!mentions(lowered(spot.path), {"size", "dim"})) return 0;
    return spot.name == (isWidth ? "x" : "y") || spot.path.ends_with(isWidth ? "[0]" : "[1]") ? 8 : 3;
}

bool hasSize(const GridShape& shape, const GridSpec& grid, int width, int height) {
    if (shape.cells == 0) return true;
    if (grid.form == GridForm::Sparse) return width >= shape.right && height >= shape.last;
    return width * height == shape.cells &&
           (grid.form == GridForm::Flat || width == shape.lines || height == shape.lines);
}

void addStatedSizes(Examples& examples, const GridSpec& grid, const std::vector<GridShape>& shapes,
                    std::vector<Guess<BoardSize>>& sizes) {
    std::vector<std::pair<const Spot*, std::vector<int>>> sides;
    for (const Spot& spot : examples.spots()) {
        if (spot.isList || (spot.isItem && scoreAsSide(spot, true) == 0)) continue;
        std::vector<int> numbers = examples.numbersAt(spot.path);
        if (!numbers.empty() && *std::max_element(numbers.begin(), numbers.end()) <= limits::kSide)
            sides.emplace_back(&spot, std::move(numbers));
    }
    for (const auto& across : sides)
        for (const auto& down : sides) {
            const int first = scoreAsSide(*across.first, true);
            const int second = scoreAsSide(*down.first, false);
            if (grid.form != GridForm::Flat && (first == 0 || second == 0)) continue;
            if (across.first == down.first && (first != 3 || across.first->isItem)) continue;
            std::size_t misfits = 0;
            for (std::size_t index = 0; index < shapes.size(); ++index)
                misfits += hasSize(shapes[index], grid, across.second[index], down.second[index]) ? 0 : 1;
            if (misfits * 4 > shapes.size()) continue;
            sizes.push_back({{across.first->path, down.first->path},
                             std::to_string(across.second[0]) + " × " + std::to_string(down.second[0]),
                             first + second + 2});
        }
}

}  // namespace

void forEachCellOf(FileNode& level, const GridSpec& grid, const std::function<void(FileNode&)>& visit) {
    if (grid.form == GridForm::Nested)
        forEachItemAt(level, grid.path, [&](FileNode& line) { forEachItemAt(line, grid.line, visit); });
    else
        forEachItemAt(level, grid.path, visit);
}

std::vector<Guess<BoardSize>> guessSizes(Examples& examples, const GridSpec& grid) {
    constexpr std::size_t kMostSizes = 12;
    const std::vector<GridShape> shapes = shapesOf(examples, grid);
    std::vector<Guess<BoardSize>> sizes;
    addStatedSizes(examples, grid, shapes, sizes);
    sizes = ranked(std::move(sizes));
    sizes.resize(std::min(sizes.size(), kMostSizes));
    GridShape most;
    for (const GridShape& it : shapes)
        most = {std::max(most.cells, it.cells), 0, std::max(most.right, it.right), std::max(most.last, it.last)};
    // A cell beyond a fixed size would not be shown.
    for (FileNode& level : grid.form == GridForm::Sparse ? std::span(examples.levels()) : std::span<FileNode>()) {
        const GridShape shape = shapeOf(level, grid);
        most = {most.cells, 0, std::max(most.right, shape.right), std::max(most.last, shape.last)};
    }
    std::vector<Guess<BoardSize>> fixed;
    const auto offer = [&](int width, int height, int score) {
        if (std::max(width, height) <= limits::kSide) fixed.push_back({{"", "", width, height}, {}, score});
    };
    if (grid.form == GridForm::Nested) offer(0, 0, 0);
    if (grid.form == GridForm::Sparse) {
        offer(most.right + 1 - grid.origin, most.last + 1 - grid.origin, 0);
        for (int side = std::max(most.right, most.last) + 2 - grid.origin; side <= 12; ++side) offer(side, side, -1);
    }
    if (grid.form == GridForm::Flat && std::all_of(shapes.begin(), shapes.end(), [&](const GridShape& it) {
            return it.cells == 0 || it.cells == most.cells;
        }))
        for (int width = 3; width * 3 <= most.cells; ++width)
            if (most.cells % width == 0) offer(width, most.cells / width, -std::abs(width - most.cells / width));
    for (Guess<BoardSize>& size : ranked(std::move(fixed))) sizes.push_back(std::move(size));
    return sizes;
}

std::vector<Guess<std::vector<GridSpec>>> guessGrids(Examples& examples) {
    constexpr std::size_t kMostLayers = 12;
    std::vector<FoundGrid> all;
    std::vector<FoundGrid> bestOfSpots;
    for (const Spot& spot : examples.spots()) {
        if (spot.path.ends_with('}')) continue;
        std::optional<FoundGrid> best;
        for (GridSpec& form : formsAt(examples, spot)) {
            std::optional<FoundGrid> found = judged(examples, spot, std::move(form));
            if (!found || found->guess.score < -25) continue;
            found->guess.value.parts = guessCellParts(examples, found->guess.value).front().value;
            if (!best || found->guess.score > best->guess.score) best = found;
            all.push_back(std::move(*found));
        }
        if (best) bestOfSpots.push_back(std::move(*best));
    }
    std::vector<Guess<std::vector<GridSpec>>> guesses;
    if (all.empty()) return guesses;
    const FoundGrid& base = *std::max_element(
        bestOfSpots.begin(), bestOfSpots.end(),
        [](const FoundGrid& one, const FoundGrid& other) { return one.guess.score < other.guess.score; });
    Guess<std::vector<GridSpec>> layers{{base.guess.value}, base.guess.example, base.guess.score};
    for (const FoundGrid& layer : bestOfSpots) {
        if (&layer == &base || layers.value.size() == kMostLayers || !liesOver(layer, base)) continue;
        // `@rows` is the longest run of lines, and so one of those that have a heading.
        if ((layer.spot->path == "@rows") != (base.spot->path == "@rows") && layer.guess.example == base.guess.example)
            continue;
        GridSpec& grid = layers.value.emplace_back(layer.guess.value);
        grid.byColumns = base.guess.value.byColumns;
        grid.origin = base.guess.value.origin;
    }
    if (layers.value.size() > 1) guesses.push_back(std::move(layers));
    for (const FoundGrid& found : all) guesses.push_back({{found.guess.value}, found.guess.example, found.guess.score});
    return ranked(std::move(guesses));
}

}  // namespace mw
