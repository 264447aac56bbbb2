// The least that a game does with a level: load it into its own world, step, and read the bodies.
// Usage: boxwright_minimal NAME.level.json STEPS
#include <boxwright/level_file.h>
#include <boxwright/runtime.h>

#include <box2d/box2d.h>

#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::fputs("Usage: boxwright_minimal NAME.level.json STEPS\n", stderr);
        return 2;
    }
    auto file = boxwright::readLevelFile(argv[1]);
    for (const boxwright::Problem& problem : file.problems)
        std::fprintf(stderr, "%s\n", describe(problem, argv[1]).c_str());
    if (!file.value)
        return 1;

    const auto level = std::make_shared<const boxwright::Level>(std::move(*file.value));
#if BOXWRIGHT_BOX2D == 3
    const b2WorldDef settings = b2DefaultWorldDef();
    const b2WorldId world = b2CreateWorld(&settings);
#else
    b2World world({0, 0});
#endif
    boxwright::Runtime runtime(world, level->world);
    const boxwright::LoadedLevel& loaded = **runtime.load(level).value;
    for (long step = std::atol(argv[2]); step > 0; --step)
        runtime.step();

    // Nine digits tell any two floats apart.
    for (const boxwright::LevelBody& definition : level->bodies) {
        const boxwright::BodyState body = loaded.find(definition.id)->state();
        std::printf("%s %.9g %.9g %.9g\n", definition.id.c_str(), body.position.x, body.position.y,
                    body.angle);
    }
    return 0;
}
