#include "core/formats/players/csv_rows.h"

#include <algorithm>

#include "core/formats/json_cursor.h"

namespace mw {

bool CsvRows::next() {
    while (at_ < text_.size()) {
        readRow();
        if (std::any_of(cells_.begin(), cells_.end(), [](const std::string& it) { return !it.empty(); })) return true;
    }
    return false;
}

std::string_view CsvRows::cell(int column) const {
    return column >= 0 && column < std::ssize(cells_) ? std::string_view(cells_[column]) : std::string_view();
}

void CsvRows::readRow() {
    constexpr std::size_t kMostCells = 1'000;
    line_ = nextLine_++;
    cells_.clear();
    do {
        std::string read = readCell();
        if (cells_.size() < kMostCells) cells_.push_back(std::move(read));
    } while (at_ < text_.size() && text_[at_++] != '\n');
}

std::string CsvRows::readCell() {
    at_ = std::min(text_.find_first_not_of(' ', at_), text_.size());
    std::string read;
    // A quote opens a cell or follows the one that closed it. Anywhere else it is a letter, as in `5" nail`.
    for (bool isFirst = true; at_ < text_.size() && text_[at_] == '"'; isFirst = false) {
        const std::size_t close = std::min(text_.find('"', at_ + 1), text_.size());
        read.append(isFirst ? "" : "\"").append(text_.substr(at_ + 1, close - at_ - 1));
        unclosed_ = close == text_.size();
        at_ = std::min(close + 1, text_.size());
    }
    nextLine_ += static_cast<int>(std::count(read.begin(), read.end(), '\n'));
    for (; at_ < text_.size() && text_[at_] != separator_ && text_[at_] != '\n'; ++at_) read += text_[at_];
    // Spreadsheets pad with no-break spaces, and group digits with those or their narrow kind.
    for (const std::string_view space : {"\xC2\xA0", "\xE2\x80\xAF"})
        for (std::size_t found = 0; (found = read.find(space, found)) != std::string::npos;)
            read.replace(found, space.size(), space.size(), ' ');
    return std::string(trimmed(read));
}

}  // namespace mw
