#pragma once

#include <QHash>

#include "app/document/clipboard.h"
#include "app/document/document.h"
#include "app/document/shared_elements.h"
#include "core/edit/presets.h"

namespace mw {

/// What the tools paint with. It outlasts a change of document.
struct Brush {
    QString tool = "brush";
    Ink ink{Layer::Pieces, Token::tile(1)};
    std::optional<Block> stamp;  ///< Wins over the ink.
    Enemy enemy = starterEnemy(1);
    Hero hero = starterHero(1);
    Symmetry symmetry = Symmetry::None;

    /// False for a tool that brings its own paint, such as one for walls.
    bool usesInk() const;

    friend bool operator==(const Brush&, const Brush&) = default;
};

/// The open documents and what they share. Tools, panels and commands meet here, and never talk to each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace() { loadStamps(); }

    const std::vector<std::unique_ptr<Document>>& documents() const { return documents_; }
    /// Null on the start page.
    Document* current() const { return current_; }
    void setCurrent(Document* document);
    int indexOf(const Document* document) const;
    /// The document that is saved at `path`, or was imported from it.
    Document* find(const QString& path) const;

    /// These make the document current. A file that is already open is not read again.
    Document& add(Level level);
    Result<Document*> open(const QString& path);
    /// Asks nothing: see closeDocument.
    void close(Document& document);
    void reorder(int from, int to);

    /// The histories that Undo and Redo work on: the document's, unless a newer step was made outside it.
    QUndoStack& undoHistory() const { return undoFirst_ != nullptr ? *undoFirst_ : current_->history(); }
    QUndoStack& redoHistory() const { return redoFirst_ != nullptr ? *redoFirst_ : current_->history(); }
    void putFirst(QUndoStack* forUndo, QUndoStack* forRedo);

    /// Null unless the current level is saved in the open pack.
    SharedElements* sharedElements() const {
        return shared_ != nullptr && current_ != nullptr && shared_->serves(*current_) ? shared_ : nullptr;
    }
    void setSharedElements(SharedElements* shared) { shared_ = shared; }

    const Brush& brush() const { return brush_; }
    void changeBrush(const std::function<void(Brush&)>& change);
    /// Chooses what to paint, and the brush unless the tool already paints.
    void chooseInk(const Ink& ink);
    void chooseStamp(Block stamp);
    void chooseEnemy(const Enemy& enemy);

    /// Named blocks, which are kept between runs. A stamp replaces one of the same name.
    const std::vector<std::shared_ptr<const Stamp>>& stamps() const { return stamps_; }
    void keepStamp(const Stamp& stamp);
    void dropStamp(const QString& name);

    /// Toggles by name, which are kept between runs.
    bool option(const QString& name) const { return options_.value(name); }
    void declareOption(const QString& name, bool initial);
    void setOption(const QString& name, bool on);

    /// Calls `react` now and whenever one of `aspects` changes, while a document is current and `context` lives.
    void watch(QObject* context, Aspects aspects, const std::function<void(Document&)>& react);
    /// The same, but a change within a gesture waits for the gesture's end.
    void watchSettled(QObject* context, Aspects aspects, const std::function<void(Document&)>& react);

signals:
    /// About the workspace, or its current document.
    void changed(mw::Aspects what);
    /// About any document.
    void documentChanged(mw::Document* document, mw::Aspects what);
    /// The current document is still current, so that input under way can be finished on it.
    void aboutToSwitch();
    void aboutToClose(mw::Document* document);
    /// Emit this to show a passing message under the board.
    void notice(const QString& text);

private:
    void loadStamps();

    std::vector<std::unique_ptr<Document>> documents_;
    Document* current_ = nullptr;
    QUndoStack* undoFirst_ = nullptr;
    QUndoStack* redoFirst_ = nullptr;
    SharedElements* shared_ = nullptr;
    Brush brush_;
    std::vector<std::shared_ptr<const Stamp>> stamps_;
    QHash<QString, bool> options_;
};

}  // namespace mw
