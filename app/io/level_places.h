#pragma once

#include <QString>
#include <optional>

/// A level's path is its file's. In a game's file of many levels, such as `world.json`, the third is `world#3.json`.
namespace mw {

/// Hidden, so that a game's engine passes it over.
constexpr const char* kKeptFolderName = ".matchwright";

/// From 0. Empty for a level that has a file to itself.
std::optional<int> indexInFile(const QString& levelPath);
QString fileOfLevel(const QString& levelPath);
QString pathInFile(const QString& file, int index);

/// Where a level of a game keeps what the game's file does not hold.
QString keptPathOf(const QString& levelPath);

/// Like isSameFile, and tells the levels of one file apart.
bool isSameLevel(const QString& first, const QString& second);

}  // namespace mw
