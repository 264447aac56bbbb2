// Asks how a file is to be imported, and shows the report afterward.
#pragma once

#include "core/exchange/import/import.h"

class QWidget;

namespace boxwright {

struct ImportChoice {
    ImportSettings settings;
    bool makesProject = true; ///< Otherwise it goes into the open one.
};

/// Returns at once, and calls `use` after OK.
void askHowToImport(QWidget& window, const QString& file, ImportKind kind, const MapSurvey& survey,
                    const ImportChoice& suggestion, std::function<void(const ImportChoice&)> use);
void showImportReport(QWidget& window, const QString& headline, const Problems& notes);

} // namespace boxwright
