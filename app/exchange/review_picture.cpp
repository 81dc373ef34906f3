#include "app/exchange/review_picture.h"

#include <algorithm>
#include <set>

#include "app/render/change_marks.h"
#include "app/render/comment_pins.h"
#include "app/render/drawing.h"
#include "app/render/picture.h"
#include "app/render/tr.h"

namespace mw {
namespace {

constexpr int kReviewWidth = 1'000;
constexpr int kReviewMargin = 24;
constexpr int kReviewTitleHeight = 40;
constexpr int kReviewLineHeight = 24;
constexpr int kReviewBoardWidth = (kReviewWidth - 3 * kReviewMargin) / 2;

/// A part, measured.
struct ReviewBlock {
    const ReviewPart* part;
    LevelDifference difference;
    std::set<int> waves;  ///< A pair of boards is drawn for each.
    int boardHeight = 0;
    QStringList lines;

    int height() const {
        return kReviewTitleHeight + static_cast<int>(waves.size()) * (boardHeight + kReviewLineHeight) +
               static_cast<int>(lines.size()) * kReviewLineHeight + kReviewMargin;
    }
};

ReviewBlock blockOf(const ReviewPart& part) {
    constexpr qsizetype kMostLines = 24;
    constexpr std::size_t kMostWaves = 4;
    ReviewBlock block{&part, {}, {}, 0, part.lines};
    if (part.before && part.after)
        block.difference = differenceOf(part.before->level, part.after->level, editorVocabulary());
    for (const SettingChange& change : block.difference.settings) {
        block.lines << QString::fromStdString(sentenceOf(change));
        if (change.wave && block.waves.size() < kMostWaves) block.waves.insert(*change.wave);
    }
    for (const CellChange& change : block.difference.cells)
        block.lines << QString::fromStdString(toText(change.cell) + ": " + sentenceOf(change));
    if (const qsizetype more = block.lines.size() - kMostLines; more > 1)
        block.lines = block.lines.mid(0, kMostLines) << Tr::tr("And %1 more.").arg(more);
    for (const auto* side : {&part.before, &part.after}) {
        if (!*side) continue;
        const Level& level = (*side)->level;
        const int fitting = kReviewBoardWidth * (level.board.height() + 1) / (level.board.width() + 1);
        block.boardHeight = std::max(block.boardHeight, hasCombat(level.mode) ? 600 : std::min(fitting, 520));
        if (block.waves.empty()) block.waves.insert(0);
    }
    return block;
}

void paintReviewSide(QPainter& painter, const ReviewBlock& block, bool isOld, int wave, int top) {
    const std::optional<ReviewPart::Side>& side = isOld ? block.part->before : block.part->after;
    if (!side) return;
    const Level& level = side->level;
    const QRectF line(isOld ? kReviewMargin : 2 * kReviewMargin + kReviewBoardWidth, top, kReviewBoardWidth,
                      kReviewLineHeight);
    const QString caption =
        hasCombat(level.mode) ? Tr::tr("%1 · wave %2").arg(side->caption).arg(wave + 1) : side->caption;
    drawLabel(painter, line, caption, sizedFont(15, QFont::DemiBold), darkTheme().muted, Qt::AlignHCenter);
    const SceneLayout layout =
        SceneLayout::fitted(level, QRectF(line.bottomLeft(), QSizeF(line.width(), block.boardHeight - 8)), 1, 72);
    const PainterScope scope(painter);
    paintLevel(painter, Skin(level, side->folder), level.board, layout, darkTheme(), wave);
    paintChangedCells(painter, changedCells(block.difference, level.board, isOld), level.board, layout, 0.4);
    if (!isOld)
        paintChangedFighters(painter, block.difference, level, wave, static_cast<int>(level.battle.heroes.size()),
                             layout);
    paintCommentPins(painter, level, layout);
}

void paintReviewBlock(QPainter& painter, const ReviewBlock& block, int top) {
    const auto write = [&](const QString& text, const QFont& font, int height) {
        drawLabel(painter, QRectF(kReviewMargin, top, kReviewWidth - 2 * kReviewMargin, height), text, font,
                  darkTheme().text);
        top += height;
    };
    write(block.part->title, sizedFont(20, QFont::Bold), kReviewTitleHeight);
    for (const int wave : block.waves) {
        for (const bool isOld : {true, false}) paintReviewSide(painter, block, isOld, wave, top);
        top += block.boardHeight + kReviewLineHeight;
    }
    for (const QString& line : block.lines) write(line, sizedFont(15), kReviewLineHeight);
}

}  // namespace

QImage reviewPicture(const std::vector<ReviewPart>& parts) {
    constexpr int kTallest = 16'000;
    std::vector<ReviewBlock> blocks;
    int height = kReviewMargin / 2;
    ReviewPart rest;
    for (std::size_t index = 0; index < parts.size() && rest.title.isEmpty(); ++index) {
        if (height > kTallest) rest.title = Tr::tr("And %1 more.").arg(parts.size() - index);
        height += blocks.emplace_back(blockOf(rest.title.isEmpty() ? parts[index] : rest)).height();
    }
    QImage image(kReviewWidth, height, QImage::Format_RGB32);
    image.fill(darkTheme().backdrop);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    int top = kReviewMargin / 2;
    for (const ReviewBlock& block : blocks) {
        if (&block != blocks.data()) painter.fillRect(0, top - kReviewMargin / 3, kReviewWidth, 1, darkTheme().border);
        paintReviewBlock(painter, block, top);
        top += block.height();
    }
    painter.end();
    return image;
}

}  // namespace mw
