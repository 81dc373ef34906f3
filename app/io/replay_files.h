#pragma once

#include <QString>
#include <optional>

#include "core/formats/replay_json.h"

namespace mw {

Result<LoadedReplay> loadReplay(const QString& path);

/// Sets the replay's `level` to lead to `levelPath`, unless that is empty.
std::optional<Error> saveReplay(Replay replay, const QString& path, const QString& levelPath = {});

/// The level file that a replay names, or an empty string if there is no such file.
QString levelPathOf(const Replay& replay, const QString& replayPath);

}  // namespace mw
