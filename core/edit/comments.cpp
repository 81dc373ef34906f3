#include "core/edit/comments.h"

#include <algorithm>

#include "core/edit/region.h"

namespace mw {

std::string commentAt(const Level& level, Cell cell) {
    std::string text;
    for (const Comment& comment : level.comments)
        if (comment.cell == cell) text.append(text.empty() ? "" : "\n").append(comment.text);
    return text;
}

std::vector<Cell> commentedCells(const Level& level) {
    std::vector<Cell> cells;
    cells.reserve(level.comments.size());
    for (const Comment& comment : level.comments) cells.push_back(comment.cell);
    return toRegion(std::move(cells));
}

Level withComment(Level level, Cell cell, const std::string& text) {
    if (!text.empty() && text == commentAt(level, cell)) return level;
    std::vector<Comment>& comments = level.comments;
    const auto isHere = [&](const Comment& comment) { return comment.cell == cell; };
    const auto old = std::find_if(comments.begin(), comments.end(), isHere);
    if (old == comments.end() && (!level.board.contains(cell) || std::ssize(comments) >= limits::kComments))
        return level;
    Comment comment{cell, text, old != comments.end() ? old->extras : Extras()};
    std::erase_if(comments, isHere);
    if (text.empty()) return level;
    // Row by row, so that two people's new comments seldom touch the same lines of the file.
    const auto later =
        std::find_if(comments.begin(), comments.end(), [&](const Comment& it) { return cell < it.cell; });
    comments.insert(later, std::move(comment));
    return level;
}

std::vector<Comment> mappedComments(const Level& level, const CellMap& map) {
    std::vector<Comment> comments;
    for (const Comment& comment : level.comments)
        if (const std::optional<Cell> to = level.board.contains(comment.cell) ? map(comment.cell) : comment.cell)
            comments.push_back({*to, comment.text, comment.extras});
    return comments;
}

}  // namespace mw
