#pragma once

#include <QComboBox>
#include <QFormLayout>

#include "core/formats/guess/guess.h"

namespace mw {

/// A list of alternatives for each guess about a game's files.
class GuessForm : public QWidget {
public:
    /// `changed` is called after a choice has changed the profile.
    explicit GuessForm(std::function<void()> changed);

    /// It edits their profile, so they must last until the next call.
    void edit(Guesses& guesses);

private:
    template <class T>
    using Choices = std::vector<std::pair<QString, T>>;

    /// Fills a row, which it adds the first time. `now` is what the profile has.
    template <class T>
    void offer(const QString& id, const QString& label, Choices<T> choices, const T& now,
               std::function<void(const T&)> choose);
    void offerSettings(const QString& id, const QString& label, const SettingGuesses& guessed,
                       const std::vector<std::string>& keys);
    void offerGrid();
    void offerOrder();
    void offerSize();
    void offerColors();
    void offerGoals();
    void offerRules();
    void fill();

    struct Row {
        QComboBox* field = nullptr;
        int current = 0;
        std::function<void(int)> choose;
    };

    std::function<void()> changed_;
    QFormLayout* form_;
    std::map<QString, Row> rows_;
    Guesses* guesses_ = nullptr;
};

}  // namespace mw
