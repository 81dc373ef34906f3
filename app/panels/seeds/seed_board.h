#pragma once

#include <QWidget>

#include "app/document/document.h"

namespace mw {

/// The board that one seed deals to a level, which must not change meanwhile.
class SeedBoard : public QWidget {
public:
    explicit SeedBoard(const Document& document);

    void display(std::uint64_t seed);
    /// Empty until the first is dealt.
    const std::optional<Board>& board() const { return board_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Document& document_;
    std::optional<std::uint64_t> seed_;
    std::optional<Board> board_;
    QImage picture_;
    Job job_;
};

}  // namespace mw
