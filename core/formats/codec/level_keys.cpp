#include "core/formats/codec/level_keys.h"

#include "core/base/text.h"
#include "core/formats/codec/cell_list.h"
#include "core/formats/codec/comment_keys.h"
#include "core/formats/codec/level_members.h"

namespace mw::codec {

Level readLevelObject(const JsonCursor& cursor, Form form, const PackRef& pack) {
    ObjectCursor object(cursor);
    Mechanics required = readHeader(object, formatName(form));
    // Release 1.0 refused this value, so it is no studio's own, and asks for the seeds in so many words.
    if (const Json* deal = cursor.value().find("deal");
        deal && equalIgnoringCase(trimmed(deal->text), nameOf(Dealing::Pool)))
        required = required.with(Mechanic::SeedPools);
    checkVersion(object, "rulesVersion", limits::kRulesVersion);
    Level level = blankLevel(static_cast<Mode>(object.require("mode").choice(EnumNames<Mode>::names)), 0, 0, pack);
    const Context context{level, form, required};
    const KeyReader keys(object, level, context);
    visitSettings(keys, context);
    if (context.isExport()) level.board = readCellList(object, level);
    visitContent(keys, context);
    if (context.isExport())
        object.find(kNumberKey);
    else
        level.comments = readComments(cursor.value(), object, context);
    level.extras = readExtras(object, context);
    return level;
}

Json writeLevelObject(const Level& level, Form form) {
    const Context context{level, form, requirementsOf(level)};
    Level base = blankLevel(level.mode, 0, 0, level.pack);
    base.board = Board(level.board.width(), level.board.height());

    Json object =
        writeHeader(formatName(form), context.required, context.isExport() || shadows(level.extras, "requires"));
    const KeyWriter keys(object, level, base, context);
    visitSettings(keys, context);
    if (context.isExport()) writeCellList(object, level);
    visitContent(keys, context);
    if (!context.isExport()) writeComments(object, context);
    keys.finish();
    return object;
}

Json levelSchema(Form form) {
    const Level largest = blankLevel(Mode::Link, limits::kSide, limits::kSide);
    const Context context{largest, form};
    ObjectSchema root = headerSchema(formatName(form), context.isExport());
    const KeyDescriber<Level> keys(root, context);
    visitSettings(keys, context);
    if (context.isExport()) {
        root.add(kNumberKey, numberSchema(1, limits::kCount), "Its place in its pack, if it was exported with that.");
        describeCellList(root);
    }
    visitContent(keys, context);
    if (!context.isExport()) describeComments(root, context);
    return documentSchema(formatName(form), root);
}

Json writeBoardObject(const Board& board, const Level& level) {
    return Record::write(board, Board(board.width(), board.height()), {level, Form::LevelFile, requirementsOf(level)});
}

}  // namespace mw::codec
