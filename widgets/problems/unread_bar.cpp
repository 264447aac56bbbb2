#include "widgets/problems/unread_bar.h"

#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"

#include <QBoxLayout>
#include <QPushButton>

namespace boxwright {

QWidget* makeUnreadBar(Session& session, const std::function<void()>& showProblems) {
    auto* bar = withLook("bar", new QWidget);
    bar->setObjectName("unread");
    QLabel* summary = plainLabel({}, "notice");
    summary->setWordWrap(true);
    auto* show = new QPushButton(tr("Show Lines"));
    auto* remove = new QPushButton(tr("Delete"));
    remove->setObjectName("unread.delete");
    auto* layout = new QHBoxLayout(bar);
    layout->addWidget(summary, 1);
    layout->addWidget(show);
    layout->addWidget(remove);
    QObject::connect(show, &QPushButton::clicked, bar, showProblems);
    QObject::connect(remove, &QPushButton::clicked, bar, [&session] {
        session.edit(tr("Delete Unread Records"), [](EditState& state) { state.document.unread.clear(); });
    });
    QObject::connect(&session, &Session::updated, bar, [=, &session] {
        const std::size_t count = session.document().unread.size();
        bar->setVisible(count > 0);
        summary->setText(count == 1 ? tr("A record of the file cannot be read. It is saved back as it is: "
                                         "mend it in a text editor.")
                                    : tr("%1 records of the file cannot be read. They are saved back as they "
                                         "are: mend them in a text editor.")
                                          .arg(count));
    });
    bar->hide();
    return bar;
}

} // namespace boxwright
