// Finds the sections of the manual that speak of something.
#pragma once
#include <QStringList>
#include <QUrl>

#include <vector>

namespace boxwright {

struct ManualHit {
    QString title; ///< Of the page, and then of the section.
    QUrl url;
    QString excerpt; ///< Plain text.
    int score = 0;
};

/// The sections that have every word, best first. `pages` are Markdown files.
std::vector<ManualHit> searchManual(const QStringList& pages, const QStringList& words);
/// What a link to this heading has after its "#".
QString anchorOfHeading(const QString& heading);

} // namespace boxwright
