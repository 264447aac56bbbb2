#include "widgets/commands/background_work.h"

#include "widgets/common/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

#include <atomic>
#include <chrono>
#include <future>

namespace boxwright {
namespace {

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
                     bool canCancel) {
    using namespace std::chrono_literals;
    std::atomic<bool> isCanceled = false;
    std::atomic<double> share = 0;
    std::future<void> result = std::async(std::launch::async, [&] {
        work([&](double done) {
            share.store(done, std::memory_order_relaxed);
            return !isCanceled;
        });
    });
    if (result.wait_for(150ms) != std::future_status::ready) {
        ProgressDialog dialog(window, title, canCancel, isCanceled);
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, &dialog, [&] {
            dialog.setShare(share);
            if (result.wait_for(0ms) == std::future_status::ready)
                dialog.accept();
        });
        watch.start(10ms);
        dialog.exec();
    }
    result.get();
    return !isCanceled;
}

void editInBackground(QWidget* window, Session& session, const QString& label, const Edit& edit) {
    emit session.interrupting();
    EditState result = session.history().base();
    try {
        if (runInBackground(window, label, [&](const Progress&) { edit(result); }))
            session.edit(label, [&](EditState& state) { state = std::move(result); });
    } catch (const EditError& refusal) {
        emit session.notice(refusal.what());
    }
}

} // namespace boxwright
