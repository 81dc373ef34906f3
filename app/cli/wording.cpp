#include "app/cli/wording.h"

#include <algorithm>

#include "core/model/token_text.h"

namespace mw::cli {
namespace {

std::string layerTable(const Grid<Token>& layer, const Level& level) {
    Grid<std::string> table(layer.width() + 1, layer.height() + 1);
    for (const Cell cell : layer.cells()) {
        table[{0, cell.column + 1}] = std::to_string(cell.column);
        table[{cell.row + 1, 0}] = (cell.row < 10 ? " " : "") + std::to_string(cell.row) + " |";
        table[{cell.row + 1, cell.column + 1}] = toText(layer[cell], level);
    }
    std::vector<std::size_t> widths(static_cast<std::size_t>(table.width()));
    for (const Cell cell : table.cells()) widths[cell.column] = std::max(widths[cell.column], table[cell].size());

    std::string text;
    for (const Cell cell : table.cells()) {
        const bool isLast = cell.column == table.width() - 1;
        text.append(" ").append(table[cell]).append(isLast ? 0 : widths[cell.column] - table[cell].size(), ' ');
        if (isLast) text += '\n';
    }
    return text;
}

}  // namespace

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) text.append(&part == parts.data() ? "" : separator).append(part);
    return text;
}

std::string counted(std::int64_t count, const std::string& one, const std::string& many) {
    return std::to_string(count) + ' ' + (count == 1 ? one : many.empty() ? one + 's' : many);
}

std::string headline(const Level& level) {
    std::vector<std::string> facts{std::string(nameOf(level.mode)),
                                   std::to_string(level.board.width()) + 'x' + std::to_string(level.board.height()),
                                   counted(level.colors, linksPairs(level.mode) ? "kind" : "colour")};
    if (level.moves > 0) facts.push_back(counted(level.moves, "move"));
    if (level.seconds > 0) facts.push_back(counted(level.seconds, "second") + (runsClock(level) ? " on a clock" : ""));
    return (level.name.empty() ? "" : level.name + ": ") + joined(facts, ", ");
}

std::string boardTable(const Board& board, const Level& level) {
    std::string text = layerTable(board.pieces, level);
    for (const Layer layer : {Layer::Floor, Layer::Cover})
        if (const Grid<Token>& grid = board.layer(layer); grid != Grid<Token>(board.width(), board.height()))
            text.append("\n").append(nameOf(layer)).append(":\n").append(layerTable(grid, level));
    return text;
}

std::string noteLines(const std::vector<std::string>& notes) {
    std::string text;
    for (const std::string& note : notes) text += "\n  note: " + note;
    return text;
}

std::string wrapped(const std::vector<std::string>& words) {
    constexpr std::size_t kWidth = 80;
    std::vector<std::string> lines;
    for (const std::string& word : words) {
        if (lines.empty() || lines.back().size() + word.size() >= kWidth) lines.emplace_back(" ");
        lines.back().append(" ").append(word);
    }
    return lines.empty() ? "" : joined(lines, "\n") + '\n';
}

std::string secondsText(int milliseconds) {
    return Json::decimal(milliseconds, 3).text + " s";
}

}  // namespace mw::cli
