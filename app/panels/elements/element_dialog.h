#pragma once

#include <QDialog>

#include "app/widgets/form.h"

namespace mw {

/// Edits one element of the current level, as a value. The level is not touched.
class ElementDialog : public QDialog {
public:
    /// `replaced` is the name that the element has in the level, or empty for a new one.
    ElementDialog(QWidget* parent, Workspace& workspace, Element start, std::string replaced);

    /// Without the traits that mean nothing on its layer.
    Element element() const;

private:
    QWidget* traitsColumn();
    QWidget* pictureColumn();
    void addStarterRow();
    void addNameRow();
    void addLayerAndHitsRows();
    void addColorRow();
    void addProductRow(const QString& id, const QString& name, std::string Element::*product, const QString& tip);
    QCheckBox* trait(const QString& id, const QString& text, bool Element::*member, const std::vector<Layer>& layers);
    void refresh();

    Workspace& workspace_;
    const Level level_;
    Element element_;
    std::string replaced_;
    std::vector<std::function<void()>> refreshers_;
    QFormLayout* form_ = nullptr;
};

}  // namespace mw
