#include "widgets/problems/problems_panel.h"

#include "core/document/joints/joints.h"
#include "widgets/canvas/overlays/annotations.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"

#include <QHBoxLayout>
#include <QPaintEvent>
#include <QStyledItemDelegate>

namespace boxwright {

namespace {

/// The frame that the problem names, or else the first that has its shape.
std::optional<Focus> focusOf(const Problem& problem, const EditState& state) {
    const Body* body = findBody(state.document, {std::string(problem.place.idOf("body"))});
    const auto frame = std::ranges::find(problem.place.items, "frame", &Place::Item::noun);
    for (std::size_t a = 0; body && a < body->animations.size(); ++a)
        for (std::size_t f = 0; f < body->animations[a].frames.size(); ++f)
            if (frame != problem.place.items.end()
                    ? body->animations[a].id == problem.place.idOf("animation") &&
                          frame->number == static_cast<int>(f) + 1
                    : std::ranges::count(body->animations[a].frames[f].shapes,
                                         ShapeId{std::string(problem.place.idOf("shape"))}, &Shape::id) > 0)
                return Focus{body->id, a, f, {}, state.focus.reach};
    return std::nullopt;
}

/// Keeps a row's text clear of its button, which stands at its right end.
class ButtonRowDelegate : public QStyledItemDelegate {
public:
    explicit ButtonRowDelegate(QListView& view) : QStyledItemDelegate(&view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, narrowed(option, index), index);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QWidget* button = m_view.indexWidget(index);
        const QSize text = QStyledItemDelegate::sizeHint(narrowed(option, index), index);
        return button ? text.expandedTo(button->sizeHint() + QSize(0, 4)) : text;
    }

private:
    QStyleOptionViewItem narrowed(QStyleOptionViewItem option, const QModelIndex& index) const {
        if (const QWidget* button = m_view.indexWidget(index))
            option.rect.adjust(0, 0, -button->sizeHint().width() - 8, 0);
        return option;
    }

    QListView& m_view;
};

} // namespace

QString placeByName(Place place, const Document& document) {
    if (!place.items.empty()) {
        Place::Item& first = place.items.front();
        const std::string owner = ownerOf(first.id);
        if (const ProjectItem* item = first.noun == "body" ? document.items.find({owner}) : nullptr)
            first.id.replace(0, owner.size(), nameOf(*item));
        if (const Joint* joint = first.noun == "joint" ? document.joints.find({first.id}) : nullptr)
            first.id = nameOf(document, *joint);
    }
    return toQt(describe(place));
}

ProblemsModel::ProblemsModel(Editor& editor, Source source) : m_editor(editor), m_source(source) {
    connect(&editor.runChecks, &RunChecks::problemsChanged, this, &ProblemsModel::refresh);
}

void ProblemsModel::refresh() {
    Problems problems = m_source == Source::All ? m_editor.runChecks.problems() : m_editor.runChecks.losses();
    if (m_source == Source::Explore && m_editor.exploration)
        std::ranges::transform(m_editor.exploration->findings, std::back_inserter(problems),
                               &Finding::problem);
    if (std::exchange(m_areFindingsCurrent, m_editor.isExplorationCurrent) == m_areFindingsCurrent &&
        m_problems == problems)
        return;
    beginResetModel();
    m_problems = std::move(problems);
    endResetModel();
}

QVariant ProblemsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Problem& problem = at(index.row());
    if (role == Qt::DecorationRole)
        return problem.severity == Severity::Error ? icon("error", &Theme::error)
                                                   : icon("warning", &Theme::sensor);
    if (role == Qt::ToolTipRole)
        return plainToolTip(toQt(describe(problem, "")));
    if (role != Qt::DisplayRole)
        return {};
    const Place& place = problem.place;
    QString where = placeByName(place, m_editor.session.document());
    if (place.line > 0)
        where = tr("Line %1").arg(place.line) + (where.isEmpty() ? "" : ", " + where);
    if (!where.isEmpty())
        where = where.front().toUpper() + where.mid(1) + ":  ";
    return where + toQt(problem.cause) + ' ' + toQt(problem.remedy);
}

ProblemsPanel::ProblemsPanel(Editor& editor, ProblemsModel::Source source)
    : m_editor(editor), m_model(editor, source) {
    setAccessibleName(source == ProblemsModel::Source::All ? tr("Problems") : tr("Findings"));
    setObjectName(source == ProblemsModel::Source::All ? "problemList" : "findingList");
    setModel(&m_model);
    setItemDelegate(new ButtonRowDelegate(*this));
    connect(&m_model, &QAbstractItemModel::modelReset, this, &ProblemsPanel::addButtons);
    setWordWrap(true);
    setResizeMode(Adjust);
    setLayoutMode(Batched);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListView::clicked, this, &ProblemsPanel::goTo);
    connect(this, &QListView::activated, this, &ProblemsPanel::goTo);
}

void ProblemsPanel::addButtons() {
    for (int row = 0; row < m_model.rowCount(); ++row) {
        const Problem& problem = m_model.at(row);
        const bool isLoss = std::ranges::count(m_editor.runChecks.losses(), problem) > 0;
        if (!isLoss && !m_editor.routeTo(problem))
            continue;
        auto* button = withLook("button", new QToolButton);
        button->setText(isLoss ? tr("Repair") : tr("Watch"));
        button->setObjectName(isLoss ? "problem.repair" : "problem.watch");
        // The click may reset the list, and the button with it.
        connect(
            button, &QToolButton::clicked, this,
            [this, isLoss, problem] {
                isLoss ? emit m_editor.repairRequested(std::string(problem.place.idOf("run")))
                       : emit m_editor.watchRequested(problem);
            },
            Qt::QueuedConnection);
        // An index widget fills its row. This one lets the text show, and passes on clicks.
        auto* holder = new QWidget;
        auto* layout = new QHBoxLayout(holder);
        layout->setContentsMargins(0, 0, 4, 0);
        layout->addStretch();
        layout->addWidget(button);
        setIndexWidget(m_model.index(row), holder);
    }
}

void ProblemsPanel::goTo(const QModelIndex& index) {
    showSubjectOf(m_model.at(index.row()));
}

void ProblemsPanel::showSubjectOf(Problem problem) {
    if (const std::string_view library = problem.place.idOf("library"); !library.empty())
        return emit m_editor.libraryRequested(toQt(library));
    if (const std::string prefab(problem.place.idOf("prefab")); !prefab.empty()) {
        emit m_editor.prefabRequested(prefab);
        problem.place.items.erase(problem.place.items.begin());
    }
    m_editor.scene.setAlone(std::nullopt);
    if (const auto focus = focusOf(problem, m_editor.session.state()))
        m_editor.session.setFocus(*focus);
    const Selection subject = subjectOf(problem, m_editor.session.state());
    const Place::Item first = problem.place.items.empty() ? Place::Item() : problem.place.items.front();
    const std::vector<MaterialPair>& pairs = m_editor.session.document().materialPairs;
    m_editor.changeOptions([&](Options& options) {
        if (first.noun == "material")
            options.material = first.id;
        if (first.noun == "effect")
            options.effect = first.id;
        if (first.noun == "material pair" && first.number > 0 && first.number <= std::ssize(pairs))
            options.pair = {pairs[first.number - 1].a, pairs[first.number - 1].b};
    });
    emit panelRequested(first.noun == "material"        ? "material"
                        : first.noun == "effect"        ? "effects"
                        : first.noun == "material pair" ? "pairs"
                                                        : "inspector");
    m_editor.session.select(subject);
    emit frameRequested(problem.place.point ? Rect{*problem.place.point, *problem.place.point}.grown(3)
                                            : m_editor.scene.boundsOf(subject).grown(3));
}

void ProblemsPanel::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (m_model.rowCount() > 0 || m_model.source() != ProblemsModel::Source::All)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().quietText);
    painter.drawText(rect().adjusted(12, 6, -12, 0), Qt::TextWordWrap,
                     tr("No problems. The level can be played and exported."));
}

} // namespace boxwright

#include "moc_problems_panel.cpp"
