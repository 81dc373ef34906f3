#include "app/exchange/page/looks.h"

#include <cmath>
#include <set>

#include "core/model/token_text.h"

namespace mw {
namespace {

/// How the copies of one element can differ in play.
struct Variety {
    int hits = 0;
    int timer = 0;
    std::set<int> colors{0};
    std::set<std::pair<int, int>> sizes;
};

/// All that a level paints or brings. Play only counts these down, recolours them and turns them into each other.
class Cast {
public:
    explicit Cast(const Level& level) {
        const auto meet = [this](const Token& token) { add(token); };
        const auto meetText = [&](const std::string& text) { add(productOf(text, level)); };
        for (int color = 1; color <= level.colors; ++color) colors.insert(color);
        for (const Layer layer : kLayers)
            for (const Token& token : level.board.layer(layer)) add(token);
        Board::visitFixtures([&](auto list, const FixtureType&) { forEachIn<Token>(level.board.*list, meet); });
        for (const RefillQueue& queue : level.script.refills)
            for (const Token& piece : queue.pieces) add(piece);
        for (const Effect* effect : effectsOf(level.battle)) meetText(effect->piece);
        const std::vector<const Element*> used = usedElements(level);
        for (const Element* element : used) {
            add(element->token());
            Element::forEachProduct(*element, meetText);
        }
        for (const Element* element : used)
            if (element->does(Deed::Recolor)) elements[element->name].colors.insert(colors.begin(), colors.end());
        // No chain of stages is longer than this.
        for (std::size_t pass = 0; pass < used.size(); ++pass)
            for (const Element* element : used) passOnSizes(*element, level);
    }

    std::set<int> colors;
    std::map<std::string, Variety> elements;

private:
    void add(const Token& token) {
        if (token.isTile()) colors.insert(token.color);
        if (token.element.empty()) return;
        Variety& variety = elements[token.element];
        variety.hits = std::max(variety.hits, token.hits);
        variety.timer = std::max(variety.timer, token.timer);
        variety.colors.insert(token.isElement() ? token.color : 0);
        variety.sizes.emplace(token.width, token.height);
    }

    void passOnSizes(const Element& element, const Level& level) {
        const std::set<std::pair<int, int>> sizes = elements[element.name].sizes;
        for (const Behavior& behavior : element.behaviors)
            if (const Token next = behavior.deed == Deed::Become ? productOf(behavior.piece, level) : Token();
                next.isElement())
                elements[next.element].sizes.insert(sizes.begin(), sizes.end());
    }
};

class LookList {
public:
    LookList(const Skin& skin, Sketchbook& book) : skin_(skin), book_(book) {}

    Json take() { return std::move(looks_); }

    void addTile(const Token& tile) {
        const QString name = QStringLiteral("tile %1 %2").arg(tile.color).arg(nameOf(tile.special).data());
        add(name, tile, kPageCell, &Skin::drawToken);
        add(name + " top", tile, kPageCell, &Skin::drawSpecialOnTop);
    }

    void addElement(const Token& bare, const Variety& variety) {
        // A large one gets the pixels of nine cells at most.
        const qreal cell = std::min(kPageCell, std::round(kPageCell * 3 / std::sqrt(bare.width * bare.height)));
        const QString name =
            QStringLiteral("%1 %2x%3").arg(QString::fromStdString(bare.element)).arg(bare.width).arg(bare.height);
        Token token = bare;
        for (token.hits = 0; token.hits <= variety.hits; ++token.hits) {
            add(QStringLiteral("count %1 %2").arg(name).arg(token.hits), token, kPageCell, &Skin::drawCount);
            for (const int color : variety.colors) {
                token.color = color;
                add(QStringLiteral("body %1 %2 %3").arg(name).arg(token.hits).arg(color), token, cell, &Skin::drawBody);
            }
        }
        // A timer of one move may not show at all, so it is kept apart, as 0.
        for (int left = 0; variety.timer > 0 && left <= variety.timer; ++left) {
            token = bare;
            token.timer = left == 0 ? 1 : variety.timer;
            token.timeLeft = left;
            add(QStringLiteral("timer %1 %2").arg(name).arg(left), token, kPageCell, &Skin::drawCount);
        }
    }

private:
    void add(const QString& name, const Token& token, qreal cell,
             void (Skin::*draw)(QPainter&, const Token&, const QRectF&) const) {
        const QRectF room(0, 0, token.width * cell, token.height * cell);
        const int drawing = book_.record(cell, [&](QPainter& painter) { (skin_.*draw)(painter, token, room); });
        if (!book_.isBlank(drawing)) looks_.add(name.toStdString(), drawing);
    }

    const Skin& skin_;
    Sketchbook& book_;
    Json looks_ = Json::object();
};

}  // namespace

Json tokenLooks(const Skin& skin, Sketchbook& book) {
    const Cast cast(skin.level());
    LookList looks(skin, book);
    for (const int color : cast.colors) looks.addTile(Token::tile(color));
    if (allows(skin.level().mode, Mechanic::Specials))
        for (const Special special : {Special::Row, Special::Column, Special::Bomb, Special::Rainbow, Special::Flyer}) {
            looks.addTile(Token::colorless(special));
            if (special == Special::Rainbow || !typeOf(skin.level().mode).coloredSpecials) continue;
            for (const int color : cast.colors) looks.addTile(Token::tile(color, special));
        }
    for (const auto& [name, variety] : cast.elements)
        for (const auto& [width, height] : variety.sizes)
            looks.addElement({.kind = Token::Kind::Element, .element = name, .width = width, .height = height},
                             variety);
    return looks.take();
}

}  // namespace mw
