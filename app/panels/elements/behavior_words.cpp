#include "app/panels/elements/behavior_words.h"

#include "app/render/tr.h"
#include "app/render/words.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

QString areaWords(const Behavior& behavior) {
    return behavior.area == Reach::Square && behavior.radius != 1 ? Tr::tr("within %1 cells").arg(behavior.radius)
                                                                  : reachWords(behavior.area);
}

QString hitWords(const Behavior& behavior, const Level& level) {
    const QString where = areaWords(behavior);
    if (!behavior.target.empty())
        return Tr::tr("hit %1 %2 %3")
            .arg(behavior.count > 0 ? Tr::tr("%1 ×").arg(behavior.count) : Tr::tr("every"),
                 targetName(behavior.target, level).toLower(), where);
    if (behavior.count > 0)
        return Tr::tr("hit %1 %2").arg(counted(behavior.count, Tr::tr("%1 cell"), Tr::tr("%1 cells")), where);
    switch (behavior.area) {
    case Reach::Row: return Tr::tr("hit its row");
    case Reach::Column: return Tr::tr("hit its column");
    case Reach::Cross: return Tr::tr("hit its row and column");
    case Reach::Whole: return Tr::tr("hit the whole board");
    case Reach::Self:
    case Reach::Beside:
    case Reach::Square: break;
    }
    return Tr::tr("hit all cells %1").arg(where);
}

QString clauseOf(const Behavior& behavior, const Level& level) {
    const int count = std::max(1, behavior.count);
    QStringList products;
    for (const PieceChoice& choice : behavior.products()) products << productWords(choice.piece, level).toLower();
    switch (behavior.deed) {
    case Deed::Hit: return hitWords(behavior, level);
    case Deed::Place:
        return Tr::tr("place %1 × %2 %3").arg(count).arg(products.join(Tr::tr(" or ")), areaWords(behavior));
    case Deed::Become: return Tr::tr("turn into %1").arg(products.front());
    case Deed::Collect: return Tr::tr("collect %1 for its goals").arg(count);
    case Deed::AddMoves: return counted(count, Tr::tr("give %1 move"), Tr::tr("give %1 moves"));
    case Deed::Recolor:
    case Deed::Lose: break;
    }
    return deedWords(behavior.deed);
}

}  // namespace

QString triggerWords(Trigger trigger) {
    return QStringList{Tr::tr("it is hit"), Tr::tr("it breaks"), Tr::tr("its timer ends"), Tr::tr("it is swapped"),
                       Tr::tr("it exits")}
        .value(static_cast<int>(trigger));
}

QString deedWords(Deed deed) {
    return QStringList{Tr::tr("hit"),     Tr::tr("place"), Tr::tr("turn into"),    Tr::tr("take the next colour"),
                       Tr::tr("collect"), Tr::tr("give"),  Tr::tr("lose the game")}
        .value(static_cast<int>(deed));
}

QString reachWords(Reach reach) {
    return QStringList{Tr::tr("where it is"), Tr::tr("beside it"),     Tr::tr("around it"),
                       Tr::tr("in its row"),  Tr::tr("in its column"), Tr::tr("in its row and column"),
                       Tr::tr("on the board")}
        .value(static_cast<int>(reach));
}

QString productWords(const std::string& text, const Level& level) {
    const Token product = productOf(text, level);
    if (product.isEmpty()) return QString::fromStdString(text);
    const Element* element = product.isElement() ? findElement(level, product.element) : nullptr;
    return element != nullptr && product == element->token() ? targetName(product.element, level)
                                                             : tokenName(product, level);
}

QString behaviorSentence(const Behavior& behavior, const Level& level) {
    return Tr::tr("When %1, %2.").arg(triggerWords(behavior.on), clauseOf(behavior, level));
}

}  // namespace mw
