#include "app/cli/review_options.h"

#include "app/cli/wording.h"

namespace mw::cli {

QCommandLineOption placeOption() {
    return {"as", "Read the files as versions of this one, with its pack and its profile.", "PATH"};
}

QStringList filesNamed(const Invocation& invocation, const std::vector<std::string>& names) {
    QStringList files = invocation.files();
    if (files.size() != std::ssize(names))
        throw UsageError("it takes " + joined(names, " ") + ", and was given " + counted(files.size(), "file"));
    return files;
}

Json cellPair(Cell cell) {
    return Json::arrayOf(std::array{cell.row, cell.column});
}

std::string indentedLines(const std::vector<std::string>& lines) {
    return lines.empty() ? "" : "\n  " + joined(lines, "\n  ");
}

}  // namespace mw::cli
