#include "widgets/tracing/bodies_dialog.h"

#include "core/document/edits/bodies.h"
#include "core/document/prefabs/body_prefabs.h"
#include "core/exchange/import/import.h"
#include "core/geometry/cancellation.h"
#include "widgets/common/qt_types.h"
#include "widgets/tracing/trace_form.h"

namespace boxwright {
namespace {

class BodiesDialog : public TraceForm {
    Q_DECLARE_TR_FUNCTIONS(BodiesDialog)
public:
    BodiesDialog(Editor& editor, QWidget& view, QStringList files, Vec2 position)
        : TraceForm(editor, view, "bodiesDialog", tr("Bodies from Pictures")), m_files(std::move(files)),
          m_position(position) {
        addSegments("makes", tr("Make"), {tr("Bodies"), tr("Prefabs"), tr("Backdrops")}, m_makes);
        addSegments("type", tr("Type"), {tr("Dynamic"), tr("Static")}, m_type);
        addTraceRows(usualTrace);
    }

private:
    enum Makes { Bodies, Prefabs, Backdrops };

    Edit slowEdit() const override {
        const Document& document = editor().session.history().base().document;
        const ImportSettings how{.pixelsPerMeter = std::clamp(document.world.pixelsPerMeter, 0.01, 1e4),
                                 .trace = settings(),
                                 .typeOfTraced = m_type == 0 ? BodyType::Dynamic : BodyType::Static,
                                 .progress = [](double) { return !isCanceled(); }};
        const std::string material =
            findMaterial(document, editor().options().material) ? editor().options().material : "";
        m_summary = std::make_shared<QString>();
        return [how, material, files = m_files, position = m_position, makes = m_makes,
                summary = m_summary](EditState& state) {
            const Outcome<Document> imported = importPictures(files, how);
            checkIn();
            if (!imported.value)
                throw EditError(imported.problems.empty() ? "Canceled." : imported.problems.front().cause);
            std::vector<ProjectItem> items;
            for (const ProjectItem& item : imported.value->items)
                items.push_back(item);
            std::ranges::sort(items, isDrawnBefore);
            std::vector<std::vector<Shape>> figures;
            for (ProjectItem& item : items) {
                item.position() = tidy(item.position() + position);
                for (Shape& shape : item.figure()->shapes)
                    shape.material = material;
                figures.push_back(item.shapes());
            }
            *summary = makes == Backdrops ? QString() : countsOf(figures);
            for (const Problem& note : imported.problems)
                *summary += '\n' + toQt(note.cause);
            place(state, std::move(items), static_cast<Makes>(makes));
        };
    }

    static void place(EditState& state, std::vector<ProjectItem> items, Makes makes) {
        if (makes != Backdrops) {
            addItems(state, std::move(items));
            if (makes == Prefabs)
                makePrefabOfEach(state);
            return;
        }
        for (const ProjectItem& item : items) {
            Image image = item.images().front();
            image.id = item.id().text;
            image.center = item.position();
            image.trace.reset();
            addBackdrop(state, image);
        }
    }

    QString describe() const override { return *m_summary; }

    QStringList m_files;
    Vec2 m_position;
    int m_makes = Bodies;
    int m_type = 0;
    mutable std::shared_ptr<QString> m_summary; ///< The last job's. It is read once that has ended.
};

} // namespace

void askToMakeBodies(Editor& editor, QWidget& view, const QStringList& files, Vec2 position) {
    (new BodiesDialog(editor, view, files, position))->start();
}

} // namespace boxwright
