#include "core/formats/guess/code_words.h"

#include "core/base/text.h"
#include "core/formats/guess/examples.h"

namespace mw {
namespace {

constexpr std::array<std::string_view, limits::kColors> kColorWords{"red",    "green",  "blue", "yellow",
                                                                    "purple", "orange", "cyan", "pink"};

/// `iceBlock_2` has "ice", "block" and "2".
std::vector<std::string> wordsOfName(std::string_view name) {
    enum class Sort : std::uint8_t { Other, Digit, Small, Capital };
    std::vector<std::string> words;
    Sort last = Sort::Other;
    for (const char letter : name) {
        const Sort sort = letter >= '0' && letter <= '9'   ? Sort::Digit
                          : letter >= 'a' && letter <= 'z' ? Sort::Small
                          : letter >= 'A' && letter <= 'Z' ? Sort::Capital
                                                           : Sort::Other;
        if (sort != Sort::Other && sort != last && (last != Sort::Capital || sort != Sort::Small)) words.emplace_back();
        if (sort != Sort::Other) words.back() += lowered({&letter, 1});
        last = sort;
    }
    return words;
}

}  // namespace

int colorOfLetter(std::string_view code) {
    const std::size_t at = code.size() == 1 ? std::string_view("rgbypo").find(lowered(code)) : std::string_view::npos;
    return at == std::string_view::npos ? 0 : static_cast<int>(at) + 1;
}

std::optional<std::string> meaningOfName(std::string_view name, std::span<const Element> elements) {
    const std::vector<std::string> words = wordsOfName(name);
    const auto has = [&](std::initializer_list<std::string_view> wanted) {
        return std::any_of(words.begin(), words.end(), [&](const std::string& it) { return isOneOf(it, wanted); });
    };
    const auto withHits = [&](const Element& element) {
        const int hits = has({"double"}) ? 2 : has({"triple"}) ? 3 : parseDigits(words.back()).value_or(0);
        return element.hits > 0 && hits > 0 && hits < 10 ? element.name + ':' + std::to_string(hits) : element.name;
    };
    int color = has({"violet"}) ? 5 : 0;
    for (std::size_t index = 0; index < kColorWords.size(); ++index)
        for (const char* noun : {"", "box", "cube", "gem", "candy", "block", "tile"})
            if (has({std::string(kColorWords[index]) + noun})) color = static_cast<int>(index) + 1;
    const std::string tile = color > 0 ? std::to_string(color) : "?";

    if (has({"hole", "void", "through"})) return "#";
    if (has({"rainbow", "disco"}) || (has({"color", "colour"}) && has({"bomb"}))) return "rainbow";

    if (has({"column", "vertical", "vro", "rov"})) return tile + "+column";
    if (has({"row", "horizontal", "striped", "rocket", "hro", "roh"})) return tile + "+row";
    if (has({"bomb", "tnt", "wrapped", "dynamite"})) return tile + "+bomb";
    for (const Element& element : elements)
        if (element.layer != Layer::Rider && !element.token().isLarge() && has({element.name}))
            return withHits(element);
    const std::initializer_list<std::pair<const char*, bool>> builtIn{
        {"ice", has({"ice", "frozen", "frost", "glass", "waffle"})},
        {"chain", has({"chain", "chains", "lock", "locked", "rope"})},
        {"crate", has({"crate", "box", "bo", "wood", "breakable"})},
        {"stone", has({"stone", "rock"}) && color == 0},
        {"vase", has({"vase"})},
        {"block", has({"wall", "blocker", "blocked", "unbreakable", "solid"})}};
    for (const auto& entry : builtIn)
        for (const Element& element : builtInElements())
            if (entry.second && element.name == entry.first) return withHits(element);
    if (color > 0 || has({"random", "rand", "rnd", "any", "normal", "common", "regular"})) return tile;
    if (has({"spawner", "spawn", "generator"})) return "@spawner";
    if (has({"exit"})) return "@exit";
    return std::nullopt;
}

}  // namespace mw
