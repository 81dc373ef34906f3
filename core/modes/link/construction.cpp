#include "core/modes/link/construction.h"

#include <cstdlib>

#include "core/modes/link/merit_list.h"
#include "core/rules/pieces.h"

namespace mw {
namespace {

/// What a level's difficulty makes of the choices.
struct Style {
    explicit Style(const Rules& rules)
        : touching(std::max(0, 24 - rules.difficulty * 2 / 5)),
          reuse(std::max(0, 90 - rules.difficulty * 3 / 2)),
          digging(rules.shift == Shift::None ? std::min(rules.difficulty, kMostDigging) : rules.difficulty),
          trapping(rules.shift == Shift::None ? std::max(0, 2 * rules.difficulty - 100) : 0) {}

    // More would leave the whole rim for last, where all of its pairs are open from the start.
    static constexpr int kMostDigging = 70;

    int touching;  ///< Percent of pairs that may be neighbours, which link whatever else happens.
    int reuse;     ///< Percent of pairs that take the kind of the pair before, so that either way of pairing works.
    int digging;   ///< Percent of pairs taken from the tiles that were laid bare last, so that one waits on another.
    int trapping;  ///< Percent of pairs that may help to set a trap, which a shift would pull apart.
};

constexpr int kUrgent = 1 << 16;  // Outweighs any move's number.
constexpr int kLoneTries = 12;    // Tiles that are asked for a distant partner before neighbours will do.

bool happens(int percent, Random& random) {
    return random.below(100) < percent;
}

}  // namespace

Construction::Construction(const LinkPlan& plan, const LinkState& start, const KindSupply& supply)
    : plan_(plan), state_(start), supply_(supply), digging_(Style(plan.level.rules).digging) {
    start.colors.tiles.forEach([&](int cell) {
        if (!isBlank(start.colors.at(cell))) dealt_[cell] = static_cast<std::uint8_t>(start.colors.at(cell));
    });
}

void Construction::run(const Urgency& urgency, Random& random) {
    PathMap map(plan_.level);
    for (LinkCells mapped; state_.colors.tiles.any();) {
        // A pair changes few cells, even with a shift.
        const LinkCells taken = state_.occupied();
        (mapped - taken).forEach([&](int cell) { map.vacate(plan_.geometry.cellAt(cell)); });
        (taken - mapped).forEach([&](int cell) { map.take(plan_.geometry.cellAt(cell)); });
        mapped = taken;
        const std::optional<Action> link = choose(Links(plan_, state_, map), urgency, random);
        if (!link || !take(*link, random)) return;
    }
}

int Construction::meritOf(int cell, const Urgency& urgency) const {
    const int label = state_.colors.at(cell);
    return 1 + urgency[label] * kUrgent + exposedAt_[label];
}

bool Construction::mayPair(int a, int b) const {
    const int low = std::min(state_.colors.at(a), state_.colors.at(b));
    const int high = std::max(state_.colors.at(a), state_.colors.at(b));
    if (!isBlank(high)) return low == high;
    return isBlank(low) ? hasPair_ : spare_[low];
}

// Only a blank remembers where it began. For a painted tile that has shifted, this costs looks and not truth.
int Construction::originOf(int cell) const {
    return isBlank(state_.colors.at(cell)) ? state_.colors.at(cell) - kFirstBlank : cell;
}

bool Construction::beganSideBySide(int a, int b) const {
    const int apart = std::abs(originOf(a) - originOf(b));
    return apart == 1 || apart == plan_.stride;
}

/// The best of a few distant partners, or else any neighbour, which has no merit.
Construction::Offer Construction::partnerFor(const Links& links, int cell, const Urgency& urgency,
                                             Random& random) const {
    const bool digs = happens(digging_, random);
    Offer best;
    int ties = 0;
    const auto consider = [&](int other) {
        int merit = meritOf(other, urgency);
        if (!digs) merit = merit / kUrgent * kUrgent + 1;
        if (meritOf(cell, urgency) <= kUrgent && beganSideBySide(cell, other)) merit = 0;
        if (best.cell == kNoCell || merit > best.merit) ties = 0;
        if ((best.cell == kNoCell || merit >= best.merit) && random.below(++ties) == 0) best = {other, merit};
    };
    if (links.map().isExposed(plan_.geometry.cellAt(cell))) {
        const PathMap::End end = links.tileAt(cell).end;
        const auto considerKind = [&](int kind) {
            for (const Links::Tile& other : links.exposed(kind))
                if (links.map().links(end, other.end) && other.cell != cell) consider(other.cell);
        };
        const int own = state_.colors.at(cell);
        if (isBlank(own) ? hasPair_ : spare_[own]) considerKind(0);
        if (!isBlank(own)) considerKind(own);
        for (int kind = 1; isBlank(own) && kind < kFirstBlank; ++kind)
            if (spare_[kind]) considerKind(kind);
    }
    for (const int other : links.neighborsOf(cell))
        if (mayPair(cell, other)) consider(other);
    return best;
}

std::optional<Action> Construction::choose(const Links& links, const Urgency& urgency, Random& random) {
    const Style style(plan_.level.rules);
    hasPair_ = supply_.hasPair();
    spare_ = supply_.kindsToSpare();
    for (const Links::Tile& tile : links.exposed())
        if (std::uint16_t& since = exposedAt_[state_.colors.at(tile.cell)]; since == 0)
            since = static_cast<std::uint16_t>(line_.size() + 1);

    MeritList ranked;
    links.tiles().forEach([&](int cell) {
        if (urgency[state_.colors.at(cell)] > 0) ranked.add(cell, meritOf(cell, urgency));
    });
    while (!ranked.empty()) {
        const int cell = ranked.takeBest(random);
        if (const Offer offer = partnerFor(links, cell, urgency, random); offer.cell != kNoCell)
            return Action::pair(cell, offer.cell);
    }

    if (links.tiles().any() && happens(style.touching, random)) {
        const int cell = links.tiles().pick([&](int count) { return random.below(count); });
        if (const auto beside = links.neighborsOf(cell); !beside.empty())
            if (const int other = beside[random.below(beside.size())]; mayPair(cell, other))
                return Action::pair(cell, other);
    }

    const bool digs = happens(digging_, random);
    FixedVector<int, LinkCells::kBits> firsts;
    for (const Links::Tile& tile : links.exposed())
        digs ? ranked.add(tile.cell, meritOf(tile.cell, urgency)) : firsts.push(tile.cell);
    std::optional<Action> fallback;
    for (int tries = 0; !(firsts.empty() && ranked.empty()) && !(fallback && tries >= kLoneTries); ++tries) {
        const int cell = digs ? ranked.takeBest(random) : firsts.take(random.below(firsts.size()));
        const Offer offer = partnerFor(links, cell, urgency, random);
        if (offer.merit > 0) return Action::pair(cell, offer.cell);
        if (offer.cell != kNoCell && !fallback) fallback = Action::pair(cell, offer.cell);
    }
    if (fallback) return fallback;

    links.tiles().forEach([&](int cell) { firsts.push(cell); });
    while (!firsts.empty()) {
        const int cell = firsts.take(random.below(firsts.size()));
        for (const int other : links.neighborsOf(cell))
            if (mayPair(cell, other)) return Action::pair(cell, other);
    }
    return std::nullopt;
}

KindSet Construction::kindsAround(int origin) const {
    KindSet kinds;
    for (const int cell : {origin - plan_.stride, origin - 1, origin + 1, origin + plan_.stride})
        if (cell >= 0 && cell < LinkCells::kBits) kinds[dealt_[cell]] = true;
    return kinds;
}

// Two kinds that cross in a square can never link to each other, so a player who pairs off their other tiles is stuck.
int Construction::trappingKind(Action link, const KindSet& unwanted) const {
    int started = 0;
    for (const int cell : {originOf(link.from), originOf(link.to)})
        for (const int across : {-plan_.stride, plan_.stride})
            for (const int along : {-1, 1}) {
                const int diagonal = cell + across + along;
                if (std::min({diagonal, cell + across, cell + along}) < 0 ||
                    cell + plan_.stride + 1 >= LinkCells::kBits)
                    continue;
                const int kind = dealt_[diagonal];
                const int first = dealt_[cell + across];
                const int second = dealt_[cell + along];
                if (kind == 0 || unwanted[kind] || !supply_.has(kind, 2)) continue;
                if (first != 0 && first == second) return kind;
                if (first == 0 ? second == 0 || supply_.has(second, 2) : second == 0 && supply_.has(first, 2))
                    started = kind;
            }
    return started;
}

int Construction::kindFor(Action link, Random& random) const {
    const Style style(plan_.level.rules);
    const KindSet unwanted = kindsAround(originOf(link.from)) | kindsAround(originOf(link.to));
    // A trap on the rim would only open more pairs.
    const auto wasBuried = [&](int cell) { return exposedAt_[state_.colors.at(cell)] != 1; };
    const bool mayTrap = wasBuried(link.from) && wasBuried(link.to);
    const int trap = mayTrap && happens(style.trapping, random) ? trappingKind(link, unwanted) : 0;
    return trap != 0 ? trap : supply_.choosePair(unwanted, style.reuse, random);
}

void Construction::name(int cell, int kind) {
    if (!isBlank(state_.colors.at(cell))) return;
    dealt_[originOf(cell)] = static_cast<std::uint8_t>(kind);
    state_.colors.put(cell, kind);
}

bool Construction::take(Action link, Random& random) {
    const int low = std::min(state_.colors.at(link.from), state_.colors.at(link.to));
    const int high = std::max(state_.colors.at(link.from), state_.colors.at(link.to));
    int kind = low;
    if (isBlank(low)) {
        kind = kindFor(link, random);
        if (kind == 0) return false;
    } else if (isBlank(high) ? !supply_.has(kind, 1) : low != high) {
        return false;
    }
    if (line_.full()) return false;
    if (isBlank(high)) supply_.take(kind, isBlank(low) ? 2 : 1);
    name(link.from, kind);
    name(link.to, kind);
    line_.push(link);
    advance(plan_, state_, link);
    return true;
}

void Construction::blameLeftovers(Urgency& urgency) const {
    constexpr int kMost = 200;
    state_.colors.tiles.forEach([&](int cell) {
        if (std::uint8_t& count = urgency[state_.colors.at(cell)]; count < kMost) ++count;
    });
}

bool Construction::finish(LinkState& board, Random& random) {
    board.colors.tiles.forEach([&](int cell) {
        if (!isBlank(board.colors.at(cell))) return;
        board.colors.put(cell, dealt_[cell] != 0 ? dealt_[cell] : supply_.takeAny(plan_.level.colors, random));
    });
    if (plan_.plain) return tilesLeft() == 0;
    Play<LinkState> play{plan_, board};
    board.covers.forEach([&](int cell) { applyCover(play, cell); });
    if (tilesLeft() > 0) return false;

    // A blank is of no colour, so elements that care about colour may have acted otherwise than they will in play.
    state_ = board;
    for (const Action link : line_) {
        const LinkCells free = state_.colors.tiles - state_.sealed;
        if (!free.has(link.from) || !free.has(link.to) || state_.colors.at(link.from) != state_.colors.at(link.to) ||
            !pathMapOf(plan_, state_).links(plan_.geometry.cellAt(link.from), plan_.geometry.cellAt(link.to)))
            return false;
        advance(plan_, state_, link);
    }
    return tilesLeft() == 0;
}

}  // namespace mw
