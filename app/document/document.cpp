#include "app/document/document.h"

#include <QFileInfo>
#include <algorithm>
#include <future>
#include <map>

#include "app/io/picture_paths.h"
#include "app/render/tr.h"
#include "core/edit/large.h"

namespace mw {
namespace {

constexpr int kUndoSteps = 1'000;
constexpr std::chrono::milliseconds kDealPatience{3};

quint64 nextRevision() {
    static quint64 last = 0;
    return ++last;
}

}  // namespace

/// The only undo command: the level before and after. Neighbouring steps share the level between them.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, State before, State after, QString mergeKey = {})
        : QUndoCommand(text),
          document_(document),
          before_(std::move(before)),
          after_(std::move(after)),
          mergeKey_(std::move(mergeKey)) {}

    void undo() override { show(before_); }
    void redo() override { show(after_); }
    int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Command&>(*other);
        if (next.mergeKey_ != mergeKey_) return false;
        after_ = next.after_;
        setObsolete(*before_.level == *after_.level);
        return true;
    }

    std::array<State*, 2> states() { return {&before_, &after_}; }

private:
    void show(const State& state) {
        document_.gesture_.reset();
        document_.restore(state);
    }

    Document& document_;
    State before_;
    State after_;
    QString mergeKey_;
};

Document::Document(Level level) : level_(std::make_shared<const Level>(std::move(level))), revision_(nextRevision()) {
    history_.setUndoLimit(kUndoSteps);
    connect(&history_, &QUndoStack::indexChanged, this, [this] { emit changed(Aspect::File); });
    connect(&history_, &QUndoStack::cleanChanged, this, [this] { emit changed(Aspect::File); });
    reanalyze();
}

Document::~Document() {
    // The stack signals as it is destroyed, when the rest is already gone.
    history_.disconnect(this);
}

Block Document::blockOf(const Region& region) const {
    Block block = copied(*level_, region);
    block.level = withFullPicturePaths(std::move(block.level), file_.folder());
    return block;
}

QString Document::title() const {
    if (!level_->name.empty()) return QString::fromStdString(level_->name).simplified();
    return file_.source().isEmpty() ? Tr::tr("Untitled") : QFileInfo(file_.source()).completeBaseName();
}

void Document::edit(const QString& text, Level after, const QString& mergeKey) {
    endGesture();
    if (after == *level_) return;
    history_.push(new Command(*this, text, {level_, selection_},
                              {std::make_shared<const Level>(std::move(after)), selection_}, mergeKey));
}

void Document::editAndSelect(const QString& text, Level after, Region selection) {
    beginGesture(text);
    updateGesture(std::move(after));
    select(std::move(selection));
    endGesture();
}

void Document::rewriteHistory(const std::function<Level(const Level&)>& change) {
    endGesture();
    std::map<std::shared_ptr<const Level>, std::shared_ptr<const Level>> rewritten;
    const auto rewrite = [&](const std::shared_ptr<const Level>& level) {
        std::shared_ptr<const Level>& result = rewritten[level];
        if (!result) result = std::make_shared<const Level>(change(*level));
        return result;
    };
    for (int step = 0; step < history_.count(); ++step)
        for (State* state : static_cast<Command*>(const_cast<QUndoCommand*>(history_.command(step)))->states())
            state->level = rewrite(state->level);
    restore({rewrite(level_), selection_});
}

void Document::beginGesture(const QString& text) {
    endGesture();
    gesture_ = {text, {level_, selection_}};
}

void Document::updateGesture(Level level) {
    if (gesture_ && level != *level_) restore({std::make_shared<const Level>(std::move(level)), selection_});
}

void Document::endGesture() {
    if (!gesture_) return;
    const Gesture gesture = *std::exchange(gesture_, std::nullopt);
    if (*gesture.before.level != *level_)
        history_.push(new Command(*this, gesture.text, gesture.before, {level_, selection_}));
    else if (gesture.before.level != level_)
        emit changed(Aspect::File);
}

void Document::cancelGesture() {
    if (gesture_) restore(std::exchange(gesture_, std::nullopt)->before);
}

void Document::restore(const State& state) {
    Aspects what = Aspect::Selection | Aspect::File;
    selection_ = clipped(state.selection, state.level->board);
    if (state.level != level_) {
        if (play_) what |= Aspect::Play;
        play_.reset();
        level_ = state.level;
        revision_ = nextRevision();
        keepViewInRange();
        reanalyze();
        what |= Aspect::Level | Aspect::Analysis | Aspect::View;
    }
    emit changed(what);
}

void Document::select(Region region) {
    region = withWholeElements(clipped(std::move(region), level_->board), level_->board, view_.editable());
    if (region == selection_) return;
    selection_ = std::move(region);
    emit changed(Aspect::Selection);
}

void Document::changeView(const std::function<void(DocumentView&)>& change) {
    const DocumentView before = view_;
    change(view_);
    keepViewInRange();
    if (view_ != before) emit changed(Aspect::View);
}

void Document::keepViewInRange() {
    view_.cursor = {std::clamp(view_.cursor.row, 0, level_->board.height() - 1),
                    std::clamp(view_.cursor.column, 0, level_->board.width() - 1)};
    const Battle& battle = level_->battle;
    view_.wave = std::clamp(view_.wave, 0, std::max(0, static_cast<int>(battle.waves.size()) - 1));
    if (!view_.fighter) return;
    const std::size_t enemies = battle.waves.empty() ? 0 : battle.waves[view_.wave].enemies.size();
    const std::size_t count = view_.fighter->isHero ? battle.heroes.size() : enemies;
    if (!hasCombat(level_->mode) || static_cast<std::size_t>(view_.fighter->index) >= count) view_.fighter.reset();
}

void Document::reanalyze() {
    // Only a link deal searches, and so may take longer than a frame.
    analyzed_ = !linksPairs(level_->mode);
    if (analyzed_) {
        analysisJob_.cancel();
        analysis_ = analyze(*level_);
        return;
    }
    const auto promise = std::make_shared<std::promise<Analysis>>();
    const std::shared_future<Analysis> result = promise->get_future().share();
    analysisJob_.start([this, promise, result, level = level_](const Job::Run& run) {
        promise->set_value(analyze(*level, run.stop()));
        run.post([this, result] {
            if (std::exchange(analyzed_, true)) return;
            analysis_ = result.get();
            emit changed(Aspect::Analysis);
        });
    });
    // Most deals come at once, and waiting for those saves a frame without highlights, which would flicker.
    analyzed_ = result.wait_for(kDealPatience) == std::future_status::ready;
    if (analyzed_)
        analysis_ = result.get();
    else
        analysis_.highlights = {};
}

PlaySession& Document::startPlay(std::uint64_t seed, const std::vector<Move>& moves,
                                 const std::vector<Special>& start) {
    endGesture();
    Level started = *level_;
    if (allows(started.mode, Mechanic::Specials)) started.start = start;
    play_ = std::make_unique<PlaySession>(started, seed, moves, [this](Aspects what) { emit changed(what); });
    emit changed(Aspect::Play);
    return *play_;
}

void Document::stopPlay() {
    if (!play_) return;
    play_.reset();
    emit changed(Aspect::Play);
}

}  // namespace mw
