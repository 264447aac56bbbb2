#include "widgets/commands/amount_dialog.h"

#include "widgets/commands/preview_dialog.h"

namespace boxwright {

namespace {

class AmountDialog : public PreviewDialog {
public:
    AmountDialog(Editor& editor, QWidget& view, AmountRequest request)
        : PreviewDialog(editor, view, "amountDialog", request.title), m_request(std::move(request)) {
        addNumber("amount", m_request.label, editor.unit(m_request.unit),
                  {m_request.least, m_request.greatest}, m_amount, true);
    }

private:
    Edit slowEdit() const override {
        return [edit = m_request.edit, amount = m_amount](EditState& state) { edit(state, amount); };
    }

    AmountRequest m_request;
    double m_amount = m_request.initial;
};

} // namespace

void askAmount(Editor& editor, QWidget& view, AmountRequest request) {
    (new AmountDialog(editor, view, std::move(request)))->start();
}

} // namespace boxwright
