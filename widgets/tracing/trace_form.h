// The settings that every dialog which traces has.
#pragma once
#include "core/exchange/tracing.h"
#include "widgets/commands/preview_dialog.h"

namespace boxwright {

class TraceForm : public PreviewDialog {
public:
    using PreviewDialog::PreviewDialog;

protected:
    void addTraceRows(const TraceSettings& start);
    void addSegments(const QString& name, const QString& label, const QStringList& choices, int& index);
    /// Within their ranges.
    TraceSettings settings() const;
    /// A line on the traced shapes of these figures.
    static QString countsOf(const std::vector<std::vector<Shape>>& figures);

private:
    TraceSettings m_settings;
    int m_fit = 0;
    double m_maxPieces = 0;
    double m_leastSize = 0;
};

} // namespace boxwright
