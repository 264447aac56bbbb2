#include "widgets/scripts/console.h"

#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace boxwright {
namespace {

/// Up and Down go through the earlier lines.
class ConsoleLine : public QLineEdit {
public:
    explicit ConsoleLine(ScriptRunner& runner) {
        setObjectName("consoleLine");
        setAccessibleName(tr("A line of Lua"));
        setPlaceholderText(tr("Type a line of Lua, such as: project:find{tag = \"player\"}"));
        connect(this, &QLineEdit::returnPressed, this, [this, &runner] {
            const QString line = text();
            if (line.trimmed().isEmpty())
                return;
            m_history.removeAll(line);
            m_history << line;
            m_shown = m_history.size();
            clear();
            runner.evaluate(line);
        });
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && stepOf(*static_cast<QKeyEvent*>(event)) != 0)
            event->accept();
        return QLineEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (stepOf(*event) == 0)
            return QLineEdit::keyPressEvent(event);
        m_shown = std::clamp(m_shown + stepOf(*event), qsizetype{0}, m_history.size());
        setText(m_history.value(m_shown));
    }

private:
    static qsizetype stepOf(const QKeyEvent& key) {
        return key.key() == Qt::Key_Up ? -1 : key.key() == Qt::Key_Down ? 1 : 0;
    }

    QStringList m_history;
    qsizetype m_shown = 0;
};

void addToLog(QPlainTextEdit& log, const QString& text, ScriptRunner::Line kind) {
    using Line = ScriptRunner::Line;
    QTextCharFormat format;
    if (kind != Line::Printed)
        format.setForeground(kind == Line::Error ? theme().error : theme().quietText);
    QTextCursor end(log.document());
    end.movePosition(QTextCursor::End);
    end.insertText((log.document()->isEmpty() ? "" : "\n") + (kind == Line::Typed ? "> " + text : text),
                   format);
    log.verticalScrollBar()->setValue(log.verticalScrollBar()->maximum());
}

} // namespace

QWidget* makeConsole(ScriptRunner& runner) {
    constexpr int maxLines = 2000;
    auto* log = new QPlainTextEdit;
    log->setObjectName("consoleLog");
    log->setAccessibleName(tr("What scripts have printed"));
    log->setPlaceholderText(tr("What scripts print appears here. Each line that you run is one undo step."));
    log->setReadOnly(true);
    log->setMaximumBlockCount(maxLines);
    QObject::connect(&runner, &ScriptRunner::said, log,
                     [log](const QString& text, ScriptRunner::Line kind) { addToLog(*log, text, kind); });
    auto* line = new ConsoleLine(runner);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(log->font().pointSizeF());
    log->setFont(fixed);
    line->setFont(fixed);

    auto* stop = withLook("button", new QToolButton);
    stop->setObjectName("console.stop");
    stop->setText(tr("Stop"));
    stop->setEnabled(false);
    QObject::connect(stop, &QToolButton::clicked, &runner.job(), &Job::cancel);
    QObject::connect(&runner.job(), &Job::runningChanged, stop,
                     [stop, &runner] { stop->setEnabled(runner.job().isRunning()); });
    auto* clear = withLook("button", new QToolButton);
    clear->setText(tr("Clear"));
    QObject::connect(clear, &QToolButton::clicked, log, &QPlainTextEdit::clear);

    auto* panel = new QWidget;
    panel->setFocusProxy(line);
    auto* row = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{line, stop, clear})
        row->addWidget(widget);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(8, 2, 8, 6);
    layout->addWidget(log, 1);
    layout->addLayout(row);
    return panel;
}

} // namespace boxwright
