#pragma once

#include <algorithm>
#include <functional>
#include <set>
#include <span>

#include "core/formats/profile/file_path.h"

namespace mw {

/// One of the things that a part of a profile may be.
template <class T>
struct Guess {
    T value;
    std::string example;  ///< What the first levels have there.
    int score = 0;        ///< Above 0 it is likely enough to be taken unasked.
};

/// The best first, and otherwise in file order.
template <class T>
std::vector<Guess<T>> ranked(std::vector<Guess<T>> guesses) {
    std::stable_sort(guesses.begin(), guesses.end(),
                     [](const Guess<T>& one, const Guess<T>& other) { return one.score > other.score; });
    return guesses;
}

/// A place in the levels that may hold a setting or a grid.
struct Spot {
    FilePath path;
    std::string name;  ///< Its last key, in lower case.
    bool isList = false;
    bool isItem = false;  ///< Of a short list or a packed text, whose name it has.
};

/// The name of a spot on a line above a text's grid that has no key.
inline constexpr const char* kBareLine = "line";

/// Some levels of one game. Looking at them cuts their texts, so one thread has them at a time.
class Examples {
public:
    /// Guesses rest on so many levels. Codes are counted in all.
    static constexpr std::size_t kStudied = 12;

    explicit Examples(std::vector<FileNode> levels);

    std::vector<FileNode>& levels() { return levels_; }
    std::span<FileNode> studied() { return std::span(levels_).first(std::min(levels_.size(), kStudied)); }
    const std::vector<Spot>& spots() const { return spots_; }

    /// For each level that is studied. Empty where it has none.
    const std::vector<std::string>& textsAt(const FilePath& path);
    /// The same, with -1 where it has none. Empty unless most have a whole number there, and none anything else.
    std::vector<int> numbersAt(const FilePath& path);
    /// "20, 25, 18".
    std::string sampleAt(const FilePath& path);

private:
    void survey(const FileNode& node, const Spot& spot, int depth);
    void surveyText(const std::string& text, const Spot& spot);
    void surveyLines(const FileNode& node, const Spot& spot);
    void surveyMembers(const FileNode& node, const Spot& spot, int depth);
    void surveyItems(const std::vector<const FileNode*>& items, const Spot& spot, int depth);
    void add(const Spot& spot);

    std::vector<FileNode> levels_;
    std::vector<Spot> spots_;
    std::set<FilePath> known_;
    std::map<FilePath, std::vector<std::string>> texts_;
};

FilePath joinedPath(const FilePath& path, const FilePath& step);
FilePath itemPath(const FilePath& path, std::size_t index);
/// Null also where the path would cut a text into more pieces than a file may have.
FileNode* nodeAt(FileNode& from, const FilePath& path);
/// The text at a path, or an empty one.
std::string textAt(FileNode& from, const FilePath& path);
/// Calls `visit` for each item of the list at a path. False if there is no list.
bool forEachItemAt(FileNode& from, const FilePath& path, const std::function<void(FileNode&)>& visit);
/// The paths of an object's values and lists, down to those of the objects in it, that `fields` lacks yet.
void addFieldsOf(const FileNode& object, std::vector<Spot>& fields);

/// Whether one of the words occurs anywhere in the text, which is in lower case.
bool mentions(std::string_view text, std::initializer_list<std::string_view> words);
bool isOneOf(std::string_view text, std::initializer_list<std::string_view> words);
/// The first few that differ, with commas between them.
std::string sampleOf(const std::vector<std::string>& values, std::size_t most = 3);

}  // namespace mw
