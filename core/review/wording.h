#pragma once

#include <functional>
#include <string>

#include "core/formats/json.h"
#include "core/model/level.h"

namespace mw {

/// What to call tokens and goals. Without these they are spelled as in a file.
struct Vocabulary {
    std::function<std::string(const Token&, const Level&)> token;
    std::function<std::string(const Goal&, const Level&)> goal;
};

/// Which setting, or which part of a cell, a change or a conflict is about.
struct SettingPlace {
    std::string key;    ///< Its path in a level file, such as `battle.waves[1].enemies[0].health`.
    std::string label;  ///< `Wave 2 › Enemy Goblin › Health`
    std::optional<int> wave;
    std::optional<int> enemy;
    std::optional<int> hero;

    /// An empty label adds nothing to the words.
    SettingPlace below(std::string_view memberKey, const std::string& memberLabel) const;
};

/// `Target win rate` for `targetWinRate`.
std::string labelOfKey(std::string_view key);
/// `Enemy` for `Enemies`.
std::string singularOf(std::string label);
/// Never empty.
std::string valueWords(const Json& value);
/// One line, of at most `bytes` and an ellipsis.
std::string shortWords(std::string text, std::size_t bytes = 160);

}  // namespace mw
