#pragma once

#include <string>
#include <vector>

#include "core/model/level.h"
#include "core/modes/game.h"

namespace mw::test {

using Rows = std::vector<std::string>;

/// Writes rows of tokens onto a layer, which takes their size if it is the pieces.
void draw(Level& level, const Rows& rows, Layer layer = Layer::Pieces);
Rows rowsOf(const Board& board, const Level& level, Layer layer = Layer::Pieces);

/// With the mode's default rules.
Level levelOf(Mode mode, const Rows& rows, std::vector<Element> elements = {});
/// With no refills, slides or shuffles, so that a board shows only what a move did.
Level stillLevelOf(Mode mode, const Rows& rows, std::vector<Element> elements = {});
/// A file under the project's root.
Level levelFrom(const std::string& path);

Move moveOf(const std::string& text);

/// A game with all its turns recorded. An illegal move throws.
struct Session {
    explicit Session(Level played, const std::string& moves = {});

    const Turn& play(const std::string& move);
    Snapshot now() const { return game.snapshot(); }
    Rows rows(Layer layer = Layer::Pieces) const { return rowsOf(now().board, level, layer); }
    /// The first step of this kind in the last turn. Throws if there is none.
    const Step& step(StepKind kind) const;
    Rows rowsAfter(StepKind kind, Layer layer = Layer::Pieces) const {
        return rowsOf(snapshotAfter(turn, &step(kind) - turn.steps.data() + 1).board, level, layer);
    }

    Level level;
    Turn turn;
    Game game;
};

}  // namespace mw::test
