#pragma once

#include <QStringList>
#include <memory>

#include "core/formats/profile/profile.h"

/// Tells which files are a game's own, and by which profile. Safe on any thread.
namespace mw {

/// Null for Matchwright's own format. While its file stays the same, so does the pointer.
using ProfileRef = std::shared_ptr<const Profile>;

ProfileRef refTo(const Profile* builtIn);
bool isBuiltIn(const ProfileRef& profile);

QString profileFilePath(const QString& folder);
/// A built-in profile's name, or a profile's file.
Result<ProfileRef> loadProfile(const QString& nameOrPath);

/// That of its profile file, or else of the kit that wrote its files, unless a level of ours is among them.
Result<ProfileRef> profileOfFolder(const QString& folder);
/// That of the profile file beside it, even if the file is broken, or else of the kit that wrote it.
Result<ProfileRef> profileOfFile(const QString& file, const QByteArray& bytes);

/// Even if it is broken.
bool looksLikeOwnLevel(const QByteArray& bytes);

/// The files directly in a folder that match a pattern, by name, without hidden ones.
QStringList filesIn(const QString& folder, const QStringList& patterns);
bool hasExtensionOf(const QString& path, const Profile& profile);

/// The paths of its levels, which is its own unless it is a readable file of many.
QStringList levelPathsIn(const QString& file, const ProfileRef& profile);
/// The same by the file's own profile.
QStringList levelPathsIn(const QString& file);

/// For a new level: the next number after those of the folder's files and of `taken`, spelled as they are.
QString nextGamePath(const QString& folder, const ProfileRef& profile, const QStringList& taken = {});
/// The last number in the level's file name, or else 1.
int numberInName(const QString& levelPath);

}  // namespace mw
