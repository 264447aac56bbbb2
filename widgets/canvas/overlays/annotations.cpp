#include "widgets/canvas/overlays/annotations.h"

#include "core/document/timeline/track_edits.h"
#include "widgets/common/qt_types.h"

#include <QRegularExpression>

namespace boxwright {
namespace {

void paintCenterOfMass(Overlay& overlay, Vec2 center) {
    constexpr double radius = 5;
    constexpr int quarter = 90 * 16;
    overlay.mark(center, Mark::Circle, theme().text, false, radius);
    const QRectF circle(overlay.onScreen(center) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    overlay.painter().setPen(Qt::NoPen);
    overlay.painter().setBrush(theme().text);
    for (const int start : {0, 2 * quarter})
        overlay.painter().drawPie(circle, start, quarter);
}

void paintPiece(Overlay& overlay, const PolygonPiece& polygon, const Affine& toWorld) {
    overlay.contour(Contour::through(transformed(polygon.points, toWorld), true),
                    withAlpha(theme().text, 170));
}

void paintPiece(Overlay& overlay, const CirclePiece& circle, const Affine& toWorld) {
    overlay.contour(contoursOf(Circle{circle.radius, toWorld(circle.center)}).front(),
                    withAlpha(theme().text, 170));
}

void paintPiece(Overlay& overlay, const ChainPiece& chain, const Affine& toWorld) {
    const Ring points = transformed(chain.points, toWorld);
    overlay.contour(Contour::through(points, chain.loop), theme().kinematicBody);
    for (const Vec2 point : points)
        overlay.mark(point, Mark::Circle, theme().kinematicBody, true, 1.5);
}

QString wrapped(const QString& note) {
    static const QRegularExpression line("(.{1,44})( |$)");
    return note.left(2000).replace(line, "\\1\n").trimmed();
}

} // namespace

void paintSelection(Overlay& overlay, const Editor& editor) {
    constexpr std::size_t maxWithMarks = 20;
    const Selection& selection = editor.session.selection();
    const Rect view = overlay.camera().visible();
    const QColor accent = theme().accent;
    const std::vector<const SceneItem*>& entries = editor.scene.selected();
    for (const SceneItem* shown : entries) {
        const SceneItem& entry = *shown;
        const Vec2 offset = editor.scene.offsetOf(entry);
        const Affine transform = Affine::shift(offset) * entry.transform;
        if (!entry.bounds.overlaps({view.low - offset, view.high - offset}) || entry.isHidden)
            continue;
        if (length(entry.bounds.size()) < overlay.camera().meters(8)) {
            const QPoint center = overlay.onScreen(entry.bounds.center() + offset).toPoint();
            overlay.painter().fillRect(QRect(center - QPoint(1, 1), QSize(3, 3)), accent);
            continue;
        }
        const std::vector<Shape>& shapes = entry.item->shapes();
        const ItemId& id = entry.item->id();
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            const bool isChosen = !selection.hasParts() || selection.shapes.contains({{id}, shapes[i].id});
            // The other roles keep their colors, and show that they are selected by their fill.
            const bool isSolid = shapes[i].role == Role::Solid;
            const QColor color = isSolid ? accent : theme().colorOf(shapes[i].role);
            overlay.path(entry.path(i), transform, withAlpha(color, isChosen ? 255 : 90),
                         withAlpha(color, !isChosen || !hasArea(shapes[i].geometry) ? 0
                                          : isSolid                                 ? 20
                                                                                    : 45),
                         shapes[i].role == Role::Sensor ? Qt::DashLine : Qt::SolidLine);
        }
        for (const Image& image : entry.item->images())
            if ((shapes.empty() && !entry.shown) || selection.images.contains({id, image.id}))
                overlay.contour(Contour::through(transformed(editor.scene.cornersOf(image), transform), true),
                                accent);
        if (entry.item->is<Tiles>())
            overlay.contour(
                Contour::through(transformed(entry.bounds.corners(), Affine::shift(offset)), true), accent);
        if (entries.size() > maxWithMarks)
            continue;
        overlay.mark(editor.scene.find(entry.owner)->transform.origin + offset, Mark::Crosshair, accent,
                     false, 9);
        if (const LevelBody* baked = editor.bakes.latest().findBody(id); baked && isDynamic(*baked))
            paintCenterOfMass(overlay, transform(baked->center));
    }
}

void paintLabels(Overlay& overlay, const Editor& editor) {
    constexpr double leastZoomForWholeNotes = 14; // Pixels a meter. From afar they would cover the level.
    const bool isClose = overlay.camera().zoom >= leastZoomForWholeNotes;
    for (const SceneItem* entry : editor.scene.annotatedWithin(overlay.camera().visible())) {
        const ProjectItem& item = *entry->item;
        if (item.is<Marker>())
            overlay.label(entry->transform.origin, toQt(nameOf(item)), theme().marker);
        if (const Note* note = item.as<Note>()) {
            const QString text = toQt(note->text.empty() ? nameOf(item) : note->text);
            const bool isWhole = isClose || editor.session.selection().items.contains(entry->owner);
            overlay.label(
                entry->transform.origin,
                isWhole ? wrapped(text)
                        : overlay.painter().fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 90),
                theme().sensor);
        }
    }
}

void paintPieces(Overlay& overlay, const Editor& editor) {
    for (const SceneItem* entry : editor.scene.within(overlay.camera().visible())) {
        if (length(entry->bounds.size()) < overlay.camera().meters(10))
            continue;
        const LevelBody* baked = editor.bakes.latest().findBody(entry->item->id());
        if (!baked || !entry->body())
            continue;
        const auto paintAll = [&](const std::vector<Fixture>& fixtures) {
            for (const Fixture& fixture : fixtures)
                std::visit([&](const auto& piece) { paintPiece(overlay, piece, entry->transform); },
                           fixture.piece);
        };
        paintAll(baked->fixtures);
        // The bake may be older than the document.
        const std::vector<Animation>& animations = entry->source->as<Body>()->animations;
        for (std::size_t a = 0; a < std::min(animations.size(), baked->animations.size()); ++a)
            for (std::size_t f = 0;
                 f < std::min(animations[a].frames.size(), baked->animations[a].frames.size()); ++f)
                if (&animations[a].frames[f] == entry->shown)
                    paintAll(baked->animations[a].frames[f].fixtures);
    }
}

void paintProblems(Overlay& overlay, const Editor& editor) {
    constexpr std::size_t maxShown = 500;
    const Problems& problems = editor.runChecks.problems();
    const QIcon error = icon("error", &Theme::error);
    const QIcon warning = icon("warning", &Theme::sensor);
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), maxShown))) {
        const Rect bounds = editor.scene.boundsOf(subjectOf(problem, editor.session.state()));
        const Vec2 point = problem.place.point.value_or(bounds.center());
        const bool isLostRun = problem.place.point && !problem.place.idOf("run").empty();
        if ((bounds.isEmpty() && !isLostRun) || !overlay.camera().visible().contains(point))
            continue;
        const QRect badge(overlay.onScreen(point).toPoint() + QPoint(4, -24), QSize(20, 20));
        overlay.painter().setPen(Qt::NoPen);
        overlay.painter().setBrush(theme().canvas);
        overlay.painter().drawRoundedRect(badge.adjusted(-1, -1, 1, 1), 6, 6);
        (problem.severity == Severity::Error ? error : warning).paint(&overlay.painter(), badge);
    }
}

void paintScaleBar(Overlay& overlay, const Editor& editor) {
    constexpr double longest = 140; // Pixels.
    const DisplayUnit unit = editor.unit(Unit::Meters);
    const double most = overlay.camera().meters(longest) * unit.factor;
    const double decade = std::pow(10, std::floor(std::log10(most)));
    const double meters = decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1) / unit.factor;
    const QRectF bar(16.5, std::round(overlay.camera().viewport.y) - 20.5,
                     std::round(meters * overlay.camera().zoom), 5);
    QPainter& painter = overlay.painter();
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().canvas, 215));
    painter.drawRoundedRect(bar.adjusted(-8, -22, 8, 6), 4, 4);
    painter.setPen(theme().quietText);
    painter.drawPolyline(QPolygonF({bar.topLeft(), bar.bottomLeft(), bar.bottomRight(), bar.topRight()}));
    painter.drawText(bar.adjusted(-20, -24, 20, -3), Qt::AlignHCenter | Qt::AlignBottom, unit.format(meters));
}

Selection subjectOf(const Problem& problem, const EditState& state) {
    const Document& document = state.document;
    if (!problem.place.idOf("prefab").empty())
        return {};
    if (const SequenceId sequence{std::string(problem.place.idOf("sequence"))};
        document.sequences.find(sequence)) {
        const TrackAddress track{sequence, static_cast<std::size_t>(problem.place.items.back().number - 1)};
        Selection keys;
        for (std::size_t i = 0; problem.place.items.back().noun == "track" && i < keyCountOf(document, track);
             ++i)
            keys.trackKeys.insert({track, i});
        return keys.hasKeys() ? keys : Selection{.sequence = sequence};
    }
    const std::string joint(problem.place.idOf("joint"));
    if (document.joints.find({joint}))
        return Selection::of(JointId{joint});
    const std::string named(joint.empty() ? problem.place.idOf("body") : joint);
    const ItemId body{document.items.find({named}) ? named : ownerOf(named)};
    if (!problem.place.items.empty() && problem.place.items.back().noun == "path key")
        return pruned(
            Selection::of(KeyAddress{body, static_cast<std::size_t>(problem.place.items.back().number - 1)}),
            state);
    return pruned({{body},
                   {{{body}, {std::string(problem.place.idOf("shape"))}}},
                   {{body, std::string(problem.place.idOf("image"))}},
                   {}},
                  state);
}

} // namespace boxwright
