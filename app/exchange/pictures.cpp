#include "app/exchange/pictures.h"

#include <QBuffer>
#include <QFileInfo>
#include <algorithm>
#include <cmath>

#include "app/io/files.h"
#include "app/io/picture_paths.h"
#include "app/render/drawing.h"
#include "app/render/picture.h"
#include "app/render/picture_faults.h"
#include "app/render/scene_layout.h"
#include "app/render/tr.h"
#include "core/modes/game.h"

namespace mw {
namespace {

QImage dealtPicture(const ExportSource& source, QSize size) {
    return levelPicture(skinOf(source), deal(source.level, previewSeed(source.level)).board, size);
}

QString captionFacts(const Level& level) {
    QStringList facts{QString::fromLatin1(nameOf(level.mode).data()),
                      QStringLiteral("%1×%2").arg(level.board.width()).arg(level.board.height())};
    if (level.moves > 0) facts << counted(level.moves, Tr::tr("%1 move"), Tr::tr("%1 moves"));
    if (level.targetWinRate) facts << Tr::tr("target %1%").arg(*level.targetWinRate);
    return facts.join(QStringLiteral(" · "));
}

int sheetGap(QSize pitch) {
    return pitch.width() / 24;
}

void paintSheetCard(QPainter& painter, const ExportSource& source, const QRectF& card) {
    const Theme& theme = darkTheme();
    const qreal unit = card.width() / 20;
    drawCard(painter, card, unit / 2, theme.panel);
    const QRect picture = QRectF(card.topLeft() + QPointF(unit, unit), QSizeF(18, 18) * unit).toRect();
    painter.drawImage(picture.topLeft(), dealtPicture(source, picture.size()));
    const QString name = source.level.name.empty() ? QFileInfo(source.path).completeBaseName()
                                                   : QString::fromStdString(source.level.name).simplified();
    const QRectF line(picture.left(), picture.bottom() + unit / 2, picture.width(), 1.7 * unit);
    drawLabel(painter, line, QString::number(source.number) + "  " + name, sizedFont(1.15 * unit, QFont::Bold),
              theme.text);
    drawLabel(painter, line.translated(0, line.height()), captionFacts(source.level), sizedFont(0.9 * unit),
              theme.muted);
}

}  // namespace

Skin skinOf(const ExportSource& source) {
    return Skin(source.level, QFileInfo(source.path).absolutePath());
}

std::vector<std::string> pictureNotes(const ExportSource& source) {
    std::vector<std::string> notes;
    for (const QString& fault : pictureFaults(pictureFiles(source.level), QFileInfo(source.path).absolutePath()))
        notes.push_back(fault.toStdString());
    return notes;
}

QImage exportPicture(const ExportSource& source) {
    // The layout knows what surrounds a board, so it is asked how many cells fit along each side.
    constexpr qreal kCell = 64;
    constexpr qreal kProbe = 1e5;
    const auto side = [&](QSizeF room) {
        return qCeil(kCell * kProbe / SceneLayout::fitted(source.level, {{}, room}).cell) + 2;
    };
    return dealtPicture(source, {side({kProbe, 1e3 * kProbe}), side({1e3 * kProbe, kProbe})});
}

ContactSheet::ContactSheet(int levels) : columns_(qCeil(std::sqrt(std::max(1, levels)))) {
    constexpr int kWidestSheet = 6'000;
    constexpr int kWidestCard = 320;
    const int step = std::min(kWidestCard, kWidestSheet / columns_);
    const int rows = (std::max(1, levels) + columns_ - 1) / columns_;
    pitch_ = {step, step * 6 / 5};
    const int gap = sheetGap(pitch_);
    image_ = QImage(columns_ * pitch_.width() + gap, rows * pitch_.height() + gap, QImage::Format_RGB32);
    image_.fill(darkTheme().backdrop);
}

void ContactSheet::add(const ExportSource& source) {
    const int gap = sheetGap(pitch_);
    const QPoint corner(gap + added_ % columns_ * pitch_.width(), gap + added_ / columns_ * pitch_.height());
    ++added_;
    QPainter painter(&image_);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSheetCard(painter, source, QRect(corner, pitch_ - QSize(gap, gap)));
    for (std::string& note : pictureNotes(source))
        if (std::find(notes_.begin(), notes_.end(), note) == notes_.end()) notes_.push_back(std::move(note));
}

ContactSheet contactSheet(const std::vector<ExportSource>& sources) {
    ContactSheet sheet(static_cast<int>(sources.size()));
    for (const ExportSource& source : sources) sheet.add(source);
    return sheet;
}

QImage tilesetPicture(const tiled::PictureSheet& sheet, const Skin& skin) {
    constexpr int kSide = tiled::PictureSheet::kTilePixels;
    constexpr int kColumns = tiled::PictureSheet::kColumns;
    QImage image(sheet.pixels(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (int index = 0; index < std::ssize(sheet.tokens); ++index) {
        const QPoint corner = QPoint(index % kColumns, index / kColumns) * kSide;
        skin.drawSwatch(painter, sheet.tokens[index], QRect(corner, QSize(kSide, kSide)));
    }
    painter.end();
    return image;
}

std::optional<Error> writePng(const QString& path, const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG")) return fileError(path, "cannot be written: the picture could not be encoded");
    return writeFile(path, buffer.data());
}

}  // namespace mw
