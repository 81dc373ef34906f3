#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/behavior.h"
#include "core/model/extras.h"
#include "core/model/layer.h"
#include "core/model/token.h"

namespace mw {

/// An obstacle, as a row of traits. Nothing in the rules or the editor tests an element's name.
struct Element {
    std::string name;  ///< Its token: see isElementName.
    Layer layer = Layer::Pieces;
    int hits = 1;  ///< The default for a painted copy. 0 means that nothing breaks it.

    bool hitByClearBeside = false;
    bool hitByClearOn = false;  ///< Floor and cover: by a clear of the tile on its cell.
    bool hitBySpecial = false;
    int color = 0;  ///< If not 0, only clears of this colour count. A token may name another.

    bool falls = false;      ///< Pieces: falls like a tile. Otherwise it holds up what is above it.
    bool swappable = false;  ///< Pieces: may be swapped with a tile that then matches.
    bool exits = false;      ///< Pieces: an item, which leaves the board at an exit.
    bool pins = false;       ///< Cover: its piece cannot be swapped and does not fall.
    bool spreads = false;    ///< After a move that hit none of its kind, it takes one neighbouring cell.

    std::string leaves;  ///< A token of the pieces layer that takes its place when it breaks, or empty.
    std::string emits;   ///< A token of the pieces layer that replaces a neighbouring plain tile at each hit, or empty.

    int width = 1;  ///< The default for a painted copy, as are the next two.
    int height = 1;
    int timer = 0;
    bool hitsEachCell = false;  ///< A large one takes a hit for each of its cells that a round hits.
    bool hitResetsTimer = false;
    bool hitByClearAnywhere = false;  ///< Each cleared tile of its colour is a hit.
    bool stopsLines = false;
    bool coats = false;  ///< Floor: a group or a blast that clears a tile on it lays it under all that it clears.
    std::vector<Behavior> behaviors;

    std::string picture;  ///< A stock picture's name, or a path from the folder of the file that defines the element.
    Extras extras;

    /// A copy with the default hits, size and timer.
    Token token() const {
        if (layer == Layer::Rider) return {.kind = Token::Kind::Element, .element = name, .timer = timer};
        return {.kind = Token::Kind::Element,
                .hits = hits,
                .element = name,
                .width = width,
                .height = height,
                .timer = timer};
    }

    bool has(Trigger trigger) const {
        return std::any_of(behaviors.begin(), behaviors.end(), [&](const Behavior& it) { return it.on == trigger; });
    }
    bool does(Deed deed) const {
        return std::any_of(behaviors.begin(), behaviors.end(), [&](const Behavior& it) { return it.deed == deed; });
    }
    /// Whether a hit, its tile's clear or a swap can use it up.
    bool canBreak() const { return hits > 0 || layer == Layer::Rider || has(Trigger::Swap); }

    /// Calls `visit(text)` for each token that it leaves, emits, places or becomes. It may change them.
    template <class Self>
    static void forEachProduct(Self& element, const auto& visit) {
        for (auto* text : {&element.leaves, &element.emits}) visit(*text);
        for (auto& behavior : element.behaviors) {
            visit(behavior.piece);
            for (auto& choice : behavior.choices) visit(choice.piece);
        }
    }

    friend bool operator==(const Element&, const Element&) = default;
};

/// crate, stone, vase, block, ice and chain.
const std::vector<Element>& builtInElements();

/// A lower-case letter, then lower-case letters, digits, `_` or `-`; and no word that tokens or goals already use.
bool isElementName(std::string_view name);

}  // namespace mw
