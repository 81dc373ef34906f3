#pragma once

#include <QTimer>
#include <QWidget>

#include "app/canvas/scene_painter.h"

namespace mw {

/// A small board on which an element is played, over and over, by whichever moves touch it most.
class LiveBoard : public QWidget {
public:
    explicit LiveBoard(Workspace& workspace);

    /// `level` defines the element, and gives the mode and the rules. Its pictures have full paths.
    void display(const Level& level, const std::string& element);
    /// Null until something is displayed.
    const PlaySession* game() const { return document_ ? document_->play() : nullptr; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void playOn();

    Workspace& workspace_;
    std::string element_;
    std::unique_ptr<Document> document_;
    ScenePainter painter_;
    QTimer pause_;
    std::uint64_t seed_ = 1;
};

}  // namespace mw
