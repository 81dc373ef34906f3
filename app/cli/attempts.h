#pragma once

#include "app/io/pack_files.h"
#include "core/formats/players/player_results.h"

namespace mw::cli {

/// Whether the path is a testers' results file, or a folder to find some in.
bool isTesterData(const QString& path);

/// Adds up the attempts in these files and folders that verify on the pack's levels. Its notes say what is left out.
/// A file that cannot be read throws a Failure.
PlayerResults tallyTesterData(const QStringList& paths, const PackFolder& pack, const QString& packFolder);

}  // namespace mw::cli
