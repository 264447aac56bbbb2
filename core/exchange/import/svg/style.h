// Works out an element's style from its attributes, the style sheets and its parent.
#pragma once

#include "core/exchange/import/xml.h"

#include <QColor>
#include <QHash>

#include <map>

namespace boxwright::svg {

using Style = QHash<QString, QString>;

struct Declaration {
    QString name;
    QString value;
    bool isImportant = false;
};

class StyleSheet {
public:
    void add(const QString& css);

    /// Whether a rule was skipped, for a selector that is more than a tag, a class or an id.
    bool isIncomplete() const { return m_isIncomplete; }

    Style styleOf(const XmlElement& element, const Style& parent) const;

private:
    struct Ranked {
        std::tuple<bool, int, int> rank; ///< Importance, specificity and position.
        QString value;
    };

    /// Keeps the highest declaration of each property, and of equal ones the last.
    struct Cascade {
        std::map<QString, Ranked> winners;

        void offer(const Declaration& declaration, int specificity, int position);
        void offer(const QString& name, const Ranked& value);
    };

    QHash<QString, Cascade> m_rules; ///< By selector.
    int m_count = 0;
    bool m_isIncomplete = false;
};

double opacityOf(const Style& style, const QString& name);
/// Invalid for a gradient or pattern.
QColor colorOf(const QString& paint, const Style& style);
/// Whether its "fill" or its "stroke" shows.
bool paints(const Style& style, const QString& what);

} // namespace boxwright::svg
