#include "app/panels/drafts/drafting.h"

#include "app/io/held_edits.h"
#include "app/panels/advice/design_picture.h"

namespace mw {

void Drafting::learnFrom(DraftSource source, AdviceOptions options) {
    source_ = std::make_shared<const DraftSource>(std::move(source));
    options_ = std::move(options);
}

void Drafting::clear() {
    job_.cancel();
    places_.clear();
    rerolled_.clear();
    brief_.reset();
    emit changed();
}

void Drafting::draftAll(const DraftBrief& brief) {
    std::vector<DraftSlot> wanted;
    for (std::size_t place = 0; place < std::max(places_.size(), brief.targets.size()); ++place)
        if (place < places_.size() && places_[place].isKept)
            wanted.push_back(places_[place]);
        else if (place < brief.targets.size())
            wanted.push_back({brief.targets[place]});
    places_ = std::move(wanted);
    rerolled_.clear();
    brief_ = brief;
    start();
}

void Drafting::reroll(std::size_t place, const DraftBrief& brief) {
    if (places_[place].draft) rerolled_.push_back(places_[place].draft->level);
    places_[place] = {places_[place].target};
    brief_ = brief;
    start();
}

void Drafting::start() {
    DraftBrief asked = *brief_;
    asked.targets.clear();
    asked.others = rerolled_;
    std::vector<std::size_t> waiting;
    for (std::size_t place = 0; place < places_.size(); ++place) {
        const DraftSlot& slot = places_[place];
        if (slot.draft) asked.others.push_back(slot.draft->level);
        if (slot.state != DraftSlot::State::Waiting) continue;
        waiting.push_back(place);
        asked.targets.push_back(slot.target);
    }
    options_.seed = ++rounds_;
    job_.start([this, from = source_, asked, waiting, wished = options_](const Job::Run& run) mutable {
        wished = keptToFile(std::move(wished), from->path);
        wished.stop = run.stop();
        asked.others.insert(asked.others.end(), from->others.begin(), from->others.end());
        draftLevels(from->models, asked, wished, [&](const Draft& found) {
            const bool isUsual =
                wished.bot != BotKind::Player || wished.skill == kTypicalSkill || found.rate.isPredicted;
            run.post([this, waiting, bot = isUsual ? std::optional(wished.bot) : std::nullopt,
                      made = std::make_shared<const Draft>(found),
                      picture = designPicture(found.level, from->folder, 2 * kPictureSide)] {
                // They come in order, so those before it that still wait were given up.
                for (std::size_t index = 0; index < made->place; ++index)
                    if (DraftSlot& earlier = places_[waiting[index]]; earlier.state == DraftSlot::State::Waiting)
                        earlier.state = DraftSlot::State::Missed;
                DraftSlot& slot = places_[waiting[made->place]];
                slot = {slot.target, DraftSlot::State::Ready, false, made, picture, bot};
                emit changed();
            });
        });
        run.post([this] { endWaiting(DraftSlot::State::Missed); });
    });
    emit changed();
}

void Drafting::cancel() {
    job_.cancel();
    endWaiting(DraftSlot::State::Cancelled);
}

void Drafting::endWaiting(DraftSlot::State state) {
    for (DraftSlot& slot : places_)
        if (slot.state == DraftSlot::State::Waiting) slot.state = state;
    emit changed();
}

int Drafting::countOf(DraftSlot::State state) const {
    return static_cast<int>(
        std::count_if(places_.begin(), places_.end(), [&](const DraftSlot& slot) { return slot.state == state; }));
}

void Drafting::keep(std::size_t place, bool kept) {
    places_[place].isKept = kept && places_[place].state == DraftSlot::State::Ready;
    emit changed();
}

std::vector<std::size_t> Drafting::kept() const {
    std::vector<std::size_t> chosen;
    for (std::size_t place = 0; place < places_.size(); ++place)
        if (places_[place].isKept) chosen.push_back(place);
    return chosen;
}

void Drafting::markTaken(const std::vector<std::size_t>& places) {
    for (const std::size_t place : places) {
        places_[place].state = DraftSlot::State::Taken;
        places_[place].isKept = false;
    }
    emit changed();
}

}  // namespace mw
