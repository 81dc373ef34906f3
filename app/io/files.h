#pragma once

#include <QByteArray>
#include <QString>
#include <optional>
#include <string_view>

#include "app/io/write_guard.h"
#include "core/model/limits.h"

namespace mw {

/// `cause`, after the name of the file.
Error fileError(const QString& path, const std::string& cause);

/// The whole file, unless it is larger than `mostBytes`.
Result<QByteArray> readFile(const QString& path, qsizetype mostBytes = limits::kFileBytes);

/// Empty if it cannot be read.
std::optional<QByteArray> bytesIfThere(const QString& path);

QByteArray digestOf(const QByteArray& bytes);

/// Replaces the file in one step, or leaves it as it was. A symbolic link and the permissions are kept.
std::optional<Error> writeFile(const QString& path, const QByteArray& bytes, MayReplace allowed = MayReplace::Output);

/// Makes the folder and its parents, unless it is there.
std::optional<Error> makeFolder(const QString& path);

/// Whether both paths lead to one file or folder that exists.
bool isSameFile(const QString& first, const QString& second);

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// Writes `text` only if reading it, which gave `readBack`, succeeded.
template <class T>
std::optional<Error> writeIfReadable(const QString& path, const std::string& text, const Result<T>& readBack,
                                     MayReplace allowed = MayReplace::Output) {
    if (!readBack)
        return fileError(path, "was not written, because it could not be opened again: " + readBack.error().message);
    return writeFile(path, QByteArray::fromStdString(text), allowed);
}

}  // namespace mw
