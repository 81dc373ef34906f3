#include "app/io/write_guard.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "app/io/files.h"
#include "app/io/game_folder.h"
#include "core/formats/import.h"
#include "core/formats/profile/game_file.h"
#include "core/formats/source_text.h"

namespace mw {
namespace {

/// Some file systems ignore case.
bool hasPackFileName(const QString& path) {
    return QFileInfo(path).fileName().compare(kPackFileName, Qt::CaseInsensitive) == 0;
}

bool statesFormat(const QString& text, const QString& format) {
    return text.contains(
        QRegularExpression(R"("format"\s*:\s*"\s*)" + format + R"(\s*")", QRegularExpression::CaseInsensitiveOption));
}

/// By its looks too, since a level in a merge conflict, or one that needs its pack, cannot be read.
bool looksLikeLevel(const QString& text, const QByteArray& bytes) {
    static const QRegularExpression board(R"("board"\s*:)");
    static const QRegularExpression pieces(R"("pieces"\s*:)");
    if (statesFormat(text, "matchwright-game")) return false;
    return statesFormat(text, "matchwright-level") || (text.contains(board) && text.contains(pieces)) ||
           readLevel(viewOf(bytes));
}

}  // namespace

std::optional<Error> refusalToReplace(const QString& path, MayReplace allowed) {
    if (allowed == MayReplace::PackFile) return std::nullopt;
    const QFileInfo file(path);
    // Even where there is none yet: anything else of that name would stop the folder's levels from opening.
    if (hasPackFileName(path) || hasPackFileName(file.canonicalFilePath()))
        return fileError(path, "is the place of the pack file; choose another name");
    const Result<QByteArray> bytes = file.isFile() ? readFile(path) : Error{};
    if (!bytes) return std::nullopt;
    const auto source = decodeSource(viewOf(*bytes));
    const QString text = source ? QString::fromStdString(source->text) : QString::fromLatin1(*bytes);
    if (statesFormat(text, "matchwright-pack"))
        return fileError(path, "is a pack file; choose another name, so that it is not lost");
    if (file.fileName() == kProfileFileName)
        return fileError(path, "is a profile; choose another name, so that it is not lost");
    if (const Result<ProfileRef> profile = profileOfFile(path, *bytes); profile && *profile) {
        if (allowed == MayReplace::GameFile || !fitsProfile(viewOf(*bytes), **profile)) return std::nullopt;
        return fileError(path, "is a level file of a game; choose another name, so that it is not lost");
    }
    if (allowed != MayReplace::Level && looksLikeLevel(text, *bytes))
        return fileError(path, "is a level; choose another name, so that it is not lost");
    return std::nullopt;
}

}  // namespace mw
