#include "app/exchange/format_problems.h"

#include "app/io/game_levels.h"
#include "app/render/element_marks.h"
#include "core/formats/profile/file_goals.h"

namespace mw {
namespace {

std::vector<Cell> cellsHolding(const Board& board, const std::string& element) {
    std::vector<Cell> cells;
    for (int row = 0; row < board.height(); ++row)
        for (int column = 0; column < board.width(); ++column)
            if (std::any_of(kLayers.begin(), kLayers.end(), [&](Layer layer) {
                    return board.layer(layer)[Cell{row, column}].element == element;
                }))
                cells.push_back({row, column});
    return cells;
}

}  // namespace

std::vector<Problem> withFormatProblems(std::vector<Problem> problems, const Level& level, const QString& path) {
    const Result<std::vector<FormatLoss>> losses = path.isEmpty() ? std::vector<FormatLoss>() : lossesAt(level, path);
    if (!losses)
        problems.insert(problems.begin(),
                        {.severity = Severity::Error,
                         .code = "format-refused",
                         .message = "The game's file cannot be written: " + losses.error().message + '.',
                         .fix = "Undo that change, or save the level in another folder."});
    else
        for (const FormatLoss& loss : *losses)
            problems.push_back({.code = "format-loss",
                                .message = loss.message,
                                .fix = "A save keeps it beside the file, but the game will not get it.",
                                .cells = loss.cells});
    for (const Element* element : usedElements(level))
        if (isPlaceholder(element->name))
            if (std::vector<Cell> cells = cellsHolding(level.board, element->name); !cells.empty())
                problems.push_back(
                    {.code = "unknown-code",
                     .message = "The profile does not know the code “" +
                                placeholderCode(QString::fromStdString(element->name)).toStdString() + "”.",
                     .fix = "It is written back as it is. Give it a meaning in the profile, so that it plays right.",
                     .cells = std::move(cells)});
    if (const GameSource source = path.isEmpty() ? GameSource() : gameSourceOf(path); source.profile)
        for (const std::string& code : gamefile::unknownTargetsIn(source.bytes, *source.profile))
            problems.push_back(
                {.code = "unknown-code",
                 .message = "The profile does not know the goal “" + code + "”, so it is not played.",
                 .fix = "It stays in the game's file. Give it a meaning under Goal targets in the setup."});
    return problems;
}

}  // namespace mw
