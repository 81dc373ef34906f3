#include "app/panels/elements/element_words.h"

#include "app/panels/elements/behavior_words.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

QString breakingSentence(const Element& element, const Level& level) {
    const QString clear = element.color == 0
                              ? Tr::tr("a clear")
                              : Tr::tr("a clear of %1").arg(tokenName(Token::tile(element.color), level).toLower());
    QStringList causes;
    if (element.hitByClearBeside) causes << Tr::tr("%1 beside it").arg(clear);
    if (element.hitByClearOn) causes << Tr::tr("%1 on its cell").arg(clear);
    if (element.hitByClearAnywhere) causes << Tr::tr("%1 anywhere, a tile at a time").arg(clear);
    if (element.hitBySpecial) causes << Tr::tr("a special");
    if (element.layer == Layer::Rider) return Tr::tr("Breaks when its tile is cleared.");
    if (causes.isEmpty()) return Tr::tr("Nothing hits it.");
    const QString any = causes.join(Tr::tr(" or "));
    return element.hits == 0 ? Tr::tr("Is hit by %1, and never breaks.").arg(any)
                             : Tr::tr("Breaks after %1, from %2.")
                                   .arg(counted(element.hits, Tr::tr("%1 hit"), Tr::tr("%1 hits")), any);
}

QString restingSentence(const Element& element) {
    if (element.layer == Layer::Rider) return Tr::tr("Rides on a tile.");
    if (element.layer == Layer::Floor) return Tr::tr("Lies under the pieces.");
    if (element.layer == Layer::Cover)
        return element.pins ? Tr::tr("Holds the piece under it in place.") : Tr::tr("Lies over the pieces.");
    return element.falls ? Tr::tr("Falls like a tile.") : Tr::tr("Stays put, and holds up what is above it.");
}

}  // namespace

QString elementSummary(const Element& element, const Level& level) {
    QStringList sentences{restingSentence(element), breakingSentence(element, level)};
    if (element.token().isLarge())
        sentences << (element.hitsEachCell ? Tr::tr("Takes %1 × %2 cells, and a hit for each that is hit.")
                                           : Tr::tr("Takes %1 × %2 cells, and one hit a round."))
                         .arg(element.width)
                         .arg(element.height);
    if (element.stopsLines) sentences << Tr::tr("Stops line specials.");
    if (element.coats) sentences << Tr::tr("Spreads under all that clears with a tile on it.");
    if (element.swappable) sentences << Tr::tr("Can be swapped.");
    if (element.exits) sentences << Tr::tr("Leaves the board at an exit.");
    if (element.spreads) sentences << Tr::tr("Spreads after a move that hits none of its kind.");
    const auto addProduct = [&](const std::string& text, const QString& sentence) {
        if (const Result<Token> piece = parseToken(text, level))
            sentences << sentence.arg(tokenName(*piece, level).toLower());
    };
    addProduct(element.emits, Tr::tr("Each hit turns a tile beside it into: %1."));
    addProduct(element.leaves, Tr::tr("Leaves behind: %1."));
    if (element.timer > 0)
        sentences << (element.hitResetsTimer ? Tr::tr("Its timer runs for %1, and a hit starts it again.")
                                             : Tr::tr("Its timer runs for %1."))
                         .arg(counted(element.timer, Tr::tr("%1 move"), Tr::tr("%1 moves")));
    for (const Behavior& behavior : element.behaviors) sentences << behaviorSentence(behavior, level);
    return sentences.join(' ');
}

QString elementNameFault(const std::string& name, const std::string& replaced, const Level& level) {
    if (name.empty()) return Tr::tr("The element needs a name.");
    if (name != replaced && findElement(level, name) != nullptr) return Tr::tr("Another element has this name.");
    if (isElementName(name)) return {};
    // No word that is taken ends like this.
    if (isElementName(name + '_')) return Tr::tr("Level files use this word for something else.");
    return Tr::tr("A name is a letter from a to z, then letters, digits, spaces or hyphens.");
}

}  // namespace mw
