#include "core/model/token_text.h"

namespace mw {
namespace {

constexpr std::array<std::pair<std::string_view, Mechanic>, 3> kAddedAttributes{
    {{"width=", Mechanic::LargeElements}, {"height=", Mechanic::LargeElements}, {"timer=", Mechanic::Timers}}};

/// For the attribute that `text` starts with, whatever `_` it has in front.
std::optional<Mechanic> lackingFor(std::string_view text, Mechanics alive) {
    text.remove_prefix(std::min(text.find_first_not_of('_'), text.size()));
    for (const auto& [name, mechanic] : kAddedAttributes)
        if (!alive.has(mechanic) && lowered(text.substr(0, name.size())) == name) return mechanic;
    return std::nullopt;
}

}  // namespace

std::string fromFileSpelling(std::string_view tokens, Mechanics alive) {
    std::string result;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        result += tokens[at];
        if (tokens[at] == ':' && lackingFor(tokens.substr(at + 1), alive)) result += '_';
    }
    return result;
}

std::string toFileSpelling(std::string_view tokens, Mechanics alive) {
    std::string result;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        result += tokens[at];
        if (tokens.substr(at).starts_with(":_") && lackingFor(tokens.substr(at + 1), alive)) ++at;
    }
    return result;
}

std::optional<Mechanic> inertAttributeIn(std::string_view tokens, Mechanics alive) {
    for (std::size_t at = tokens.find(':'); at != std::string_view::npos; at = tokens.find(':', at + 1))
        if (const auto lacking = lackingFor(tokens.substr(at + 1), alive); lacking && tokens[at + 1] != '_')
            return lacking;
    return std::nullopt;
}

}  // namespace mw
