#include "app/cli/console.h"

#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace mw::cli {
namespace {

/// Returns the one before.
unsigned exchangeCodePage(unsigned codePage) {
#ifdef _WIN32
    const unsigned before = GetConsoleOutputCP();
    SetConsoleOutputCP(codePage);
    return before;
#else
    return codePage;
#endif
}

constexpr unsigned kUtf8CodePage = 65'001;

}  // namespace

Utf8Console::Utf8Console() : codePage_(exchangeCodePage(kUtf8CodePage)) {}

Utf8Console::~Utf8Console() {
    exchangeCodePage(codePage_);
}

void keepLineEndsAsWritten() {
#ifdef _WIN32
    std::fflush(stdout);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

}  // namespace mw::cli
