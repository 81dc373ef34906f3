#include "core/formats/conflict_markers.h"

#include <algorithm>

#include "core/formats/json_cursor.h"
#include "core/formats/source_text.h"

namespace mw {
namespace {

constexpr std::string_view kFirstMarker = "<<<<<<<";

/// What follows the marker, if the line is one that is made of `sign`.
std::optional<std::string_view> markerLabel(std::string_view line, char sign) {
    const std::size_t length = std::min(line.find_first_not_of(sign), line.size());
    if (length != kFirstMarker.size()) return std::nullopt;
    const std::string_view label = trimmed(line.substr(length));
    return label.empty() || line[length] == ' ' ? std::optional(label) : std::nullopt;
}

}  // namespace

std::optional<ConflictSides> sidesOf(std::string_view text) {
    if (text.find(kFirstMarker) == std::string_view::npos) return std::nullopt;
    enum class Part : std::uint8_t { Shared, Ours, Base, Theirs };
    Part part = Part::Shared;
    ConflictSides sides{.base = ""};
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        text.remove_prefix(line.size());
        if (const auto opening = markerLabel(line, '<')) {
            if (part != Part::Shared) return std::nullopt;
            part = Part::Ours;
            if (sides.line != 0) continue;
            sides.line = number;
            sides.oursName = asUtf8(*opening);
        } else if (part == Part::Ours && markerLabel(line, '|')) {
            part = Part::Base;
        } else if ((part == Part::Ours || part == Part::Base) && markerLabel(line, '=')) {
            if (part == Part::Ours) sides.base.reset();
            part = Part::Theirs;
        } else if (const auto closing = markerLabel(line, '>'); closing && part == Part::Theirs) {
            part = Part::Shared;
            if (sides.theirsName.empty()) sides.theirsName = asUtf8(*closing);
        } else {
            if (part == Part::Shared || part == Part::Ours) sides.ours += line;
            if (part == Part::Shared || part == Part::Theirs) sides.theirs += line;
            if ((part == Part::Shared || part == Part::Base) && sides.base) *sides.base += line;
        }
    }
    if (sides.line == 0 || part != Part::Shared) return std::nullopt;
    return sides;
}

std::optional<Error> conflictIn(std::string_view text) {
    const std::optional<ConflictSides> sides = sidesOf(text);
    if (!sides) return std::nullopt;
    return Error{"a merge conflict is not resolved: git's markers start at line " + std::to_string(sides->line) +
                 "; remove them, or choose a side in the editor"};
}

}  // namespace mw
