// Works out an element's style from its attributes, the style sheets and its parent.
#pragma once

#include "core/exchange/import/xml.h"

#include <QColor>
#include <QHash>

namespace boxwright::svg {

using Style = QHash<QString, QString>;

class StyleSheet {
public:
    void add(QString css);

    /// Whether a rule was skipped, for a selector that is more than a tag, a class or an id.
    bool isIncomplete() const { return m_isIncomplete; }

    Style styleOf(const XmlElement& element, Style parent) const;

private:
    struct Rule {
        int specificity;
        int position;
        Style style;
    };

    QHash<QString, Rule> m_rules; ///< By selector.
    int m_count = 0;
    bool m_isIncomplete = false;
};

/// Invalid for a gradient or pattern.
QColor colorOf(const QString& paint, const Style& style);

} // namespace boxwright::svg
