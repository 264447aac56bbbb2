// Lists what `boxwright check` would, and leads to each item.
#pragma once
#include "widgets/editor/editor.h"

#include <QAbstractListModel>
#include <QListView>
#include <QPaintEvent>

namespace boxwright {

/// As describe() gives it, but with a body or joint by the name that the designer knows.
QString placeByName(Place place, const Document& document);

class ProblemsModel : public QAbstractListModel {
    Q_OBJECT
public:
    enum class Source {
        All,
        Explore, ///< Its findings, also after an edit, and the runs that it could repair.
    };

    ProblemsModel(Editor& editor, Source source);

    Source source() const { return m_source; }

    const Problem& at(int row) const { return m_problems[row]; }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
    }

    QVariant data(const QModelIndex& index, int role) const override;

private:
    void refresh();

    Editor& m_editor;
    Source m_source;
    Problems m_problems;
    bool m_areFindingsCurrent = false;
};

class ProblemsPanel : public QListView {
    Q_OBJECT
public:
    explicit ProblemsPanel(Editor& editor, ProblemsModel::Source source = ProblemsModel::Source::All);

    /// Selects and frames it.
    void showSubjectOf(Problem problem);

signals:
    void panelRequested(const QString& id);
    void frameRequested(const boxwright::Rect& area);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void goTo(const QModelIndex& index);
    /// Watch for a finding, and Repair for a run that has lost.
    void addButtons();

    Editor& m_editor;
    ProblemsModel m_model;
};

} // namespace boxwright
