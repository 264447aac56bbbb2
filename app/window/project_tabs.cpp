#include "app/window/bars.h"
#include "app/window/main_window.h"
#include "widgets/common/qt_types.h"

#include <QTabBar>

namespace boxwright {

QWidget* makeProjectTabs(MainWindow& window) {
    auto* bar = new QTabBar;
    bar->setObjectName("projectTabs");
    bar->setAutoHide(true);
    bar->setExpanding(false);
    bar->setTabsClosable(true);
    bar->setFocusPolicy(Qt::TabFocus);
    ProjectFiles& files = window.files();
    const auto refresh = [bar, &files] {
        const QSignalBlocker quiet(bar);
        while (bar->count() > files.count())
            bar->removeTab(0);
        while (bar->count() < files.count())
            bar->addTab({});
        for (int tab = 0; tab < files.count(); ++tab)
            if (const QString title = plainCaption(files.titleOf(tab)); bar->tabText(tab) != title)
                bar->setTabText(tab, title);
        bar->setCurrentIndex(files.current());
    };
    QObject::connect(&files, &ProjectFiles::renamed, bar, refresh);
    QObject::connect(&window.editor().session, &Session::updated, bar, refresh);
    QObject::connect(bar, &QTabBar::currentChanged, &files, &ProjectFiles::switchTo);
    QObject::connect(
        bar, &QTabBar::tabCloseRequested, &files,
        [&files](int tab) {
            files.switchTo(tab);
            files.close();
        },
        Qt::QueuedConnection);
    return bar;
}

} // namespace boxwright
