#include "widgets/importing/import_dialog.h"

#include "widgets/common/controls.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_types.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QVBoxLayout>
#include <Qt>

namespace boxwright {
namespace {

QDialog* makeDialog(QWidget& window, const QString& name, const QString& title) {
    auto* dialog = new QDialog(&window);
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(420);
    return dialog;
}

QDialogButtonBox* buttonsFor(QDialog* dialog, QDialogButtonBox::StandardButtons which) {
    auto* buttons = new QDialogButtonBox(which);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

QLabel* wrapped(const QString& text, const char* look) {
    QLabel* label = plainLabel(text, look);
    label->setWordWrap(true);
    return label;
}

/// A list that scrolls, with a name and a box of options in each row.
class ChoiceRows : public QScrollArea {
public:
    ChoiceRows() : m_form(new QFormLayout(new QWidget)) {
        m_form->setContentsMargins(0, 0, 0, 0);
        setWidget(m_form->parentWidget());
        setWidgetResizable(true);
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
    }

    void add(const QString& name, const QStringList& options, int current) {
        constexpr int mostShown = 6;
        ComboBox* box = m_boxes.emplace_back(new ComboBox);
        box->setObjectName("import." + name);
        box->setAccessibleName(name);
        box->addItems(options);
        box->setCurrentIndex(current);
        m_form->addRow(plainLabel(name), box);
        setFixedHeight(std::min(m_form->rowCount(), mostShown) *
                       (box->sizeHint().height() + m_form->verticalSpacing()));
    }

    int chosen(std::size_t row) const { return m_boxes.at(row)->currentIndex(); }

private:
    QFormLayout* m_form;
    std::vector<ComboBox*> m_boxes;
};

using AddRow = std::function<void(const char* name, const QString& label, QWidget* control)>;
/// Writes what was chosen into the settings.
using TakeChoice = std::function<void(ImportSettings&)>;

TakeChoice askForGround(const AddRow& addRow, const std::vector<GroundChoice>& grounds) {
    auto* rows = new ChoiceRows;
    rows->setToolTip(
        tr("What each cell of a layer or value is. A tile's own collision shapes are ground in any layer."));
    for (const GroundChoice& ground : grounds)
        rows->add(toQt(ground.name), {tr("No ground"), tr("Solid"), tr("One-way"), tr("Sensor")},
                  static_cast<int>(ground.kind));
    addRow("importGround", tr("Ground"), rows);
    return [=](ImportSettings& settings) {
        for (std::size_t row = 0; row < grounds.size(); ++row)
            chooseGround(settings, {grounds[row].name, static_cast<GroundKind>(rows->chosen(row))});
    };
}

TakeChoice askForPrefabs(const AddRow& addRow, const std::set<std::string>& classes, const Document& source) {
    auto* rows = new ChoiceRows;
    rows->setToolTip(
        tr("The objects of a class become instances of a prefab of this project or of the kit."));
    std::vector<std::string> ids{""};
    QStringList names{tr("As it is")};
    for (const Prefab& prefab : prefabsOf(source)) {
        ids.push_back(prefab.id.text);
        names << toQt(prefab.name.empty() ? prefab.id.text : prefab.name);
    }
    for (const std::string& name : classes)
        rows->add(toQt(name), names,
                  static_cast<int>(std::ranges::find(ids, prefabNamed(source, name)) - ids.begin()));
    addRow("importPrefabs", tr("Prefabs"), rows);
    return [=](ImportSettings& settings) {
        for (std::size_t row = 0; const std::string& name : classes)
            if (const std::string& id = ids.at(rows->chosen(row++));
                id != prefabNamed(*settings.prefabSource, name))
                settings.prefabs.push_back({name, id});
    };
}

TakeChoice askForLevel(const AddRow& addRow, const std::vector<std::string>& levels) {
    auto* box = new ComboBox;
    box->addItem(tr("All %1 levels").arg(levels.size()));
    for (const std::string& level : levels)
        box->addItem(toQt(level));
    addRow("importLevel", tr("Level"), box);
    return [=](ImportSettings& settings) {
        if (box->currentIndex() > 0)
            settings.levels = {levels.at(box->currentIndex() - 1)};
    };
}

} // namespace

void askHowToImport(QWidget& window, const QString& file, ImportKind kind, const MapSurvey& survey,
                    const ImportChoice& suggestion, std::function<void(const ImportChoice&)> use) {
    QDialog* dialog = makeDialog(window, "importDialog", tr("Import"));
    const auto choice = std::make_shared<ImportChoice>(suggestion);
    auto* form = new QFormLayout(dialog);
    form->addRow(wrapped(QFileInfo(file).fileName() + " · " + translated(nameOf(kind)), ""));
    const auto addRow = [&](const char* name, const QString& label, QWidget* control) {
        control->setObjectName(name);
        control->setAccessibleName(label);
        form->addRow(plainLabel(label, "quiet"), control);
    };

    auto* target = new Segments({tr("A new project"), tr("The open project")});
    target->setCurrent(choice->makesProject ? 0 : 1);
    target->button(1)->setObjectName("importIntoOpen");
    QObject::connect(target, &Segments::chosen, dialog,
                     [choice](int index) { choice->makesProject = index == 0; });
    addRow("importTarget", tr("Into"), target);

    auto* scale = new NumberEdit;
    scale->setUnit({1, " px", 1});
    scale->setValue(choice->settings.pixelsPerMeter);
    scale->setToolTip(tr("Box2D works best with moving bodies of 0.1 to 10 m."));
    QObject::connect(scale, &NumberEdit::entered, dialog, [choice, scale](double pixels) {
        scale->setValue(choice->settings.pixelsPerMeter = std::clamp(pixels, 0.01, 1e4));
    });
    addRow("importScale", tr("Pixels a meter"), scale);
    // A scene is in meters already.
    form->setRowVisible(scale, kind != ImportKind::Rube);

    std::vector<TakeChoice> answers;
    if (survey.levels.size() > 1)
        answers.push_back(askForLevel(addRow, survey.levels));
    if (!survey.grounds.empty())
        answers.push_back(askForGround(addRow, survey.grounds));
    if (!survey.classes.empty() && suggestion.settings.prefabSource)
        answers.push_back(askForPrefabs(addRow, survey.classes, *suggestion.settings.prefabSource));
    const auto addFlag = [&](const char* name, const QString& label, const QString& caption, bool& value) {
        auto* box = new QCheckBox(caption);
        box->setChecked(value);
        QObject::connect(box, &QCheckBox::toggled, dialog, [&value](bool isOn) { value = isOn; });
        addRow(name, label, box);
    };
    if (isMap(kind))
        addFlag("linkMap", tr("Keep linked"), tr("Take over changes when it is saved"),
                choice->settings.linksMap);
    if (kind == ImportKind::Sheet)
        addFlag("traceFrames", tr("Trace"), tr("Outline every frame"), choice->settings.tracesFrames);

    QDialogButtonBox* buttons = buttonsFor(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));
    form->addRow(buttons);
    QObject::connect(dialog, &QDialog::accepted, &window, [=, &window, use = std::move(use)] {
        scale->clearFocus();
        for (const TakeChoice& take : answers)
            take(choice->settings);
        QTimer::singleShot(0, &window, [choice, use] { use(*choice); });
    });
    dialog->open();
}

void showImportReport(QWidget& window, const QString& headline, const Problems& notes) {
    QDialog* dialog = makeDialog(window, "importReport", tr("Import Report"));
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(wrapped(headline, ""));
    layout->addWidget(wrapped(
        notes.empty() ? tr("Nothing was left out or changed.") : tr("Left out or changed:"), "quiet"));
    QStringList lines;
    for (const Problem& note : notes)
        lines << "• " + toQt(note.cause) +
                     (note.place.items.empty() ? "" : " [" + toQt(describe(note.place)) + ']') + ' ' +
                     toQt(note.remedy);
    if (!lines.isEmpty()) {
        auto* list = new QPlainTextEdit(lines.join('\n'));
        list->setReadOnly(true);
        list->setTabChangesFocus(true);
        list->setAccessibleName(tr("Left out or changed"));
        layout->addWidget(list);
        dialog->resize(600, 300);
    }
    QDialogButtonBox* buttons = buttonsFor(dialog, QDialogButtonBox::Ok);
    layout->addWidget(buttons);
    dialog->open();
    buttons->setFocus();
}

} // namespace boxwright
