// A script's edit beside the inspector's, and how adding bodies one at a time grows.
#include "tests/benchmarks/designer.h"
#include "tests/benchmarks/measure.h"

#include <QLineEdit>
#include <QTest>

namespace boxwright {
namespace {

void compareWithInspector() {
    Designer designer(hexagons(10000), {20, 11}, 64);
    designer.trigger("edit.selectAll");
    designer.settle();
    Session& session = designer.editor().session;
    ScriptRunner& runner = designer.window().scriptRunner();
    int degrees = 0;
    const auto requireAll = [&](double angle) {
        for (const ProjectItem& item : session.document().items)
            if (std::abs(item.angle() - angle) > 1e-6)
                throw std::logic_error("The edit did not reach every body.");
    };
    const auto [script, inspector] = secondsForBoth(
        11,
        [&] {
            runner.evaluate(
                QString("for _, b in ipairs(project.bodies) do b.angle = math.rad(%1) end").arg(++degrees));
            runner.job().finish();
            requireAll(degrees * std::numbers::pi / 180);
        },
        [&] {
            const QList<QWidget*> controls = designer.window().findChildren<QWidget*>("body.angle");
            auto* field = qobject_cast<QLineEdit*>(controls.back());
            field = field ? field : controls.back()->findChild<QLineEdit*>();
            field->selectAll();
            QTest::keyClicks(field, QString::number(++degrees));
            QTest::keyClick(field, Qt::Key_Return);
            requireAll(degrees * std::numbers::pi / 180);
        });
    printRow("One field of 10,000 bodies by script, against the inspector", script, inspector, 3);
}

double secondsToAdd(int count) {
    return secondsFor(5, [count] {
        const Outcome<EditState> made = Script("adding", {})
                                            .run("for i = 1, " + std::to_string(count) +
                                                     " do project:add{name = 'Ball ' .. #project.bodies, "
                                                     "type = 'dynamic', position = {i % 300, i // 300},"
                                                     " shapes = {{kind = 'circle', radius = 0.4}}} end",
                                                 {});
        if (made.value.value().document.items.size() != static_cast<std::size_t>(count))
            throw std::logic_error("Not every body was added.");
    });
}

} // namespace

void benchmarkScripts() {
    compareWithInspector();
    const double tenThousand = secondsToAdd(10000);
    printRow("Adding 10,000 bodies one at a time, against 1,000", tenThousand, secondsToAdd(1000), 12);
    printRow("Adding 100,000, against 10,000", secondsToAdd(100000), tenThousand, 12);
}

} // namespace boxwright
