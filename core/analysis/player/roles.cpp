#include "core/analysis/player/roles.h"

#include <algorithm>

#include "core/modes/battle/combat.h"

namespace mw {
namespace {

/// Chains of makers and stages are followed this far, which also ends a loop of them.
constexpr int kLongestChain = 4;

bool isProvoked(const Reaction& reaction) {
    return reaction.on != Trigger::Timer;
}

/// Calls `visit(piece, isStage)` for each piece that the player can make it produce. A stage takes its place.
void forEachYield(const ElementType& type, const auto& visit) {
    visit(type.leaves, true);
    visit(type.emits, false);
    for (const Reaction& reaction : type.reactions)
        if (isProvoked(reaction))
            for (const Piece& piece : reaction.products.pieces) visit(piece, reaction.deed == Deed::Become);
}

Role ownRole(const ElementType& type) {
    const Element& traits = type.traits;
    Role role;
    if (traits.exits) {
        role.carried = type.clearGoals | type.collectGoals | type.dropGoals;
    } else {
        role.cleared = type.clearGoals;
        role.collected = type.collectGoals;
    }
    role.blocks = traits.layer == Layer::Cover || (traits.layer == Layer::Pieces && !traits.exits);
    role.isTough = traits.layer != Layer::Rider && !traits.hitByClearAnywhere &&
                   (traits.color != 0 || !(traits.hitByClearBeside || traits.hitByClearOn));
    role.isFatal = type.deeds.has(Deed::Lose) && traits.timer > 0;
    for (const Reaction& reaction : type.reactions) {
        if (reaction.deed == Deed::Collect && reaction.on == Trigger::Hit) {
            role.yields = type.collectGoals;
            role.collected = 0;
        }
        role.isGift |= isProvoked(reaction) && (reaction.deed == Deed::Hit || reaction.deed == Deed::AddMoves);
    }
    forEachYield(type, [&](const Piece& piece, bool) { role.isGift |= piece.special != Special::None; });
    return role;
}

/// Adds what a type gets from those that it makes or hits.
Role inheritedRole(const Catalog& catalog, const std::vector<Role>& roles, std::size_t index) {
    const ElementType& type = catalog.types[index];
    Role role = roles[index];
    forEachYield(type, [&](const Piece& piece, bool isStage) {
        if (!piece.hasElement()) return;
        const Role& product = roles[piece.slot.type];
        role.serves |= product.collected | product.carried | product.yields | product.serves;
        if (isStage && product.collected == 0) role.hitsAfter = piece.slot.hits + product.hitsAfter;
    });
    for (const Reaction& reaction : type.reactions)
        for (std::size_t other = 0; other < roles.size(); ++other)
            if (isProvoked(reaction) && reaction.target == catalog.types[other].kind)
                role.serves |= roles[other].cleared | roles[other].collected | roles[other].serves;
    return role;
}

/// The collect goals whose targets enter the board in any way but spreading.
unsigned renewedGoals(const Catalog& catalog) {
    unsigned renewed = 0;
    const auto note = [&](const Piece& piece) {
        if (piece.hasElement()) renewed |= catalog.typeOf(piece.slot).collectGoals;
    };
    for (const SpawnTable& spawner : catalog.spawners)
        std::for_each(spawner.pieces.begin(), spawner.pieces.end(), note);
    for (const ElementType& type : catalog.types) {
        note(type.leaves);
        note(type.emits);
        for (const Reaction& reaction : type.reactions)
            std::for_each(reaction.products.pieces.begin(), reaction.products.pieces.end(), note);
    }
    return renewed;
}

}  // namespace

Roles::Roles(const Tables& tables) {
    const Catalog& catalog = tables.catalog;
    types.reserve(catalog.types.size());
    for (const ElementType& type : catalog.types) types.push_back(ownRole(type));
    for (int pass = 0; pass < kLongestChain; ++pass)
        for (std::size_t type = 0; type < types.size(); ++type) types[type] = inheritedRole(catalog, types, type);

    const unsigned renewed = renewedGoals(catalog);
    for (std::size_t type = 0; type < types.size(); ++type)
        forEachBit(types[type].collected, [&](int goal) {
            const Element& traits = catalog.types[type].traits;
            goals[goal] = {std::max(goals[goal].hits, traits.hits), true,
                           traits.spreads && (renewed >> goal & 1U) == 0};
        });
}

}  // namespace mw
