#include "core/model/pack.h"

#include <algorithm>

#include "core/model/token_text.h"

namespace mw {
namespace {

bool appliesTo(const GameName& name, const Level& level, const std::vector<const Element*>& used) {
    const auto isNamed = [&](const Fighter& fighter) { return lowered(fighter.name) == name.target; };
    switch (name.type) {
    case Subject::Color:
    case Subject::Special: return !linksPairs(level.mode);
    case Subject::Kind: return linksPairs(level.mode);
    case Subject::Element:
        // The picture of a cell, or one for an element or for some of its hits, as in `crate:2`.
        return name.target.starts_with("cell.") ||
               std::find(used.begin(), used.end(), findElement(level, name.target.substr(0, name.target.find(':')))) !=
                   used.end();
    case Subject::TeamHero: return std::any_of(level.battle.heroes.begin(), level.battle.heroes.end(), isNamed);
    case Subject::Enemy: break;
    }
    return std::any_of(level.battle.waves.begin(), level.battle.waves.end(), [&](const Wave& wave) {
        return std::any_of(wave.enemies.begin(), wave.enemies.end(), isNamed);
    });
}

template <class T>
bool areEqual(const T* first, const T& second) {
    return first != nullptr && *first == second;
}

}  // namespace

PackRef::PackRef(Pack pack) : pack_(std::make_shared<const Pack>(std::move(pack))) {}

bool operator==(const PackRef& first, const PackRef& second) {
    return first.pack_ == second.pack_ || (first && second && *first == *second);
}

Level blankLevel(Mode mode, int width, int height, const PackRef& pack) {
    Level level = blankLevel(mode, width, height);
    if (!pack) return level;
    level.pack = pack;
    level.rules = pack->rulesFor(mode);
    level.rules.extras.clear();
    if (hasCombat(mode)) level.battle.heroes = pack->heroes;
    return level;
}

Level movedToPack(Level level, const PackRef& pack) {
    const Level old = level;
    level.pack = pack;
    const std::vector<const Element*> used = usedElements(old);
    for (const Element* element : used) {
        if (areEqual(findElement(level, element->name), *element)) continue;
        Element& own = level.elements.emplace_back(*element);
        // A pack serves all modes, so its element may name a piece that this mode lacks, and that does nothing here.
        for (std::string* piece : {&own.leaves, &own.emits})
            if (!parseToken(*piece, old)) piece->clear();
    }
    if (!old.pack) return level;
    for (const GameName& name : old.pack->names)
        if (findGameName(old, name.type, name.target) == &name && appliesTo(name, old, used) &&
            !areEqual(findGameName(level, name.type, name.target), name))
            level.names.push_back(name);
    return level;
}

}  // namespace mw
