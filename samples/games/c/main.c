/* A game in plain C, without a window. It plays a level with the buttons from its command line, tells what
 * the player runs into, and saves and reloads the game along the way. A sensor on a body tagged "goal" wins.
 *
 * Usage: boxwright_c_game NAME.level.json STEPS [STEP:BUTTONS]...
 * BUTTONS has some of the letters l, r, u, d, j and a. "0:r 40:rj 60:r" runs right, and jumps at step 40.
 */
#include <boxwright/boxwright.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { StepsBetweenSaves = 200 };

static void check(BwStatus status) {
    if (*bwMessage())
        fprintf(stderr, "%s\n", bwMessage());
    if (status != BwOk)
        exit(1);
}

static uint32_t buttonsOf(const char* letters) {
    static const char all[] = "lrudja"; /* In the order of their bits. */
    uint32_t buttons = 0;
    for (unsigned i = 0; all[i]; ++i)
        if (strchr(letters, all[i]))
            buttons |= 1U << i;
    return buttons;
}

static BwWorld startGame(BwLevel level) {
    BwWorld world;
    BwCopy copy;
    check(bwCreateWorld(level, &world));
    check(bwLoad(world, level, NULL, &copy));
    return world;
}

/* A real game would write the text to a file, and read it another day. */
static BwWorld saveAndReload(BwWorld world, BwLevel level) {
    const BwWorld fresh = startGame(level);
    const char* text;
    uint64_t size;
    check(bwSnapshot(world, &text, &size));
    check(bwRestore(fresh, text, size));
    check(bwDestroyWorld(world));
    return fresh;
}

/* Returns whether the player has reached the goal. */
static int tellEvents(BwWorld world, long step) {
    const BwEvent* events;
    int32_t count;
    BwBody player;
    check(bwGetPlayer(world, &player));
    check(bwGetEvents(world, &events, &count));
    for (int32_t i = 0; i < count; ++i) {
        int32_t isGoal;
        if (events[i].type != BwEventEnter || events[i].other != player)
            continue;
        printf("step %ld: the player enters %s\n", step, events[i].bodyId);
        check(bwHasTag(world, events[i].body, NULL, "goal", &isGoal));
        if (isGoal)
            return 1;
    }
    return 0;
}

static void tellWhatIsBelow(BwWorld world) {
    BwCastFilter filter = {0};
    BwBodyState state;
    BwCastHit hit;
    check(bwGetPlayer(world, &filter.ignored));
    check(bwGetBodyState(world, filter.ignored, &state));
    const BwVec2 from = {state.position.x, state.position.y + 0.5};
    const BwVec2 to = {from.x, from.y - 50};
    check(bwCastRay(world, &from, &to, &filter, &hit));
    printf("The player is at %.1f, %.1f, over %s.\n", state.position.x, state.position.y,
           hit.isHit ? hit.material : "nothing");
}

int main(int argc, char** argv) {
    BwLevel level;
    int next = 3;
    int isWon = 0;
    if (argc < 3) {
        fputs("Usage: boxwright_c_game NAME.level.json STEPS [STEP:BUTTONS]...\n", stderr);
        return 2;
    }
    check(bwReadLevelFile(argv[1], &level));
    BwWorld world = startGame(level);
    for (long step = 0; step < atol(argv[2]) && !isWon; ++step) {
        for (; next < argc && atol(argv[next]) <= step; ++next)
            check(bwSetPlayerButtons(world, buttonsOf(argv[next])));
        if (step > 0 && step % StepsBetweenSaves == 0)
            world = saveAndReload(world, level);
        check(bwStep(world));
        isWon = tellEvents(world, step + 1);
    }
    tellWhatIsBelow(world);
    printf("%s, on Box2D %d.\n", isWon ? "Won" : "Not won", (int)bwBox2dVersion());
    check(bwDestroyWorld(world));
    check(bwReleaseLevel(level));
    return isWon ? 0 : 3;
}
