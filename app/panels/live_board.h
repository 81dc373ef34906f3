#pragma once

#include <QTimer>
#include <QWidget>

#include "app/canvas/scene_painter.h"

namespace mw {

/// A small board that plays by itself, over and over.
class LiveBoard : public QWidget {
public:
    /// Gives the next move, or none to start again with other tiles.
    using Player = std::function<std::optional<Move>(const PlaySession&)>;

    explicit LiveBoard(Workspace& workspace);

    /// The level's pictures have full paths.
    void display(Level stage, Player player);
    /// Null until something is displayed.
    const PlaySession* game() const { return document_ ? document_->play() : nullptr; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void playOn();

    Workspace& workspace_;
    Player player_;
    std::unique_ptr<Document> document_;
    ScenePainter painter_;
    QTimer pause_;
    std::uint64_t seed_ = 1;
};

}  // namespace mw
