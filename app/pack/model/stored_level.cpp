#include "app/pack/model/stored_level.h"

#include <algorithm>

namespace mw {

StoredLevel::StoredLevel(Level level)
    : settings_(std::move(level)), width_(settings_.board.width()), height_(settings_.board.height()) {
    for (const Element* element : usedElements(settings_)) elementNames_.push_back(element->name);
    cells_.reserve(kLayers.size() * width_ * height_);
    for (const Layer layer : kLayers)
        for (const Token& token : std::exchange(settings_.board.layer(layer), {})) {
            const auto place = std::find(tokens_.begin(), tokens_.end(), token) - tokens_.begin();
            if (place == std::ssize(tokens_)) tokens_.push_back(token);
            cells_.push_back(static_cast<std::uint16_t>(place));
        }
    tokens_.shrink_to_fit();
}

Level StoredLevel::whole() const {
    Level level = settings_;
    auto place = cells_.begin();
    for (const Layer layer : kLayers) {
        level.board.layer(layer) = Grid<Token>(width_, height_);
        for (Token& token : level.board.layer(layer)) token = tokens_[*place++];
    }
    return level;
}

}  // namespace mw
