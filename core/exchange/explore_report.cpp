#include "core/exchange/explore_report.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace boxwright {
namespace {

QJsonValue inputAsJson(const Route& route) {
    const SavedRun run{.input = inputOf(route)};
    return QJsonDocument::fromJson(
               QByteArray::fromStdString(writeField(*fieldsOf(Tag<SavedRun>{}).find("input"), &run).text))
        .array();
}

QJsonValue goalAsJson(const Exploration& found) {
    if (!found.goal.exists())
        return QJsonValue::Null;
    QJsonObject goal{{"id", QString::fromStdString(found.goal.id)}, {"reached", found.win != nullptr}};
    if (!found.win)
        return goal;
    goal["steps"] = qint64{std::ssize(found.win->route)};
    goal["input"] = inputAsJson(found.win->route);
    QJsonArray jumps;
    for (const JumpWindow& jump : found.jumps)
        jumps << QJsonObject{{"step", jump.step}, {"early", jump.early}, {"late", jump.late}};
    goal["jumps"] = jumps;
    return goal;
}

} // namespace

QJsonObject reportAsJson(const Exploration& found) {
    constexpr std::array kinds{"goal", "pickup", "trap", "wayOut", "skipped"};
    std::array<QJsonArray, 2> sensors;
    for (const Exploration::Sensor& sensor : found.sensors)
        sensors.at(sensor.isReached ? 1 : 0) << QString::fromStdString(sensor.id);
    QJsonArray problems;
    for (const auto& [kind, problem, route] : found.findings) {
        const Vec2 point = problem.place.point.value_or(Vec2());
        QJsonObject entry{
            {"kind", kinds.at(static_cast<std::size_t>(kind))},
            {"text", QString::fromStdString(problem.cause)},
            {"point", QJsonArray{std::round(point.x * 100) / 100, std::round(point.y * 100) / 100}},
            {"steps", qint64{std::ssize(route)}},
            {"input", inputAsJson(route)}};
        if (const std::string body(problem.place.idOf("body")); !body.empty())
            entry["body"] = QString::fromStdString(body);
        problems << entry;
    }
    return {{"goal", goalAsJson(found)},
            {"reached", sensors[1]},
            {"unreached", sensors[0]},
            {"problems", problems},
            {"search", QJsonObject{{"steps", qint64{found.steps}}, {"settled", found.isSettled}}}};
}

} // namespace boxwright
