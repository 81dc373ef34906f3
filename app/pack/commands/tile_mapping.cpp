#include "app/pack/commands/tile_mapping.h"

#include "app/render/skin.h"
#include "app/render/tr.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

void listTokens(QComboBox& field, const std::shared_ptr<const Level>& level) {
    std::vector<Token> tokens{Token::random(), Token::hole(), Token()};
    for (const Element* element : availableElements(*level)) tokens.push_back(element->token());
    for (int color = maxColors(level->mode); color > 0; --color) tokens.insert(tokens.begin(), Token::tile(color));
    field.clear();
    for (const Token& token : tokens)
        field.addItem(drawnIcon([level, token](QPainter& painter, const QRectF& square) {
                          Skin(*level).drawSwatch(painter, token, square);
                      }),
                      QString::fromStdString(toText(token, *level)));
}

}  // namespace

TileMapping::TileMapping(std::function<void()> changed) : changed_(std::move(changed)), rows_(new QFormLayout) {
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    content->setLayout(rows_);
    rows_->setContentsMargins({});
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    setWidget(content);
}

QComboBox* TileMapping::addRow(const std::string& key) {
    const QString name = QString::fromStdString(key);
    QComboBox* field = choiceField("tile." + name, name);
    field->setEditable(true);
    field->setInsertPolicy(QComboBox::NoInsert);
    field->setCompleter(nullptr);
    field->setToolTip(Tr::tr("Any token, such as crate:2 or 3+bomb"));
    const auto take = [this, field, key] {
        const std::string token = field->currentText().trimmed().toStdString();
        if (token.empty())
            chosen_.erase(key);
        else
            chosen_[key] = token;
        changed_();
    };
    connect(field, &QComboBox::activated, this, take);
    connect(field->lineEdit(), &QLineEdit::editingFinished, this, [field, take] {
        if (field->lineEdit()->isModified()) take();
    });
    QLabel* label = plainLabel(fontMetrics().elidedText(name, Qt::ElideLeft, 110));
    label->setToolTip(plainToolTip(name));
    rows_->addRow(label, field);
    return field;
}

void TileMapping::showTiles(const std::vector<ImportedTile>& tiles, const Level& level) {
    const bool relists = !level_ || level_->mode != level.mode || level_->pack != level.pack;
    if (relists) level_ = std::make_shared<const Level>(level);
    for (const auto& row : fields_) rows_->setRowVisible(row.second, false);
    for (const ImportedTile& tile : tiles) {
        QComboBox*& field = fields_[tile.key];
        if (field == nullptr) field = addRow(tile.key);
        if (field->count() != 0 && relists) field->clear();
        if (field->count() == 0) listTokens(*field, level_);
        const auto given = chosen_.find(tile.key);
        const QString token = QString::fromStdString(given != chosen_.end() ? given->second : tile.token);
        field->setCurrentIndex(field->findText(token));
        field->setEditText(token);
        rows_->setRowVisible(field, true);
    }
}

}  // namespace mw
