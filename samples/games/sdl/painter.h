// Draws the runtime's draw list with SDL.
#pragma once
#include <boxwright/runtime.h>

#include <SDL.h>

class Painter {
public:
    /// Loads the level's pictures, and tells the runtime their sizes.
    Painter(SDL_Renderer& renderer, const boxwright::Level& level, boxwright::Runtime& runtime);
    ~Painter();
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    boxwright::Vec2 pixels() const;
    void paint(const boxwright::DrawList& list);

private:
    SDL_Renderer* m_renderer;
    std::map<std::string, SDL_Texture*, std::less<>> m_textures{{"", nullptr}};
};
