// Reads another tool's XML. It loads no external entity or document type, and bounds what it expands.
#pragma once

#include "core/exchange/import/refusal.h"

#include <QAnyStringView>
#include <QStringList>

namespace boxwright {

struct XmlElement {
    QString name; ///< Without its namespace's prefix, which attributes keep.
    std::vector<std::pair<QString, QString>> attributes;
    QString content;
    std::vector<XmlElement> children;
    int line = 0;

    /// Null if there is none.
    const QString* find(QAnyStringView attribute) const;
    const XmlElement* child(QAnyStringView childName) const;
    void set(const QString& attribute, const QString& value);
    QString text(QAnyStringView attribute, const QString& fallback = {}) const;
    double number(QAnyStringView attribute, double fallback = 0) const;
    int whole(QAnyStringView attribute, int fallback, int least, int greatest) const;
    [[noreturn]] void refuse(QAnyStringView attribute, std::string cause) const;
};

/// By how it starts.
bool isXml(std::string_view bytes);
QString rootNameOfXml(std::string_view bytes);
XmlElement parseXml(std::string_view bytes);

} // namespace boxwright
