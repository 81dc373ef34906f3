#pragma once

#include "app/render/art.h"
#include "core/model/level.h"

namespace mw {

/// Which picture stands for each thing in one level. One that cannot be read gives way to the next best, down to the
/// stock one or a mark made from a name. It refers to the level, and is as short-lived as a painter.
class Skin {
public:
    /// `folder` is where the level's own picture files are looked for.
    explicit Skin(const Level& level, QString folder = {});

    const Level& level() const { return *level_; }

    QString faceArt(const Fighter& fighter, bool isHero) const;
    /// The game's pictures for the two kinds of cell of the chequer. Both are empty if it has none.
    std::array<QString, 2> cellArt() const;
    /// Whether the element names a picture that cannot be drawn.
    bool lacksPicture(const Element& element) const;

    /// Draws a token in a cell's square, or a large element whole, as large as it fits. Holes and empty cells draw
    /// nothing.
    void drawToken(QPainter& painter, const Token& token, const QRectF& cell) const;
    /// The same, with a symbol for a hole or an empty cell, as a palette needs.
    void drawSwatch(QPainter& painter, const Token& token, const QRectF& square) const;
    void drawGoal(QPainter& painter, const Goal& goal, const QRectF& square) const;

    // The parts of a token, for a cell in which they lie at different depths.
    /// A tile that was dealt: smaller than a painted one, and in shade.
    void drawDealt(QPainter& painter, const Token& tile, const QRectF& cell) const;
    /// An element without its count of hits.
    void drawBody(QPainter& painter, const Token& token, const QRectF& room) const;
    /// That count, where the picture does not tell it, and its timer.
    void drawCount(QPainter& painter, const Token& token, const QRectF& room) const;
    /// Where that timer is, if one shows.
    std::optional<QRectF> countdownRect(const Token& token, const QRectF& room) const;
    /// A piece's special or timer once more, over whatever covers it.
    void drawSpecialOnTop(QPainter& painter, const Token& tile, const QRectF& cell) const;

private:
    struct Look {
        QString art;
        int hits = 1;    ///< That the picture was drawn for.
        int layers = 1;  ///< Copies of a picture for one hit, which stand for more.
    };

    // These two are empty unless there is such a picture and it can be drawn.
    QString pictureArt(const std::string& picture, const QString& stockFolder) const;
    QString gameArt(Subject type, std::string_view target, const QString& stockFolder) const;

    QString artOfTile(int color) const;
    QString artOfSpecial(Special special) const;
    QString artOfColoredSpecial(const Token& tile) const;
    Look lookOf(const Element& element, int hits, bool isLarge = false) const;
    void drawCountdown(QPainter& painter, const Token& token, const QRectF& room) const;
    void drawSpecialsGoal(QPainter& painter, const std::string& target, const QRectF& square) const;
    void drawTile(QPainter& painter, const Token& token, const QRectF& cell, bool isDealt = false) const;
    void drawSpecialMark(QPainter& painter, Special special, const QRectF& gem) const;

    const Level* level_;
    QString folder_;
    mutable NumberedArt tiles_;
};

// Targets among a game's names that only carry a picture. Release 1.0 keeps them and draws without them.
/// "2+bomb", a special's.
std::string coloredSpecialTarget(int color, Special special);
constexpr int kPicturedHits = 9;
/// "crate:2", an element's, up to kPicturedHits. For one hit it is the plain name.
std::string hitsTarget(const std::string& element, int hits);
/// Among the elements', of which none can have such a name.
inline constexpr std::array<std::string_view, 2> kCellTargets{"cell.even", "cell.odd"};

/// The names of the stock pictures in one folder of the art, such as "enemies".
QStringList stockPictures(const QString& folder);

QString effectArt(EffectType type);

}  // namespace mw
