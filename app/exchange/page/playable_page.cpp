#include "app/exchange/page/playable_page.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include "app/exchange/page/page_level.h"
#include "app/exchange/pictures.h"
#include "app/io/files.h"
#include "app/render/theme.h"
#include "core/model/limits.h"

namespace mw {
namespace {

constexpr std::array kPageParts{"page.html", "page.css", "page.js", "module.wasm"};
constexpr qsizetype kLargestPagePart = 32 << 20;

/// A build folder has the layout of an installation.
QString pathOfPagePart(const QString& name) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/matchwright/page/" + name);
}

/// As the browser's DecompressionStream takes it. No text of a designer's is left to be mistaken for markup.
QString packedForPage(const QByteArray& bytes) {
    constexpr qsizetype kSizeInFront = 4;
    return QString::fromLatin1(qCompress(bytes).mid(kSizeInFront).toBase64());
}

/// How a Content-Security-Policy allows one script or style.
QString policyHash(const QByteArray& text) {
    return "sha256-" + QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toBase64());
}

/// In one pass, so that nothing that is filled in is read as a blank.
QString withBlanksFilled(const QString& form, const QHash<QString, QString>& values) {
    static const QRegularExpression blank(R"(\{\{(\w+)\}\})");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : blank.globalMatch(form)) {
        text += form.mid(done, match.capturedStart() - done) + values.value(match.captured(1));
        done = match.capturedEnd();
    }
    return text + form.mid(done);
}

}  // namespace

std::optional<Error> refusalOfPages() {
    for (const char* part : kPageParts)
        if (!QFile::exists(pathOfPagePart(part)))
            return Error{
                "this build lacks the playable page; to add it, run app/add-page in Matchwright's source folder"};
    return std::nullopt;
}

void PlayablePage::add(const ExportSource& source) {
    levels_.items.push_back(pageLevelJson(source, book_));
    for (std::string& note : pictureNotes(source))
        if (std::find(notes_.begin(), notes_.end(), note) == notes_.end()) notes_.push_back(std::move(note));
}

Result<Exported> PlayablePage::write(const QString& path) const {
    if (std::optional<Error> refusal = refusalOfPages()) return *refusal;
    if (levels_.items.empty()) return fileError(path, "was not written: there is no level");
    QHash<QString, QByteArray> parts;
    for (const char* name : kPageParts) {
        const Result<QByteArray> bytes = readFile(pathOfPagePart(name), kLargestPagePart);
        if (!bytes) return bytes.error();
        parts[name] = *bytes;
    }
    Json colors = Json::array();
    for (int color = 0; color <= limits::kLinkKinds; ++color)
        colors.items.emplace_back(tileColor(color).name().toStdString());
    Json pack = Json::object().add("name", title_.toStdString()).add("levels", levels_).add("colors", colors);
    pack.add("drawings", book_.drawings()).add("pictures", book_.pictures());
    const QString page = withBlanksFilled(QString::fromUtf8(parts["page.html"]),
                                          {{"title", title_.toHtmlEscaped()},
                                           {"style", QString::fromUtf8(parts["page.css"])},
                                           {"styleHash", policyHash(parts["page.css"])},
                                           {"script", QString::fromUtf8(parts["page.js"])},
                                           {"scriptHash", policyHash(parts["page.js"])},
                                           {"module", packedForPage(parts["module.wasm"])},
                                           {"pack", packedForPage(QByteArray::fromStdString(compactText(pack)))}});
    if (std::optional<Error> error = writeFile(path, page.toUtf8())) return *error;
    return Exported{{path}, notes_};
}

}  // namespace mw
