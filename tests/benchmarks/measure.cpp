#include "tests/benchmarks/measure.h"

#include "core/exchange/files.h"
#include "tests/support/projects.h"

#include <QFile>
#include <QTemporaryDir>
#include <QThread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <deque>
#include <utility>

namespace boxwright {
namespace {

double secondsOnce(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

QByteArray contentOf(const QString& name) {
    QFile file(name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Clock ticks of all its threads.
long ticksOf(pid_t process) {
    const QList<QByteArray> fields = contentOf(QString("/proc/%1/stat").arg(process)).split(' ');
    return fields.value(13).toLong() + fields.value(14).toLong();
}

/// Seconds until the last work before a second without any.
double waitUntilIdle(pid_t process, const QElapsedTimer& clock) {
    qint64 lastBusy = 0;
    for (long ticks = 0; clock.elapsed() < lastBusy + 1000; QThread::msleep(50))
        if (const long now = ticksOf(process); now > std::exchange(ticks, now) + 1)
            lastBusy = clock.elapsed();
    return static_cast<double>(lastBusy) / 1000;
}

} // namespace

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double secondsFor(int repeats, const std::function<void()>& work) {
    return secondsForBoth(repeats, work, [] {}).first;
}

std::pair<double, double> secondsForBoth(int repeats, const std::function<void()>& ours,
                                         const std::function<void()>& baseline) {
    std::array<std::vector<double>, 2> times;
    for (int i = 0; i < repeats; ++i) {
        times[0].push_back(secondsOnce(ours));
        times[1].push_back(secondsOnce(baseline));
    }
    return {medianOf(times[0]), medianOf(times[1])};
}

void printRow(const QString& work, double ours, double baseline, double most, const char* unit) {
    const double factor = unit ? 1 : 1000;
    std::printf("%-52s %9.2f %-2s against %9.2f = %6.3f, aim %6.3f %s\n", qPrintable(work), ours * factor,
                unit ? unit : "ms", baseline * factor, ours / baseline, most,
                ours <= most * baseline ? "" : "MISSED");
    std::fflush(stdout);
}

QString scratchFile(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

ProgramCost costOf(const QStringList& command, bool staysOpen) {
    std::deque<QByteArray> words;
    std::vector<char*> arguments;
    // A child's own peak would start at this program's, so GNU time stands in between.
    const QString peakFile = scratchFile("peak");
    for (const QString& word :
         staysOpen ? command : QStringList{"time", "-f", "%M", "-o", peakFile} + command)
        arguments.push_back(words.emplace_back(QFile::encodeName(word)).data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    for (const int output : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&quiet, output, "/dev/null", O_WRONLY, 0);

    QElapsedTimer clock;
    clock.start();
    pid_t process = 0;
    if (posix_spawnp(&process, arguments[0], &quiet, nullptr, arguments.data(), environ) != 0)
        qFatal("Cannot start %s", arguments[0]);
    posix_spawn_file_actions_destroy(&quiet);
    const double idleAfter = staysOpen ? waitUntilIdle(process, clock) : 0;
    const QByteArray peakWhileOpen = contentOf(QString("/proc/%1/status").arg(process)).simplified();
    if (staysOpen)
        kill(process, SIGKILL);
    int status = 0;
    waitpid(process, &status, 0);
    const QByteArray kilobytes = staysOpen
                                     ? peakWhileOpen.mid(peakWhileOpen.indexOf("VmHWM:")).split(' ').value(1)
                                     : contentOf(peakFile).trimmed();
    if (status != (staysOpen ? SIGKILL : 0))
        qFatal("%s failed", arguments[0]);
    return {staysOpen ? idleAfter : static_cast<double>(clock.elapsed()) / 1000, kilobytes.toDouble() / 1000};
}

ProgramCost bestCostOf(const QStringList& command, bool staysOpen) {
    const ProgramCost first = costOf(command, staysOpen);
    const ProgramCost second = costOf(command, staysOpen);
    return first.seconds < second.seconds ? first : second;
}

Ring hexagon() {
    Ring points;
    for (int corner = 0; corner < 6; ++corner)
        points.push_back(tidy(rotated({0.4, 0}, corner * std::numbers::pi / 3)));
    return points;
}

Document hexagons(int count) {
    const auto columns = static_cast<int>(std::sqrt(count * 16.0 / 9));
    Document document = newProject();
    Body body;
    body.shapes = {shapeOf("polygon", Polygon{hexagon(), {}, {}})};
    body.shapes.front().material = "steel";
    for (int i = 0; i < count; ++i) {
        const auto [row, column] = std::div(i, columns);
        body.id = {QString("b%1").arg(i, 7, 10, QChar('0')).toStdString()};
        body.position = {static_cast<double>(column), static_cast<double>(row)};
        body.order = i;
        document.items.put(body);
    }
    return document;
}

} // namespace boxwright
