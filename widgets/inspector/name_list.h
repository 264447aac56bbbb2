// A list of named things, each of which can be renamed and removed.
#pragma once

#include "widgets/editor/session.h"

#include <QBoxLayout>
#include <QVBoxLayout>
#include <QWidget>

namespace boxwright {

class NameList : public QWidget {
    Q_OBJECT
public:
    struct Item {
        std::string id;
        std::string name;
        QString toolTip;
        bool operator==(const Item&) const = default;
    };

    struct Behavior {
        QString noun; ///< For the undo steps and the controls' names.
        std::function<std::vector<Item>(const EditState&)> list;
        std::function<void(EditState&, const std::string& id, const std::string& name)>
            rename; ///< May be empty.
        std::function<void(EditState&, const std::string& id)> remove;
        std::function<void(EditState&, const std::string& name)> add; ///< May be empty.
        QString addHint;
    };

    /// The fields are called "NAME.name" and "NAME.new".
    NameList(Session& session, const QString& name, Behavior behavior);

private:
    void refresh();
    QWidget* makeRow(const Item& item);

    Session& m_session;
    Behavior m_behavior;
    std::vector<Item> m_items;
    QVBoxLayout* m_rows = new QVBoxLayout;
};

} // namespace boxwright
