// The C interface to the camera and the draw list.
#include "core/runtime/c/registry.h"

namespace boxwright::c {

static_assert(sizeof(DrawVertex) == sizeof(BwVertex) && offsetof(DrawVertex, u) == offsetof(BwVertex, u));

namespace {

BwStatus giveFiles(BwLevel level, FileList LevelEntry::* member, decltype(picturesOf)* find,
                   const char* const** files, int32_t* count) {
    return withLevel(level, {files, count}, [&](LevelEntry& entry) {
        FileList& list = entry.*member;
        if (list.files.empty()) {
            list.files = find(*entry.level);
            for (const std::string& file : list.files)
                list.names.push_back(file.c_str());
        }
        return giveList(files, count, list.names);
    });
}

} // namespace

extern "C" {

BwStatus bwGetPictures(BwLevel level, const char* const** files, int32_t* count) {
    return giveFiles(level, &LevelEntry::pictures, picturesOf, files, count);
}

BwStatus bwGetSounds(BwLevel level, const char* const** files, int32_t* count) {
    return giveFiles(level, &LevelEntry::sounds, soundsOf, files, count);
}

BwStatus bwSetPictureSize(BwWorld world, const char* file, int32_t width, int32_t height) {
    return withWorld(world, {file}, [&](WorldEntry& entry) -> BwStatus {
        entry.runtime->setPictureSize(file, {static_cast<double>(width), static_cast<double>(height)});
        return BwOk;
    });
}

BwStatus bwGetView(BwWorld world, double width, double height, double share, BwView* view) {
    return withWorld(world, {view}, [&](WorldEntry& entry) {
        if (!(width > 0 && height > 0 && std::isfinite(width + height)))
            return fail(BwBadInput, "A screen needs a width and a height above 0.");
        const CameraView seen = entry.runtime->view({width, height}, share);
        return give(view, {toC(seen.center), seen.height, toC(seen.pixels)});
    });
}

BwStatus bwDraw(BwWorld world, const BwView* view, double share, BwDrawList* list) {
    return withWorld(world, {view, list}, [&](WorldEntry& entry) {
        const CameraView seen{fromC(view->center), view->height, fromC(view->pixels)};
        if (!(seen.pixels.x > 0 && seen.pixels.y > 0 && seen.height > 0 &&
              std::isfinite(length(seen.toPixels({})))))
            return fail(BwBadInput, "A view needs a finite center, and a height and pixels above 0.");
        if (!entry.particles)
            entry.particles.emplace();
        entry.runtime->draw(seen, entry.drawn, share, entry.particles->particles());
        entry.batches.clear();
        entry.batches.reserve(entry.drawn.batches.capacity());
        for (const DrawBatch& batch : entry.drawn.batches)
            entry.batches.push_back({toC(batch.file), batch.texture, batch.smooth, batch.first, batch.count});
        return give(list, {reinterpret_cast<const BwVertex*>(entry.drawn.vertices.data()),
                           entry.batches.data(), static_cast<std::int32_t>(entry.drawn.vertices.size()),
                           static_cast<std::int32_t>(entry.batches.size())});
    });
}

} // extern "C"
} // namespace boxwright::c
