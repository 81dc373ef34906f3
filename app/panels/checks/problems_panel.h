#pragma once

#include <QAbstractButton>
#include <QTimer>
#include <QVBoxLayout>

#include "app/document/workspace.h"
#include "core/analysis/problems.h"

namespace mw {

/// The current level's problems, found again in the background after each edit.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);

    const std::vector<Problem>& problems() const { return problems_; }
    /// False from a change of document until its first result.
    bool isChecked() const { return checked_; }
    /// The one last clicked, for as long as it lasts. Otherwise null.
    const Problem* chosen() const { return chosen_ ? &problems_[*chosen_] : nullptr; }

signals:
    void problemsChanged();
    void choiceChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void check();
    void take(std::vector<Problem> problems, bool checked);
    void fill();

    Workspace& workspace_;
    QBoxLayout* cards_;
    std::vector<QAbstractButton*> buttons_;
    std::vector<Problem> problems_;
    std::optional<std::size_t> chosen_;
    bool checked_ = false;
    QTimer delay_;
    Job job_;
};

QIcon severityIcon(Severity severity);

}  // namespace mw
