// A titled, foldable part of the inspector.
#pragma once
#include <QFormLayout>
#include <QWidget>

#include <map>

namespace boxwright {

class Section : public QWidget {
public:
    /// `openByTitle` remembers the folds while sections come and go.
    Section(const QString& title, bool isOpenAtFirst, std::map<QString, bool>& openByTitle);
    /// A control without a label takes the whole width.
    void addRow(QWidget* label, QWidget* control);

private:
    void scrollIntoView();
    QFormLayout* m_rows;
};

} // namespace boxwright
