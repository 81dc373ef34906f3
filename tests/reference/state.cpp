#include "tests/reference/state.h"

namespace mw::naive {

State::State(const Level& played, Board start, std::uint64_t seed)
    : level(played),
      layout(played),
      feeding(played, layout),
      board(std::move(start)),
      refills(seed, Stream::Refill),
      shuffler(seed, Stream::Shuffle) {}

const Element* State::element(Cell cell, Layer layer) const {
    const Token& token = board.layer(layer)[cell];
    return token.isElement() ? findElement(level, token.element) : nullptr;
}

int State::colorThatHits(Cell cell, Layer layer) const {
    const int own = board.layer(layer)[cell].color;
    return own != 0 ? own : element(cell, layer)->color;
}

Cells State::tilesOf(int color) const {
    return layout.where([&](Cell cell) { return piece(cell).isTile() && piece(cell).color == color; });
}

Cells State::copiesOf(const Element& kind) const {
    return layout.where([&](Cell cell) { return element(cell, kind.layer) == &kind; });
}

bool State::isStanding(Cell cell) const {
    const Element* held = element(cell);
    return held != nullptr && !held->falls;
}

bool State::isPinned(Cell cell) const {
    const Element* cover = element(cell, Layer::Cover);
    return cover != nullptr && cover->pins;
}

bool State::isShielded(Cell cell) const {
    const Element* cover = element(cell, Layer::Cover);
    if (cover == nullptr) return false;
    return cover->pins || (cover->hitByClearOn && cover->hits > 0 && colorThatHits(cell, Layer::Cover) == 0);
}

bool State::isSealed(Cell cell) const {
    if (!isPinned(cell)) return false;
    const Element& cover = *element(cell, Layer::Cover);
    const int color = colorThatHits(cell, Layer::Cover);
    return !cover.hitByClearOn || cover.hits == 0 || (color != 0 && color != piece(cell).color);
}

bool State::isSwappable(Cell cell) const {
    if (!layout.has(cell) || isPinned(cell)) return false;
    return piece(cell).isElement() ? element(cell)->swappable : isClearable(cell);
}

int State::matchColor(Cell cell) const {
    return board.contains(cell) && piece(cell).isTile() && !isSealed(cell) ? piece(cell).color : 0;
}

Cell State::drawAmong(const Cells& cells) {
    return layout.inLaneOrder(cells)[refills.below(static_cast<int>(cells.size()))];
}

void State::put(Cell cell, Token token) {
    piece(cell) = token.isRandom() ? Token::tile(1 + refills.below(level.colors), token.special) : std::move(token);
}

}  // namespace mw::naive
