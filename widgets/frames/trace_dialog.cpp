#include "widgets/frames/trace_dialog.h"

#include "core/document/frames/animations.h"
#include "core/document/frames/frame_edits.h"
#include "core/exchange/tracing.h"
#include "widgets/commands/preview_dialog.h"
#include "widgets/common/controls.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QProgressBar>
#include <QtConcurrentMap>

namespace boxwright {

namespace {

class TraceDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(TraceDialog)
public:
    TraceDialog(Editor& editor, QWidget& view) : PreviewDialog(editor, view, "traceDialog", tr("Trace")) {
        auto* fit = new Segments({tr("Outline"), tr("Hull"), tr("Box"), tr("Circle")});
        fit->setCurrent(0);
        connect(fit, &Segments::chosen, this, [this](int index) {
            m_settings.fit = static_cast<TraceFit>(index);
            refresh();
        });
        addRow("fit", tr("Fit"), fit);
        auto* role = new Segments({tr("Solid"), tr("Sensor"), tr("Hit"), tr("Hurt")});
        m_settings.role = likelyRole(editor);
        role->setCurrent(static_cast<int>(m_settings.role));
        connect(role, &Segments::chosen, this, [this](int index) {
            m_settings.role = static_cast<Role>(index);
            refresh();
        });
        addRow("role", tr("Role"), role);
        addNumber("threshold", tr("Threshold"), displayUnit(Unit::Share), {0, 1}, m_settings.threshold, true);
        addNumber("tolerance", tr("Tolerance"), {1, " px", 0.25}, {0, 10}, m_settings.tolerance, true);
        addFlag("holes", tr("Keep holes"), m_settings.keepsHoles);
        addFlag("islands", tr("Keep islands"), m_settings.keepsIslands);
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
        if (tracesFrames(state) && editor.options().role != Role::Solid)
            return editor.options().role;
        if (const auto traced = std::ranges::find_if(shapes, isTraced); traced != shapes.end())
            return traced->get().role;
        const bool isSolid =
            std::ranges::any_of(shapes, [](const Shape& shape) { return shape.role == Role::Solid; });
        return tracesFrames(state) && isSolid ? Role::Hurt : Role::Solid;
    }

    TraceSettings checkedSettings() const {
        TraceSettings settings = m_settings;
        settings.threshold = std::clamp(settings.threshold, 0.0, 0.999);
        settings.tolerance = std::max(settings.tolerance, 0.0);
        return settings;
    }

    void place(const Document& document, std::vector<Shape>& shapes, std::vector<Shape> traced) const {
        for (Shape& shape : traced)
            if (shape.role == Role::Solid && findMaterial(document, editor().options().material))
                shape.material = editor().options().material;
        replaceTraced(shapes, std::move(traced), m_settings.role);
    }

    void apply(EditState& state) override {
        const Image image = *imageToTrace(state);
        const QImage picture = editor().pictures.picture(image);
        if (picture.isNull())
            throw EditError(tr("The picture is missing.").toStdString());
        const std::vector<Shape> traced =
            traceShapes(picture, image, state.document.world, checkedSettings());
        std::size_t points = 0;
        for (const Shape& shape : traced)
            for (const Contour& contour : contoursOf(shape.geometry))
                points += contour.nodes.size();
        m_summary = tr("Shapes: %1. Points: %2.").arg(traced.size()).arg(points);
        if (m_frames)
            editFrames(state, {state.focus.frame},
                       [&](Frame& frame) { place(state.document, frame.shapes, traced); });
        else
            editFigure(state.document, *state.selection.items.begin(),
                       [&](Figure& figure) { place(state.document, figure.shapes, traced); });
        state.selection = {state.selection.items};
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

    QString describe() const override { return m_summary; }

    TraceSettings m_settings;
    ComboBox* m_frames = nullptr; ///< Null when a plain image is traced.
    QList<FrameToTrace> m_toTrace;
    QFutureWatcher<std::vector<Shape>> m_watcher;
    QString m_summary;
};

} // namespace

const Image* imageToTrace(const EditState& state) {
    if (state.selection.items.size() != 1)
        return nullptr;
    if (!state.selection.images.empty())
        return findImage(state.document, *state.selection.images.begin());
    const ProjectItem& item = *state.document.items.find(*state.selection.items.begin());
    const Frame* frame = shownFrame(state.focus, item);
    const std::vector<Image>& images = frame && !frame->images.empty() ? frame->images : item.images();
    return images.empty() ? nullptr : &images.front();
}

void askToTrace(Editor& editor, QWidget& view) {
    (new TraceDialog(editor, view))->start();
}

} // namespace boxwright
