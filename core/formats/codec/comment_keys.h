#pragma once

#include "core/formats/codec/codec.h"

/// A level's comments change no game, so release 1.0 keeps them as an unknown key. A value of any other shape under
/// that key is a studio's own. It stays as it is, and the comments then take the key with one more `_` at its end.
namespace mw::codec {

constexpr const char* kCommentsKey = "cellComments";

/// Release 1.0 may have cropped the board from under a comment, so its cell need only be on the largest board.
struct AnyCell {
    static void read(const JsonCursor& cursor, Cell& cell, const Context& context);
    static Json write(Cell cell, Cell base, const Context& context);
    static Json schema(Cell cell, const Context& context);
};

template <>
struct Keys<Comment> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"cell", "", Presence::Required}, &Comment::cell, AnyCell{});
        keys({"text", "", Presence::Required}, &Comment::text, Plain{});
    }
};

/// `root` is the value of `object`.
std::vector<Comment> readComments(const Json& root, ObjectCursor& object, const Context& context);
void writeComments(Json& object, const Context& context);
void describeComments(ObjectSchema& root, const Context& context);

}  // namespace mw::codec
