#include "core/model/footprint.h"

#include <algorithm>

#include "core/base/text.h"

namespace mw {
namespace {

Token partOf(Token token, Cell corner, Cell cell) {
    token.part = {cell.row - corner.row, cell.column - corner.column};
    return token;
}

Error errorAt(Cell cell, const std::string& cause) {
    return {"at row " + std::to_string(cell.row) + ", column " + std::to_string(cell.column) + ", " + cause};
}

}  // namespace

void lay(Grid<Token>& layer, Cell corner, Token token) {
    token.part = {};
    for (const Cell cell : footprintOf(token, corner).cells()) layer[cell] = partOf(token, corner, cell);
}

bool isWhole(const Grid<Token>& layer, Cell cell) {
    if (!layer[cell].isLarge()) return true;
    const Bounds footprint = footprintOf(layer[cell], cell);
    const std::vector<Cell> cells = footprint.cells();
    return std::all_of(cells.begin(), cells.end(), [&](Cell other) {
        if (!layer.contains(other)) return false;
        return layer[other] == partOf(layer[cell], footprint.corner, other) ||
               (layer[other].isHole() && other != footprint.corner);
    });
}

std::optional<Error> joinParts(Grid<Token>& layer) {
    for (const Cell corner : layer.cells()) {
        const Token& token = layer[corner];
        if (token.kind == Token::Kind::Part) return errorAt(corner, R"("+" is part of no large element)");
        if (!token.isLarge() || !token.isCorner()) continue;
        const std::string subject =
            excerpt(token.element) + " is " + std::to_string(token.width) + " by " + std::to_string(token.height);
        for (const Cell cell : footprintOf(token, corner).cells()) {
            if (!layer.contains(cell)) return errorAt(corner, subject + ", and reaches past the board's edge");
            if (cell == corner || layer[cell].isHole()) continue;
            if (layer[cell].kind != Token::Kind::Part) return errorAt(cell, R"(there must be a "+", since )" + subject);
            layer[cell] = partOf(token, corner, cell);
        }
    }
    return std::nullopt;
}

std::optional<Error> joinParts(Board& board) {
    for (const Layer layer : kLayers)
        if (const std::optional<Error> error = joinParts(board.layer(layer)))
            return Error{"on the " + std::string(nameOf(layer)) + " layer " + error->message};
    return std::nullopt;
}

}  // namespace mw
