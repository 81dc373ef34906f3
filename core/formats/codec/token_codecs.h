#pragma once

#include "core/formats/codec/codec.h"

namespace mw::codec {

/// One string a row. The pieces layer gives the board its size, and the others must have it too.
struct LayerRows {
    Layer layer = Layer::Pieces;

    void read(const JsonCursor& cursor, Grid<Token>& grid, const Context& context) const;
    static Json write(const Grid<Token>& grid, const Grid<Token>& base, const Context& context);
    static Json schema(const Grid<Token>& grid, const Context& context);
};

/// Gravity by cell, as a layer of arrows.
struct PullRows {
    static void read(const JsonCursor& cursor, std::vector<Pull>& pulls, const Context& context);
    static Json write(const std::vector<Pull>& pulls, const std::vector<Pull>& base, const Context& context);
    static Json schema(const std::vector<Pull>& pulls, const Context& context);
};

/// A piece that a spawner puts on the board: `?`, a tile, a special, or an element that falls.
struct NewPiece {
    static void read(const JsonCursor& cursor, Token& piece, const Context& context);
    static Json write(const Token& piece, const Token& base, const Context& context);
    static Json schema(const Token& piece, const Context& context);
};

/// New pieces in order: one string, like a row, in a level file, and a list in an export.
struct PieceQueue {
    static void read(const JsonCursor& cursor, std::vector<Token>& pieces, const Context& context);
    static Json write(const std::vector<Token>& pieces, const std::vector<Token>& base, const Context& context);
    static Json schema(const std::vector<Token>& pieces, const Context& context);
};

struct MoveText {
    static void read(const JsonCursor& cursor, Move& move, const Context& context);
    static Json write(const Move& move, const Move& base, const Context& context);
    static Json schema(const Move& move, const Context& context);
};

/// A name or a token in any letter case, kept in lower case. A colour may be written as a bare number.
struct Word : Plain {
    static void read(const JsonCursor& cursor, std::string& word, const Context& context);
};

/// Text, or a number or a flag as its text, since that is how people write one.
struct Scalar : Plain {
    static void read(const JsonCursor& cursor, std::string& text, const Context& context);
};

/// Fails unless what each element of the list leaves and emits is a piece in one of `levels`. That may be an element
/// further down the list, so this waits until all are known.
void checkProducts(const JsonCursor& list, std::vector<Element>& elements, const std::vector<const Level*>& levels);

/// As fromFileSpelling, with a warning for an attribute that stays inert.
std::string tokensFromFile(const JsonCursor& cursor, std::string_view tokens, const Context& context);

/// Fails at `cursor` unless `text` is a token of this layer.
Token readToken(const JsonCursor& cursor, std::string_view text, const Level& level, Layer layer);

}  // namespace mw::codec
