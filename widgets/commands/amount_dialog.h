// Asks for the amount of an edit, while the canvas shows its result.
#pragma once
#include "widgets/editor/editor.h"

class QWidget;

namespace boxwright {

struct AmountRequest {
    QString title; ///< Also the undo step's label.
    QString label;
    Unit unit = Unit::Meters;
    double least = 0; ///< The slider's range. A greater amount can be typed.
    double greatest = 1;
    double initial = 0;
    std::function<void(EditState&, double amount)> edit;
};

/// Returns at once. The dialog opens in a corner of `view`, out of the way.
void askAmount(Editor& editor, QWidget& view, AmountRequest request);

} // namespace boxwright
