#pragma once

#include <QDialog>
#include <QGridLayout>
#include <QProgressBar>
#include <QPushButton>

#include "app/panels/drafts/brief_form.h"

namespace mw {

/// The brief beside the drafts. It is accepted once the designer has chosen some to keep, or one to edit.
class Gallery : public QDialog {
public:
    struct Occasion {
        QString title;
        QString about;  ///< Says what the drafts are made from.
        DraftBrief brief;
        Region lockable;
        /// In a pack, how many levels it has, and after how many of them the drafts go at first.
        std::optional<std::pair<int, int>> pack;
    };

    Gallery(QWidget& parent, Drafting& drafting, const Occasion& occasion);

    void draft() { drafting_.draftAll(form_->brief()); }

    std::vector<std::size_t> chosen() const { return edited_ ? std::vector{*edited_} : drafting_.kept(); }
    bool wantsToEdit() const { return edited_.has_value(); }
    /// How many of the pack's levels come before the drafts.
    int placeInPack() const { return qRound(after_->value()); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* footer(const Occasion& occasion);
    void follow();
    void arrange();

    static constexpr int kFormWidth = 236;

    Drafting& drafting_;
    bool isInPack_;
    BriefForm* form_;
    QPushButton* draft_ = new QPushButton;
    QLabel* empty_ = mutedLabel();
    QGridLayout* grid_ = nullptr;
    std::vector<QWidget*> cards_;
    ElidedLabel* status_ = new ElidedLabel("drafts.status", QPalette::PlaceholderText);
    QProgressBar* bar_ = new QProgressBar;
    QToolButton* cancel_ = nullptr;
    QPushButton* keepAll_ = new QPushButton;
    NumberField* after_ = nullptr;
    QPushButton* add_ = new QPushButton;
    std::optional<std::size_t> edited_;
};

}  // namespace mw
