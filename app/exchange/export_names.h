#pragma once

#include <QStringList>
#include <optional>
#include <vector>

#include "core/base/result.h"

/// The names of the files of a pack's export, and their index.
namespace mw {

constexpr const char* kUsualNamePattern = "{file}";

struct NamedLevel {
    QString path;
    int number = 1;  ///< Its place in its pack, from 1.
    std::string id;
    std::string name;
};

/// A file name for each level. A pattern holds `{number}`, or `{number:3}` for three digits, `{file}`, `{name}` and
/// `{id}`. It fails if a name could leave its folder, or two would be the same on some system, the index's included.
Result<QStringList> exportNames(const std::vector<NamedLevel>& levels, const QString& pattern, const QString& extension,
                                const QString& indexName = {});

/// Lists, in the pack's order, those levels whose export lies in `folder`.
std::optional<Error> writeExportIndex(const QString& folder, const QString& indexName,
                                      const std::vector<NamedLevel>& levels, const QStringList& names);

}  // namespace mw
