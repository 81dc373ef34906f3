#pragma once

#include <QListWidget>
#include <functional>

namespace mw {

/// The stock pictures of elements, and a button for a file of the designer's own.
class PictureChooser : public QWidget {
public:
    /// Files are named from `folder`, or in full while the level has none.
    PictureChooser(QString folder, std::function<void(const std::string&)> chosen);

    void mark(const std::string& picture);

private:
    void askForFile();

    QString folder_;
    std::function<void(const std::string&)> chosen_;
    QListWidget* stock_;
};

}  // namespace mw
