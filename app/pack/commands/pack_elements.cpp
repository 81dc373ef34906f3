#include "app/pack/commands/pack_commands.h"
#include "app/pack/model/pack_file_edits.h"
#include "app/pack/panels/pack_questions.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/dialogs.h"
#include "core/edit/elements.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

void putInPack(Pack& settings, const Element& element, const std::string& replaced) {
    const auto old = std::find_if(settings.elements.begin(), settings.elements.end(),
                                  [&](const Element& it) { return it.name == replaced; });
    if (old != settings.elements.end())
        *old = element;
    else
        settings.elements.push_back(element);
}

template <class T>
bool isAmong(const T& value, const std::vector<T>& list) {
    return std::find(list.begin(), list.end(), value) != list.end();
}

/// The level's own element, and those of its own that this one makes or aims at, which the pack would otherwise lack.
std::vector<Element> withProducts(const Level& level, const std::string& name) {
    std::vector<Element> elements{*findElement(level, name)};
    const auto bring = [&](const std::string& named) {
        if (definesElement(level, named) && !isAmong(*findElement(level, named), elements))
            elements.push_back(*findElement(level, named));
    };
    for (std::size_t index = 0; index < elements.size(); ++index) {  // NOLINT(modernize-loop-convert): it grows.
        const Element element = elements[index];
        Element::forEachProduct(element, [&](const std::string& text) { bring(productOf(text, level).element); });
        for (const Behavior& behavior : element.behaviors) bring(behavior.target);
    }
    return elements;
}

class PackElements : public SharedElements {
public:
    PackElements(MainWindow& window, OpenPack& pack) : window_(window), pack_(pack) {}

    bool serves(const Document& document) const override { return !pack_.pathOf(&document).isEmpty(); }

    bool define(const Element& element, const std::string& replaced) override {
        Pack settings = currentSettings();
        const bool isUnchanged = isAmong(element, settings.elements);
        putInPack(settings, element, replaced);
        return isUnchanged ||
               save(settings, element, replaced.empty() ? Tr::tr("Add element") : Tr::tr("Change element"));
    }

    bool add(const std::vector<Element>& elements) override {
        Pack settings = currentSettings();
        for (const Element& element : elements) putInPack(settings, element, element.name);
        return save(settings, elements.front(), Tr::tr("Add element"));
    }

    void adopt(const Document& document, const std::string& name) override {
        pack_.refresh();  // It goes by each level's own elements.
        const std::vector<Element> moved = withProducts(document.level(), name);
        Pack settings = currentSettings();
        for (const Element& element : moved) putInPack(settings, element, element.name);
        const std::vector<LevelEdit> edits = editsToDrop(moved);
        if (!mayWrite(settings) || !mayChangeOthers(moved) || !mayDropComments(window_, pack_, edits)) return;
        const QString text = Tr::tr("Move %1 to the pack").arg(capitalized(name).toLower());
        const auto tell = [this, name, remark = unsavedRemark(pack_, edits)](int changed, bool /*cancelled*/) {
            emit pack_.workspace().notice(Tr::tr("%1 is the pack's now, in place of the copies in %2.")
                                              .arg(capitalized(name), levelCount(changed)) +
                                          remark);
        };
        // In this order, and back in the other, no level is ever without its element.
        pack_.history().beginMacro(text);
        writeCheckedSettings(pack_, settings, text);
        if (holds(moved.front())) editLevels(pack_, text, edits, tell);
        pack_.history().endMacro();
    }

private:
    Pack currentSettings() {
        pack_.refreshSoon();
        return pack_.file().pack ? *pack_.file().pack : Pack{.folder = pack_.folder().toStdString()};
    }

    bool save(const Pack& settings, const Element& element, const QString& text) {
        if (!mayWrite(settings)) return false;
        writeCheckedSettings(pack_, settings, text);
        if (!holds(element)) return false;
        emit pack_.workspace().notice(
            Tr::tr("%1 is saved in the pack, for every level.").arg(capitalized(element.name)));
        return true;
    }

    bool holds(const Element& element) const {
        return pack_.file().pack && isAmong(element, pack_.file().pack->elements);
    }

    bool mayWrite(const Pack& settings) {
        const std::optional<Error> fault =
            pack_.writing().isRunning()
                ? Error{Tr::tr("Its levels are being changed. Try again when that ends.").toStdString()}
            : !pack_.fault().isEmpty() ? Error{pack_.fault().toStdString()}
                                       : std::optional<Error>();
        const QString failure = Tr::tr("The pack cannot take this element.");
        if (fault) showError(&window_, failure, *fault);
        return !fault && passesCheck(window_, pack_, settings, failure) &&
               (!pack_.file().hadComments || ask(&window_, Tr::tr("Change the pack file without its comments?"),
                                                 Tr::tr("A save cannot keep them. Undo brings them back."),
                                                 {Tr::tr("Change"), Tr::tr("Cancel")}) == 0);
    }

    std::vector<LevelEdit> editsToDrop(const std::vector<Element>& moved) const {
        std::vector<LevelEdit> edits;
        for (const PackLevel& entry : pack_.levels()) {
            if (!entry.level || entry.level->settings().elements.empty()) continue;
            Level level = entry.level->settings();
            if (std::erase_if(level.elements, [&](const Element& own) { return isAmong(own, moved); }) > 0)
                edits.emplace_back(entry.path, level);
        }
        return edits;
    }

    /// A level's version of a built-in or a pack's element would replace that in every level that uses it.
    bool mayChangeOthers(const std::vector<Element>& moved) {
        const auto isAffected = [&moved](const PackLevel& entry) {
            return entry.level && std::any_of(moved.begin(), moved.end(), [&](const Element& element) {
                       const Level& level = entry.level->settings();
                       return isAmong(element.name, entry.level->elementNames()) &&
                              !definesElement(level, element.name) && *findElement(level, element.name) != element;
                   });
        };
        const auto affected = std::count_if(pack_.levels().begin(), pack_.levels().end(), isAffected);
        return affected == 0 ||
               ask(&window_, Tr::tr("Change it in the other levels too?"),
                   Tr::tr("This version would replace another of the same name in %1.").arg(levelCount(affected)),
                   {Tr::tr("Replace"), Tr::tr("Cancel")}) == 0;
    }

    MainWindow& window_;
    OpenPack& pack_;
};

}  // namespace

void sharePackElements(MainWindow& window, PackDesk& desk) {
    window.workspace().setSharedElements(&window.keep<PackElements>(window, desk.pack));
}

}  // namespace mw
