#include "app/pack/setup/guess_form.h"

#include <QAbstractItemView>
#include <QRegularExpression>

#include "app/pack/setup/code_list.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/controls.h"
#include "core/edit/presets.h"
#include "core/edit/rule_presets.h"

namespace mw {
namespace {

QString withExample(const QString& text, const std::string& example) {
    return example.empty() ? text : text + QStringLiteral(" · ") + QString::fromStdString(example);
}

// A choice stays the same one whatever its codes have come to mean.
std::vector<CellPart> withoutCodes(std::vector<CellPart> parts) {
    for (CellPart& part : parts) part.codes.clear();
    return parts;
}

std::vector<GoalSpec> withoutCodes(std::vector<GoalSpec> goals) {
    for (GoalSpec& goal : goals) goal.targets.clear();
    return goals;
}

std::vector<SettingSpec> withoutCodes(std::vector<SettingSpec> settings) {
    for (SettingSpec& setting : settings) setting.codes.clear();
    return settings;
}

bool areSameCells(const GridSpec& one, const GridSpec& other) {
    return one.path == other.path && one.form == other.form && one.line == other.line;
}

QString gridText(const std::vector<GridSpec>& grids) {
    const GridSpec& grid = grids[0];
    const QString name = pathName(grid.path);
    if (grids.size() > 1) return Tr::tr("%1 layers, from %2").arg(grids.size()).arg(name);
    if (grid.form == GridForm::Sparse) return Tr::tr("%1, by X and Y").arg(name);
    return grid.form == GridForm::Flat ? Tr::tr("%1, one list").arg(name) : Tr::tr("%1, in lines").arg(name);
}

QString partsText(const std::vector<CellPart>& parts) {
    constexpr std::size_t kMostNamed = 3;
    if (parts.size() > kMostNamed)
        return Tr::tr("%1 codes, from %2").arg(parts.size()).arg(QString::fromStdString(parts[0].name));
    QStringList names;
    for (const CellPart& part : parts) {
        const QString field = QString::fromStdString(part.fields[0]);
        QStringList fields;
        for (const FilePath& path : part.fields) fields << pathName(path);
        if (field.isEmpty())
            names << (part.stack ? Tr::tr("A list of codes") : Tr::tr("One code"));
        else if (field.startsWith("{#") && part.stack)
            names << Tr::tr("Codes of %1 characters").arg(field.mid(2, 1));
        else if (field.startsWith('{') && part.stack)
            names << Tr::tr("Codes joined by “%1”").arg(field.mid(1, 1));
        else
            names << (part.name.empty() || (fields.size() > 1 && !part.stack) ? fields.join(" + ")
                                                                              : QString::fromStdString(part.name));
    }
    return names.join(", ");
}

/// A text's lines without a key go by their numbers.
std::optional<QString> lineName(const FilePath& path, const Profile& profile) {
    static const QRegularExpression place(R"(^\[(\d+)\](?:\{.\}\[(\d+)\])?$)");
    const QRegularExpressionMatch match = place.match(QString::fromStdString(path));
    if (profile.container != Container::Text || !match.hasMatch()) return std::nullopt;
    const QString line = Tr::tr("Line %1").arg(match.captured(1).toInt() + 1);
    return match.captured(2).isEmpty() ? line : Tr::tr("%1, value %2").arg(line).arg(match.captured(2).toInt() + 1);
}

QString placeName(const FilePath& path, const Profile& profile) {
    return lineName(path, profile).value_or(pathName(path));
}

QString goalsText(const std::vector<GoalSpec>& goals, const Profile& profile) {
    const GoalSpec& goal = goals[0];
    if (goal.list) return pathName(*goal.list);
    if (goal.target == kKeyOfCount && goal.count) return pathName(*goal.count).section('.', 0, -2);
    if (goal.count && goal.type == GoalType::Score) return Tr::tr("Score: %1").arg(placeName(*goal.count, profile));
    if (goal.count)
        return lineName(goal.count->substr(0, goal.count->find('{')), profile)
            .value_or(pathName(*goal.count).section('[', 0, 0) + QStringLiteral("…"));
    return goal.painted.empty() ? Tr::tr("Clear the board") : Tr::tr("Break all that is painted");
}

}  // namespace

GuessForm::GuessForm(std::function<void()> changed) : changed_(std::move(changed)), form_(new QFormLayout(this)) {
    setFixedWidth(270);
    form_->setContentsMargins({});
    form_->setVerticalSpacing(8);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void GuessForm::edit(Guesses& guesses) {
    guesses_ = &guesses;
    fill();
}

template <class T>
void GuessForm::offer(const QString& id, const QString& label, Choices<T> choices, const T& now,
                      std::function<void(const T&)> choose) {
    Row& row = rows_[id];
    if (row.field == nullptr) {
        row.field = choiceField("setup." + id, label);
        form_->addRow(mutedLabel(label), row.field);
        connect(row.field, &QComboBox::activated, this, [this, &row](int index) {
            if (index == row.current) return;
            row.choose(index);
            fill();
            changed_();
        });
    }
    const auto isNow = [&](const std::pair<QString, T>& it) { return it.second == now; };
    if (std::none_of(choices.begin(), choices.end(), isNow))
        choices.insert(choices.begin(), {Tr::tr("As the profile has it"), now});
    row.current = static_cast<int>(std::find_if(choices.begin(), choices.end(), isNow) - choices.begin());
    row.field->clear();
    for (const auto& choice : choices) row.field->addItem(choice.first);
    row.field->setCurrentIndex(row.current);
    row.field->view()->setMinimumWidth(std::min(520, row.field->view()->sizeHintForColumn(0) + 24));
    row.choose = [all = std::move(choices), take = std::move(choose)](int index) { take(all[index].second); };
}

void GuessForm::fill() {
    offerGrid();
    offerOrder();
    offerSize();
    offerSettings("moves", Tr::tr("Moves"), guesses_->moves, {"moves"});
    offerSettings("seconds", Tr::tr("Seconds"), guesses_->seconds, {"seconds"});
    offerColors();
    offerSettings("stars", Tr::tr("Stars"), guesses_->stars, {"star1", "star2", "star3"});
    offerGoals();
    offerRules();
}

void GuessForm::offerGrid() {
    Profile& profile = guesses_->profile;
    Examples& examples = guesses_->examples;
    const std::vector<Guess<std::vector<GridSpec>>>& guessed = guesses_->grids;
    Choices<std::size_t> grids;
    std::size_t now = guessed.size();
    for (std::size_t index = 0; index < guessed.size(); ++index) {
        const std::vector<GridSpec>& layers = guessed[index].value;
        grids.emplace_back(withExample(gridText(layers), layers.size() > 1 ? "" : guessed[index].example), index);
        if (std::equal(layers.begin(), layers.end(), profile.grids.begin(), profile.grids.end(), areSameCells))
            now = index;
    }
    offer<std::size_t>("grid", Tr::tr("Grid"), grids, now, [&](std::size_t chosen) {
        const std::vector<GridSpec> before = std::exchange(profile.grids, guessed[chosen].value);
        // What has been said of a layer stays.
        for (GridSpec& layer : profile.grids) {
            layer.fromBottom = before[0].fromBottom;
            for (const GridSpec& old : before)
                if (areSameCells(old, layer)) layer = old;
        }
        if (!areSameCells(before[0], profile.grids[0]))
            setSize(profile, guessSizes(examples, profile.grids[0])[0].value);
    });
    Choices<std::vector<CellPart>> cells;
    for (const auto& guess : guessCellParts(examples, profile.grids[0]))
        cells.emplace_back(partsText(guess.value), guess.value);
    offer<std::vector<CellPart>>("cell", Tr::tr("Cell"), cells, withoutCodes(profile.grids[0].parts),
                                 [&](const auto& chosen) { profile.grids[0].parts = chosen; });
}

void GuessForm::offerOrder() {
    std::vector<GridSpec>& grids = guesses_->profile.grids;
    const auto setter = [&grids](bool GridSpec::*flag) {
        return [&grids, flag](bool chosen) {
            for (GridSpec& grid : grids) grid.*flag = chosen;
        };
    };
    offer<bool>("start", Tr::tr("Starts"), {{Tr::tr("At the top"), false}, {Tr::tr("At the bottom"), true}},
                grids[0].fromBottom, setter(&GridSpec::fromBottom));
    offer<bool>("order", Tr::tr("Runs"), {{Tr::tr("By rows"), false}, {Tr::tr("By columns"), true}}, grids[0].byColumns,
                setter(&GridSpec::byColumns));
    std::string& usual = guesses_->profile.usual;
    offer<std::string>("usual", Tr::tr("Unlisted"),
                       {{Tr::tr("Cells are dealt"), "?"}, {Tr::tr("Cells are holes"), "#"}}, usual,
                       [&usual](const std::string& chosen) { usual = chosen; });
    form_->setRowVisible(rows_["usual"].field,
                         usual != "?" || grids[0].form == GridForm::Sparse || grids[0].parts[0].stack);
}

void GuessForm::offerSize() {
    Profile& profile = guesses_->profile;
    Choices<BoardSize> sizes;
    for (const auto& [size, example, score] : guessSizes(guesses_->examples, profile.grids[0]))
        sizes.emplace_back(!size.widthPath.empty()
                               ? withExample(pathName(size.widthPath) + ", " + pathName(size.heightPath), example)
                           : size.width > 0 ? Tr::tr("Always %1 × %2").arg(size.width).arg(size.height)
                                            : Tr::tr("As the grid has it"),
                           size);
    offer<BoardSize>("size", Tr::tr("Size"), sizes, sizeOf(profile),
                     [&](const BoardSize& it) { setSize(profile, it); });
}

void GuessForm::offerSettings(const QString& id, const QString& label, const SettingGuesses& guessed,
                              const std::vector<std::string>& keys) {
    Profile& profile = guesses_->profile;
    Choices<std::vector<SettingSpec>> choices{{Tr::tr("Not in the files"), {}}};
    for (const auto& guess : guessed)
        choices.emplace_back(withExample(placeName(guess.value[0].path, profile), guess.example), guess.value);
    offer<std::vector<SettingSpec>>(id, label, choices, withoutCodes(settingsOf(profile, keys)),
                                    [&profile, keys](const auto& chosen) { replaceSettings(profile, keys, chosen); });
}

void GuessForm::offerColors() {
    Profile& profile = guesses_->profile;
    offerSettings("colors", Tr::tr("Colours"), guesses_->colors, {"colors", "colorList"});
    Choices<int> counts;
    for (int count = 2; count <= maxColors(profile.mode); ++count)
        counts.emplace_back(Tr::tr("%1 colours").arg(count), count);
    offer<int>("usualColors", Tr::tr("If unstated"), counts, profile.colors,
               [&](int chosen) { profile.colors = chosen; });
}

void GuessForm::offerGoals() {
    Profile& profile = guesses_->profile;
    Choices<std::vector<GoalSpec>> choices{{Tr::tr("Not in the files"), {}}};
    for (const auto& guess : guesses_->goals)
        choices.emplace_back(withExample(goalsText(guess.value, profile), guess.example), guess.value);
    offer<std::vector<GoalSpec>>("goals", Tr::tr("Goals"), choices, withoutCodes(profile.goals),
                                 [&](const auto& chosen) { profile.goals = chosen; });
}

void GuessForm::offerRules() {
    Profile& profile = guesses_->profile;
    Choices<Mode> modes;
    for (const Mode mode : kModes)
        if (!hasCombat(mode)) modes.emplace_back(modeName(mode), mode);
    offer<Mode>("mode", Tr::tr("Mode"), modes, profile.mode, [&](Mode chosen) {
        profile.mode = chosen;
        profile.colors = std::min(profile.colors, maxColors(chosen));
    });
    Choices<Rules> rules{{Tr::tr("Standard rules"), defaultRules(profile.mode)}};
    for (const RulePreset& preset : rulePresets())
        if (preset.mode == profile.mode && preset.rules != rules[0].second)
            rules.emplace_back(preset.title, preset.rules);
    if (const Level emptying = presetLevel(Preset::SameGame); emptying.mode == profile.mode)
        rules.emplace_back(Tr::tr("No refills or specials"), emptying.rules);
    offer<Rules>("rules", Tr::tr("Rules"), rules, profile.game.rulesFor(profile.mode),
                 [&](const Rules& chosen) { profile.game.rulesFor(profile.mode) = chosen; });
}

}  // namespace mw
