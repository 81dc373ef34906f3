#include "core/formats/game_export.h"

#include <set>

#include "core/formats/level_keys.h"

namespace mw {
namespace {

/// Every name that the level mentions where an element could be meant.
std::set<std::string> mentionedNames(const Level& level) {
    std::set<std::string> names;
    for (const Layer layer : kLayers)
        for (const Token& token : level.board.layer(layer)) names.insert(token.element);
    for (const Spawner& spawner : level.board.spawners)
        for (const SpawnChoice& choice : spawner.choices) names.insert(choice.piece.element);
    for (const RefillQueue& queue : level.script.refills)
        for (const Token& piece : queue.pieces) names.insert(piece.element);
    for (const Goal& goal : level.goals) names.insert(goal.target);
    for (const Element& element : level.elements)
        for (const std::string* token : {&element.leaves, &element.emits})
            names.insert(token->substr(0, token->find(':')));
    return names;
}

}  // namespace

std::string writeGameExport(const Level& level) {
    const std::set<std::string> names = mentionedNames(level);
    Level whole = level;
    for (const Element& element : builtInElements())
        if (names.contains(element.name) && findElement(level, element.name) == &element)
            whole.elements.push_back(element);
    return fileText(codec::writeLevelObject(whole, codec::Form::GameExport));
}

}  // namespace mw
