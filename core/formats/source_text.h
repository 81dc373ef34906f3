#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/model/limits.h"

namespace mw {

/// A file's text, whichever way it was saved.
struct SourceText {
    std::string text;  ///< UTF-8 with `\n` line ends. Comments are blanked out, so lines keep their numbers.
    bool hadComments = false;
};

/// Takes UTF-8 or UTF-16, with or without a byte order mark. Refuses a file that is empty, too large, not text, or in a
/// merge conflict.
Result<SourceText> decodeSource(std::string_view bytes);

/// The same, for a language in which `//` starts no comment.
Result<std::string> decodeText(std::string_view bytes, std::size_t mostBytes = limits::kFileBytes);

/// How a file's text was stored: as UTF-16 of either order, or as it is.
enum class Encoding : std::uint8_t { Bytes, Utf16Little, Utf16Big };
Encoding encodingOf(std::string_view bytes);
/// These two give the same bytes back, with any byte order mark and all line ends.
Result<std::string> toUtf8(std::string_view bytes);
std::string encodedAs(std::string_view text, Encoding encoding);

void appendUtf8(std::string& out, unsigned code);

/// The text itself if it is UTF-8, and otherwise read as Latin-1, much as older spreadsheets save CSV.
std::string asUtf8(std::string_view text);

}  // namespace mw
