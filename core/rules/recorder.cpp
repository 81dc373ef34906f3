#include "core/rules/recorder.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace mw {
namespace {

constexpr int kNoMotion = -1;

int cellsApart(Cell a, Cell b) {
    return std::max(std::abs(a.row - b.row), std::abs(a.column - b.column));
}

/// Whether a piece passes `middle` without turning, waiting or jumping.
bool passesThrough(const Motion::Stop& first, const Motion::Stop& middle, const Motion::Stop& last) {
    const int before = middle.tick - first.tick;
    const int after = last.tick - middle.tick;
    return !middle.portal && !last.portal &&
           (middle.cell.row - first.cell.row) * after == (last.cell.row - middle.cell.row) * before &&
           (middle.cell.column - first.cell.column) * after == (last.cell.column - middle.cell.column) * before;
}

void addStop(std::vector<Motion::Stop>& path, const Motion::Stop& stop) {
    if (path.size() >= 2 && passesThrough(path[path.size() - 2], path.back(), stop)) path.pop_back();
    path.push_back(stop);
}

}  // namespace

Recorder::Recorder(const Tables& tables, std::function<Snapshot()> look, Turn& turn)
    : tables_(tables),
      look_(std::move(look)),
      turn_(turn),
      before_(look_()),
      motionAt_(tables.geometry.size(), kNoMotion),
      freeAt_(tables.geometry.size(), 0) {}

void Recorder::sortCells(std::vector<Cell>& cells) {
    std::sort(cells.begin(), cells.end());
}

int Recorder::motionOn(int cell) {
    if (motionAt_[cell] != kNoMotion) return std::exchange(motionAt_[cell], kNoMotion);
    step_.motions.push_back({.path = {{tables_.geometry.cellAt(cell), 0}}});
    return static_cast<int>(step_.motions.size()) - 1;
}

// The rules move pieces in whatever order is fastest. Sending each as soon as its way is clear gives them the timing
// of a real fall.
void Recorder::travel(int motion, int to, bool byPortal) {
    std::vector<Motion::Stop>& path = step_.motions[motion].path;
    const Motion::Stop last = path.back();
    const Cell target = tables_.geometry.cellAt(to);
    const int duration = byPortal ? 1 : cellsApart(last.cell, target);
    const int departure = std::max(last.tick, freeAt_[to] - duration);
    if (departure > last.tick) addStop(path, {last.cell, departure});
    addStop(path, {target, departure + duration, byPortal});
    freeAt_[to] = departure + duration + 1;
    if (before_.board.contains(last.cell) && !(step_.motions[motion].spawned && last.tick == 0))
        freeAt_[tables_.geometry.indexOf(last.cell)] = departure + 1;
    motionAt_[to] = motion;
}

void Recorder::moved(int from, int to) {
    travel(motionOn(from), to, false);
}

void Recorder::fell(int from, int to) {
    while (from != to) {
        const int next = tables_.streams.nodes[from].follower;
        travel(motionOn(from), next, tables_.streams.nodes[next].byPortal);
        from = next;
    }
}

void Recorder::entered(int to) {
    const int source = tables_.streams.nodes[to].source;
    const Cell outside = neighbor(tables_.geometry.cellAt(source), opposite(tables_.geometry.gravity()));
    step_.motions.push_back({.spawned = true, .path = {{outside, 0}}});
    travel(static_cast<int>(step_.motions.size()) - 1, source, false);
    fell(source, to);
}

void Recorder::rearranged(const std::vector<int>& from, const std::vector<int>& to) {
    constexpr int kShuffleTicks = 4;
    const Geometry& geometry = tables_.geometry;
    const int ticks = from.size() > 2 ? kShuffleTicks : 1;
    for (std::size_t index = 0; index < from.size(); ++index)
        if (from[index] != to[index])
            step_.motions.push_back({.path = {{geometry.cellAt(from[index]), 0}, {geometry.cellAt(to[index]), ticks}}});
}

void Recorder::listChanges() {
    const std::vector<Cell> cells = before_.board.pieces.cells();
    for (const Layer layer : kLayers)
        for (const Cell cell : cells) {
            const Token& before = before_.board.layer(layer)[cell];
            const Token& after = step_.after.board.layer(layer)[cell];
            if (before != after) step_.changes.push_back({cell, layer, before, after});
        }
}

void Recorder::endStep(StepKind kind, int round) {
    step_.kind = kind;
    step_.round = round;
    step_.after = look_();
    step_.score = step_.after.score - before_.score;
    if (step_.motions.empty()) listChanges();
    for (Motion& motion : step_.motions)
        motion.piece = motion.spawned ? step_.after.board.pieces[motion.path.back().cell]
                                      : before_.board.pieces[motion.path.front().cell];
    before_ = step_.after;
    turn_.steps.push_back(std::exchange(step_, {}));
    std::fill(motionAt_.begin(), motionAt_.end(), kNoMotion);
    std::fill(freeAt_.begin(), freeAt_.end(), 0);
}

void Recorder::endMotions(StepKind kind, int round) {
    if (!step_.motions.empty()) endStep(kind, round);
}

}  // namespace mw
