#include "widgets/help/manual_search.h"

#include "core/exchange/files.h"

#include <QRegularExpression>

namespace boxwright {
namespace {

QString withoutMarkup(QString text) {
    static const QRegularExpression pictures(R"(!\[[^\]]*\]\([^)]*\)|<!--.*-->)");
    static const QRegularExpression links(R"(\[([^\]]*)\]\([^)]*\))");
    static const QRegularExpression signs(R"([*`]|-{3,})");
    return text.remove(pictures).replace(links, "\\1").remove(signs).replace('|', ' ').simplified();
}

QString excerptAround(const QString& text, const QString& word) {
    constexpr qsizetype before = 60;
    constexpr qsizetype length = 190;
    const qsizetype found = std::max(text.indexOf(word, 0, Qt::CaseInsensitive), qsizetype{0});
    const qsizetype start = found < before ? 0 : text.indexOf(' ', found - before) + 1;
    return (start > 0 ? "…" : "") + text.mid(start, length) + (start + length < text.size() ? "…" : "");
}

} // namespace

QString anchorOfHeading(const QString& heading) {
    static const QRegularExpression others(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.trimmed().toLower().remove(others).replace(' ', '-');
}

std::vector<ManualHit> searchManual(const QStringList& pages, const QStringList& words) {
    static const QRegularExpression headings("^#+ ", QRegularExpression::MultilineOption);
    std::vector<ManualHit> hits;
    for (const QString& page : words.isEmpty() ? QStringList() : pages) {
        const QString whole = QString::fromStdString(contentsOf(page));
        // A page that teaches comes before the tables that merely list the word.
        const int weight = whole.contains("`./dev generate` writes this page") ? 1 : 4;
        QString pageTitle;
        for (const QString& section : whole.split(headings, Qt::SkipEmptyParts)) {
            const QString heading = withoutMarkup(section.section('\n', 0, 0));
            const QString text = withoutMarkup(section.section('\n', 1));
            ManualHit hit{pageTitle.isEmpty() ? heading : pageTitle + " › " + heading,
                          QUrl::fromLocalFile(page), excerptAround(text, words.front())};
            hit.url.setFragment(anchorOfHeading(heading));
            pageTitle = pageTitle.isEmpty() ? heading : pageTitle;
            const auto scoreWord = [&](const QString& word) {
                const qsizetype score = 10 * heading.count(word, Qt::CaseInsensitive) +
                                        std::min(text.count(word, Qt::CaseInsensitive), qsizetype{5});
                hit.score += weight * static_cast<int>(score);
                return score > 0 || pageTitle.contains(word, Qt::CaseInsensitive);
            };
            if (std::ranges::all_of(words, scoreWord) && hit.score > 0)
                hits.push_back(std::move(hit));
        }
    }
    std::ranges::stable_sort(hits, std::greater(), &ManualHit::score);
    return hits;
}

} // namespace boxwright
