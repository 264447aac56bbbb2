#include "widgets/explore/explore_panel.h"

#include "core/document/level_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/explore/exploration_painter.h"

#include <QAbstractItemView>
#include <QBoxLayout>

namespace boxwright {
namespace {

/// It lists the level's sensors when it is opened, since they may be thousands.
class GoalChooser : public ComboBox {
public:
    GoalChooser(Editor& editor, Playtester& playtester) : m_editor(editor), m_playtester(playtester) {
        setObjectName("explore.goal");
        setAccessibleName(tr("Goal"));
        setMinimumContentsLength(12);
        addItem(tr("The level's goal"));
        connect(this, &QComboBox::activated, this,
                [this] { m_playtester.goal = currentData().toString().toStdString(); });
        connect(&playtester, &Playtester::changed, this, [this] {
            if (m_playtester.goal.empty() && !view()->isVisible())
                setCurrentIndex(0);
        });
    }

    void showPopup() override {
        while (count() > 1)
            removeItem(1);
        const Level& level = *m_editor.bakes.latest().level;
        for (const LevelBody& body : level.bodies)
            if (!body.controller && std::ranges::count(body.fixtures, Role::Sensor, &Fixture::role) > 0)
                addItem(toQt(nameIn(level, body.id)), toQt(body.id));
        setCurrentIndex(std::max(findData(toQt(m_playtester.goal)), 0));
        ComboBox::showPopup();
    }

private:
    Editor& m_editor;
    Playtester& m_playtester;
};

QWidget* durationChooser(Playtester& playtester) {
    auto* box = new ComboBox;
    box->setObjectName("explore.seconds");
    box->setAccessibleName(tr("How long it may search"));
    box->setToolTip(box->accessibleName());
    for (const int seconds : {3, 10, 30, 120})
        box->addItem(tr("Up to %1 s").arg(seconds), seconds);
    box->setCurrentIndex(box->findData(qRound(playtester.seconds)));
    QObject::connect(box, &QComboBox::activated, box,
                     [box, &playtester] { playtester.seconds = box->currentData().toDouble(); });
    return box;
}

QWidget* jumpLegend() {
    const auto dot = [](const QColor& color) {
        return QString(R"(<span style="color: %1">●</span>)").arg(color.name());
    };
    auto* legend = withLook(
        "quiet",
        new QLabel(tr("Time for a jump's press:<br>%1 %4 ms or more &nbsp;%2 less &nbsp;%3 under %5 ms")
                       .arg(dot(reachedColor), dot(tightColor), dot(unreachedColor))
                       .arg(easyJumpWindow)
                       .arg(hardJumpWindow)));
    legend->setTextFormat(Qt::RichText);
    legend->setWordWrap(true);
    return legend;
}

} // namespace

QWidget* makeExplorePanel(Editor& editor, Playtester& playtester, const ActionList& actions,
                          ProblemsPanel* findings) {
    auto* bar = new QHBoxLayout;
    bar->setSpacing(4);
    const auto add = [&](const char* id, const char* text) {
        actions[id]->setIconText(tr(text));
        QToolButton* button = buttonFor(actions[id], Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
        bar->addWidget(button);
    };
    add("explore.start", "Explore");
    bar->addWidget(new GoalChooser(editor, playtester));
    bar->addWidget(durationChooser(playtester));
    bar->addStretch();
    add("tool.explore", "Places");
    add("explore.watch", "Watch Route");
    add("explore.save", "Save as Run");
    add("explore.clear", "Clear");

    QLabel* summary = plainLabel(playtester.summary());
    summary->setObjectName("explore.summary");
    summary->setWordWrap(true);
    QWidget* legend = jumpLegend();
    legend->hide();
    QObject::connect(&playtester, &Playtester::changed, summary, [=, &playtester] {
        summary->setText(playtester.summary());
        legend->setVisible(playtester.found() && !playtester.found()->jumps.empty());
    });
    auto* words = new QVBoxLayout;
    words->addWidget(summary);
    words->addWidget(legend);
    words->addStretch();
    auto* body = new QHBoxLayout;
    body->addLayout(words, 1);
    body->addWidget(findings, 2);
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(8, 3, 8, 0);
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addLayout(body, 1);
    return panel;
}

} // namespace boxwright
