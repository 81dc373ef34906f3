#pragma once

#include "core/formats/guess/codes.h"

namespace mw {

/// Gives a first meaning to the codes of each table that is still empty, where their names or counts suggest one.
void guessMeanings(Profile& profile, const std::vector<CountedCode>& codes, std::span<const Element> elements);
Mode guessMode(Examples& examples, const std::vector<CountedCode>& codes);

}  // namespace mw
