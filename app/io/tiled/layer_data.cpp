#include "app/io/tiled/layer_data.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <QByteArray>
#include <QtEndian>
#include <charconv>

#include "core/base/text.h"

namespace mw::tiled {
namespace {

constexpr std::uint32_t kIdBits = 0x0FFF'FFFF;  // The four above them say how a tile is flipped.

constexpr std::array kPackingNames{"", "gzip", "zlib", "zstd"};  // In the order of Encoding.

/// Both return how much of `out` they filled, which is all of it if there was more, or nothing for damaged data.
std::optional<std::size_t> inflateInto(QByteArray& out, const QByteArray& packed) {
    constexpr int kEitherHeader = MAX_WBITS + 32;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.constData()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(out.data()),
                    .avail_out = static_cast<uInt>(out.size())};
    if (inflateInit2(&stream, kEitherHeader) != Z_OK) return std::nullopt;
    const bool isSound = inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0;
    inflateEnd(&stream);
    return isSound ? std::optional<std::size_t>(stream.total_out) : std::nullopt;
}

std::optional<std::size_t> unzstdInto(QByteArray& out, const QByteArray& packed) {
    const std::size_t size = ZSTD_decompress(out.data(), out.size(), packed.constData(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return out.size();
    return ZSTD_isError(size) != 0 ? std::nullopt : std::optional(size);
}

QByteArray compressed(const QByteArray& bytes, Encoding packing) {
    constexpr int kGzipHeader = 16;
    constexpr int kUsualMemory = 8;
    constexpr qsizetype kMostOverhead = 1'024;  // For the few kilobytes of a board.
    QByteArray out(2 * bytes.size() + kMostOverhead, 0);
    if (packing == Encoding::Zstd) {
        const std::size_t size =
            ZSTD_compress(out.data(), out.size(), bytes.constData(), bytes.size(), ZSTD_CLEVEL_DEFAULT);
        return out.left(ZSTD_isError(size) != 0 ? 0 : static_cast<qsizetype>(size));
    }
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.constData()),
                    .avail_in = static_cast<uInt>(bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(out.data()),
                    .avail_out = static_cast<uInt>(out.size())};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + (packing == Encoding::Gzip ? kGzipHeader : 0),
                 kUsualMemory, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return out.left(static_cast<qsizetype>(stream.total_out));
}

std::vector<std::uint32_t> fromBase64(const JsonCursor& data, Encoding packing, std::size_t count) {
    const QByteArray letters = QByteArray::fromStdString(data.text()).simplified().replace(' ', "");
    const auto decoded = QByteArray::fromBase64Encoding(letters, QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded) data.fail("is not valid base64");
    QByteArray bytes = *decoded;
    if (packing != Encoding::Base64) {
        const std::size_t expected = count * sizeof(std::uint32_t);
        bytes.resize(static_cast<qsizetype>(expected) + 1);
        const auto size = packing == Encoding::Zstd ? unzstdInto(bytes, *decoded) : inflateInto(bytes, *decoded);
        if (!size) data.fail(std::string("is not valid ") + kPackingNames[static_cast<std::size_t>(packing)] + " data");
        if (*size > expected)
            data.fail("unpacks to more than the " + std::to_string(expected) + " bytes that its cells take");
        bytes.resize(static_cast<qsizetype>(*size));
    }
    if (bytes.size() % sizeof(std::uint32_t) != 0) data.fail("ends in the middle of a cell");
    std::vector<std::uint32_t> ids(bytes.size() / sizeof(std::uint32_t));
    for (std::size_t index = 0; index < ids.size(); ++index)
        ids[index] = qFromLittleEndian<std::uint32_t>(bytes.constData() + index * sizeof(std::uint32_t));
    return ids;
}

std::vector<std::uint32_t> fromCsv(const JsonCursor& data) {
    constexpr std::string_view kBetween = ", \t\r\n";
    const std::string_view text = data.text();
    std::vector<std::uint32_t> ids;
    for (std::size_t start = text.find_first_not_of(kBetween); start != std::string_view::npos;) {
        const std::string_view word = text.substr(start, text.find_first_of(kBetween, start) - start);
        const auto parsed = std::from_chars(word.data(), word.data() + word.size(), ids.emplace_back());
        if (parsed.ec != std::errc{} || parsed.ptr != word.data() + word.size())
            data.fail(excerpt(word) + " is not a tile id");
        start = text.find_first_not_of(kBetween, start + word.size());
    }
    return ids;
}

std::vector<std::uint32_t> decodeIds(const JsonCursor& data, Encoding encoding, std::size_t count) {
    if (data.is(Json::Kind::String))
        return encoding == Encoding::Csv ? fromCsv(data) : fromBase64(data, encoding, count);
    std::vector<std::uint32_t> ids;
    for (const JsonCursor& id : data.items()) ids.push_back(static_cast<std::uint32_t>(id.number(0, UINT32_MAX)));
    return ids;
}

}  // namespace

Encoding encodingOf(ObjectCursor& layer) {
    const auto encoding = layer.find("encoding");
    if (!encoding || encoding->choice(std::array{"csv", "base64"}) == 0) return Encoding::Csv;
    const auto packing = layer.find("compression");
    return packing ? static_cast<Encoding>(packing->choice(kPackingNames)) : Encoding::Base64;
}

std::optional<Encoding> packingNamed(std::string_view compression) {
    const auto place = std::find(kPackingNames.begin(), kPackingNames.end(), compression) - kPackingNames.begin();
    return place < std::ssize(kPackingNames) ? std::optional(static_cast<Encoding>(place)) : std::nullopt;
}

std::vector<std::uint32_t> readFlaggedIds(const JsonCursor& data, Encoding encoding, std::size_t count) {
    std::vector<std::uint32_t> ids = decodeIds(data, encoding, count);
    if (ids.size() != count)
        data.fail("has " + std::to_string(ids.size()) + " cells, but width and height ask for " +
                  std::to_string(count));
    return ids;
}

std::vector<std::uint32_t> readTileIds(const JsonCursor& data, Encoding encoding, std::size_t count) {
    std::vector<std::uint32_t> ids = readFlaggedIds(data, encoding, count);
    for (std::uint32_t& id : ids) id &= kIdBits;
    return ids;
}

std::string packedIds(const std::vector<std::uint32_t>& ids, Encoding encoding) {
    QByteArray bytes(std::ssize(ids) * qsizetype{sizeof(std::uint32_t)}, 0);
    qToLittleEndian<std::uint32_t>(ids.data(), std::ssize(ids), bytes.data());
    return (encoding == Encoding::Base64 ? bytes : compressed(bytes, encoding)).toBase64().toStdString();
}

}  // namespace mw::tiled
