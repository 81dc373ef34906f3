#pragma once

#include <QIcon>

#include "core/formats/guess/codes.h"

/// What a code can mean, as the setup shows and changes it.
namespace mw {

const std::vector<Element>& libraryOfElements();

/// A level of the profile's game that knows the whole library, by which to read and draw meanings.
std::shared_ptr<const Level> levelForMeanings(const Profile& profile);

/// With copies of the library's elements that it names, and with its specials as its mode spells them. Items are goals
/// to drop. It forgets the codes whose pieces the mode does not have.
Profile playableProfile(Profile draft);

/// What a code means after `word` was dropped on it. Hits, fixtures and specials join what is there, and so does
/// anything if `adds`. Of two words of one sort the new one stays.
std::string meaningWith(const std::string& meaning, const std::string& word, bool adds, const Level& level);
/// The word as a goal's target or a colour of a list, if it can be one.
std::optional<std::string> targetFor(const std::string& word, CodeTable::Kind kind);

QString meaningName(const std::string& meaning, const Level& level);
QIcon meaningIcon(const std::string& meaning, const std::shared_ptr<const Level>& level);

}  // namespace mw
