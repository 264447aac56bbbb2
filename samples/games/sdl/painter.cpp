#include "painter.h"

#include <SDL_image.h>

#include <cstdio>

using namespace boxwright;

static_assert(sizeof(DrawVertex) == sizeof(SDL_Vertex));

Painter::Painter(SDL_Renderer& renderer, const Level& level, Runtime& runtime) : m_renderer(&renderer) {
    for (const std::string& file : picturesOf(level)) {
        SDL_Point size{};
        if ((m_textures[file] = IMG_LoadTexture(m_renderer, file.c_str())))
            SDL_QueryTexture(m_textures[file], nullptr, nullptr, &size.x, &size.y);
        else
            std::fprintf(stderr, "%s: %s\n", file.c_str(), IMG_GetError());
        runtime.setPictureSize(file, {1.0 * size.x, 1.0 * size.y});
    }
}

Painter::~Painter() {
    for (const auto& [file, texture] : m_textures)
        SDL_DestroyTexture(texture);
}

Vec2 Painter::pixels() const {
    SDL_Point size{};
    SDL_GetRendererOutputSize(m_renderer, &size.x, &size.y);
    return {1.0 * size.x, 1.0 * size.y};
}

void Painter::paint(const DrawList& list) {
    SDL_SetRenderDrawBlendMode(m_renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(m_renderer, 0, 0, 0, 255);
    SDL_RenderClear(m_renderer);
    for (const DrawBatch& batch : list.batches) {
        SDL_Texture* texture = m_textures.find(batch.file)->second;
        if (texture) {
            SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
            SDL_SetTextureScaleMode(texture, batch.smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
        }
        SDL_RenderGeometry(m_renderer, texture,
                           reinterpret_cast<const SDL_Vertex*>(&list.vertices[batch.first]), batch.count,
                           nullptr, 0);
    }
}
