#pragma once

#include "core/formats/profile/file_tree.h"

/// JSON's escapes and XML's entities.
namespace mw::gamefile {

/// One character of a text, as the file spells it and as it reads.
struct Letter {
    std::string_view spelled;
    std::string meant;

    bool isSpace() const { return meant == " " || meant == "\t" || meant == "\r" || meant == "\n"; }
};

std::vector<Letter> lettersOf(std::string_view spelled, FileNode::Kind kind);
std::string unescaped(std::string_view spelled, FileNode::Kind kind);
std::string escaped(std::string_view value, FileNode::Kind kind);

}  // namespace mw::gamefile
