#pragma once

#include "app/cli/measures.h"

/// What simulate says of a battle's fighters and teams.
namespace mw::cli {

/// The lists `heroes` and `enemies`, which are empty in other modes.
void addFighters(Json& json, const Measures& measures);
void addTeams(Json& json, const Measures& measures);
std::string battleLines(const Measures& measures);

}  // namespace mw::cli
