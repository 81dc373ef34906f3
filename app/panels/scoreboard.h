#pragma once

#include <QWidget>

#include "app/document/workspace.h"

namespace mw {

/// What a player would see over the board: moves, goals and score, and how the game ended.
/// In the preview they follow the step shown.
class Scoreboard : public QWidget {
public:
    explicit Scoreboard(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Figure {
        QString art;  ///< Empty for a goal.
        Goal goal;
        QString name;
        QString value;
        bool met = false;

        friend bool operator==(const Figure&, const Figure&) = default;
    };

    struct Outcome {
        QString name;  ///< Empty while the game goes on.
        bool won = false;
        std::optional<int> stars;
    };

    void follow(const Document& document);
    static void addClock(std::vector<Figure>& figures, const Clock& clock);
    static Outcome outcomeOf(const Document& document);
    qreal outcomeWidth() const;
    void paintOutcome(QPainter& painter, const QRectF& card) const;
    static std::vector<Figure> figuresOf(const Document& document);

    Workspace& workspace_;
    std::vector<Figure> figures_;
    Outcome outcome_;
};

}  // namespace mw
