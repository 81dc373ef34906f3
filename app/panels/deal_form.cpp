#include <QRandomGenerator>
#include <QRegularExpression>

#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/widgets/form_list.h"

namespace mw {
namespace {

using Seeds = std::vector<std::uint64_t>;

std::uint64_t seedOtherThan(std::uint64_t seed) {
    constexpr int kSeeds = 99'999;  // Short enough to read out.
    return (seed + QRandomGenerator::global()->bounded(1, kSeeds)) % kSeeds;
}

bool dealsFromPool(const Document& document) {
    return document.level().deal == Dealing::Pool && !document.level().seeds.empty();
}

std::optional<Seeds> seedsIn(const QString& text) {
    static const QRegularExpression separator("[\\s,;]+");
    Seeds seeds;
    for (const QString& word : text.split(separator, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        seeds.push_back(word.toULongLong(&isNumber));
        if (!isNumber || seeds.back() > limits::kSeed || seeds.size() > limits::kPoolSeeds) return std::nullopt;
    }
    return seeds;
}

QString seedsText(const Seeds& seeds) {
    QStringList words;
    for (const std::uint64_t seed : seeds) words << QString::number(seed);
    return words.join(", ");
}

void setDealing(Level& level, Dealing dealing) {
    level.seed = previewSeed(level);
    level.deal = dealing;
    // A pool starts with the board in sight, and leaves nothing behind if it got no further.
    if (dealing == Dealing::Pool && level.seeds.empty()) level.seeds = {level.seed};
    if (dealing != Dealing::Pool && level.seeds == Seeds{level.seed}) level.seeds.clear();
}

void addPoolRow(Form& form, Workspace& workspace) {
    QLineEdit* field = textField("seeds", Tr::tr("Pool"));
    const auto show = [field](const Document& it) {
        if (seedsIn(field->text()) != it.level().seeds) field->setText(seedsText(it.level().seeds));
    };
    form.onRefresh(show);
    QObject::connect(field, &QLineEdit::textEdited, field, [&workspace, show](const QString& text) {
        Document& document = *workspace.current();
        const std::optional<Seeds> seeds = seedsIn(text);
        if (!seeds) {
            emit workspace.notice(Tr::tr("A pool is up to %1 whole numbers, none above %2, with commas between them.")
                                      .arg(numberText(limits::kPoolSeeds), numberText(limits::kSeed)));
            return show(document);
        }
        Level level = document.level();
        level.seeds = *seeds;
        document.edit(Tr::tr("Change pool"), std::move(level), "seeds");
    });
    QToolButton* add = iconButton("addSeed", "add", Tr::tr("Add a new seed, and show its deal"), [&workspace] {
        Level level = workspace.current()->level();
        do level.seed = seedOtherThan(level.seed);
        while (std::count(level.seeds.begin(), level.seeds.end(), level.seed) > 0);
        level.seeds.push_back(level.seed);
        workspace.current()->edit(Tr::tr("Add seed"), std::move(level));
    });
    form.onRefresh([add](const Document& it) { add->setEnabled(it.level().seeds.size() < limits::kPoolSeeds); });
    QWidget* row = rowOf({field, add});
    form.addRow(Tr::tr("Pool"), row, Tr::tr("Each game is dealt and refilled from one of these seeds."));
    form.showWhen(row,
                  [](const Document& it) { return it.level().deal == Dealing::Pool || !it.level().seeds.empty(); });
}

}  // namespace

void dealAnew(Document& document) {
    Level level = document.level();
    if (dealsFromPool(document)) {
        Seeds pool = level.seeds;
        const std::uint64_t shown = previewSeed(level);
        std::rotate(pool.begin(), std::find(pool.begin(), pool.end(), shown), pool.end());
        std::erase(pool, shown);
        if (!pool.empty()) level.seed = pool.front();
    } else {
        level.seed = seedOtherThan(level.seed);
    }
    document.edit(Tr::tr("New deal"), std::move(level));
}

void buildDealForm(Form& form, Workspace& workspace, QAction* rankSeeds) {
    const LevelPart<Level> level = theLevel();
    const Binding<qint64> seed =
        level.bind<qint64>([](const Level& it) { return static_cast<qint64>(previewSeed(it)); },
                           [](Level& it, qint64 chosen) { it.seed = chosen; });
    const auto pool = [](const Document& it) {
        std::vector<Choice<qint64>> choices;
        for (const std::uint64_t one : it.level().seeds)
            choices.push_back({static_cast<qint64>(one), QString::number(one)});
        return choices;
    };
    QToolButton* rank = actionButton(rankSeeds, Qt::ToolButtonIconOnly);
    rank->setObjectName("rankSeeds");
    form.addRow(
        Tr::tr("Seed"),
        rowOf({form.number("seed", Tr::tr("Seed"), seed.when(std::not_fn(dealsFromPool)), 0, limits::kSeed),
               form.choice("poolSeed", Tr::tr("Seed"), seed.when(dealsFromPool), pool),
               iconButton("newDeal", "dice", Tr::tr("New deal (D)"), [&] { dealAnew(*workspace.current()); }), rank}),
        Tr::tr("Decides which tiles the random cells get."));
    form.add(form.choice(
        "deal", Tr::tr("Players get"), level.bind<Dealing>([](const Level& it) { return it.deal; }, setDealing),
        choicesOf<Dealing>({Tr::tr("A new deal each"), Tr::tr("This seed's deal"), Tr::tr("One from a pool")})));
    addPoolRow(form, workspace);
}

}  // namespace mw
