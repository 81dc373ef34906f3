#include "core/formats/exchange/cubes.h"

#include "core/formats/profile/built_in.h"
#include "core/formats/profile/game_file.h"

namespace mw {

ExportedText writeCubes(const Level& level, int number) {
    // With no rules or elements but the profile's, every code keeps its meaning and any board can be written.
    const Profile& cubes = *builtInProfile("cubes");
    Level bare = blankLevel(cubes, level.board.width(), level.board.height());
    bare.board.pieces = level.board.pieces;
    // A flyer has always been exported as `rand`, and not as a tile of its colour.
    for (const Cell cell : bare.board.pieces.cells())
        if (bare.board.pieces[cell].special == Special::Flyer) bare.board.pieces[cell] = Token::random();
    bare.moves = level.moves;
    bare.properties = level.properties;
    return withLosses(writeGameFile(bare, cubes, {}, 0, number)->bytes, level);
}

}  // namespace mw
