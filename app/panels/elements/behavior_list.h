#pragma once

#include <QWidget>
#include <functional>
#include <list>

#include "core/model/level.h"

class QComboBox;
class QScrollArea;

namespace mw {

/// An element's behaviours, each a sentence built from menus.
class BehaviorList : public QWidget {
public:
    explicit BehaviorList(std::function<void(const std::vector<Behavior>&)> changed);

    /// `level` holds the element, and all that its menus may name. Pictures are found from `folder`.
    void display(const Element& element, const Level& level, const QString& folder);

private:
    struct Entry {
        QVariant value;
        QString text;
        Token piece;
    };
    using Entries = std::vector<Entry>;

    QWidget* sentence(std::size_t index);
    QWidget* subjectPart(std::size_t index);
    QWidget* orderButtons(std::size_t index);
    QWidget* choiceRow(std::size_t index, std::size_t choice);
    QComboBox* menu(const QString& id, const QString& name, const std::function<void(const QVariant&)>& set);
    QWidget* number(const QString& id, const QString& name, int least, int most, const std::function<int&()>& value);
    void fill(QWidget* field, const Entries& entries, const Entry& current) const;

    Entries triggers() const;
    Entries deeds(Trigger trigger) const;
    Entries targets(Trigger trigger) const;
    Entries products() const;
    Entry productEntry(const std::string& text) const;
    /// With the first values that the mode allows.
    Behavior fresh(Trigger trigger, Deed deed) const;
    bool isAllowed(const Behavior& behavior) const;
    void commit() { changed_(behaviors_); }

    std::function<void(const std::vector<Behavior>&)> changed_;
    Element element_;
    std::vector<Behavior> behaviors_;
    std::shared_ptr<const Level> level_;
    QString folder_;
    QWidget* rows_;
    QScrollArea* scroll_;
    QWidget* add_;
    std::list<std::function<void()>> refreshers_;  ///< A list, since one may add more as it runs.
};

}  // namespace mw
