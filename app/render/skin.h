#pragma once

#include <QImage>
#include <QString>

#include "core/model/level.h"

class QPainter;

namespace mw {

/// Which picture stands for each thing in one level. It refers to the level, and is as short-lived as a painter.
class Skin {
public:
    /// `folder` is where the level's own picture files are looked for.
    explicit Skin(const Level& level, QString folder = {});

    const Level& level() const { return *level_; }

    QString elementArt(const Element& element, int hits) const;
    QString faceArt(const Fighter& fighter, bool isHero) const;

    /// Draws a token in a cell's square. Holes and empty cells draw nothing.
    void drawToken(QPainter& painter, const Token& token, const QRectF& cell) const;
    /// The same, with a symbol for a hole or an empty cell, as a palette needs.
    void drawSwatch(QPainter& painter, const Token& token, const QRectF& square) const;
    void drawGoal(QPainter& painter, const Goal& goal, const QRectF& square) const;

private:
    QString pictureArt(const std::string& picture, const QString& stockFolder) const;
    /// The picture that the level's game has for a thing, or else `usual`.
    QString gameArt(const GameName* given, const QString& stockFolder, const QString& usual) const;
    QString artOfSpecial(Special special) const;
    void drawTile(QPainter& painter, const Token& token, const QRectF& cell) const;
    void drawElement(QPainter& painter, const Token& token, const QRectF& cell) const;

    const Level* level_;
    QString folder_;
};

/// The names of the stock pictures in one folder of the art, such as "enemies".
QStringList stockPictures(const QString& folder);

QString effectArt(EffectType type);

}  // namespace mw
