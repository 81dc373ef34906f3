#pragma once

#include "app/panels/difficulty/figure_view.h"

namespace mw {

struct FigureRow {
    enum class Tone : std::uint8_t {
        Plain,
        Faint,  ///< The value is missing, or may be chance.
        Stale,
        Heading,
    };

    QString name;
    QString value;
    QString note;
    std::optional<Goal> goal;
    std::optional<double> bar;  ///< From 0 to 1.
    Tone tone = Tone::Plain;

    static FigureRow heading(const QString& title, const QString& remark = {}) {
        return {.name = title, .value = remark, .tone = Tone::Heading};
    }
};

/// Named figures, one under another.
class FigureRows : public FigureView {
public:
    using Source = std::function<std::vector<FigureRow>(const Figures&)>;

    /// Bars lie between the room for names and the room for values, in pixels.
    FigureRows(const QString& id, const QString& name, Workspace& workspace, Playtester& playtester, Source source,
               QMargins barRoom);

    /// For a source that reads more than the playtester's figures.
    void refresh();

protected:
    void draw(QPainter& painter, const Figures& figures, const Theme& theme) override;
    QString describe(const Figures& figures) const override;

private:
    Source source_;
    QMargins barRoom_;
};

}  // namespace mw
