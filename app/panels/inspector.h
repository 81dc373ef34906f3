#pragma once

#include <QVBoxLayout>

#include "app/widgets/form.h"

namespace mw {

struct Section {
    enum class Page : std::uint8_t { Level, Rules };

    QString id;
    QString title;
    int order = 0;    ///< Lower comes first.
    Condition shown;  ///< Always, if this is empty.
    /// Fills the section's form. It runs when the section is first opened, so sections cost nothing at start-up.
    std::function<void(Form&, Workspace&)> build;
    bool startsOpen = true;
    Page page = Page::Level;
};

/// The forms of the current level, in sections that fold.
class Inspector : public QWidget {
public:
    explicit Inspector(Workspace& workspace);

    /// A second column of sections, for a dock of its own, which then owns it.
    QWidget* rulesPage() const { return rulesPage_; }
    void addSection(Section section);
    /// From the top.
    std::vector<Section> sections() const;
    /// Unfolds a section and scrolls to it.
    void reveal(const QString& id);
    /// The same, and brings the section's panel to the front, with the focus on an entry of its list.
    void present(const QString& id, std::optional<std::size_t> entry = {});

private:
    class Fold;

    QWidget& pageOf(const Section& section);

    Workspace& workspace_;
    QWidget* rulesPage_;
    std::vector<Fold*> folds_;
};

}  // namespace mw
