#pragma once

#include <functional>
#include <optional>
#include <type_traits>

#include "app/document/document.h"

namespace mw {

using Condition = std::function<bool(const Document&)>;

inline Condition inModes(ModeSet modes) {
    return [modes](const Document& document) { return modes.has(document.level().mode); };
}

/// One value of a level, as a form reads and changes it.
template <class T>
struct Binding {
    /// Nothing while the value does not apply.
    std::function<std::optional<T>(const Document&)> get;
    /// The document's level with another value.
    std::function<Level(const Document&, const T&)> with;

    Binding when(Condition condition) const {
        return {[read = get, holds = std::move(condition)](const Document& document) {
                    return holds(document) ? read(document) : std::nullopt;
                },
                with};
    }
};

/// A part of a level, such as its rules or the chosen enemy, whose members make bindings: `rules[&Rules::refill]`.
template <class Part>
class LevelPart {
public:
    /// `find` gives null while there is no such part, and changes nothing.
    explicit LevelPart(std::function<Part*(Level&, const DocumentView&)> find) : find_(std::move(find)) {}

    const Part* in(const Document& document) const {
        return find_(const_cast<Level&>(document.level()), document.view());
    }

    Level changed(const Document& document, const std::function<void(Part&)>& change) const {
        Level level = document.level();
        if (Part* part = find_(level, document.view())) change(*part);
        return level;
    }

    /// A part of this part. `find` gives null while there is none.
    template <class Inner>
    LevelPart<Inner> within(std::function<Inner*(Part&)> find) const {
        return LevelPart<Inner>([outer = find_, find](Level& level, const DocumentView& view) {
            Part* part = outer(level, view);
            return part != nullptr ? find(*part) : nullptr;
        });
    }

    /// Every kind of whole number is bound as qint64.
    template <class Member, class Owner>
    auto operator[](Member Owner::*member) const {
        using T = std::conditional_t<std::is_integral_v<Member> && !std::is_same_v<Member, bool>, qint64, Member>;
        return bind<T>([member](const Part& part) { return static_cast<T>(part.*member); },
                       [member](Part& part, const T& value) { part.*member = static_cast<Member>(value); });
    }

    /// For a value that is not simply a member.
    template <class T>
    Binding<T> bind(std::function<T(const Part&)> read, std::function<void(Part&, const T&)> write) const {
        return {[self = *this, read](const Document& document) -> std::optional<T> {
                    const Part* part = self.in(document);
                    return part != nullptr ? std::optional<T>(read(*part)) : std::nullopt;
                },
                [self = *this, write](const Document& document, const T& value) {
                    return self.changed(document, [&](Part& part) { write(part, value); });
                }};
    }

private:
    std::function<Part*(Level&, const DocumentView&)> find_;
};

LevelPart<Level> theLevel();
LevelPart<Rules> theRules();
LevelPart<Battle> theBattle();
/// The hero or the enemy that is chosen on the board.
LevelPart<Fighter> theFighter();
LevelPart<Enemy> theEnemy();

}  // namespace mw
