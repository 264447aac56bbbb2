// The quick ways of reading and writing JSON agree with the plain ones.
#include "core/runtime/format/json.h"
#include "tests/support/projects.h"

#include <QTest>

#include <array>
#include <charconv>

using namespace boxwright;

class JsonTest : public QObject {
    Q_OBJECT

private slots:

    void numbersAreSpelledShortestAndReadBack() {
        std::mt19937_64 random(1);
        for (int i = 0; i < 100000; ++i) {
            const double number =
                (static_cast<double>(random() >> (12 + random() % 52)) + (i % 2 == 0 ? 1 : 1.1)) /
                (i % 3 == 0 ? -1e6 : 1e6);
            std::array<char, 64> digits{};
            const std::string text = json::numberText(number);
            QCOMPARE(
                text,
                std::string(
                    digits.data(),
                    std::to_chars(digits.data(), digits.data() + 64, number, std::chars_format::fixed).ptr));
            QVERIFY(json::Tree::parse(text).value->root().number == number);
        }
    }

    void onlyValidTextIsRead() {
        for (const char* text :
             {"01",       "1.",        ".5",         "-",     "1e",  "+1",   "1e999",   "[1,]",
              "[1 2]",    "{\"a\" 1}", "{\"a\":1,}", "{1:1}", "\"a", "\"\\", "\"\\x\"", "\"\t\"",
              "\"\xff\"", "tru",       "1 1",        "/* 1",  "/ 1", "nan"})
            QVERIFY2(!json::Tree::parse(text).value, text);
        const auto tree =
            json::Tree::parse("/* a */ [1E+2, -0.5e-1, 1e-999, \"\\u00e9\\\"é\", {}, null] // b");
        QCOMPARE(tree.value->print(tree.value->root()), "[100, -0.05, 0, \"é\\\"é\", {}, null]");
    }
};

REGISTER_SUITE(JsonTest)
#include "json_test.moc"
