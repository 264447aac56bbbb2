#include "widgets/tracing/trace_dialog.h"

#include "core/document/frames/animations.h"
#include "core/document/frames/frame_edits.h"
#include "core/exchange/traced_figure.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/tracing/trace_form.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QProgressBar>
#include <QtConcurrentMap>

namespace boxwright {

namespace {

/// Its selected image, or else its frame's, or else the one that was traced before, or else its first.
const Image* imageOfItem(const EditState& state, const ItemId& id) {
    for (const ImageAddress& address : state.selection.images)
        if (address.body == id)
            return findImage(state.document, address);
    const ProjectItem& item = *state.document.items.find(id);
    const Frame* frame = state.selection.items.size() == 1 ? shownFrame(state.focus, item) : nullptr;
    const std::vector<Image>& images = frame && !frame->images.empty() ? frame->images : item.images();
    const auto traced = std::ranges::find_if(images, [](const Image& image) { return bool(image.trace); });
    return traced != images.end() ? &*traced : images.empty() ? nullptr : &images.front();
}

class TraceDialog : public TraceForm {
    Q_DECLARE_TR_FUNCTIONS(TraceDialog)
public:
    TraceDialog(Editor& editor, QWidget& view)
        : TraceForm(editor, view, "traceDialog", tr("Trace")), m_role(static_cast<int>(likelyRole(editor))) {
        const Image& first = *imageToTrace(editor.session.state());
        addSegments("role", tr("Role"), {tr("Solid"), tr("Sensor"), tr("Hit"), tr("Hurt")}, m_role);
        addTraceRows(first.trace ? TraceSettings(*first.trace) : usualTrace);
        if (!tracesFrames(editor.session.state()))
            return;
        m_frames = new ComboBox;
        m_frames->addItems({tr("The selected frames"), tr("This animation"), tr("All animations")});
        m_frames->setCurrentIndex(editor.session.focus().reach == Reach::AllAnimations ? 2
                                  : chosenFrames(editor.session.state()).size() > 1    ? 0
                                                                                       : 1);
        addRow("frames", tr("Frames"), m_frames);
        auto* progress = new QProgressBar;
        progress->setTextVisible(false);
        addRow("progress", tr("Progress"), progress);
        setRowVisible(progress, false);
        connect(&m_watcher, &QFutureWatcherBase::started, this,
                [this, progress] { setRowVisible(progress, true); });
        connect(&m_watcher, &QFutureWatcherBase::progressRangeChanged, progress, &QProgressBar::setRange);
        connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, progress, &QProgressBar::setValue);
        connect(&m_watcher, &QFutureWatcherBase::finished, this, &TraceDialog::finish);
    }

    /// The preview has only the shown frame. The others are traced now, on all cores.
    void accept() override {
        if (!m_frames)
            return PreviewDialog::accept();
        if (m_watcher.isRunning())
            return;
        const EditState& state = editor().session.history().base();
        const Body& body = *focusedBody(state);
        const std::set<std::size_t> chosen = chosenFrames(state);
        m_toTrace.clear();
        for (std::size_t a = 0; a < body.animations.size(); ++a)
            for (std::size_t f = 0; f < body.animations[a].frames.size(); ++f) {
                const bool isWanted =
                    m_frames->currentIndex() == 2 ||
                    (a == state.focus.animation && (m_frames->currentIndex() == 1 || chosen.contains(f)));
                if (const std::vector<Image>& images = body.animations[a].frames[f].images;
                    isWanted && !images.empty())
                    m_toTrace.push_back({a, f, images.front(), editor().pictures.picture(images.front())});
            }
        m_watcher.setFuture(
            QtConcurrent::mapped(m_toTrace, [world = state.document.world,
                                             settings = checkedSettings()](const FrameToTrace& frame) {
                return traceShapes(frame.picture, frame.image, world, settings);
            }));
    }

    void reject() override {
        m_watcher.cancel();
        PreviewDialog::reject();
    }

private:
    struct FrameToTrace {
        std::size_t animation;
        std::size_t frame;
        Image image;
        QImage picture;
    };

    static bool tracesFrames(const EditState& state) {
        const Frame* frame =
            shownFrame(state.focus, *state.document.items.find(*state.selection.items.begin()));
        return frame && !frame->images.empty() && imageToTrace(state) == &frame->images.front();
    }

    /// That of an earlier trace. Frames of a body that is solid already are more likely to want hurt shapes.
    static Role likelyRole(const Editor& editor) {
        const EditState& state = editor.session.state();
        const auto shapes = shapesIn(state, {*state.selection.items.begin()});
        // A whole figure is hardly ever meant as a hit shape.
        if (const Role drawn = editor.options().role;
            tracesFrames(state) && drawn != Role::Solid && drawn != Role::Hit)
            return drawn;
        if (const auto traced = std::ranges::find_if(shapes, isTraced); traced != shapes.end())
            return traced->get().role;
        const bool isSolid =
            std::ranges::any_of(shapes, [](const Shape& shape) { return shape.role == Role::Solid; });
        return tracesFrames(state) && isSolid ? Role::Hurt : Role::Solid;
    }

    TraceSettings checkedSettings() const {
        TraceSettings checked = settings();
        checked.role = static_cast<Role>(m_role);
        return checked;
    }

    void place(const Document& document, std::vector<Shape>& shapes, std::vector<Shape> traced) const {
        for (Shape& shape : traced)
            if (shape.role == Role::Solid && findMaterial(document, editor().options().material))
                shape.material = editor().options().material;
        replaceTraced(shapes, std::move(traced), static_cast<Role>(m_role));
    }

    /// Of the shown frame.
    void apply(EditState& state) override {
        const Image image = *imageToTrace(state);
        const QImage picture = editor().pictures.picture(image);
        if (picture.isNull())
            throw EditError(tr("The picture is missing.").toStdString());
        const std::vector<Shape> traced =
            traceShapes(picture, image, state.document.world, checkedSettings());
        editFrames(state, {state.focus.frame},
                   [&](Frame& frame) { place(state.document, frame.shapes, traced); });
        state.selection = {state.selection.items};
    }

    Edit slowEdit() const override {
        if (m_frames)
            return {};
        const EditState& base = editor().session.history().base();
        std::vector<std::pair<ImageAddress, QImage>> sources;
        for (const ItemId& id : base.selection.items)
            if (const Image* image = imageOfItem(base, id))
                sources.emplace_back(ImageAddress{id, image->id}, editor().pictures.picture(*image));
        const std::string material =
            findMaterial(base.document, editor().options().material) ? editor().options().material : "";
        return [sources, material, settings = checkedSettings()](EditState& state) {
            for (const auto& source : sources) {
                const ImageAddress& address = source.first;
                if (source.second.isNull())
                    throw EditError(tr("The picture of %1 is missing.")
                                        .arg(isolated(toQt(nameOf(*state.document.items.find(address.body)))))
                                        .toStdString());
                editFigure(state.document, address.body, [&](Figure& figure) {
                    traceInto(figure, address.id, source.second, state.document.world, settings, material);
                });
            }
            state.selection = {state.selection.items};
        };
    }

    void finish() {
        if (m_watcher.isCanceled())
            return;
        editor().session.preview([this](EditState& state) {
            editBody(state.document, state.focus.body, [&](Body& body) {
                for (int i = 0; i < m_toTrace.size(); ++i)
                    place(state.document,
                          body.animations[m_toTrace[i].animation].frames[m_toTrace[i].frame].shapes,
                          m_watcher.resultAt(i));
            });
        });
        PreviewDialog::accept();
    }

    QString describe() const override {
        const EditState& state = editor().session.state();
        std::vector<std::vector<Shape>> figures;
        for (const ItemId& id : state.selection.items)
            if (const auto shapes = shapesIn(state, {id}); imageOfItem(state, id))
                figures.emplace_back(shapes.begin(), shapes.end());
        return countsOf(figures);
    }

    int m_role;
    ComboBox* m_frames = nullptr; ///< Null when a plain image is traced.
    QList<FrameToTrace> m_toTrace;
    QFutureWatcher<std::vector<Shape>> m_watcher;
};

} // namespace

const Image* imageToTrace(const EditState& state) {
    for (const ItemId& id : state.selection.items)
        if (const Image* image = imageOfItem(state, id))
            return image;
    return nullptr;
}

void askToTrace(Editor& editor, QWidget& view) {
    (new TraceDialog(editor, view))->start();
}

} // namespace boxwright
