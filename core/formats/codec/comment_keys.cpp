#include "core/formats/codec/comment_keys.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formats/codec/described.h"

namespace mw::codec {
namespace {

constexpr List<> kCommentList{limits::kComments};

bool isCoordinate(const Json* value) {
    return value != nullptr && value->kind == Json::Kind::Number &&
           parseDigits(value->text).value_or(limits::kSide) < limits::kSide;
}

bool looksLikeComment(const Json& item) {
    const Json* cell = item.find("cell");
    const Json* text = item.find("text");
    return cell != nullptr && cell->items.size() == 2 && isCoordinate(cell->find("row")) &&
           isCoordinate(cell->find("column")) && text != nullptr && text->kind == Json::Kind::String;
}

bool holdsComments(const Json& list) {
    return list.kind == Json::Kind::Array && !list.items.empty() && list.items.size() <= kCommentList.most &&
           std::all_of(list.items.begin(), list.items.end(), looksLikeComment);
}

}  // namespace

void AnyCell::read(const JsonCursor& cursor, Cell& cell, const Context& /*context*/) {
    ObjectCursor object(cursor);
    cell.row = object.require("row").integer(0, limits::kSide - 1);
    cell.column = object.require("column").integer(0, limits::kSide - 1);
}

Json AnyCell::write(Cell cell, Cell base, const Context& context) {
    return Record::write(cell, base, context);
}

Json AnyCell::schema(Cell cell, const Context& context) {
    return Record::schema(cell, context);
}

std::vector<Comment> readComments(const Json& root, ObjectCursor& object, const Context& context) {
    std::vector<Comment> comments;
    for (std::string key = kCommentsKey; const Json* stated = root.find(key); key += '_')
        if (holdsComments(*stated)) {
            kCommentList.read(object.require(stated->key), comments, context);
            break;
        }
    return comments;
}

void writeComments(Json& object, const Context& context) {
    const Level& level = context.level;
    if (level.comments.empty()) return;
    std::string key = kCommentsKey;
    while (shadows(level.extras, key)) key += '_';
    object.add(key, kCommentList.write(level.comments, {}, context));
}

void describeComments(ObjectSchema& root, const Context& context) {
    Json shapes = Json::array();
    shapes.items = {kCommentList.schema(std::vector<Comment>(), context),
                    Json::object().add("description", "Anything else is a studio's own, and is kept.")};
    root.add(kCommentsKey, Json::object().add("anyOf", std::move(shapes)), "Remarks for colleagues, pinned to cells.");
}

}  // namespace mw::codec
