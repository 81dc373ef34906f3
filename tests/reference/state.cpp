#include "tests/reference/state.h"

#include "core/model/footprint.h"

namespace mw::naive {

State::State(const Level& played, Board start, std::uint64_t seed)
    : level(played),
      layout(played),
      feeding(played, layout),
      board(std::move(start)),
      refills(seed, Stream::Refill),
      shuffler(seed, Stream::Shuffle) {
    for (int color = 1; const int weight : weightsOfColors(level)) colorLots.insert(colorLots.end(), weight, color++);
    if (feeding.hasCutLoop) note("loop of arrows cut");
}

Token State::token(Cell cell, Layer layer) const {
    return layer == Layer::Rider ? piece(cell).rider() : board.layer(layer)[cell];
}

void State::setToken(Cell cell, Layer layer, const Token& value) {
    board.layer(hostOf(layer))[cell] = layer == Layer::Rider ? piece(cell).carrying(value) : value;
}

Cells State::footprint(Cell cell, Layer layer) const {
    return layout.within(footprintOf(board.layer(hostOf(layer))[cell], cell));
}

const Element* State::element(Cell cell, Layer layer) const {
    const Token& held = board.layer(hostOf(layer))[cell];
    return (layer == Layer::Rider ? held.hasRider() : held.isElement()) ? findElement(level, held.element) : nullptr;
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
    return held != nullptr && (!held->falls || piece(cell).isLarge());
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
    if (!piece(cell).isElement()) return isClearable(cell);
    return !piece(cell).isLarge() && (element(cell)->swappable || element(cell)->has(Trigger::Swap));
}

int State::matchColor(Cell cell) const {
    return board.contains(cell) && piece(cell).isTile() && !isSealed(cell) ? piece(cell).color : 0;
}

Cell State::drawAmong(const Cells& cells) {
    return layout.inLaneOrder(cells)[refills.below(static_cast<int>(cells.size()))];
}

void State::put(Cell cell, Token added) {
    if (added.isRandom()) {
        added.kind = Token::Kind::Tile;
        added.color = colorLots[refills.below(static_cast<int>(colorLots.size()))];
        if (!level.colorWeights.empty()) note("colour by weight");
    }
    added.timeLeft = -added.countdown();
    layWhole(cell, layerOf(added), added);
}

void State::layWhole(Cell corner, Layer layer, Token whole) {
    for (const Cell cell : layout.within({corner, whole.width, whole.height})) {
        whole.part = {cell.row - corner.row, cell.column - corner.column};
        setToken(cell, layer, whole);
    }
}

void State::remove(Cell cell, Layer layer) {
    for (const Cell part : footprint(cell, layer)) setToken(part, layer, {});
}

void State::useUp(Cell cell, Layer layer) {
    if (const Element& going = *element(cell, layer); !going.does(Deed::Collect)) ++collected[going.name];
    remove(cell, layer);
}

void State::raise(Cell cell, Layer layer, Trigger trigger, bool isGone) {
    if (!element(cell, layer)->has(trigger)) return;
    if (turn.events.size() == limits::kTriggers) return note("triggers cut off");
    turn.events.push_back({trigger, token(cell, layer), footprintOf(token(cell, layer), cell), isGone});
}

}  // namespace mw::naive
