#pragma once

#include "app/jobs/job.h"
#include "app/pack/setup/studied_folder.h"
#include "app/widgets/controls.h"

namespace mw {

/// One of a game's levels as a profile reads it, and the way to the others.
class ExampleView : public QWidget {
public:
    ExampleView();

    void showFolder(const StudiedFolder& folder);
    void showThrough(const Profile& profile);
    void turnTo(int example);

private:
    void read();

    std::shared_ptr<const std::vector<std::string>> files_;
    std::vector<ExampleOrigin> origins_;
    std::shared_ptr<const Profile> profile_;
    QComboBox* chooser_;
    QLabel* picture_ = plainLabel();
    ElidedLabel* summary_ = new ElidedLabel("setup.summary");
    QLabel* goals_ = mutedLabel();
    Job reading_;
};

}  // namespace mw
