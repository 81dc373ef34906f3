#include "core/review/members.h"

#include "core/formats/json_parser.h"

namespace mw::review {

std::optional<Extras> membersOf(const Extra& extra) {
    if (!extra.json.starts_with('{')) return std::nullopt;
    const Result<Json> object = parseJson(extra.json);
    if (!object) return std::nullopt;
    Extras members;
    for (const Json& member : object->items) members.push_back({member.key, compactText(member)});
    return members;
}

Extra withMembers(std::string key, const Extras& members) {
    Json object = Json::object();
    for (const Extra& member : members) object.add(member.key, {Json::Kind::Verbatim, member.json});
    return {std::move(key), compactText(object)};
}

}  // namespace mw::review
