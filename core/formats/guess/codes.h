#pragma once

#include "core/formats/guess/examples.h"

namespace mw {

/// One of a profile's tables of codes.
struct CodeTable {
    enum class Kind : std::uint8_t { Cells, Targets, Colors };
    Kind kind = Kind::Cells;
    int grid = 0;
    int part = 0;

    friend auto operator<=>(const CodeTable&, const CodeTable&) = default;
};

struct CountedCode {
    CodeTable table;
    std::string code;
    int count = 0;
    std::string name;  ///< What the tileset of a Tiled map calls it.
    int level = 0;     ///< The first of the examples that has it.
};

/// Every code that the examples use, table by table, and the commonest first.
std::vector<CountedCode> countCodes(Examples& examples, const Profile& profile);

/// Nothing for a code that the profile does not know.
std::optional<std::string> meaningOf(const Profile& profile, const CodeTable& table, std::string_view code);
/// Without a meaning the profile forgets the code.
void setMeaning(Profile& profile, const CodeTable& table, const std::string& code,
                const std::optional<std::string>& meaning);

/// A painted cell takes the first code with its meaning, which is then the one that the game's files use most.
void putCommonestFirst(Profile& profile, const std::vector<CountedCode>& codes);

bool hasMeanings(const Profile& profile, const CodeTable& table);
void forgetMeanings(Profile& profile);

}  // namespace mw
