#include "tests/reference/behaviors.h"

#include "core/model/footprint.h"
#include "core/model/token_text.h"
#include "tests/reference/growth.h"
#include "tests/reference/hits.h"
#include "tests/reference/specials.h"

namespace mw::naive {
namespace {

Token drawProduct(State& state, const std::vector<PieceChoice>& choices) {
    if (choices.size() == 1) return productOf(choices.front().piece, state.level);
    state.note("product drawn");
    std::vector<std::string> lots;
    for (const PieceChoice& choice : choices) lots.insert(lots.end(), choice.weight, choice.piece);
    return productOf(lots[state.refills.below(static_cast<int>(lots.size()))], state.level);
}

/// One element, answering one event.
class Actor {
public:
    Actor(State& state, Event event)
        : state_(state),
          event_(std::move(event)),
          element_(*findElement(state.level, event_.token.element)),
          cells_(state.layout.within(event_.bounds)) {}

    void act() {
        state_.note("on " + std::string(nameOf(event_.trigger)));
        for (const Behavior& behavior : element_.behaviors) {
            if (behavior.on != event_.trigger) continue;
            state_.note("do " + std::string(nameOf(behavior.deed)));
            const int count = std::max(1, behavior.count);
            switch (behavior.deed) {
            case Deed::Hit: behavior.target.empty() ? hitCells(behavior) : hitTargets(behavior); break;
            case Deed::Place: place(state_, behavior.products(), count, areaOf(behavior)); break;
            case Deed::Become: become(productOf(behavior.piece, state_.level)); break;
            case Deed::Recolor: recolor(); break;
            case Deed::Collect: state_.collected[element_.name] += count; break;
            case Deed::AddMoves:
                if (moveBudget(state_.level) > 0 && state_.movesGained < limits::kReplayMoves)
                    state_.movesGained += count;
                state_.timeGained += 1'000 * count * state_.level.rules.secondsPerMove;
                break;
            case Deed::Lose: state_.isDoomed = true; break;
            }
        }
    }

private:
    Cell anyCell() const { return *cells_.begin(); }

    bool isPresent() const {
        return !event_.isGone && state_.element(anyCell(), element_.layer) == &element_ &&
               footprintOf(state_.token(anyCell(), element_.layer), anyCell()) == event_.bounds;
    }

    Cells areaOf(const Behavior& behavior) {
        state_.note("area " + std::string(nameOf(behavior.area)));
        if (behavior.area == Reach::Beside) return state_.layout.around(cells_);
        const Bounds& own = event_.bounds;
        const auto distance = [](int at, int first, int size) {
            return std::max({0, first - at, at - (first + size - 1)});
        };
        return state_.layout.where([&](Cell cell) {
            const int rows = distance(cell.row, own.corner.row, own.height);
            const int columns = distance(cell.column, own.corner.column, own.width);
            switch (behavior.area) {
            case Reach::Self: return rows == 0 && columns == 0;
            case Reach::Square: return rows <= behavior.radius && columns <= behavior.radius;
            case Reach::Row: return rows == 0;
            case Reach::Column: return columns == 0;
            case Reach::Cross: return rows == 0 || columns == 0;
            default: return true;
            }
        });
    }

    Cells spared(const Behavior& behavior) const {
        return behavior.area != Reach::Self && isPresent() ? cells_ : Cells{};
    }

    void hitCells(const Behavior& behavior) {
        Round round{.actor = spared(behavior), .actorLayer = element_.layer};
        Cells area = areaOf(behavior);
        // A rider is spared with its tile, and a piece wastes none of its count on itself.
        if (element_.layer == Layer::Rider || (element_.layer == Layer::Pieces && behavior.count > 0))
            for (const Cell cell : round.actor) area.erase(cell);
        if (behavior.count > 0) {
            state_.note("hit with a count");
            area = fly(state_, round, behavior.count, area);
        }
        if (area.empty()) return;
        round.blasted = area;
        carryCoat(state_, round, area);
        state_.turn.round = std::max(1, state_.turn.round);
        clear(state_, round);
    }

    void hitTargets(const Behavior& behavior) {
        const Element& target = *findElement(state_.level, behavior.target);
        const Cells own = target.layer == element_.layer ? spared(behavior) : Cells{};
        Cells left = areaOf(behavior);
        std::erase_if(left,
                      [&](Cell cell) { return state_.element(cell, target.layer) != &target || own.contains(cell); });
        Cells struck = behavior.count > 0 ? Cells{} : left;
        while (std::ssize(struck) < behavior.count && !left.empty()) {
            const Cell drawn = *struck.insert(state_.drawAmong(left)).first;
            for (const Cell cell : state_.footprint(drawn, target.layer)) left.erase(cell);
        }
        if (!struck.empty()) state_.note("target hit");
        for (const Hit& hit : hitsOn(state_, struck, target.layer)) takeHit(state_, hit);
    }

    /// Unlike a new thing, a next stage may lie under a cover, or over what is no tile.
    bool hasRoomForStage(Cell cell, Layer layer) const {
        if (layer == Layer::Rider) return state_.isPlainTile(cell);
        if (state_.token(cell, layer).isEmpty()) return true;
        return layer == Layer::Pieces && state_.level.mode != Mode::Link && state_.isPlainTile(cell);
    }

    void become(Token stage) {
        if (isPresent())
            state_.remove(anyCell(), element_.layer);
        else if (!event_.isGone)
            return;
        const Layer layer = state_.layerOf(stage);
        Cells room = cells_;
        std::erase_if(room, [&](Cell cell) { return !hasRoomForStage(cell, layer); });
        if (!stage.isElement() || layer == Layer::Rider) {
            for (const Cell cell : state_.layout.inLaneOrder(room)) state_.put(cell, stage);
        } else if (room == cells_) {
            state_.note("next stage");
            stage.width = event_.bounds.width;
            stage.height = event_.bounds.height;
            state_.put(event_.bounds.corner, stage);
        }
    }

    int colorAfter(int color) const {
        for (const int other : state_.colorLots)
            if (other > color) return other;
        return state_.colorLots.front();
    }

    void recolor() {
        const bool hasOwnColor = event_.token.color != 0 || element_.color != 0;
        for (const Cell cell : cells_)
            if (!hasOwnColor && state_.piece(cell).isTile()) {
                state_.note("tile recoloured");
                state_.piece(cell).color = colorAfter(state_.piece(cell).color);
            } else if (hasOwnColor && isPresent() && state_.colorThatHits(cell, element_.layer) != 0) {
                state_.note("element recoloured");
                state_.board.layer(element_.layer)[cell].color = colorAfter(state_.colorThatHits(cell, element_.layer));
            }
    }

    State& state_;
    const Event event_;
    const Element& element_;
    const Cells cells_;
};

}  // namespace

bool place(State& state, const std::vector<PieceChoice>& choices, int count, const Cells& area) {
    Cells placed;
    while (count-- > 0) {
        const Token product = drawProduct(state, choices);
        const Cells corners = placesFor(state, product, area, placed);
        if (corners.empty()) continue;
        state.note("placed on " + std::string(nameOf(state.layerOf(product))));
        const Cell corner = state.drawAmong(corners);
        state.put(corner, product);
        placed.merge(state.layout.within({corner, product.width, product.height}));
    }
    return !placed.empty();
}

void runBehaviors(State& state) {
    while (state.turn.eventsDone < state.turn.events.size())
        Actor(state, state.turn.events[state.turn.eventsDone++]).act();
}

}  // namespace mw::naive
