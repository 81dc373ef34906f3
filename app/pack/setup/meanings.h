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
/// Drops `word` on a code. Its `twins`, which are the same code among goals and colours, follow if they agreed with it.
void giveMeaning(Profile& profile, const CountedCode& code, const std::vector<CodeTable>& twins,
                 const std::string& word, bool adds, const Level& level);

QString meaningName(const std::string& meaning, const Level& level);
QIcon meaningIcon(const std::string& meaning, const std::shared_ptr<const Level>& level);

}  // namespace mw
