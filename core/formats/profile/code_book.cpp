#include "core/formats/profile/code_book.h"

#include <algorithm>
#include <climits>
#include <utility>

#include "core/base/text.h"
#include "core/formats/json_cursor.h"

namespace mw::gamefile {
namespace {

constexpr std::string_view kPlaceholderPrefix = "unknown-";
constexpr std::size_t kMostPlaceholders = 40;
constexpr std::size_t kMostCodes = 2'000;

CellMeaning meaningOrFail(const std::string& code, const std::string& words, const Level& level) {
    auto meaning = parseMeaning(words, level);
    if (!meaning) throw ReadFailure("in the meaning of " + excerpt(code) + ", " + meaning.error().message);
    return std::move(*meaning);
}

/// The end of a code tells most, as in `Game.Tiles.Honey`.
std::string slugOf(const std::string& code) {
    constexpr std::size_t kLongest = 18;
    // A number at the end, as in `Ball|1`, does not tell enough alone.
    const std::size_t cut = code.find_last_of(".|", code.find_last_not_of("0123456789.|"));
    std::string slug;
    for (const char letter : lowered(cut == std::string::npos ? code : code.substr(cut + 1)))
        if (letter == '-' || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) slug += letter;
    // A name cannot hold signs, so it has the numbers of their bytes, which the editor spells out again.
    if (slug.empty())
        for (const char letter : code) slug += "x-" + std::to_string(static_cast<unsigned char>(letter));
    return slug.substr(0, kLongest);
}

}  // namespace

CodeBook::CodeBook(const Profile& profile, const Level& level, const std::map<std::string, std::string>& overrules)
    : usual_(meaningOrFail("usual", profile.usual, level)) {
    for (int grid = 0; grid < std::ssize(profile.grids); ++grid) {
        const GridSpec& spec = profile.grids[grid];
        for (int index = 0; index < std::ssize(spec.parts); ++index) {
            const bool takesMany = takesManyCodes(spec, spec.parts[index]);
            Part part{grid, index, takesMany, spec.form == GridForm::Sparse};
            std::vector<Code> codes = spec.parts[index].codes;
            for (const auto& [code, words] : overrules) {
                const auto isIt = [key = code](const Code& row) { return lowered(row.code) == key; };
                if (const auto row = std::find_if(codes.begin(), codes.end(), isIt); row != codes.end())
                    row->meaning = words;
                else if (parts_.empty())
                    codes.push_back({code, words});
            }
            for (const Code& row : codes)
                part.entries.push_back({row.code, meaningOrFail(row.code, row.meaning, level),
                                        row.meaning.empty() || row.meaning == "?" ? 0 : 3});
            parts_.push_back(std::move(part));
        }
    }
}

const CodeBook::Entry* CodeBook::entryOf(std::size_t part, const std::string& code) const {
    const Entry* similar = nullptr;
    for (const Entry& entry : parts_[part].entries) {
        if (entry.code == code) return &entry;
        if (similar == nullptr && equalIgnoringCase(entry.code, code)) similar = &entry;
    }
    return similar;
}

CellMeaning CodeBook::placeholderFor(std::size_t part, const std::string& code, Level& level) {
    const std::size_t defined = level.elements.size() + (level.pack ? level.pack->elements.size() : 0);
    if (placeholders_.size() == kMostPlaceholders || defined >= 2 * std::size_t{limits::kElements}) return {};
    // It goes where most of its part's codes go. A floor is the least in the way.
    std::array<int, 3> votes{part == 0 ? 1 : 0, part == 0 ? 0 : 1, 0};
    for (const Entry& entry : parts_[part].entries)
        for (std::size_t layer = 0; layer < votes.size(); ++layer) votes[layer] += entry.meaning.tokens[layer] ? 2 : 0;
    const auto layer = static_cast<std::size_t>(std::max_element(votes.begin(), votes.end()) - votes.begin());

    const std::string stem =
        std::string(kPlaceholderPrefix) + slugOf(code) + (part == 0 ? "" : '_' + std::to_string(part + 1));
    Element element{.name = stem, .layer = kLayers[layer], .hits = 0};
    for (int copy = 2; !placeholders_.insert(element.name).second; ++copy)
        element.name = stem + '-' + std::to_string(copy);
    if (findElement(level, element.name) == nullptr) level.elements.push_back(element);
    const Element& used = *findElement(level, element.name);
    CellMeaning meaning;
    if (used.layer != Layer::Rider) meaning.tokens[static_cast<std::size_t>(used.layer)] = used.token();
    return meaning;
}

void CodeBook::meet(std::size_t part, const std::string& code, Level& level) {
    const auto use = std::find_if(uses_.begin(), uses_.end(), [&](const CodeUse& it) {
        return it.grid == parts_[part].grid && it.part == parts_[part].index && it.code == code;
    });
    if (use != uses_.end()) {
        ++use->count;
        return;
    }
    if (uses_.size() == kMostCodes)
        throw ReadFailure("the level has more than " + std::to_string(kMostCodes) + " different codes");
    const bool isListed = entryOf(part, code) != nullptr;
    if (!isListed)
        parts_[part].entries.push_back({code, code.empty() ? CellMeaning{} : placeholderFor(part, code, level)});
    uses_.push_back({parts_[part].grid, parts_[part].index, code, 1, isListed || code.empty()});
}

CellFacts CodeBook::factsOfCodes(const CellCodes& codes) const {
    std::vector<const CellMeaning*> meanings;
    for (std::size_t part = 0; part < codes.size(); ++part)
        for (const std::string& code : codes[part])
            if (const Entry* entry = entryOf(part, code)) meanings.push_back(&entry->meaning);
    return combine(meanings, usual_);
}

CellFacts CodeBook::withOwnPortalNumbers(CellFacts facts) const {
    const auto numberOf = [](const std::string& mark) {
        return mark.starts_with("portal") ? parseDigits(mark.substr(mark.find(':') + 1)) : std::nullopt;
    };
    std::set<int> numbers;
    for (const Part& part : parts_)
        for (const Entry& entry : part.entries)
            for (const std::string& mark : entry.meaning.marks)
                if (const auto number = numberOf(mark)) numbers.insert(*number);
    for (const std::string& mark : std::exchange(facts.marks, {})) {
        const int place = numberOf(mark).value_or(0);
        const bool isListed = place >= 1 && place <= std::ssize(numbers);
        facts.marks.insert(isListed ? mark.substr(0, mark.find(':') + 1) +
                                          std::to_string(*std::next(numbers.begin(), place - 1))
                                    : mark);
    }
    return facts;
}

int CodeBook::costOf(const CellCodes& codes, const CellFacts& wanted, const CellCodes& now) const {
    int cost = 1'000 * mismatch(wanted, factsOfCodes(codes));
    for (std::size_t part = 0; part < codes.size(); ++part) {
        const auto lacks = [](const PartCodes& list, const std::string& code) {
            return std::find(list.begin(), list.end(), code) == list.end();
        };
        for (const std::string& code : codes[part])
            cost += entryOf(part, code)->clutter + (lacks(now[part], code) ? 1 : 0);
        for (const std::string& code : now[part]) cost += lacks(codes[part], code) ? 1 : 0;
        cost += static_cast<int>(codes[part].size() - std::set(codes[part].begin(), codes[part].end()).size());
    }
    return cost;
}

std::vector<PartCodes> CodeBook::neighborsOf(std::size_t part, const PartCodes& codes) const {
    std::vector<PartCodes> others;
    const Part& own = parts_[part];
    for (std::size_t place = 0; place < codes.size(); ++place) {
        for (const Entry& entry : own.entries) others.emplace_back(codes)[place] = entry.code;
        if (!own.takesMany && !own.isSparse) continue;
        PartCodes& shorter = others.emplace_back(codes);
        shorter.erase(shorter.begin() + std::ptrdiff_t(place));
    }
    if (own.takesMany || codes.empty())
        for (const Entry& entry : own.entries) others.emplace_back(codes).push_back(entry.code);
    return others;
}

CellCodes CodeBook::codesFor(const CellFacts& wanted, const CellCodes& now, const std::vector<bool>& hasGrid) const {
    // One code at a time can stick where two must change together, so the search also starts from a bare cell.
    CellCodes bare(parts_.size());
    CellCodes filled = now;
    for (std::size_t part = 0; part < parts_.size(); ++part) {
        const std::vector<Entry>& entries = parts_[part].entries;
        if (parts_[part].isSparse || !hasGrid[parts_[part].grid] || entries.empty()) continue;
        const auto isTidier = [](const Entry& first, const Entry& second) { return first.clutter < second.clutter; };
        const auto isPlain = [](const Entry& entry) { return entry.clutter == 0 && entry.meaning.tokens[0]; };
        // In a stack, a code for a plain cell often says that there is a cell at all.
        const auto first = parts_[part].takesMany ? std::find_if(entries.begin(), entries.end(), isPlain)
                                                  : std::min_element(entries.begin(), entries.end(), isTidier);
        if (first != entries.end()) bare[part] = {first->code};
        if (filled[part].empty()) filled[part] = bare[part];
    }
    std::pair<int, CellCodes> best{INT_MAX, {}};
    for (CellCodes codes : {filled, bare}) {
        int cost = costOf(codes, wanted, filled);
        for (int before = INT_MAX; cost < before;) {
            before = cost;
            const CellCodes start = codes;
            for (std::size_t part = 0; part < parts_.size(); ++part) {
                if (!hasGrid[parts_[part].grid]) continue;
                CellCodes trial = start;
                for (PartCodes& other : neighborsOf(part, start[part])) {
                    trial[part] = std::move(other);
                    if (const int tried = costOf(trial, wanted, filled); tried < cost)
                        std::tie(cost, codes) = std::pair(tried, trial);
                }
            }
        }
        if (cost < best.first) best = {cost, std::move(codes)};
    }
    return best.second;
}

}  // namespace mw::gamefile

bool mw::isPlaceholder(std::string_view elementName) {
    return elementName.starts_with(gamefile::kPlaceholderPrefix);
}
