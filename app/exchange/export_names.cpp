#include "app/exchange/export_names.h"

#include <QDir>
#include <QRegularExpression>

#include "app/io/files.h"
#include "app/io/pack_files.h"
#include "core/formats/json.h"

namespace mw {
namespace {

std::string inQuotes(const QString& text) {
    return '"' + text.toStdString() + '"';
}

std::optional<Error> faultOfName(const QString& name) {
    static const QRegularExpression unsafe(
        R"([/\\:*?"<>|\x00-\x1f]|^[. ]|[. ]$|^$|^(con|prn|aux|nul|com\d|lpt\d|matchwright-pack|matchwright-profile)(\.|$))",
        QRegularExpression::CaseInsensitiveOption);
    if (!name.contains(unsafe)) return std::nullopt;
    return Error{inQuotes(name) + " is not a plain file name that every system takes"};
}

Result<QString> stemFor(const NamedLevel& level, const QString& pattern) {
    static const QRegularExpression field(R"(\{(file|name|id|number)(?:(?<=number):([1-9]))?\}|[{}])");
    const QString file = QFileInfo(level.path).completeBaseName();
    QString stem;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : field.globalMatch(pattern)) {
        stem += pattern.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const QString word = match.captured(1);
        if (word.isEmpty())
            return Error{"the pattern " + inQuotes(pattern) +
                         " may hold {number}, {number:3}, {file}, {name} and {id}"};
        const std::string& text = word == "id" ? level.id : level.name;
        stem += word == "number" ? QString::number(level.number).rightJustified(match.captured(2).toInt(), '0')
                : word == "file" || text.empty() ? file
                                                 : safeStem(text);
    }
    return stem + pattern.mid(done);
}

}  // namespace

Result<QStringList> exportNames(const std::vector<NamedLevel>& levels, const QString& pattern, const QString& extension,
                                const QString& indexName) {
    QHash<QString, QString> owners;
    if (!indexName.isEmpty()) {
        if (std::optional<Error> fault = faultOfName(indexName)) return *fault;
        owners[indexName.toCaseFolded()] = "the index";
    }
    // A level's own file name is one that its system takes, as it is.
    const bool keepsNames = pattern == kUsualNamePattern;
    QStringList names;
    for (const NamedLevel& level : levels) {
        const Result<QString> stem = stemFor(level, pattern);
        if (!stem) return stem.error();
        const QString name = stem->endsWith('.' + extension) && !keepsNames ? *stem : *stem + '.' + extension;
        if (std::optional<Error> fault = keepsNames ? std::nullopt : faultOfName(name)) return *fault;
        const QString file = QFileInfo(level.path).fileName();
        QString& owner = owners[keepsNames && indexName.isEmpty() ? name : name.toCaseFolded()];
        if (!owner.isEmpty())
            return Error{owner.toStdString() + " and " + file.toStdString() + " would both be written as " +
                         name.toStdString() + "; {number} in the pattern tells levels apart"};
        owner = file;
        names << name;
    }
    return names;
}

std::optional<Error> writeExportIndex(const QString& folder, const QString& indexName,
                                      const std::vector<NamedLevel>& levels, const QStringList& names) {
    Json list = Json::array();
    list.tall = true;
    for (qsizetype place = 0; place < names.size(); ++place) {
        const NamedLevel& level = levels[place];
        if (!QDir(folder).exists(names[place])) continue;
        Json entry = Json::object().add("number", level.number).add("file", names[place].toStdString());
        list.items.push_back(std::move(entry).add("id", level.id).add("name", level.name));
    }
    const Json index = Json::object().add("format", kIndexFormat).add("version", 1).add("levels", std::move(list));
    return writeFile(QDir(folder).filePath(indexName), QByteArray::fromStdString(fileText(index)));
}

}  // namespace mw
