#pragma once

#include <QByteArray>
#include <QString>
#include <optional>

#include "core/base/result.h"

namespace mw {

/// `cause`, after the name of the file.
Error fileError(const QString& path, const std::string& cause);

/// The whole file, unless it is larger than limits::kFileBytes.
Result<QByteArray> readFile(const QString& path);

/// Replaces the file in one step, or leaves it as it was. A symbolic link and the permissions are kept.
std::optional<Error> writeFile(const QString& path, const QByteArray& bytes);

}  // namespace mw
