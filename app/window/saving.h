#pragma once

#include <QWidget>

#include "app/document/workspace.h"

/// Saving and closing, with the questions that they need. Each returns whether it was done.
namespace mw {

bool saveDocument(QWidget& parent, Document& document);
bool saveDocumentAs(QWidget& parent, Document& document);
/// Whether the document may go: it has no edits, or the user saved them or gave them up.
bool settleEdits(QWidget& parent, Workspace& workspace, Document& document);
bool closeDocument(QWidget& parent, Workspace& workspace, Document& document);

/// Where file dialogs start: beside the document's file, or where the last dialog ended.
QString startingFolder(const Document* document);
/// Asks where to write a file that ends in `suffix`, such as "game.json". Empty if the user cancels.
QString askSavePath(QWidget& parent, const Document& document, const QString& title, const QString& filter,
                    const QString& suffix);

}  // namespace mw
