#pragma once

#include <QImage>

#include "app/exchange/export.h"
#include "app/io/tiled/map_writer.h"
#include "app/render/skin.h"

namespace mw {

Skin skinOf(const ExportSource& source);

/// What is wrong with the picture files that the level is drawn with.
std::vector<std::string> pictureNotes(const ExportSource& source);

/// The board that the level's seed deals, at 64 pixels a cell, on a clear background.
QImage exportPicture(const ExportSource& source);

/// The levels side by side, each over its number, name and main settings. The more there are, the smaller each is.
class ContactSheet {
public:
    explicit ContactSheet(int levels);

    /// Draws the next of its levels.
    void add(const ExportSource& source);
    const QImage& image() const { return image_; }
    /// The picture notes of its levels, each once.
    const std::vector<std::string>& notes() const { return notes_; }

private:
    int columns_;
    int added_ = 0;
    QSize pitch_;
    QImage image_;
    std::vector<std::string> notes_;
};

ContactSheet contactSheet(const std::vector<ExportSource>& sources);

QImage tilesetPicture(const tiled::PictureSheet& sheet, const Skin& skin);

std::optional<Error> writePng(const QString& path, const QImage& image);

}  // namespace mw
