#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "tests/fuzz/readers.h"

namespace {

const mw::fuzz::Target& chosenTarget() {
    const char* name = std::getenv("MATCHWRIGHT_FUZZ_TARGET");
    for (const mw::fuzz::Target& target : mw::fuzz::targets())
        if (name != nullptr && target.name == name) return target;
    throw std::invalid_argument("MATCHWRIGHT_FUZZ_TARGET names no target");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const mw::fuzz::Target& target = chosenTarget();
    target.check({reinterpret_cast<const char*>(data), size});
    return 0;
}
