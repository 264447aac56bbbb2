// Asks for a name or a choice that an edit needs, while the canvas shows its result.
#pragma once

#include "widgets/editor/editor.h"

#include <QWidget>

namespace boxwright {

struct TextRequest {
    QString title; ///< Also the undo step's label.
    QString label;
    std::function<void(EditState&, const std::string&)> edit;
    std::function<void()> done; ///< After OK. May be empty.
};

/// These return at once.
void askName(Editor& editor, QWidget& view, TextRequest request, const QString& initial);
/// Each choice is an id and its name.
void askChoice(Editor& editor, QWidget& view, TextRequest request,
               const std::vector<std::pair<std::string, QString>>& choices);
/// `use` gets the indices of at least one of the names.
void askSeveral(Editor& editor, QWidget& view, const QString& title, const QStringList& names,
                std::function<void(const std::vector<int>&)> use);

} // namespace boxwright
