#include "app/panels/checks/problems_panel.h"

#include <QGuiApplication>

#include "app/exchange/format_problems.h"
#include "app/exchange/picture_problems.h"
#include "app/io/picture_paths.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/widgets/form_list.h"
#include "app/widgets/icons.h"

namespace mw {
namespace {

/// A stroke is checked a few times a second, and not at every cell.
constexpr int kCheckDelay = 120;

class ProblemCard : public QAbstractButton {
public:
    explicit ProblemCard(const Problem& problem) : severity_(problem.severity) {
        QLabel* message = plainLabel(QString::fromStdString(problem.message));
        QLabel* fix = noteLabel(QString::fromStdString(problem.fix));
        message->setWordWrap(true);
        setObjectName("problem." + QString::fromStdString(problem.code));
        setAccessibleName(message->text());
        setAccessibleDescription(fix->text());
        setToolTip(QString::fromStdString(problem.code));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(34, 8, 8, 8);
        layout->setSpacing(3);
        for (QLabel* label : {message, fix}) {
            label->setMinimumWidth(40);
            layout->addWidget(label);
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Theme& theme = currentTheme();
        drawCard(painter, inset(rect(), 1), 7, underMouse() || hasFocus() ? theme.hover : theme.raised,
                 QPen(isChecked() ? theme.accentText : theme.border, isChecked() ? 1.5 : 1));
        severityIcon(severity_).paint(&painter, {10, 9, 16, 16});
    }

private:
    Severity severity_;
};

/// Counts and cells change as a problem is being mended.
bool isSameProblem(const Problem& first, const Problem& second) {
    return first.code == second.code && first.goal == second.goal && first.wave == second.wave;
}

}  // namespace

QIcon severityIcon(Severity severity) {
    return severity == Severity::Error ? themedIcon("error", &Theme::bad) : themedIcon("warning", &Theme::warning);
}

ProblemsPanel::ProblemsPanel(Workspace& workspace) : workspace_(workspace) {
    setObjectName("problems");
    QLabel* none = noteLabel(Tr::tr("No problems. The level is checked again after every edit."));
    none->setObjectName("noProblems");
    none->setMargin(4);
    QWidget* content = columnOf({none, nullptr}, 4);
    content->setContentsMargins(8, 8, 8, 8);
    cards_ = static_cast<QBoxLayout*>(content->layout());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(content));
    connect(this, &ProblemsPanel::problemsChanged, none,
            [this, none] { none->setVisible(checked_ && problems_.empty()); });

    delay_.setSingleShot(true);
    delay_.setInterval(kCheckDelay);
    connect(&delay_, &QTimer::timeout, this, &ProblemsPanel::check);
    connect(&workspace, &Workspace::aboutToSwitch, this, [this] {
        job_.cancel();
        take({}, false);
    });
    workspace.watch(this, Aspect::Level, [this](Document&) {
        if (!delay_.isActive()) delay_.start();
    });
    // Another file may have another format.
    workspace.watch(this, Aspect::File, [this, path = QString()](Document& document) mutable {
        if (std::exchange(path, document.file().path()) != document.file().path() && !delay_.isActive()) delay_.start();
    });
    // A picture file may have been mended in another program.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        const Document* document = workspace_.current();
        if (state == Qt::ApplicationActive && document != nullptr && !pictureFiles(document->level()).isEmpty())
            delay_.start();
    });
}

void ProblemsPanel::check() {
    if (workspace_.current() == nullptr) return;
    Document& document = *workspace_.current();
    job_.start([this, level = document.sharedLevel(), folder = document.file().folder(),
                path = document.file().path()](const Job::Run& run) {
        const std::vector<Problem> ofDesign = findProblemsWithPictures(*level, folder, {.stop = run.stop()});
        run.post([this, found = withFormatProblems(ofDesign, *level, path)] { take(found, true); });
    });
}

void ProblemsPanel::take(std::vector<Problem> problems, bool checked) {
    if (std::exchange(checked_, checked) == checked && problems == problems_) return;
    if (const Problem* before = chosen()) {
        auto same = std::find(problems.begin(), problems.end(), *before);
        if (same == problems.end())
            same = std::find_if(problems.begin(), problems.end(),
                                [&](const Problem& it) { return isSameProblem(it, *before); });
        chosen_ = same != problems.end() ? std::optional<std::size_t>(same - problems.begin()) : std::nullopt;
    }
    problems_ = std::move(problems);
    qDeleteAll(std::exchange(buttons_, {}));
    if (isVisible()) fill();
    emit problemsChanged();
}

void ProblemsPanel::showEvent(QShowEvent* /*event*/) {
    fill();
}

void ProblemsPanel::fill() {
    for (std::size_t index = buttons_.size(); index < problems_.size(); ++index) {
        QAbstractButton* card = buttons_.emplace_back(new ProblemCard(problems_[index]));
        card->setChecked(chosen_ == index);
        cards_->insertWidget(static_cast<int>(index), card);
        connect(card, &QAbstractButton::clicked, this, [this, index](bool on) {
            chosen_ = on ? std::optional(index) : std::nullopt;
            for (std::size_t other = 0; other < buttons_.size(); ++other) buttons_[other]->setChecked(chosen_ == other);
            emit choiceChanged();
        });
    }
}

}  // namespace mw
