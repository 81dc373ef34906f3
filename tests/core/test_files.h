#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace mw {

inline std::filesystem::path sourcePath(const std::string& fromRoot) {
    return std::filesystem::path(MATCHWRIGHT_SOURCE_DIR) / fromRoot;
}

inline std::string fileBytes(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

/// A frozen file that every later release must open.
inline std::string version1File(const std::string& name) {
    return fileBytes(sourcePath("tests/data/version-1/" + name));
}

}  // namespace mw
