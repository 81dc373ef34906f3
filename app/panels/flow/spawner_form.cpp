#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/widgets/form_list.h"
#include "core/edit/elements.h"
#include "core/edit/place_fixtures.h"

namespace mw {
namespace {

using SpawnChoices = std::vector<SpawnChoice>;

/// A spawner without choices brings `?`, and is shown that way.
SpawnChoices chosenChoices(const Document& document) {
    const Spawner* spawner = spawnerAt(document.level().board, document.view().cursor);
    if (spawner == nullptr) return {};
    return spawner->choices.empty() ? SpawnChoices{{Token::random()}} : spawner->choices;
}

/// The chosen spawner's mirror images change with it.
Level withChosenChoices(const Workspace& workspace, const std::function<void(SpawnChoices&)>& change) {
    const Document& document = *workspace.current();
    SpawnChoices choices = chosenChoices(document);
    change(choices);
    const Region region = mirrored({document.view().cursor}, workspace.brush().symmetry, document.level().board);
    return withSpawnChoices(document.level(), region, choices);
}

template <class T, class Member>
Binding<T> choiceBinding(const Workspace& workspace, std::size_t index, Member SpawnChoice::*member) {
    return {[=](const Document& document) -> std::optional<T> {
                const SpawnChoices choices = chosenChoices(document);
                return index < choices.size() ? std::optional<T>(choices[index].*member) : std::nullopt;
            },
            [=, &workspace](const Document&, const T& value) {
                return withChosenChoices(
                    workspace, [&](SpawnChoices& choices) { choices[index].*member = static_cast<Member>(value); });
            }};
}

std::vector<Token> enteringPieces(const Level& level) {
    std::vector<Token> pieces = commonPieces(level);
    std::erase_if(pieces, [&](const Token& piece) { return !canEnter(piece, level); });
    return pieces;
}

QWidget* spawnChoiceRow(Form& form, Workspace& workspace, std::size_t index) {
    const QString id = "spawn" + QString::number(index);
    QComboBox* piece =
        form.choice(id + ".piece", Tr::tr("Spawned piece"), choiceBinding<Token>(workspace, index, &SpawnChoice::piece),
                    [&workspace, index](const Document& it) {
                        return pieceChoices(workspace, enteringPieces(it.level()), chosenChoices(it)[index].piece);
                    });
    NumberField* weight =
        form.number(id + ".weight", Tr::tr("Weight"), choiceBinding<qint64>(workspace, index, &SpawnChoice::weight), 1,
                    limits::kWeight);
    weight->setFixedWidth(58);
    weight->setToolTip(weight->accessibleName());
    QLabel* share = mutedLabel();
    share->setObjectName(id + ".share");
    share->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    share->setFixedWidth(share->fontMetrics().horizontalAdvance("100%") + 2);
    QToolButton* remove = removeButton(id + ".remove", Tr::tr("Remove piece"), [&workspace, index] {
        workspace.current()->edit(Tr::tr("Remove spawned piece"),
                                  withChosenChoices(workspace, [index](SpawnChoices& choices) {
                                      choices.erase(choices.begin() + static_cast<std::ptrdiff_t>(index));
                                  }));
    });
    form.onRefresh([share, remove, index](const Document& document) {
        const SpawnChoices choices = chosenChoices(document);
        if (index >= choices.size()) return;
        double total = 0;
        for (const SpawnChoice& choice : choices) total += choice.weight;
        share->setText(Tr::tr("%1%").arg(QLocale().toString(100 * choices[index].weight / total, 'f', 0)));
        remove->setEnabled(choices.size() > 1);
    });
    return rowOf({piece, weight, share, remove});
}

/// Elements first, since they are what spawners are mostly for.
void addSpawnChoice(SpawnChoices& choices, const Level& level) {
    std::vector<Token> pieces = enteringPieces(level);
    std::stable_partition(pieces.begin(), pieces.end(), [&](const Token& piece) {
        return piece.isElement() && definesElement(level, piece.element);
    });
    for (const SpawnChoice& choice : choices) std::erase(pieces, choice.piece);
    choices.push_back({pieces.empty() ? Token::random() : pieces.front()});
}

}  // namespace

void buildSpawnerForm(Form& form, Workspace& workspace) {
    addListRows(
        form, [](const Document& it) { return chosenChoices(it).size(); },
        [&](std::size_t index) { return spawnChoiceRow(form, workspace, index); });
    QToolButton* add = textButton("addSpawn", "add", Tr::tr("Add a piece"), [&workspace] {
        Document& document = *workspace.current();
        document.edit(Tr::tr("Add spawned piece"), withChosenChoices(workspace, [&](SpawnChoices& choices) {
                          addSpawnChoice(choices, document.level());
                      }));
    });
    QToolButton* share = textButton("shareSpawn", "duplicate", Tr::tr("Copy to all"), [&workspace] {
        Document& document = *workspace.current();
        const Level& level = document.level();
        document.edit(Tr::tr("Copy weights to all spawners"),
                      withSpawnChoices(level, level.board.pieces.cells(), chosenChoices(document)));
    });
    share->setToolTip(Tr::tr("Gives every spawner of the level these weights"));
    form.addRow({}, rowOf({add, nullptr, share}));
    form.onRefresh([add, share](const Document& document) {
        add->setEnabled(chosenChoices(document).size() < limits::kSpawnerChoices);
        share->setEnabled(document.level().board.spawners.size() > 1);
    });
    buildQuotasForm(form, workspace);
}

}  // namespace mw
