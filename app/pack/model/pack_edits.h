#pragma once

#include "app/io/level_removal.h"
#include "app/pack/model/open_pack.h"

/// Each of these is one step in the pack's history, and goes to disk without being saved. The exception is a level
/// with unsaved edits: a change joins those edits, and its file stays as it is.
namespace mw {

/// What an edit from the pack can change in a level.
template <class SomeLevel>
auto editableParts(SomeLevel& level) {
    return std::tie(level.name, level.order, level.targetWinRate, level.tags, level.colors, level.moves, level.seconds,
                    level.rules.clock, level.deal, level.rules.difficulty, level.battle.waves, level.elements);
}
inline auto editableValues(const Level& level) {
    return std::apply([](const auto&... parts) { return std::tuple(parts...); }, editableParts(level));
}
using EditableValues = decltype(editableValues(Level()));

struct LevelEdit {
    LevelEdit(QString file, const Level& wanted) : path(std::move(file)), after(editableValues(wanted)) {}

    QString path;
    EditableValues after;
    /// For tuning, which may also change the board, the goals, the colour weights and the quotas: the level with those.
    std::shared_ptr<const StoredLevel> tuned;
};
bool changesAnything(const OpenPack& pack, const LevelEdit& edit);
/// `level` with the edit that made `to` of `from`, apart from what somebody has changed since.
Level withEditCarried(Level level, const EditableValues& from, const EditableValues& to);
void editLevels(OpenPack& pack, const QString& text, const std::vector<LevelEdit>& edits,
                PackSteps::Finished finished = {});

/// The sort keys that put these levels, in this order, before the one at `place`. No other level needs a new key.
std::vector<LevelEdit> editsToMove(const OpenPack& pack, const QStringList& paths, int place);

struct NewLevel {
    Level level;
    QString stem;  ///< For its file, if that name is free. Otherwise the level's name gives one. A game's files are
                   ///< numbered.
};
/// Puts them before the level at `place`, and returns the paths of those that were written. No file is replaced.
QStringList addLevels(OpenPack& pack, const QString& text, std::vector<NewLevel> levels, int place);

/// Moves their files into `removedFolder`. A tab with unsaved edits stays open.
void removeLevels(OpenPack& pack, const QStringList& paths);

}  // namespace mw
