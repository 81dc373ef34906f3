#pragma once

#include "core/rules/clock.h"
#include "core/rules/placing.h"

namespace mw {

/// Carries out what one element does about one event.
template <class S>
class Performer {
public:
    using Cells = typename S::Cells;

    Performer(Play<S>& play, const Event& event)
        : play_(play),
          plan_(play.plan),
          state_(play.state),
          event_(event),
          type_(plan_.catalog.types[event.type]),
          layer_(type_.traits.layer),
          bounds_{{event.corner.row, event.corner.column}, type_.traits.width, type_.traits.height},
          cells_(plan_.box(bounds_)) {}

    MW_OUTLINE void run() {
        for (const Reaction& reaction : type_.reactions) {
            if (reaction.on != event_.trigger) continue;
            switch (reaction.deed) {
            case Deed::Hit: reaction.target == kNoKind ? blast(reaction) : hitTargets(reaction); break;
            case Deed::Place: record(reaction, placeProducts(play_, reaction, areaOf(reaction))); break;
            case Deed::Become: become(reaction); break;
            case Deed::Recolor: recolor(reaction); break;
            case Deed::Collect:
                countForGoals(state_, type_.collectGoals, -reaction.count);
                record(reaction, cells_);
                break;
            case Deed::AddMoves: addMoves(reaction); break;
            case Deed::Lose:
                state_.doomed = true;
                record(reaction, cells_);
                break;
            }
        }
    }

private:
    /// An earlier effect may have broken it, or turned it into another.
    bool isPresent() const {
        const int cell = cells_.first();
        if (event_.isGone || !state_.elementsOn(layer_).has(cell)) return false;
        return plan_.catalog.typeOf(state_.slot(cell, layer_)).kind == type_.kind &&
               boundsAt(plan_, state_, cell, layer_) == bounds_;
    }

    Cells areaOf(const Reaction& reaction) const {
        const auto rows = [&] { return plan_.rows(bounds_.corner.row, bounds_.height); };
        const auto columns = [&] { return plan_.columns(bounds_.corner.column, bounds_.width); };
        switch (reaction.area) {
        case Reach::Self: return cells_;
        case Reach::Beside: return plan_.beside(cells_) - cells_;
        case Reach::Square: return plan_.box(bounds_, reaction.radius);
        case Reach::Row: return rows();
        case Reach::Column: return columns();
        case Reach::Cross: return rows() | columns();
        case Reach::Whole: break;
        }
        return plan_.cells;
    }

    /// What a hit passes over: the element itself, unless it aims at nothing else.
    Cells spared(const Reaction& reaction) const {
        return reaction.area != Reach::Self && isPresent() ? cells_ : Cells{};
    }

    int drawAmong(const Cells& cells) {
        return cells.pick([&](int count) { return state_.refills.below(count); });
    }

    void announce(const Reaction& reaction, const Cells& affected) {
        if (play_.recorder == nullptr) return;
        const bool counts = reaction.deed == Deed::Collect || reaction.deed == Deed::AddMoves;
        play_.recorder->step().act = {
            type_.traits.name,          bounds_, event_.trigger, reaction.deed, play_.recorder->cellsOf(affected),
            counts ? reaction.count : 0};
    }

    void record(const Reaction& reaction, const Cells& affected) {
        if (play_.recorder == nullptr || affected.none()) return;
        announce(reaction, affected);
        play_.recorder->endStep(StepKind::Behavior, play_.round);
    }

    MW_OUTLINE void blast(const Reaction& reaction) {
        Clearing<Cells> clearing;
        const typename Play<S>::Actor actor{spared(reaction), layer_};
        Cells area = areaOf(reaction);
        // A rider is spared with its tile, and a piece wastes none of its count on itself.
        if (layer_ == Layer::Rider || (layer_ == Layer::Pieces && reaction.count > 0)) area -= actor.cells;
        if (reaction.count > 0) area = Detonator<S>(play_, clearing).flyerTargets(reaction.count, area);
        if (area.none()) return;
        // Points and damage go by the round, and an item may leave before the first.
        play_.round = std::max(1, play_.round);
        clearing.blasted = area;
        if (plan_.uses(Mechanic::Coats)) noteCoat(play_, clearing, area);
        announce(reaction, area);
        play_.actor = &actor;
        clear(play_, clearing);
        play_.actor = nullptr;
    }

    MW_OUTLINE void hitTargets(const Reaction& reaction) {
        const Layer layer = reaction.targetLayer;
        Cells targets = areaOf(reaction) & elementsWhere(plan_.catalog, state_, layer, [&](const ElementType& type) {
                            return type.kind == reaction.target;
                        });
        if (layer == layer_) targets -= spared(reaction);
        if (reaction.count > 0) targets = drawTargets(targets, layer, reaction.count);
        hitElements(play_, targets, {}, layer, nullptr);
        record(reaction, targets);
    }

    /// One cell each of so many different elements.
    Cells drawTargets(Cells left, Layer layer, int count) {
        Cells drawn;
        while (count-- > 0 && left.any()) {
            const int cell = drawAmong(left);
            drawn.add(cell);
            left -= footprintAt(plan_, state_, cell, layer);
        }
        return drawn;
    }

    /// It may stay under a cover, or over something that is no tile, since it is not new to the cell.
    MW_OUTLINE void become(const Reaction& reaction) {
        const Piece& piece = reaction.products.pieces.front();
        const bool wasPresent = isPresent();
        if (!wasPresent && !event_.isGone) return;
        if (wasPresent) removeElement(play_, cells_.first(), layer_);
        const Layer layer = layerOf(plan_.catalog, piece);
        Cells room = cells_ - state_.elementsOn(layer);
        if (layer == Layer::Rider) room &= bareTiles(state_);
        if (layer == Layer::Pieces)
            room -= linksPairs(plan_.level.mode) ? state_.colors.tiles : state_.specials | state_.riders;
        if (piece.kind != Token::Kind::Element || layer == Layer::Rider) {
            room.forEach([&](int cell) { putProduct(play_, cell, piece); });
        } else if (room == cells_) {
            if (layer == Layer::Pieces) state_.colors.erase(cells_);
            placeWhole(play_, bounds_.corner, piece.slot);
        } else {
            room = {};
        }
        resealCovers();
        record(reaction, wasPresent ? cells_ : room);
    }

    MW_OUTLINE void recolor(const Reaction& reaction) {
        Cells changed;
        if (type_.traits.color == 0 || layer_ == Layer::Rider) {
            changed = cells_ & state_.colors.tiles;
            changed.forEach([&](int cell) {
                const int next = plan_.catalog.mix.after(state_.colors.at(cell));
                state_.colors.erase(cell);
                state_.colors.put(cell, next);
            });
        } else if (isPresent() && plan_.catalog.typeOf(state_.slot(cells_.first(), layer_)).traits.color != 0) {
            changed = cells_;
            changed.forEach([&](int cell) {
                Slot& slot = state_.slot(cell, layer_);
                slot.type = plan_.catalog.typeOf(slot).recolored;
            });
        }
        resealCovers();
        record(reaction, changed);
    }

    void resealCovers() {
        (cells_ & state_.covers).forEach([&](int cell) { applyCover(play_, cell); });
    }

    void addMoves(const Reaction& reaction) {
        const bool givesMoves = state_.moveLimit != 0 && state_.movesGained < limits::kReplayMoves;
        if (givesMoves) {
            state_.moveLimit += reaction.count;
            state_.movesGained += reaction.count;
        }
        addSecondsOfMoves(state_.clock, play_.plan.level.rules, reaction.count);
        if (givesMoves || state_.clock.deadline != 0) record(reaction, cells_);
    }

    Play<S>& play_;
    const Plan<Cells>& plan_;
    S& state_;
    const Event event_;
    const ElementType& type_;
    const Layer layer_;
    const Bounds bounds_;
    const Cells cells_;
};

/// Runs the behaviours that are due, and those that they set off, before anything falls.
template <class S>
MW_OUTLINE void runBehaviors(Play<S>& play) {
    while (play.events.arePending()) Performer<S>(play, play.events.take()).run();
}

}  // namespace mw
