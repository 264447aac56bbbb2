#include "widgets/problems/problems_panel.h"

#include "core/document/joints/joints.h"
#include "widgets/canvas/annotations.h"
#include "widgets/common/qt_types.h"

#include <QPaintEvent>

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

} // namespace

QString placeByName(Place place, const Document& document) {
    if (!place.items.empty()) {
        Place::Item& first = place.items.front();
        if (const ProjectItem* item = first.noun == "body" ? document.items.find({first.id}) : nullptr)
            first.id = nameOf(*item);
        if (const Joint* joint = first.noun == "joint" ? document.joints.find({first.id}) : nullptr)
            first.id = nameOf(document, *joint);
    }
    return toQt(describe(place));
}

ProblemsModel::ProblemsModel(Editor& editor) : m_editor(editor) {
    connect(&editor.runChecks, &RunChecks::problemsChanged, this, [this] {
        if (m_problems == m_editor.runChecks.problems())
            return;
        beginResetModel();
        m_problems = m_editor.runChecks.problems();
        endResetModel();
    });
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

ProblemsPanel::ProblemsPanel(Editor& editor) : m_editor(editor), m_model(editor) {
    setAccessibleName(tr("Problems"));
    setModel(&m_model);
    setWordWrap(true);
    setResizeMode(Adjust);
    setLayoutMode(Batched);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListView::clicked, this, &ProblemsPanel::goTo);
    connect(this, &QListView::activated, this, &ProblemsPanel::goTo);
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
    if (m_model.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().quietText);
    painter.drawText(rect().adjusted(12, 6, -12, 0), Qt::TextWordWrap,
                     tr("No problems. The level can be played and exported."));
}

} // namespace boxwright

#include "moc_problems_panel.cpp"
