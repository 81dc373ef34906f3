#include "core/model/move.h"

#include "core/base/text.h"

namespace mw {
namespace {

std::optional<Cell> parseNumberPair(std::string_view text, char separator) {
    const std::size_t split = text.find(separator);
    if (split == std::string_view::npos) return std::nullopt;
    const auto first = parseDigits(text.substr(0, split));
    const auto second = parseDigits(text.substr(split + 1));
    if (!first || !second) return std::nullopt;
    return Cell{*first, *second};
}

}  // namespace

std::string toText(Cell cell) {
    return std::to_string(cell.row) + ',' + std::to_string(cell.column);
}

std::string toText(const Move& move) {
    if (move.kind == Move::Kind::Skill) return "skill:" + std::to_string(move.hero) + '@' + std::to_string(move.target);
    return move.kind == Move::Kind::Tap ? toText(move.from) : toText(move.from) + '-' + toText(move.to);
}

std::optional<Move> parseMove(std::string_view text) {
    constexpr std::string_view kSkill = "skill:";
    if (text.size() > kSkill.size() && lowered(text.substr(0, kSkill.size())) == kSkill) {
        const auto numbers = parseNumberPair(text.substr(kSkill.size()), '@');
        return numbers ? std::optional(Move::skill(numbers->row, numbers->column)) : std::nullopt;
    }
    const std::size_t dash = text.find('-');
    const auto from = parseNumberPair(text.substr(0, dash), ',');
    if (!from) return std::nullopt;
    if (dash == std::string_view::npos) return Move::tap(*from);
    const auto to = parseNumberPair(text.substr(dash + 1), ',');
    return to ? std::optional(Move::pair(*from, *to)) : std::nullopt;
}

}  // namespace mw
