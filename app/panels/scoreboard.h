#pragma once

#include <QWidget>

#include "app/document/workspace.h"

namespace mw {

/// What a player would see over the board: moves, goals and score. In the preview they follow the step shown.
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

    static std::vector<Figure> figuresOf(const Document& document);

    Workspace& workspace_;
    std::vector<Figure> figures_;
};

}  // namespace mw
