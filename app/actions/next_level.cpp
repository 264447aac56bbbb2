// Plays on from one level of a game to the next.
#include "app/actions/actions.h"
#include "core/document/prefabs/open_prefab.h"

#include <QTimer>

namespace boxwright {
namespace {

class LevelChain : public QObject {
public:
    explicit LevelChain(MainWindow& window) : QObject(&window), m_window(window) {
        // The preview is in the middle of a report when it says so.
        connect(&window.preview(), &Preview::nextLevelDue, this,
                [this](const QString& file, const std::vector<Input>& counters) {
                    QTimer::singleShot(0, this, [=, this] { playNext(file, counters); });
                });
        for (const char* id : {"preview.play", "edit.escape"})
            connect(window.commands()[id], &QAction::triggered, this, &LevelChain::comeBack);
        // What ends a run in another way, such as Keep Poses, is about the level that is shown.
        connect(&window.preview(), &Preview::stateChanged, this, [this] {
            if (m_firstTab && !m_window.preview().isRunning())
                QTimer::singleShot(0, this, [this] { m_firstTab.reset(); });
        });
    }

private:
    void playNext(const QString& file, const std::vector<Input>& counters) {
        if (!m_window.preview().isRunning())
            return;
        const int firstTab = std::exchange(m_firstTab, std::nullopt).value_or(m_window.files().current());
        const bool wasInGameView = m_window.gameView().isOn();
        m_window.preview().stop();
        m_window.files().open(file, [=, this] {
            m_window.editor().session.changeView(closePrefab);
            m_window.canvas().setFocus();
            m_window.gameView().setOn(wasInGameView);
            m_window.preview().play(false, counters);
            m_firstTab = firstTab;
        });
    }

    void comeBack() {
        if (m_firstTab && !m_window.preview().isRunning())
            m_window.files().switchTo(*std::exchange(m_firstTab, std::nullopt));
    }

    MainWindow& m_window;
    std::optional<int> m_firstTab; ///< While a later level is played.
};

} // namespace

void playOnThroughLevels(MainWindow& window) {
    new LevelChain(window);
}

} // namespace boxwright
