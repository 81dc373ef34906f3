#include "core/model/move.h"

#include "core/base/text.h"

namespace mw {
namespace {

constexpr const char* kTimeout = "timeout";

std::optional<Cell> parseNumberPair(std::string_view text, char separator) {
    const std::size_t split = text.find(separator);
    if (split == std::string_view::npos) return std::nullopt;
    const auto first = parseDigits(text.substr(0, split));
    const auto second = parseDigits(text.substr(split + 1));
    if (!first || !second) return std::nullopt;
    return Cell{*first, *second};
}

std::optional<Move> parseCells(std::string_view text) {
    const std::size_t dash = text.find('-');
    const auto from = parseNumberPair(text.substr(0, dash), ',');
    if (!from) return std::nullopt;
    if (dash == std::string_view::npos) return Move::tap(*from);
    const auto to = parseNumberPair(text.substr(dash + 1), ',');
    return to ? std::optional(Move::pair(*from, *to)) : std::nullopt;
}

bool standsAlone(std::optional<BoosterType> booster) {
    return booster == BoosterType::Shuffle || booster == BoosterType::Hint;
}

std::string untimedText(const Move& move) {
    if (move.kind == Move::Kind::Timeout) return kTimeout;
    if (move.kind == Move::Kind::Skill) return "skill:" + std::to_string(move.hero) + '@' + std::to_string(move.target);
    const bool hasTwo = move.kind == Move::Kind::Pair || move.kind == Move::Kind::Switch;
    std::string cells = toText(move.from) + (hasTwo ? '-' + toText(move.to) : "");
    if (!move.booster()) return cells;
    std::string name(nameOf(*move.booster()));
    if (standsAlone(move.booster())) return name;
    return name + ':' + (move.kind == Move::Kind::Extra ? std::to_string(move.moves) : cells);
}

std::optional<Move> parseUntimed(std::string_view text) {
    // Nearly every move of a replay is just its cells.
    if (!text.empty() && text.front() >= '0' && text.front() <= '9') return parseCells(text);
    const std::size_t colon = text.find(':');
    const std::string name = lowered(text.substr(0, colon));
    const std::optional<BoosterType> booster = named<BoosterType>(name);
    if (colon == std::string_view::npos && name == kTimeout) return Move::timeout();
    if (colon == std::string_view::npos) return standsAlone(booster) ? Move::boost(*booster) : parseCells(text);
    const std::string_view rest = text.substr(colon + 1);
    if (name == "skill") {
        const auto numbers = parseNumberPair(rest, '@');
        return numbers ? std::optional(Move::skill(numbers->row, numbers->column)) : std::nullopt;
    }
    if (booster == BoosterType::Extra) {
        const std::optional<int> moves = parseDigits(rest);
        return moves ? std::optional(Move::extra(*moves)) : std::nullopt;
    }
    const std::optional<Move> cells = parseCells(rest);
    if (!booster || standsAlone(booster) || !cells ||
        (cells->kind == Move::Kind::Pair) != (booster == BoosterType::Switch))
        return std::nullopt;
    return Move::boost(*booster, cells->from, cells->to);
}

}  // namespace

std::string toText(Cell cell) {
    return std::to_string(cell.row) + ',' + std::to_string(cell.column);
}

std::string toText(const Move& move) {
    return move.time ? untimedText(move) + '@' + std::to_string(*move.time) : untimedText(move);
}

std::optional<Move> parseMove(std::string_view text) {
    // A skill has an `@` of its own.
    if (const std::optional<Move> untimed = parseUntimed(text)) return untimed;
    const std::size_t sign = text.rfind('@');
    if (sign == std::string_view::npos) return std::nullopt;
    const std::optional<Move> move = parseUntimed(text.substr(0, sign));
    const std::optional<int> time = parseDigits(text.substr(sign + 1));
    return move && time && *time <= limits::kClockTime ? std::optional(move->at(time)) : std::nullopt;
}

}  // namespace mw
