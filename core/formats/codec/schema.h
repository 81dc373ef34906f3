#pragma once

#include "core/formats/json.h"
#include "core/model/mechanic.h"

/// The parts of a JSON Schema.
namespace mw::codec {

Json typeSchema(const char* type);
Json patternSchema(const char* pattern);
/// The bounds are scaled as in Json::decimal.
Json numberSchema(std::int64_t least, std::int64_t most, int decimals = 0);
Json listSchema(Json items, std::size_t most = SIZE_MAX);
std::string requirementNote(Mechanic mechanic);

class ObjectSchema {
public:
    void add(std::string_view key, Json schema, std::string_view about = {}, bool isRequired = false);
    Json json() const;

private:
    Json properties_ = Json::object();
    Json required_ = Json::array();
};

}  // namespace mw::codec
