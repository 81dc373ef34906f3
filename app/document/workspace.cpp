#include "app/document/workspace.h"

#include <QSettings>

#include "app/io/level_files.h"
#include "app/io/level_places.h"
#include "app/io/level_versions.h"

namespace mw {

bool Brush::usesInk() const {
    static const QStringList tools{"brush", "line", "rectangle", "fill", "eraser", "picker", "select", "same"};
    return tools.contains(tool);
}

void Workspace::setCurrent(Document* document) {
    if (document == current_) return;
    emit aboutToSwitch();
    if (current_ != nullptr) {
        current_->endGesture();
        if (PlaySession* play = current_->play()) play->seek(play->position());
    }
    current_ = document;
    emit changed(Aspect::All);
}

int Workspace::indexOf(const Document* document) const {
    for (std::size_t index = 0; index < documents_.size(); ++index)
        if (documents_[index].get() == document) return static_cast<int>(index);
    return -1;
}

Document* Workspace::find(const QString& path) const {
    for (const auto& document : documents_)
        if (isSameLevel(document->file().source(), path)) return document.get();
    return nullptr;
}

Document& Workspace::add(Level level) {
    Document* document = documents_.emplace_back(std::make_unique<Document>(std::move(level))).get();
    connect(document, &Document::changed, this, [this, document](Aspects what) {
        if (document == current_) emit changed(what);
        emit documentChanged(document, what);
    });
    setCurrent(document);
    return *document;
}

Result<Document*> Workspace::open(const QString& path) {
    if (const QString first = levelPathsIn(path).value(0, path); first != path) return open(first);
    if (Document* known = find(path)) {
        setCurrent(known);
        return known;
    }
    Result<LoadedLevel> loaded = loadLevel(path);
    if (!loaded) {
        std::optional<LevelSides> sides = sidesAt(path);
        if (!sides) return loaded.error();
        Document& document = add(sides->ours.loaded.level);
        document.file().attachSides(path, std::move(*sides));
        return &document;
    }
    Document& document = add(loaded->level);
    document.file().attach(path, *loaded);
    return &document;
}

void Workspace::close(Document& document) {
    const int index = indexOf(&document);
    const int last = static_cast<int>(documents_.size()) - 1;
    if (&document == current_) setCurrent(last == 0 ? nullptr : documents_[index < last ? index + 1 : index - 1].get());
    emit aboutToClose(&document);
    documents_.erase(documents_.begin() + index);
    emit changed(Aspect::Documents);
}

void Workspace::reorder(int from, int to) {
    std::unique_ptr<Document> moved = std::move(documents_[from]);
    documents_.erase(documents_.begin() + from);
    documents_.insert(documents_.begin() + to, std::move(moved));
    emit changed(Aspect::Documents);
}

void Workspace::putFirst(QUndoStack* forUndo, QUndoStack* forRedo) {
    undoFirst_ = forUndo;
    redoFirst_ = forRedo;
    emit changed(Aspect::File);
}

void Workspace::changeBrush(const std::function<void(Brush&)>& change) {
    const Brush before = brush_;
    change(brush_);
    if (brush_ != before) emit changed(Aspect::Brush);
}

void Workspace::chooseInk(const Ink& ink) {
    if (current_ != nullptr) current_->stopPlay();
    changeBrush([&](Brush& brush) {
        brush.ink = ink;
        brush.stamp.reset();
        if (!QStringList{"line", "rectangle", "fill"}.contains(brush.tool)) brush.tool = "brush";
    });
}

void Workspace::chooseStamp(Block stamp) {
    if (current_ != nullptr) current_->stopPlay();
    changeBrush([&](Brush& brush) {
        brush.stamp = std::move(stamp);
        brush.tool = "brush";
    });
}

void Workspace::chooseEnemy(const Enemy& enemy) {
    if (current_ != nullptr) current_->stopPlay();
    changeBrush([&](Brush& brush) {
        brush.enemy = enemy;
        brush.tool = "brush";
    });
}

void Workspace::keepStamp(const Stamp& stamp) {
    saveStamp(stamp);
    loadStamps();
}

void Workspace::dropStamp(const QString& name) {
    removeStamp(name);
    loadStamps();
}

void Workspace::loadStamps() {
    stamps_.clear();
    for (Stamp& stamp : savedStamps()) stamps_.push_back(std::make_shared<const Stamp>(std::move(stamp)));
    emit changed(Aspect::Brush);
}

void Workspace::declareOption(const QString& name, bool initial) {
    options_[name] = QSettings().value("options/" + name, initial).toBool();
}

void Workspace::setOption(const QString& name, bool on) {
    options_[name] = on;
    QSettings().setValue("options/" + name, on);
    emit changed(Aspect::Options);
}

void Workspace::watch(QObject* context, Aspects aspects, const std::function<void(Document&)>& react) {
    connect(this, &Workspace::changed, context, [this, aspects, react](Aspects what) {
        if (current_ != nullptr && what.testAnyFlags(aspects)) react(*current_);
    });
    if (current_ != nullptr) react(*current_);
}

void Workspace::watchSettled(QObject* context, Aspects aspects, const std::function<void(Document&)>& react) {
    connect(this, &Workspace::changed, context, [this, aspects, react, due = false](Aspects what) mutable {
        due = due || what.testAnyFlags(aspects);
        if (current_ != nullptr && !current_->inGesture() && std::exchange(due, false)) react(*current_);
    });
    if (current_ != nullptr) react(*current_);
}

}  // namespace mw
