#include "core/formats/csv.h"

namespace mw {
namespace {

std::string csvText(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool isFormula = first != std::string_view::npos && text.find_first_of("=+-@", first) == first;
    if (!isFormula && text.find_first_of(",;\t\"\r\n") == std::string_view::npos) return std::string(text);
    std::string quoted = isFormula ? "\"'" : "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

}  // namespace

std::string csvRow(const std::vector<Json>& cells) {
    std::string row;
    for (const Json& cell : cells) {
        if (&cell != cells.data()) row += ',';
        row += cell.kind == Json::Kind::String ? csvText(cell.text) : cell.text;
    }
    return row + "\r\n";
}

}  // namespace mw
