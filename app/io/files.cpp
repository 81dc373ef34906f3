#include "app/io/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <array>

namespace mw {
namespace {

bool writeAll(QFileDevice& file, const QByteArray& bytes) {
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) return false;
    // A full disk first takes a part without complaint. Only the write after that says what is wrong.
    for (qint64 done = 0; done < bytes.size();) {
        const qint64 written = file.write(bytes.constData() + done, bytes.size() - done);
        if (written <= 0) return false;
        done += written;
    }
    return file.flush();
}

}  // namespace

Error fileError(const QString& path, const std::string& cause) {
    return {QDir::toNativeSeparators(path).toStdString() + ": " + cause};
}

Result<QByteArray> readFile(const QString& path, qsizetype mostBytes) {
    QFile file(path);
    const auto failure = [&] {
        return fileError(path, QFileInfo(path).isDir() ? "is a folder, not a file"
                                                       : "cannot be read: " + file.errorString().toStdString());
    };
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) return failure();

    // A pipe has no size to ask for, so the limit applies to what arrives.
    std::array<char, 1 << 14> chunk;
    QByteArray bytes;
    for (qint64 count = 0; (count = file.read(chunk.data(), chunk.size())) > 0;) {
        bytes.append(chunk.data(), count);
        if (bytes.size() > mostBytes)
            return fileError(path, "is larger than the limit of " + std::to_string(mostBytes >> 20) + " MiB");
    }
    if (file.error() != QFileDevice::NoError) return failure();
    bytes.squeeze();
    return bytes;
}

std::optional<QByteArray> bytesIfThere(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    return bytes ? std::optional(*bytes) : std::nullopt;
}

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

std::optional<Error> writeFile(const QString& path, const QByteArray& bytes, MayReplace allowed) {
    const auto failure = [&](const QString& cause) {
        return std::optional(fileError(path, "cannot be written: " + cause.toStdString()));
    };
    const QFileInfo target(path);
    if (target.isDir()) return failure("it is a folder");
    if (!target.absoluteDir().exists()) return failure("its folder does not exist");
    if (std::optional<Error> refusal = refusalToReplace(path, allowed)) return refusal;

    // A pipe or a device takes the bytes; it must not be replaced by a file.
    if (target.exists() && !target.isFile()) {
        QFile stream(path);
        return writeAll(stream, bytes) ? std::nullopt : failure(stream.errorString());
    }
    // On a full disk commit() alone can report success and leave a truncated file.
    QSaveFile file(path);
    return writeAll(file, bytes) && file.commit() ? std::nullopt : failure(file.errorString());
}

std::optional<Error> makeFolder(const QString& path) {
    if (QDir().mkpath(path)) return std::nullopt;
    return fileError(path, "is not a folder, and cannot be made one");
}

bool isSameFile(const QString& first, const QString& second) {
    return QFileInfo::exists(first) && QFileInfo(first) == QFileInfo(second);
}

}  // namespace mw
