#include "core/edit/comments.h"

#include <QApplication>

#include "app/canvas/callout.h"
#include "app/panels/review/comment_editor.h"
#include "app/render/comment_pins.h"
#include "app/render/tr.h"
#include "app/tools/comment_tool.h"
#include "app/widgets/form_list.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {
namespace {

void openComment(MainWindow& window, Cell cell) {
    Workspace& workspace = window.workspace();
    Document& document = *workspace.current();
    if (std::ssize(document.level().comments) >= limits::kComments && commentAt(document.level(), cell).empty()) {
        emit workspace.notice(Tr::tr("A level holds %1 comments at most.").arg(limits::kComments));
        return;
    }
    document.stopPlay();
    if (!workspace.option(CommentTool::kShown)) workspace.setOption(CommentTool::kShown, true);
    Canvas& canvas = window.canvas();
    const QRect place = canvas.scene().layout.cellRect(cell).toRect();
    (new CommentEditor(canvas, document, cell))->showBeside(place.translated(canvas.mapToGlobal(QPoint())));
}

QWidget* commentRow(MainWindow& window, Form& form, std::size_t index) {
    Workspace& workspace = window.workspace();
    const QString id = "comment" + QString::number(index);
    const auto cellOfRow = [&workspace, index] { return commentedCells(workspace.current()->level())[index]; };
    QLabel* place = mutedLabel();
    auto* text = new ElidedLabel(id);
    form.onRefresh([=](const Document& document) {
        const std::vector<Cell> cells = commentedCells(document.level());
        if (index >= cells.size()) return;
        place->setText(QString::fromStdString(toText(cells[index])));
        text->setText(QString::fromStdString(commentAt(document.level(), cells[index])).simplified());
    });
    QToolButton* edit = iconButton(id + ".edit", "edit", Tr::tr("Edit comment"),
                                   [&window, cellOfRow] { openComment(window, cellOfRow()); });
    QToolButton* remove = removeButton(id + ".remove", Tr::tr("Remove comment"), [&workspace, cellOfRow] {
        workspace.current()->edit(Tr::tr("Remove comment"), withComment(workspace.current()->level(), cellOfRow(), {}));
    });
    QWidget* row = rowOf({place, text, edit, remove}, 6);
    static_cast<QBoxLayout*>(row->layout())->setStretchFactor(text, 1);
    return row;
}

void paintHoveredComment(QPainter& painter, const Scene& scene) {
    if (const auto* editor = dynamic_cast<CommentEditor*>(QApplication::activePopupWidget())) {
        paintCommentTarget(painter, scene, editor->cell());
        return;
    }
    const std::optional<Cell> cell = cellToComment(scene);
    if (!cell || scene.document.inGesture()) return;
    if (const std::string text = commentAt(scene.level(), *cell); !text.empty())
        paintCallout(painter, scene.layout.cellRect(*cell), QString::fromStdString(text), kCommentColor);
}

}  // namespace

void installComments(MainWindow& window) {
    const Condition hasComments = [](const Document& it) { return !it.level().comments.empty(); };
    QAction* tool = window.addTool({"tool.comment", Tr::tr("&Comment"), "tools/paint", "comment", "J"},
                                   std::make_unique<CommentTool>([&window](Cell cell) { openComment(window, cell); }));
    window.addToToolBar("tools", tool);
    window.commands().add({"edit.comment", Tr::tr("Co&mment on This Cell…"), "edit/more", "comment", "Shift+J"},
                          [&window](Document& it) { openComment(window, it.view().cursor); });
    window.addOverlay({CommentTool::kShown, Tr::tr("Comments"), {}, "comment", {}, {}, hasComments}, true,
                      Depth::OverPieces, [](QPainter& painter, const Scene& scene) {
                          if (scene.play() == nullptr) paintCommentPins(painter, scene.level(), scene.layout);
                      });
    window.canvas().addOverlay(Depth::Top, paintHoveredComment);
    window.inspector().addSection(
        {"comments", Tr::tr("Comments"), 65, hasComments, [&window](Form& form, Workspace&) {
             addListRows(
                 form, [](const Document& it) { return commentedCells(it.level()).size(); },
                 [&window, &form](std::size_t index) { return commentRow(window, form, index); });
         }});
}

}  // namespace mw
