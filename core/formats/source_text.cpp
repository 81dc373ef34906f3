#include "core/formats/source_text.h"

#include <algorithm>
#include <array>
#include <bit>

#include "core/formats/conflict_markers.h"

namespace mw {
namespace {

Result<std::string> fromUtf16(std::string_view bytes, bool bigEndian) {
    const Error damaged{"the file starts as UTF-16 text, but is damaged or cut short"};
    if (bytes.size() % 2 != 0) return damaged;
    const auto unitAt = [&](std::size_t at) -> unsigned {
        return static_cast<unsigned char>(bytes[at + (bigEndian ? 0 : 1)]) << 8 |
               static_cast<unsigned char>(bytes[at + (bigEndian ? 1 : 0)]);
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        unsigned code = unitAt(at);
        if (code >= 0xD800 && code < 0xE000) {
            at += 2;
            if (code >= 0xDC00 || at == bytes.size() || (unitAt(at) & 0xFC00) != 0xDC00) return damaged;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unitAt(at) & 0x3FF));
        }
        appendUtf8(text, code);
    }
    return text;
}

struct Character {
    unsigned code;
    int length;
};

Character characterAt(std::string_view text, std::size_t at) {
    const auto lead = static_cast<unsigned char>(text[at]);
    const int length = std::max(1, std::countl_one(lead));
    unsigned code = lead & (length == 1 ? 0x7F : 0x7F >> length);
    for (const char byte : text.substr(at + 1, length - 1)) code = code << 6 | (byte & 0x3F);
    return {code, length};
}

/// Each character must be spelled exactly as it would be written again.
bool isUtf8(std::string_view text) {
    std::string again;
    for (std::size_t at = 0; at < text.size(); at += again.size()) {
        const unsigned code = characterAt(text, at).code;
        if (code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return false;
        again.clear();
        appendUtf8(again, code);
        if (!text.substr(at).starts_with(again)) return false;
    }
    return true;
}

std::string withPlainLineEnds(std::string_view text) {
    if (text.find('\r') == std::string_view::npos) return std::string(text);
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at)
        if (text[at] != '\r')
            plain += text[at];
        else if (!text.substr(at).starts_with("\r\n"))
            plain += '\n';
    return plain;
}

/// A Markdown fence counts as one, for a level that was pasted from a chat or a wiki.
bool startsComment(std::string_view text, std::size_t at) {
    if (text[at] == '/') return text[at + 1] == '/' || text[at + 1] == '*';
    return text[at] == '`' && (at == 0 || text[at - 1] == '\n') && text.substr(at).starts_with("```");
}

/// Says whether there were any. A comment that is never closed stays, for the reader to refuse.
bool blankComments(std::string& text) {
    bool found = false;
    bool inString = false;
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        if (inString) {
            inString = text[at] != '"' && text[at] != '\n';
            if (text[at] == '\\') ++at;
        } else if (startsComment(text, at)) {
            const bool isBlock = text[at + 1] == '*';
            const std::size_t close = text.find(isBlock ? "*/" : "\n", at + 2);
            if (isBlock && close == std::string::npos) break;
            for (const std::size_t end = isBlock ? close + 2 : std::min(close, text.size()); at < end; ++at)
                if (text[at] != '\n') text[at] = ' ';
            --at;
            found = true;
        } else {
            inString = text[at] == '"';
        }
    }
    return found;
}

}  // namespace

void appendUtf8(std::string& out, unsigned code) {
    constexpr std::array<unsigned, 4> kLeads{0x00, 0xC0, 0xE0, 0xF0};
    const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    out += static_cast<char>(kLeads[following] | code >> (6 * following));
    for (int index = following - 1; index >= 0; --index) out += static_cast<char>(0x80 | (code >> (6 * index) & 0x3F));
}

Encoding encodingOf(std::string_view bytes) {
    // Without a mark UTF-16 shows by its first character, which is ASCII in every format that is read.
    if (bytes.size() < 2) return Encoding::Bytes;
    if (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0') return Encoding::Utf16Little;
    return bytes.starts_with("\xFE\xFF") || bytes[0] == '\0' ? Encoding::Utf16Big : Encoding::Bytes;
}

Result<std::string> toUtf8(std::string_view bytes) {
    const Encoding encoding = encodingOf(bytes);
    if (encoding == Encoding::Bytes) return std::string(bytes);
    return fromUtf16(bytes, encoding == Encoding::Utf16Big);
}

std::string encodedAs(std::string_view text, Encoding encoding) {
    if (encoding == Encoding::Bytes) return std::string(text);
    std::string bytes;
    const auto append = [&](unsigned unit) {
        for (const int shift : encoding == Encoding::Utf16Big ? std::array{8, 0} : std::array{0, 8})
            bytes += static_cast<char>(unit >> shift);
    };
    for (std::size_t at = 0; at < text.size();) {
        const auto [code, length] = characterAt(text, at);
        if (code >= 0x10000) append(0xD800 | (code - 0x10000) >> 10);
        append(code >= 0x10000 ? 0xDC00 | (code & 0x3FF) : code);
        at += length;
    }
    return bytes;
}

Result<std::string> decodeText(std::string_view bytes, std::size_t mostBytes) {
    if (bytes.size() > mostBytes)
        return Error{"the file is larger than the limit of " + std::to_string(mostBytes >> 20) + " MiB"};
    const auto decoded = toUtf8(bytes);
    if (!decoded) return decoded.error();
    std::string_view text = *decoded;
    if (text.find('\0') != std::string_view::npos) return Error{"the file is not text in UTF-8 or UTF-16"};
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    while (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    return withPlainLineEnds(text);
}

Result<SourceText> decodeSource(std::string_view bytes) {
    auto text = decodeText(bytes);
    if (!text) return text.error();
    SourceText source{.text = std::move(*text)};
    source.hadComments = blankComments(source.text);
    if (source.text.find_first_not_of(" \t\n") == std::string::npos) return Error{"the file is empty"};
    if (std::optional<Error> conflict = conflictIn(source.text)) return *conflict;
    return source;
}

std::string asUtf8(std::string_view text) {
    if (isUtf8(text)) return std::string(text);
    std::string widened;
    for (const char byte : text) appendUtf8(widened, static_cast<unsigned char>(byte));
    return widened;
}

}  // namespace mw
