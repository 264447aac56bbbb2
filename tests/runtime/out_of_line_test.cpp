// OutOfLine behaves as a value.
#include "tests/support/suites.h"

#include <boxwright/out_of_line.h>

#include <QTest>

#include <string>

using namespace boxwright;

class OutOfLineTest : public QObject {
    Q_OBJECT

    using Text = OutOfLine<std::string>;

private slots:

    void aCopyIsEqualAndIndependent() {
        const Text first(std::string("one"));
        Text second = first;
        QVERIFY(second == first && second != Text());
        *second += '!';
        QVERIFY(second != first);
        QCOMPARE(*first, "one");
    }

    void assigningKeepsReferencesOrEmpties() {
        Text text(std::string("one"));
        const std::string* place = &*text;
        const Text other(std::string("two"));
        text = other;
        QCOMPARE(&*text, place);
        QCOMPARE(*text, "two");
        const Text none;
        text = none;
        QVERIFY(!text && text == none);
        QCOMPARE(text.value_or("none"), "none");
    }
};

REGISTER_SUITE(OutOfLineTest)
#include "out_of_line_test.moc"
