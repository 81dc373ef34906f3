#include "core/formats/profile/path_steps.h"

#include "core/base/text.h"

namespace mw::gamefile {
namespace {

/// Up to the first of `ends` that has no `\` before it.
std::string takeEscaped(std::string_view path, std::size_t& at, std::string_view ends) {
    std::string text;
    for (; at < path.size() && ends.find(path[at]) == std::string_view::npos; ++at) {
        const bool isEscape = path[at] == '\\' && at + 1 < path.size();
        const char letter = path[isEscape ? ++at : at];
        text += isEscape && letter == 'n' ? '\n' : isEscape && letter == 't' ? '\t' : letter;
    }
    return text;
}

std::optional<PathStep> bracketStep(const std::string& inside) {
    if (inside == "*") return PathStep{PathStep::Kind::All};
    if (const std::size_t equals = inside.find('='); equals != std::string::npos)
        return PathStep{PathStep::Kind::Filter, inside.substr(0, equals), inside.substr(equals + 1)};
    const bool fromEnd = inside.starts_with('-');
    const std::optional<int> index = parseDigits(std::string_view(inside).substr(fromEnd ? 1 : 0));
    if (!index || *index > limits::kCells) return std::nullopt;
    return PathStep{.kind = PathStep::Kind::Index, .index = fromEnd ? -*index : *index};
}

std::optional<PathStep> gatherStep(const std::string& words) {
    const std::size_t colon = words.find(':');
    const PathStep step{PathStep::Kind::Gather, words.substr(0, colon),
                        colon == std::string::npos ? "" : words.substr(colon + 1)};
    const bool isKnown = step.value.empty() ? step.text == "rows" || step.text == "blocks" || step.text == "key"
                                            : step.text == "below" || step.text == "lines" || step.text == "each";
    return isKnown ? std::optional(step) : std::nullopt;
}

std::optional<PathStep> takeStep(std::string_view path, std::size_t& at) {
    if (path[at] == '.') ++at;
    if (at == path.size()) return std::nullopt;
    const char first = path[at];
    if (first == '@') return gatherStep(takeEscaped(path, ++at, ".[{"));
    if (first != '[' && first != '{') {
        const std::string key = takeEscaped(path, at, ".[{");
        return key.empty() ? std::nullopt : std::optional(PathStep{PathStep::Kind::Key, key});
    }
    const std::string inside = takeEscaped(path, ++at, first == '[' ? "]" : "}");
    if (at++ == path.size() || inside.empty()) return std::nullopt;
    if (first == '[') return bracketStep(inside);
    const bool isTooWide = inside.starts_with('#') && parseDigits(inside.substr(1)).value_or(0) > limits::kCells;
    return isTooWide ? std::nullopt : std::optional(PathStep{PathStep::Kind::Cut, inside});
}

}  // namespace

Result<std::vector<PathStep>> stepsOf(std::string_view path) {
    constexpr std::size_t kLongestPath = 200;
    if (path.size() > kLongestPath)
        return Error{"a path is longer than " + std::to_string(kLongestPath) + " characters"};
    std::vector<PathStep> steps;
    for (std::size_t at = 0; at < path.size();) {
        const std::size_t start = at;
        std::optional<PathStep> step = takeStep(path, at);
        if (!step)
            return Error{excerpt(path) + " is no path, from " + excerpt(path.substr(start)) +
                         "; its steps are such as key, [2], [name=ice], {,}, {#2} and @rows"};
        step->start = start;
        steps.push_back(std::move(*step));
    }
    return steps;
}

}  // namespace mw::gamefile
