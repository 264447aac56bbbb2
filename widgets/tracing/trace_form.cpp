#include "widgets/tracing/trace_form.h"

#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"

namespace boxwright {

void TraceForm::addSegments(const QString& name, const QString& label, const QStringList& choices,
                            int& index) {
    auto* segments = new Segments(choices);
    segments->setCurrent(index);
    connect(segments, &Segments::chosen, this, [this, &index](int chosen) {
        index = chosen;
        refresh();
    });
    addRow(name, label, segments);
}

void TraceForm::addTraceRows(const TraceSettings& start) {
    m_settings = start;
    m_fit = static_cast<int>(start.fit);
    m_maxPieces = start.maxPieces;
    m_leastSize = start.leastSize;
    QStringList fits;
    for (const Option& fit : optionsOf(Tag<TraceFit>{}))
        fits << translated(fit.label);
    addSegments("fit", tr("Fit"), fits, m_fit);
    addNumber("maxPieces", tr("Most pieces (0: any)"), {1, "", 1}, {0, 1000}, m_maxPieces, false);
    addNumber("threshold", tr("Threshold"), displayUnit(Unit::Share), {0, 1}, m_settings.threshold, true);
    addNumber("tolerance", tr("Tolerance"), {1, " px", 0.25}, {0, 10}, m_settings.tolerance, true);
    addNumber("leastSize", tr("Drop parts under"), {1, " px", 1}, {0, 64}, m_leastSize, false);
    addFlag("holes", tr("Keep holes"), m_settings.keepsHoles);
    addFlag("islands", tr("Keep islands"), m_settings.keepsIslands);
}

TraceSettings TraceForm::settings() const {
    TraceSettings settings = m_settings;
    settings.fit = static_cast<TraceFit>(m_fit);
    settings.threshold = std::clamp(settings.threshold, 0.0, 0.999);
    settings.tolerance = std::clamp(settings.tolerance, 0.0, 1000.0);
    settings.maxPieces = qRound(m_maxPieces);
    settings.leastSize = qRound(m_leastSize);
    return settings;
}

QString TraceForm::countsOf(const std::vector<std::vector<Shape>>& figures) {
    std::size_t shapes = 0;
    std::size_t fixtures = 0;
    std::size_t most = 0;
    for (std::vector<Shape> traced : figures) {
        std::erase_if(traced, [](const Shape& shape) { return !isTraced(shape); });
        const std::size_t count = pieceCountOf(traced);
        shapes += traced.size();
        fixtures += count;
        most = std::max(most, count);
    }
    return figures.size() == 1 ? tr("Shapes: %1. Fixtures: %2.").arg(shapes).arg(fixtures)
                               : tr("Bodies: %1. Fixtures: %2, and at most %3 in one.")
                                     .arg(figures.size())
                                     .arg(fixtures)
                                     .arg(most);
}

} // namespace boxwright
