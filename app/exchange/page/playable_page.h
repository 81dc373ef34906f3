#pragma once

#include "app/exchange/export.h"
#include "app/exchange/page/sketchbook.h"

namespace mw {

/// Why this copy of the program cannot write pages, and how to mend that.
std::optional<Error> refusalOfPages();

/// One HTML file that plays its levels offline. It needs a QGuiApplication, and is safe on any one thread.
class PlayablePage {
public:
    /// Testers see `title`, and their results are named after it.
    explicit PlayablePage(QString title) : title_(std::move(title)) {}

    void add(const ExportSource& source);
    /// The notes are those of faulty pictures, each once.
    Result<Exported> write(const QString& path) const;

private:
    QString title_;
    Sketchbook book_;
    Json levels_ = Json::array();
    std::vector<std::string> notes_;
};

}  // namespace mw
