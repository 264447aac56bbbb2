#include "widgets/commands/background_work.h"

#include "core/geometry/cancellation.h"
#include "widgets/common/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QElapsedTimer>
#include <QProgressBar>
#include <QScopedValueRollback>
#include <QTimer>
#include <QVBoxLayout>

#include <atomic>
#include <chrono>
#include <future>

namespace boxwright {
namespace {

bool isWaiting = false;

class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* window, const QString& title, bool canCancel, std::atomic<bool>& isCanceled)
        : QDialog(window), m_isCanceled(isCanceled) {
        setObjectName("progressDialog");
        setWindowTitle(title);
        setMinimumWidth(360);
        m_bar->setTextVisible(false);
        m_bar->setAccessibleName(title);
        m_buttons->setEnabled(canCancel);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        for (QWidget* widget : std::initializer_list<QWidget*>{plainLabel(title), m_bar, m_buttons})
            layout->addWidget(widget);
        m_buttons->setVisible(canCancel);
    }

    /// Until there is a share to show, the bar only shows that it is busy.
    void setShare(double share) {
        m_bar->setMaximum(share > 0 ? 1000 : 0);
        m_bar->setValue(qRound(share * 1000));
    }

    /// It stays until the work has stopped.
    void reject() override {
        m_isCanceled = m_isCanceled || m_buttons->isEnabled();
        m_buttons->setEnabled(false);
    }

private:
    std::atomic<bool>& m_isCanceled;
    QProgressBar* m_bar = new QProgressBar;
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
};

} // namespace

bool runInBackground(QWidget* window, const QString& title, const std::function<void(const Progress&)>& work,
                     bool canCancel, std::size_t records) {
    using namespace std::chrono_literals;
    constexpr auto unnoticed = 50ms;
    constexpr auto withoutDialog =
        300ms; // Input waits meanwhile, so held keys lose nothing to a flashing dialog.
    WorkStatus status;
    std::atomic<double> share = 0;
    std::future<void> result = std::async(std::launch::async, [&] {
        const WatchedWork watched(status);
        work([&](double done) {
            share.store(done, std::memory_order_relaxed);
            return !status.isCanceled;
        });
    });
    const auto isDoneWithin = [&](auto time) { return result.wait_for(time) == std::future_status::ready; };
    const QScopedValueRollback waiting(isWaiting, true);
    const auto dialogTime = std::chrono::steady_clock::now() + withoutDialog;
    for (auto time = unnoticed; !isDoneWithin(time) && std::chrono::steady_clock::now() < dialogTime;
         time = 10ms)
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    if (!isDoneWithin(0ms)) {
        ProgressDialog dialog(window, title, canCancel, status.isCanceled);
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, &dialog, [&] {
            // Past the last record there is more to do, and no telling how much.
            const std::size_t changed = status.changedRecords;
            dialog.setShare(changed < records ? static_cast<double>(changed) / static_cast<double>(records)
                                              : share.load());
            if (isDoneWithin(0ms))
                dialog.accept();
        });
        watch.start(10ms);
        dialog.exec();
    }
    try {
        result.get();
    } catch (const Canceled&) {
        return false;
    }
    return !status.isCanceled;
}

bool isWaitingForWork() {
    return isWaiting;
}

} // namespace boxwright
