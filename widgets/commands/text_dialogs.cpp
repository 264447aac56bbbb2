#include "widgets/commands/text_dialogs.h"

#include "widgets/commands/preview_dialog.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"

#include <QListWidget>

namespace boxwright {

namespace {

class TextDialog : public PreviewDialog {
public:
    TextDialog(Editor& editor, QWidget& view, TextRequest request, QWidget* control,
               std::function<QString()> text)
        : PreviewDialog(editor, view, "textDialog", request.title), m_request(std::move(request)),
          m_text(std::move(text)) {
        addRow("answer", m_request.label, control);
        if (m_request.done)
            connect(this, &QDialog::accepted, this, m_request.done);
    }

    using PreviewDialog::refresh;

private:
    void readControls() override { m_answer = m_text().toStdString(); }

    void apply(EditState& state) override { m_request.edit(state, m_answer); }

    TextRequest m_request;
    std::function<QString()> m_text;
    std::string m_answer;
};

} // namespace

void askName(Editor& editor, QWidget& view, TextRequest request, const QString& initial) {
    auto* edit = new QLineEdit(initial);
    auto* dialog =
        new TextDialog(editor, view, std::move(request), edit, [edit] { return edit->text().trimmed(); });
    QObject::connect(edit, &QLineEdit::textEdited, dialog, &TextDialog::refresh);
    dialog->start();
}

void askChoice(Editor& editor, QWidget& view, TextRequest request,
               const std::vector<std::pair<std::string, QString>>& choices) {
    auto* combo = new ComboBox;
    qsizetype longest = 12;
    for (const auto& [id, name] : choices) {
        combo->addItem(name, toQt(id));
        longest = std::max(longest, name.size());
    }
    combo->setMinimumContentsLength(static_cast<int>(std::min<qsizetype>(longest, 40)));
    auto* dialog = new TextDialog(editor, view, std::move(request), combo,
                                  [combo] { return combo->currentData().toString(); });
    QObject::connect(combo, &QComboBox::activated, dialog, &TextDialog::refresh);
    dialog->start();
}

void askSeveral(Editor& editor, QWidget& view, const QString& title, const QStringList& names,
                std::function<void(const std::vector<int>&)> use) {
    auto* list = new QListWidget;
    list->setSelectionMode(QAbstractItemView::MultiSelection);
    list->addItems(names);
    const auto rows = std::make_shared<std::vector<int>>();
    const auto readRows = [list, rows] {
        rows->clear();
        for (int row = 0; row < list->count(); ++row)
            if (list->item(row)->isSelected())
                rows->push_back(row);
        return QString();
    };
    const auto needOne = [rows](EditState&, const std::string&) {
        if (rows->empty())
            throw EditError(tr("Click each one that you want.").toStdString());
    };
    auto* dialog = new TextDialog(editor, view,
                                  {title, tr("These"), needOne, [rows, use = std::move(use)] { use(*rows); }},
                                  list, readRows);
    QObject::connect(list, &QListWidget::itemSelectionChanged, dialog, &TextDialog::refresh);
    dialog->start();
}

} // namespace boxwright
