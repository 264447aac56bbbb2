// A small game that plays any exported level, and goes on in the new one when the file changes.
// Arrows or WASD steer, Space jumps, E acts and R restarts. A sensor on a body tagged "goal" wins.
// Usage: boxwright_sdl NAME.level.json [X Y]
//        boxwright_sdl NAME.level.json OUT.bmp    saves the first frame, and ends
#include "painter.h"

#include <boxwright/level_file.h>
#include <boxwright/particles.h>

#include <cstdio>
#include <cstdlib>
#include <utility>

using namespace boxwright;

namespace {

constexpr SDL_Point windowSize{960, 540};

class Game {
public:
    Game(Level level, std::optional<Vec2> start, const std::string& snapshot, SDL_Renderer& renderer)
        : m_runtime(std::move(*Runtime::create(level.world).value)),
          m_loaded(**m_runtime->load(std::make_shared<const Level>(std::move(level))).value),
          m_painter(renderer, m_loaded.level(), *m_runtime) {
        if (start && m_runtime->player())
            m_runtime->player()->teleport(*start);
        if (!snapshot.empty())
            for (const Problem& problem : m_runtime->restore(snapshot))
                std::fprintf(stderr, "%s\n", describe(problem, "snapshot").c_str());
    }

    /// Runs whole steps, and keeps the rest of the time for the next call.
    void advance(double seconds, Buttons buttons) {
        m_runtime->setPlayerButtons(buttons);
        for (m_owed += seconds; m_owed >= m_runtime->stepSeconds(); m_owed -= m_runtime->stepSeconds()) {
            m_runtime->step();
            m_particles.step(*m_runtime);
            for (const Event& event : m_runtime->events())
                m_isWon = m_isWon || (event.type == EventType::Enter &&
                                      m_runtime->find(event.otherHandle) == m_runtime->player() &&
                                      m_runtime->find(event.bodyHandle)->data().hasTag("goal"));
        }
    }

    void paint() {
        const double share = m_owed / m_runtime->stepSeconds();
        m_runtime->draw(m_runtime->view(m_painter.pixels(), share), m_list, share, m_particles.particles());
        m_painter.paint(m_list);
    }

    bool isWon() const { return m_isWon; }

    std::string snapshot() const { return m_runtime->snapshot(); }

private:
    std::unique_ptr<Runtime> m_runtime;
    LoadedLevel& m_loaded;
    Painter m_painter;
    ParticleSystem m_particles;
    DrawList m_list;
    double m_owed = 0;
    bool m_isWon = false;
};

Buttons heldButtons() {
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    return {keys[SDL_SCANCODE_LEFT] || keys[SDL_SCANCODE_A],
            keys[SDL_SCANCODE_RIGHT] || keys[SDL_SCANCODE_D],
            keys[SDL_SCANCODE_UP] || keys[SDL_SCANCODE_W],
            keys[SDL_SCANCODE_DOWN] || keys[SDL_SCANCODE_S],
            keys[SDL_SCANCODE_SPACE] != 0,
            keys[SDL_SCANCODE_E] != 0,
            keys[SDL_SCANCODE_Q] || keys[SDL_SCANCODE_X]};
}

void announce(SDL_Window& window, const char* news) {
    SDL_SetWindowTitle(&window, news);
    std::puts(news);
    std::fflush(stdout);
}

int play(const char* file, std::optional<Vec2> start, SDL_Window& window, SDL_Renderer& renderer) {
    std::optional<Game> game;
    constexpr auto never = std::filesystem::file_time_type::max();
    auto loadedTime = never;
    for (Uint64 before = SDL_GetTicks64();;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
            if (event.type == SDL_QUIT || key == SDLK_ESCAPE)
                return 0;
            if (key == SDLK_r)
                loadedTime = never;
        }
        std::error_code ignored;
        if (const auto time = std::filesystem::last_write_time(file, ignored); time != loadedTime) {
            const bool goesOn = std::exchange(loadedTime, time) != never && game && !game->isWon();
            Outcome<Level> level = readLevelFile(file);
            for (const Problem& problem : level.problems)
                std::fprintf(stderr, "%s\n", describe(problem, file).c_str());
            // A damaged file leaves the last good level running.
            if (level.value) {
                game.emplace(std::move(*level.value), start, goesOn ? game->snapshot() : "", renderer);
                announce(window, "Playing");
            } else if (!game)
                return 1;
        }
        const Uint64 now = SDL_GetTicks64();
        const bool wasWon = game->isWon();
        game->advance(std::min(static_cast<double>(now - before) / 1000, 0.1),
                      wasWon ? Buttons() : heldButtons());
        before = now;
        if (game->isWon() && !wasWon)
            announce(window, "You reached the goal! R plays again.");
        game->paint();
        SDL_RenderPresent(&renderer);
        SDL_Delay(1);
    }
}

int saveFirstFrame(const char* file, const char* output, SDL_Renderer& renderer) {
    Outcome<Level> level = readLevelFile(file);
    for (const Problem& problem : level.problems)
        std::fprintf(stderr, "%s\n", describe(problem, file).c_str());
    if (!level.value)
        return 1;
    Game game(std::move(*level.value), {}, "", renderer);
    game.paint();
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> frame(
        SDL_CreateRGBSurfaceWithFormat(0, windowSize.x, windowSize.y, 24, SDL_PIXELFORMAT_RGB24),
        SDL_FreeSurface);
    const SDL_Rect whole{0, 0, windowSize.x, windowSize.y};
    if (SDL_RenderReadPixels(&renderer, &whole, SDL_PIXELFORMAT_RGB24, frame->pixels, frame->pitch) == 0 &&
        SDL_SaveBMP(frame.get(), output) == 0)
        return 0;
    std::fprintf(stderr, "%s: %s\n", output, SDL_GetError());
    return 1;
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2 || argc > 4) {
        std::fputs("Usage: boxwright_sdl NAME.level.json [X Y | OUT.bmp]\n", stderr);
        return 2;
    }
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(windowSize.x, windowSize.y, SDL_WINDOW_RESIZABLE, &window, &renderer) !=
            0) {
        std::fprintf(stderr, "There is no window: %s\n", SDL_GetError());
        return 1;
    }
    const int status =
        argc == 3
            ? saveFirstFrame(argv[1], argv[2], *renderer)
            : play(argv[1],
                   argc == 4 ? std::optional(Vec2{std::atof(argv[2]), std::atof(argv[3])}) : std::nullopt,
                   *window, *renderer);
    SDL_Quit();
    return status;
}
