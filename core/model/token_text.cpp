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

/// Reads `5`, or `2/5` for a timer of 5 that has 2 left.
bool readTimer(std::string_view text, Token& token) {
    const std::size_t slash = text.find('/');
    token.timer = parseDigits(text.substr(slash + 1)).value_or(0);
    const int left = slash == std::string_view::npos ? token.timer : parseDigits(text.substr(0, slash)).value_or(0);
    token.timeLeft = left == token.timer ? 0 : left;
    return left >= 1 && left <= token.timer && token.timer <= limits::kTimer;
}

/// Gives what is wrong with it, or nothing.
std::string readAttribute(std::string_view attribute, const Element& element, const Level& level, Token& token) {
    const std::size_t equals = attribute.find('=');
    const std::string name = lowered(attribute.substr(0, equals));
    const std::string_view value = attribute.substr(equals + 1);
    if (name == "timer")
        return readTimer(value, token) ? "" : "needs a timer from 1 to " + std::to_string(limits::kTimer);
    if (name == "color" || name == "width" || name == "height") {
        if (element.layer == Layer::Rider) return "is a rider, which has no " + name + " of its own";
        const int most = name == "color" ? maxColors(level.mode) : limits::kSide;
        int& number = name == "color" ? token.color : name == "width" ? token.width : token.height;
        number = parseDigits(value).value_or(0);
        return number >= 1 && number <= most
                   ? ""
                   : "needs a " + (name == "color" ? "colour" : name) + " from 1 to " + std::to_string(most);
    }
    // Anything more could be taken for a separator, a quote or a comment in a grid.
    if (lowered(attribute).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789=_-+.#") != std::string::npos)
        return "has an attribute with more than letters, digits and _ - + . #";
    token.attributes.append(":").append(attribute);
    return {};
}

Result<Token> parseElement(std::string_view text, const Element& element, const Level& level) {
    Token token = element.token();
    for (std::size_t colon = element.name.size(); colon < text.size();) {
        const std::size_t next = std::min(text.find(':', colon + 1), text.size());
        const std::string_view part = text.substr(colon + 1, next - colon - 1);
        if (part.find('=') == std::string_view::npos) {
            if (element.layer == Layer::Rider) return badToken(text, "has hits, but a rider breaks with its tile");
            if (element.hits == 0) return badToken(text, "has hits, but nothing breaks " + element.name);
            token.hits = colon == element.name.size() ? parseDigits(part).value_or(0) : 0;
            if (token.hits < 1 || token.hits > limits::kHits)
                return badToken(text, "needs hits from 1 to " + std::to_string(limits::kHits) + " after its name");
        } else if (const std::string fault = readAttribute(part, element, level, token); !fault.empty()) {
            return badToken(text, fault);
        }
        colon = next;
    }
    return token;
}

const Element* elementNamedBy(std::string_view text, const Level& level) {
    return findElement(level, lowered(text.substr(0, text.find(':'))));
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

    if (const Element* rider = elementNamedBy(text.substr(plus + 1), level)) {
        if (rider->layer != Layer::Rider)
            return badToken(text, "puts " + rider->name + " on a tile, and that is no rider");
        const Result<Token> carried = parseElement(text.substr(plus + 1), *rider, level);
        return carried ? token.carrying(*carried) : carried;
    }
    token.special = named<Special>(text.substr(plus + 1)).value_or(Special::None);
    if (token.special == Special::None || token.special == Special::Rainbow)
        return badToken(text, "needs row, column, bomb, flyer or a rider after the +");
    if (!allows(level.mode, Mechanic::Specials)) return badToken(text, "is a special, and link has none");
    if (!typeOf(level.mode).coloredSpecials)
        return badToken(
            text, "has a colour, and specials in blast have none; write \"" + std::string(nameOf(token.special)) + '"');
    return token;
}

Result<Token> parseColorless(std::string_view text, Special special, const Level& level) {
    if (!allows(level.mode, Mechanic::Specials)) return badToken(text, "is a special, and link has none");
    if (!hasColorlessSpecials(level.mode, level.rules) && special != Special::Rainbow)
        return badToken(text, "needs a colour in this mode, as in \"2+" + lowered(text) + '"');
    return Token::colorless(special);
}

std::string elementText(const Token& token, const Level& level) {
    const Element* element = findElement(level, token.element);
    const Token usual = element != nullptr ? element->token() : Token{};
    std::string text = token.element;
    if (token.hits > 0 && token.hits != usual.hits) text += ':' + std::to_string(token.hits);
    if (token.color != 0) text += ":color=" + std::to_string(token.color);
    if (token.width != usual.width) text += ":width=" + std::to_string(token.width);
    if (token.height != usual.height) text += ":height=" + std::to_string(token.height);
    if (token.timeLeft > 0)
        text += ":timer=" + std::to_string(token.timeLeft) + '/' + std::to_string(token.timer);
    else if (token.timer > 0 && token.timer != usual.timer)
        text += ":timer=" + std::to_string(token.timer);
    return text + token.attributes;
}

}  // namespace

Result<Token> parseToken(std::string_view text, const Level& level, Layer layer) {
    if (text == ".") return Token{};
    if (text == "?" && layer == Layer::Pieces) return Token::random();
    if (text == "+") return Token{.kind = Token::Kind::Part};
    if (text.empty()) return Error{"a token is empty"};
    // Every copy of a token in play carries its attributes.
    constexpr std::size_t kLongestToken = 200;
    if (text.size() > kLongestToken)
        return Error{"a token is longer than " + std::to_string(kLongestToken) + " characters"};
    if (text.find_first_of(" \t\r\n") != std::string_view::npos) return badToken(text, "is more than one token");
    const auto misplaced = [&](Layer home) {
        if (home == Layer::Rider) return badToken(text, "rides on a tile, as in \"?+" + lowered(text) + '"');
        return badToken(text, "belongs on the " + std::string(nameOf(home)) + " layer");
    };
    if (text == "#") return layer == Layer::Pieces ? Result<Token>(Token::hole()) : misplaced(Layer::Pieces);
    if (text.front() == '?' || (text.front() >= '0' && text.front() <= '9'))
        return layer == Layer::Pieces ? parseTile(text, level) : misplaced(Layer::Pieces);

    const std::string name = lowered(text.substr(0, text.find(':')));
    if (const Element* element = findElement(level, name))
        return layer == element->layer ? parseElement(text, *element, level) : misplaced(element->layer);
    if (const Special special = named<Special>(text).value_or(Special::None); special != Special::None)
        return layer == Layer::Pieces ? parseColorless(text, special, level) : misplaced(Layer::Pieces);
    return unknownToken(text, name, level);
}

Layer layerOfText(std::string_view text, const Level& level) {
    const Element* element = elementNamedBy(text, level);
    return element != nullptr ? element->layer : Layer::Pieces;
}

Token productOf(std::string_view text, const Level& level) {
    if (text.empty()) return {};
    const Result<Token> token = parseToken(text, level, layerOfText(text, level));
    return token && !token->isHole() && token->kind != Token::Kind::Part ? *token : Token{};
}

Result<std::vector<Special>> parseStart(std::string_view text, Mode mode) {
    std::vector<Special> specials;
    for (const std::string_view word : splitWords(text)) {
        const Special special = named<Special>(word).value_or(Special::None);
        if (special == Special::None) return badToken(word, "is not row, column, bomb, rainbow or flyer");
        if (!allows(mode, Mechanic::Specials)) return badToken(word, "is a special, and link has none");
        specials.push_back(special);
    }
    if (specials.size() > limits::kStartingSpecials)
        return Error{"a game may start with " + std::to_string(limits::kStartingSpecials) + " specials at most"};
    return specials;
}

std::string toText(const Token& token, const Level& level) {
    const std::string extra = token.hasRider()                 ? '+' + elementText(token.rider(), level)
                              : token.special != Special::None ? '+' + std::string(nameOf(token.special))
                                                               : "";
    switch (token.kind) {
    case Token::Kind::Empty: return ".";
    case Token::Kind::Hole: return "#";
    case Token::Kind::Random: return '?' + extra;
    case Token::Kind::Tile: return std::to_string(token.color) + extra;
    case Token::Kind::Special: return std::string(nameOf(token.special));
    case Token::Kind::Part: return "+";
    case Token::Kind::Element: break;
    }
    return token.isCorner() ? elementText(token, level) : "+";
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
