#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mw {

/// Goes through the rows of a table of any length, and skips those that hold nothing.
class CsvRows {
public:
    /// `text` has `\n` line ends. Spaces as the separator count once, however many stand together.
    CsvRows(std::string_view text, char separator) : text_(text), separator_(separator) {}

    bool next();
    /// Without their quotes and the spaces around them.
    const std::vector<std::string>& cells() const { return cells_; }
    /// Empty for a column that the row lacks, or -1.
    std::string_view cell(int column) const;
    /// Where the row begins, from 1.
    int line() const { return line_; }
    /// Whether it opens a quote that is never closed, and so took the rest of the text.
    bool isUnclosed() const { return unclosed_; }

private:
    void readRow();
    std::string readCell();

    std::string_view text_;
    char separator_;
    std::size_t at_ = 0;
    int line_ = 0;
    int nextLine_ = 1;
    bool unclosed_ = false;
    std::vector<std::string> cells_;
};

}  // namespace mw
