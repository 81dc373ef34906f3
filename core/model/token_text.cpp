#include "core/model/token_text.h"

#include "core/base/text.h"

namespace mw {
namespace {

Error badToken(std::string_view text, const std::string& cause) {
    return {excerpt(text) + ' ' + cause};
}

Error unknownToken(std::string_view text, std::string_view name, const Level& level) {
    std::vector<std::string> known(EnumNames<Special>::names.begin() + 1, EnumNames<Special>::names.end());
    for (const Element* element : availableElements(level)) known.push_back(element->name);
    const std::string nearest = nearestWord(name, known);
    return badToken(text, "is not a known token" + (nearest.empty() ? "" : "; did you mean \"" + nearest + "\"?"));
}

Result<Token> parseTile(std::string_view text, const Level& level) {
    const std::size_t plus = text.find('+');
    const std::string_view head = text.substr(0, plus);
    Token token = Token::random();
    if (head != "?") {
        const int most = maxColors(level.mode);
        const int color = parseDigits(head).value_or(0);
        if (color < 1 || color > most) return badToken(text, "is not a tile from 1 to " + std::to_string(most));
        token = Token::tile(color);
    }
    if (plus == std::string_view::npos) return token;

    token.special = named<Special>(text.substr(plus + 1)).value_or(Special::None);
    if (token.special == Special::None || token.special == Special::Rainbow)
        return badToken(text, "needs row, column, bomb or flyer after the +");
    if (!allows(level.mode, Mechanic::Specials)) return badToken(text, "is a special, and link has none");
    if (!typeOf(level.mode).coloredSpecials)
        return badToken(
            text, "has a colour, and specials in blast have none; write \"" + std::string(nameOf(token.special)) + '"');
    return token;
}

Result<Token> parseColorless(std::string_view text, Special special, Mode mode) {
    if (!allows(mode, Mechanic::Specials)) return badToken(text, "is a special, and link has none");
    if (typeOf(mode).coloredSpecials && special != Special::Rainbow)
        return badToken(text, "needs a colour in this mode, as in \"2+" + lowered(text) + '"');
    return Token::colorless(special);
}

Result<Token> parseElement(std::string_view text, const Element& element, const Level& level) {
    Token token = element.token();
    for (std::size_t colon = element.name.size(); colon < text.size();) {
        const std::size_t next = std::min(text.find(':', colon + 1), text.size());
        const std::string_view part = text.substr(colon + 1, next - colon - 1);
        const std::size_t equals = part.find('=');
        if (equals == std::string_view::npos) {
            if (element.hits == 0) return badToken(text, "has hits, but nothing breaks " + element.name);
            token.hits = colon == element.name.size() ? parseDigits(part).value_or(0) : 0;
            if (token.hits < 1 || token.hits > limits::kHits)
                return badToken(text, "needs hits from 1 to " + std::to_string(limits::kHits) + " after its name");
        } else if (lowered(part.substr(0, equals)) == "color") {
            token.color = parseDigits(part.substr(equals + 1)).value_or(0);
            if (token.color < 1 || token.color > maxColors(level.mode))
                return badToken(text, "needs a colour from 1 to " + std::to_string(maxColors(level.mode)));
        } else {
            // Anything more could be taken for a separator, a quote or a comment in a grid.
            if (lowered(part).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789=_-+.#") != std::string::npos)
                return badToken(text, "has an attribute with more than letters, digits and _ - + . #");
            token.attributes += text.substr(colon, next - colon);
        }
        colon = next;
    }
    return token;
}

}  // namespace

Result<Token> parseToken(std::string_view text, const Level& level, Layer layer) {
    if (text == ".") return Token{};
    if (text.empty()) return Error{"a token is empty"};
    // Every copy of a token in play carries its attributes.
    constexpr std::size_t kLongestToken = 200;
    if (text.size() > kLongestToken)
        return Error{"a token is longer than " + std::to_string(kLongestToken) + " characters"};
    if (text.find_first_of(" \t\r\n") != std::string_view::npos) return badToken(text, "is more than one token");
    const auto misplaced = [&](Layer home) {
        return badToken(text, "belongs on the " + std::string(nameOf(home)) + " layer");
    };
    if (text == "#") return layer == Layer::Pieces ? Result<Token>(Token::hole()) : misplaced(Layer::Pieces);
    if (text.front() == '?' || (text.front() >= '0' && text.front() <= '9'))
        return layer == Layer::Pieces ? parseTile(text, level) : misplaced(Layer::Pieces);

    const std::string name = lowered(text.substr(0, text.find(':')));
    if (const Element* element = findElement(level, name))
        return layer == element->layer ? parseElement(text, *element, level) : misplaced(element->layer);
    if (const Special special = named<Special>(text).value_or(Special::None); special != Special::None)
        return layer == Layer::Pieces ? parseColorless(text, special, level.mode) : misplaced(Layer::Pieces);
    return unknownToken(text, name, level);
}

std::string toText(const Token& token, const Level& level) {
    const std::string special = token.special == Special::None ? "" : '+' + std::string(nameOf(token.special));
    switch (token.kind) {
    case Token::Kind::Empty: return ".";
    case Token::Kind::Hole: return "#";
    case Token::Kind::Random: return '?' + special;
    case Token::Kind::Tile: return std::to_string(token.color) + special;
    case Token::Kind::Special: return std::string(nameOf(token.special));
    case Token::Kind::Element: break;
    }
    const Element* element = findElement(level, token.element);
    std::string text = token.element;
    if (token.hits > 0 && (element == nullptr || token.hits != element->hits)) text += ':' + std::to_string(token.hits);
    if (token.color != 0) text += ":color=" + std::to_string(token.color);
    return text + token.attributes;
}

std::string rowText(const Grid<Token>& layer, int row, const Level& level) {
    std::string text;
    for (int column = 0; column < layer.width(); ++column) {
        if (column > 0) text += ' ';
        text += toText(layer[{row, column}], level);
    }
    return text;
}

}  // namespace mw
