#pragma once

#include <QDialog>

#include "app/widgets/form.h"

namespace mw {

/// Edits one element of the current level, as a value. The level is not touched.
class ElementDialog : public QDialog {
public:
    /// `replaced` is the name that the element has in the level, or empty for a new one. With `mayShare` it
    /// asks whether the pack or the level is to have it.
    ElementDialog(QWidget* parent, Workspace& workspace, Element start, std::string replaced, bool mayShare);

    /// Without the traits that mean nothing on its layer.
    Element element() const;
    bool isForPack() const { return owner_ != nullptr && owner_->currentIndex() == 0; }

private:
    QWidget* traitsColumn();
    QWidget* pictureColumn();
    QWidget* playColumn();
    QWidget* behaviorRows();
    /// The element under the name by which its own menus know it.
    Element draft() const;
    void addSizeRows();
    void addStarterRow();
    void addNameRow();
    /// `heading` stands beside the first flag that is shown.
    void addTraitRows(Topic topic, const QString& heading);
    QWidget* traitField(const Field<Element>& field, bool Element::*member);
    QWidget* traitField(const Field<Element>& field, int Element::*member);
    QWidget* traitField(const Field<Element>& field, Layer Element::*member);
    QWidget* traitField(const Field<Element>& trait, std::string Element::*product);
    QComboBox* indexField(const Field<Element>& field, const std::function<int()>& get,
                          const std::function<void(int)>& set);
    void refresh();

    Workspace& workspace_;
    const Level level_;
    Element element_;
    std::string replaced_;
    std::string ownName_;  ///< By which its behaviours name it, while its real name is being typed.
    Level sketch_;         ///< The level's elements with the draft among them, and no board.
    std::vector<std::function<void()>> refreshers_;
    QFormLayout* form_ = nullptr;
    QLineEdit* name_ = nullptr;
    QComboBox* owner_ = nullptr;
};

}  // namespace mw
