#include "app/pack/setup/example_view.h"

#include <QFileInfo>
#include <numeric>

#include "app/io/pack_files.h"
#include "app/render/picture.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/window/new_level.h"
#include "core/formats/profile/game_file.h"

namespace mw {

ExampleView::ExampleView() : chooser_(choiceField("setup.example", Tr::tr("Level"))) {
    const auto turner = [this](int step) {
        return [this, step] {
            if (chooser_->count() > 0)
                chooser_->setCurrentIndex((chooser_->currentIndex() + step + chooser_->count()) % chooser_->count());
        };
    };
    picture_->setObjectName("setup.board");
    picture_->setAlignment(Qt::AlignCenter);
    picture_->setWordWrap(true);
    picture_->setMinimumSize(300, 300);
    picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    chooser_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(rowOf({iconButton("setup.previous", "chevron-left", Tr::tr("Previous level"), turner(-1)),
                             chooser_, iconButton("setup.next", "chevron-right", Tr::tr("Next level"), turner(1))}));
    layout->addWidget(picture_, 1);
    goals_->setObjectName("setup.levelGoals");
    goals_->setWordWrap(true);
    // The board keeps its place from level to level.
    goals_->setFixedHeight(2 * fontMetrics().lineSpacing());
    for (QLabel* label : std::array<QLabel*, 2>{summary_, goals_}) {
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        layout->addWidget(label);
    }
    connect(chooser_, &QComboBox::currentIndexChanged, this, &ExampleView::read);
}

void ExampleView::showFolder(const StudiedFolder& folder) {
    profile_.reset();
    files_ = folder.examples;
    origins_ = folder.guesses.origins;
    std::vector<int> order(origins_.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int one, int other) {
        return comesBefore({}, folder.files[origins_[one].file], {}, folder.files[origins_[other].file]);
    });
    chooser_->clear();
    for (const int example : order) {
        const QString name = QFileInfo(folder.files[origins_[example].file]).fileName();
        chooser_->addItem(
            folder.guesses.profile.levels ? Tr::tr("%1, level %2").arg(name).arg(origins_[example].index + 1) : name,
            example);
    }
    turnTo(0);
}

void ExampleView::showThrough(const Profile& profile) {
    profile_ = std::make_shared<const Profile>(profile);
    read();
}

void ExampleView::turnTo(int example) {
    chooser_->setCurrentIndex(chooser_->findData(example));
}

void ExampleView::read() {
    if (!profile_ || chooser_->currentIndex() < 0) return reading_.cancel();
    const ExampleOrigin origin = origins_[chooser_->currentData().toInt()];
    reading_.start([this, origin, files = files_, profile = profile_](const Job::Run& run) {
        run.post([this, loaded = readGameLevel((*files)[origin.file], *profile, {}, origin.index)] {
            summary_->clear();
            goals_->clear();
            if (!loaded) return picture_->setText(capitalized(loaded.error().message));
            const Level& level = loaded->level;
            QImage image =
                levelPicture(Skin(level), level.board, picture_->size() * devicePixelRatioF(), currentTheme());
            image.setDevicePixelRatio(devicePixelRatioF());
            picture_->setPixmap(QPixmap::fromImage(std::move(image)));
            const std::vector<int> weights = weightsOfColors(level);
            const auto dealt = std::count_if(weights.begin(), weights.end(), [](int weight) { return weight > 0; });
            QStringList facts{levelSummary(level), Tr::tr("%1 colours").arg(dealt)};
            if (level.moves > 0) facts << Tr::tr("%1 moves").arg(level.moves);
            if (level.seconds > 0) facts << Tr::tr("%1 s").arg(level.seconds);
            summary_->setText(facts.join(QStringLiteral(" · ")));
            QStringList goals;
            for (const Goal& goal : level.goals) goals << goalName(goal, level);
            goals_->setText(goals.isEmpty() ? Tr::tr("No goals") : goals.join(QStringLiteral(" · ")));
        });
    });
}

}  // namespace mw
