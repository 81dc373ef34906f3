#include "tests/core/review/edits.h"

#include <algorithm>

#include "core/edit/comments.h"
#include "core/edit/convert.h"
#include "core/edit/large.h"
#include "core/edit/reshape.h"
#include "core/formats/level_json.h"
#include "core/review/members.h"
#include "tests/core/support/dice.h"
#include "tests/core/support/random_levels.h"

namespace mw::test {
namespace {

/// Gives a value some part of `other`, however deep. It goes by the codec, so it reaches every setting.
template <class T>
void borrowPart(T& value, const T& other, const Level& level, Dice& dice) {
    if constexpr (review::IsCollection<T>) {
        const int place = dice.between(0, static_cast<int>(value.size()));
        if (place == std::ssize(value) || dice.chance(25)) {
            if (!other.empty()) value.insert(value.begin() + place, dice.oneOf(other));
        } else if (dice.chance(20)) {
            std::swap(value[place], value.front());
        } else if (other.empty() || dice.chance(30)) {
            value.erase(value.begin() + place);
        } else {
            borrowPart(value[place], dice.oneOf(other), level, dice);
        }
    } else if constexpr (review::IsRecord<T>) {
        std::vector<std::function<void()>> ways{[&] {
            const std::string number = std::to_string(dice.between(1, 3));
            value.extras = {{"studio", dice.chance(50) ? number : "{\"k" + number + "\":1}"}};
        }};
        review::forEachMember<T>(level, [&](const review::MemberLook&, auto member, const auto&) {
            if (value.*member != other.*member)
                ways.emplace_back([&, member] { borrowPart(value.*member, other.*member, level, dice); });
        });
        dice.oneOf(ways)();
    } else if constexpr (!std::is_same_v<T, Grid<Token>>) {
        value = other;
    }
}

Level reshapedAtRandom(const Level& level, Dice& dice) {
    const Cell cell = dice.cellOn(level.board);
    const auto anchor = static_cast<Anchor>(dice.between(0, 2));
    switch (dice.between(0, 6)) {
    case 0: return withRowInserted(level, cell.row);
    case 1: return withColumnInserted(level, cell.column);
    case 2: return withoutRows(level, cell.row);
    case 3: return withoutColumns(level, cell.column);
    case 4: return transformed(level, static_cast<Transform>(dice.between(0, 3)));
    case 5: return withMode(level, dice.oneOf(kModes));
    default: return resized(level, cell.column + 3, cell.row + 3, anchor, anchor);
    }
}

Level editedOnce(Level level, const Level& model, bool reshapes, Dice& dice) {
    const Cell cell = dice.cellOn(level.board);
    const Element& element = *dice.oneOf(availableElements(level));
    switch (dice.between(0, reshapes ? 11 : 10)) {
    case 0: return painted(level, {cell}, {.token = dice.chance(50) ? Token::hole() : Token::tile(1)});
    case 1: return painted(level, {cell}, {element.layer, element.token()});
    case 2: return withCopies(level, {{cell, 2, 2}}, {element.layer, element.token()});
    case 3: return erased(level, {cell});
    case 4: return withComment(level, cell, "remark " + std::to_string(dice.between(1, 9)));
    case 11: return reshapedAtRandom(level, dice);
    default: borrowPart(level, model, model, dice); return level;
    }
}

}  // namespace

Level savedWildLevel(Mode mode, Random& random) {
    constexpr int kMostCells = 64;
    for (;;)
        if (const Level level = wildLevel(mode, random); level.board.width() * level.board.height() <= kMostCells)
            if (const auto loaded = readLevel(writeLevel(level))) return loaded->level;
}

Level editedAtRandom(const Level& level, const Level& other, Random& random, bool reshapes) {
    Dice dice(random);
    Level result = level;
    for (int count = dice.between(1, 5); count > 0; --count) {
        const Level model = resized(other, result.board.width(), result.board.height());
        if (const auto loaded = readLevel(writeLevel(editedOnce(result, model, reshapes, dice))))
            result = loaded->level;
    }
    return result;
}

}  // namespace mw::test
