#include "app/pack/model/sprite_matching.h"

#include <QDirIterator>
#include <QImageReader>
#include <QRegularExpression>
#include <QSet>

namespace mw {
namespace {

bool isPictureName(const QFileInfo& file) {
    static const QList<QByteArray> formats = QImageReader::supportedImageFormats() << "svg";
    return formats.contains(file.suffix().toLower().toUtf8());
}

bool isNumberWord(const QString& word) {
    return word.front().isDigit();
}

/// Words that say only that a file is a picture for a game like this.
bool isFiller(const QString& word) {
    static const QStringList filler =
        QStringLiteral(
            "tile gem jewel piece block cube item color colour sprite spr icon img image tex special booster "
            "obstacle blocker element hit hp layer level stripe striped line")
            .split(' ');
    return filler.contains(word);
}

struct Fit {
    qsizetype strayWords = 0;
    qsizetype unusedWords = 0;  ///< The filler too.
    qsizetype file = 0;
    std::size_t slot = 0;

    friend auto operator<=>(const Fit&, const Fit&) = default;
};

/// `meaningful` has the words that name a slot on their own.
std::optional<Fit> fitOf(QStringList words, const QStringList& spelling, const QSet<QString>& meaningful) {
    for (const QString& word : spelling)
        if (!words.removeOne(word)) return std::nullopt;
    const qsizetype unused = words.size();
    words.removeIf(isFiller);
    // `background_1` is no colour.
    if (!words.isEmpty() && std::all_of(spelling.begin(), spelling.end(), isNumberWord)) return std::nullopt;
    if (std::any_of(words.begin(), words.end(), [&](const QString& word) { return meaningful.contains(word); }))
        return std::nullopt;
    return Fit{.strayWords = words.size(), .unusedWords = unused};
}

/// Its own, after that of its folder if that names something, as in `bombs/red.png`.
QStringList spriteWords(const QFileInfo& file, const QSet<QString>& meaningful) {
    QStringList words = nameWords(file.completeBaseName());
    QString folder = file.dir().dirName().toLower();
    if (!meaningful.contains(folder) && folder.endsWith('s')) folder.chop(1);
    if (meaningful.contains(folder) && !isNumberWord(folder) && !words.contains(folder)) words.prepend(folder);
    return words;
}

}  // namespace

Sprites findSprites(const QStringList& paths) {
    constexpr int kMostEntries = 20'000;
    constexpr int kMostSprites = 1'000;
    Sprites found;
    int entries = 0;
    for (const QString& path : paths) {
        if (const QFileInfo file(path); file.isFile() && isPictureName(file)) found.files << file.absoluteFilePath();
        QDirIterator inside(path, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
        while (inside.hasNext() && !found.isCutShort) {
            if (const QFileInfo file = inside.nextFileInfo(); file.isFile() && isPictureName(file))
                found.files << file.absoluteFilePath();
            found.isCutShort = ++entries >= kMostEntries || found.files.size() >= kMostSprites;
        }
    }
    found.files.sort();
    found.files.removeDuplicates();
    return found;
}

QStringList nameWords(QString name) {
    static const QRegularExpression scale(R"(@\d+(\.\d+)?x|\d+x\d+|\d+px)");
    static const QRegularExpression word(R"(\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{Lo}+|[1-9]\d*|0(?!\d))");
    QStringList words;
    name.remove(scale);
    for (const QRegularExpressionMatch& match : word.globalMatch(name)) words << match.captured().toLower();
    return words;
}

void matchSprites(std::vector<PictureSlot>& places, const QStringList& files) {
    std::vector<std::pair<std::size_t, QStringList>> spellings;
    QSet<QString> meaningful{"0"};
    for (std::size_t slot = 0; slot < places.size(); ++slot)
        for (const QString& spelling : std::as_const(places[slot].spellings)) {
            spellings.emplace_back(slot, spelling.split(' '));
            if (!spelling.contains(' ')) meaningful.insert(spelling);
        }
    std::vector<Fit> fits;
    for (qsizetype file = 0; file < files.size(); ++file) {
        const QStringList words = spriteWords(QFileInfo(files[file]), meaningful);
        // Only its best: a second red is left over, and is not taken for something that it fits worse.
        std::optional<Fit> best;
        for (const auto& [slot, spelling] : spellings) {
            std::optional<Fit> fit = fitOf(words, spelling, meaningful);
            if (!fit) continue;
            fit->file = file;
            fit->slot = slot;
            if (!best || *fit < *best) best = fit;
        }
        if (best) fits.push_back(*best);
    }
    // The worst first, so that a better one takes its place.
    std::sort(fits.rbegin(), fits.rend());
    for (const Fit& fit : fits) places[fit.slot].file = files[fit.file];
}

}  // namespace mw
