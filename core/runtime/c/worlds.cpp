// The C interface to worlds: loading, stepping, events and snapshots.
#include "core/runtime/c/registry.h"
#include "core/runtime/engine/engine.h"

namespace boxwright::c {
namespace {

BwStatus addWorld(std::unique_ptr<Runtime> runtime, BwWorld* world) {
    return give(world, worlds().add(std::make_shared<WorldEntry>(WorldEntry{std::move(runtime)})));
}

BwStatus giveCopy(const Runtime& runtime, const Outcome<LoadedLevel*>& loaded, BwCopy* copy) {
    if (loaded.value)
        *copy = (*loaded.value)->number();
    return tell(loaded.problems, "level", isInCallback(runtime) ? BwRefused : BwBadInput);
}

BwEvent eventToC(const Event& event) {
    const Emission& emission = event.emission;
    const bool isEffect = event.type == EventType::Effect;
    return {toC(event.bodyHandle),
            toC(event.otherHandle),
            toC(event.body),
            toC(event.shape),
            toC(event.other),
            toC(event.otherShape),
            toC(event.name),
            isEffect ? toC(emission.effect->sound) : "",
            toC(isEffect                       ? emission.point
                : event.type == EventType::Hit ? event.blow.point
                                               : event.contact.point),
            toC(isEffect ? emission.normal : event.contact.normal),
            isEffect ? emission.intensity : event.contact.impulse,
            isEffect && emission.cause == EffectCause::Slide,
            static_cast<std::int32_t>(event.type),
            toC(event.sequence),
            event.copy,
            event.blow.damage,
            toC(event.blow.knockback),
            event.blow.hitStop,
            static_cast<std::int32_t>(emission.cause),
            toC(emission.secondPoint.value_or(emission.point)),
            toC(event.sound.file),
            event.sound.volume,
            event.sound.loops,
            event.value,
            toC(emission.slip),
            toC(emission.material),
            toC(emission.otherMaterial)};
}

} // namespace

extern "C" {

BwStatus bwCreateWorld(BwLevel settings, BwWorld* world) {
    return withLevel(settings, {world}, [&](LevelEntry& entry) {
        Outcome<std::unique_ptr<Runtime>> runtime = Runtime::create(entry.level->world);
        return runtime.value ? addWorld(std::move(*runtime.value), world)
                             : tell(runtime.problems, "world", BwRefused);
    });
}

#if BOXWRIGHT_BOX2D == 3
BwStatus bwJoinWorld(uint32_t box2dWorld, BwLevel settings, BwWorld* world) {
    return withLevel(settings, {world}, [&](LevelEntry& entry) {
        const b2WorldId native = b2LoadWorldId(box2dWorld);
        if (!engine::exists(native))
            return fail(BwStaleHandle,
                        "Box2D has no such world. The game and this library must use one copy of Box2D.");
        if (engine::hasRuntime(native))
            return fail(BwRefused, "That world has a runtime already.");
        return addWorld(std::make_unique<Runtime>(native, entry.level->world), world);
    });
}

BwStatus bwSetBox2d3Callbacks(BwWorld world, const BwBox2d3Callbacks* callbacks) {
    return withWorld(world, {callbacks}, [&](WorldEntry& entry) -> BwStatus {
        if (isInCallback(*entry.runtime))
            return turnedDown(*entry.runtime);
        Box2dCallbacks typed{.beforeWorldStep = callbacks->beforeWorldStep,
                             .afterWorldStep = callbacks->afterWorldStep,
                             .context = callbacks->context};
        const auto take = []<class Function>(Function& to, BwFunction from) {
            to = reinterpret_cast<Function>(from);
        };
        take(typed.preSolve, callbacks->preSolve);
        take(typed.customFilter, callbacks->customFilter);
        take(typed.friction, callbacks->friction);
        take(typed.restitution, callbacks->restitution);
        entry.runtime->setCallbacks(typed);
        return BwOk;
    });
}
#else
BwStatus bwJoinWorld(uint32_t, BwLevel, BwWorld*) {
    return fail(BwRefused,
                "This library is built for Box2D 2.4, whose worlds are C++ objects. Use bwCreateWorld.");
}

BwStatus bwSetBox2d3Callbacks(BwWorld, const BwBox2d3Callbacks*) {
    return fail(BwRefused, "This library is built for Box2D 2.4.");
}
#endif

BwStatus bwDestroyWorld(BwWorld world) {
    // It also takes one whose Box2D world the game has destroyed.
    if (const std::shared_ptr<WorldEntry> entry = worlds().find(world); entry && !hasWorld(*entry->runtime)) {
        worlds().remove(world);
        return checkPointers({});
    }
    return withWorld(world, {}, [&](WorldEntry& entry) -> BwStatus {
        if (isInCallback(*entry.runtime))
            return turnedDown(*entry.runtime);
        for (LoadedLevel* copy : entry.runtime->copies())
            entry.runtime->unload(*copy);
        worlds().remove(world);
        return BwOk;
    });
}

BwStatus bwSetHitResponse(BwWorld world, int32_t appliesKnockback, int32_t appliesHitStop) {
    return withWorld(world, {}, [&](WorldEntry& entry) -> BwStatus {
        entry.runtime->setAppliesKnockback(appliesKnockback != 0);
        entry.runtime->setAppliesHitStop(appliesHitStop != 0);
        return BwOk;
    });
}

BwStatus bwGetCounters(BwWorld world, const BwCounter** counters, int32_t* count) {
    return withWorld(world, {counters, count}, [&](WorldEntry& entry) {
        entry.counters.clear();
        for (const auto& [name, value] : entry.runtime->counters())
            entry.counters.push_back({name.c_str(), value});
        return giveList(counters, count, entry.counters);
    });
}

BwStatus bwSetCounter(BwWorld world, const char* name, double value) {
    return withWorld(world, {name}, [&](WorldEntry& entry) -> BwStatus {
        return entry.runtime->setCounter(name, value) ? BwOk : fail(BwBadInput, "The number is not finite.");
    });
}

BwStatus bwGetWorldInfo(BwWorld world, BwWorldInfo* info) {
    return withWorld(world, {info}, [&](WorldEntry& entry) {
        const Runtime& runtime = *entry.runtime;
#if BOXWRIGHT_BOX2D == 3
        const std::uint64_t native = b2StoreWorldId(runtime.world());
#else
        const std::uint64_t native = reinterpret_cast<std::uintptr_t>(&runtime.world());
#endif
        return give(info, {toC(runtime.gravity()), runtime.stepSeconds(), runtime.stepCount(), native});
    });
}

BwStatus bwLoad(BwWorld world, BwLevel level, const BwPlacement* placement, BwCopy* copy) {
    return withWorld(world, {copy}, [&](WorldEntry& entry) {
        return withLevel(level, {}, [&](LevelEntry& source) {
            return giveCopy(*entry.runtime, entry.runtime->load(source.level, fromC(placement)), copy);
        });
    });
}

BwStatus bwSpawn(BwWorld world, BwCopy from, const char* prefab, const BwPlacement* placement, BwCopy* copy) {
    return withCopy(world, from, {prefab, copy}, [&](WorldEntry& entry, LoadedLevel& source) {
        const Outcome<LoadedLevel*> spawned = entry.runtime->spawn(source, prefab, fromC(placement));
        const bool isUnknown = !spawned.value && !spawned.problems.front().place.idOf("prefab").empty();
        return isUnknown ? notFound("prefab", prefab) : giveCopy(*entry.runtime, spawned, copy);
    });
}

BwStatus bwChangeLevel(BwWorld world, BwLevel level, BwCopy* copy) {
    return withWorld(world, {copy}, [&](WorldEntry& entry) {
        return withLevel(level, {}, [&](LevelEntry& next) {
            entry.clearParticles();
            return giveCopy(*entry.runtime, entry.runtime->changeLevel(next.level), copy);
        });
    });
}

BwStatus bwUnload(BwWorld world, BwCopy copy) {
    return withCopy(world, copy, {}, [](WorldEntry& entry, LoadedLevel& loaded) -> BwStatus {
        if (loaded.prefab().empty())
            entry.clearParticles();
        return entry.runtime->unload(loaded) ? BwOk : turnedDown(*entry.runtime);
    });
}

BwStatus bwGetCopies(BwWorld world, const BwCopy** copies, int32_t* count) {
    return withWorld(world, {copies, count}, [&](WorldEntry& entry) {
        entry.copies.clear();
        for (const LoadedLevel* copy : entry.runtime->copies())
            entry.copies.push_back(copy->number());
        return giveList(copies, count, entry.copies);
    });
}

BwStatus bwGetCopyPrefab(BwWorld world, BwCopy copy, const char** prefab) {
    return withCopy(world, copy, {prefab},
                    [&](WorldEntry&, LoadedLevel& loaded) { return give(prefab, toC(loaded.prefab())); });
}

BwStatus bwGetCopyLevel(BwWorld world, BwCopy copy, BwLevel* level) {
    return withCopy(world, copy, {level}, [&](WorldEntry&, LoadedLevel& loaded) {
        return give(
            level, levels().add(std::make_shared<LevelEntry>(std::make_shared<const Level>(loaded.level()))));
    });
}

BwStatus bwSnapshot(BwWorld world, const char** text, uint64_t* size) {
    return withWorld(world, {text, size}, [&](WorldEntry& entry) {
        if (isInCallback(*entry.runtime))
            return turnedDown(*entry.runtime);
        entry.snapshot = entry.runtime->snapshot();
        *text = entry.snapshot.c_str();
        return give(size, entry.snapshot.size());
    });
}

BwStatus bwRestore(BwWorld world, const char* text, uint64_t size) {
    return withWorld(world, {text}, [&](WorldEntry& entry) {
        return tell(entry.runtime->restore({text, static_cast<std::size_t>(size)}), "snapshot",
                    isInCallback(*entry.runtime) ? BwRefused : BwBadInput);
    });
}

BwStatus bwStep(BwWorld world) {
    return withWorld(world, {}, [](WorldEntry& entry) -> BwStatus {
        if (isInCallback(*entry.runtime))
            return turnedDown(*entry.runtime);
        entry.runtime->step();
        if (entry.particles)
            entry.particles->step(*entry.runtime);
        const Problem* failure = entry.runtime->failure();
        return failure ? tell({*failure}, "level", BwStopped) : BwOk;
    });
}

BwStatus bwGetEvents(BwWorld world, const BwEvent** events, int32_t* count) {
    return withWorld(world, {events, count}, [&](WorldEntry& entry) {
        entry.events.clear();
        std::ranges::transform(entry.runtime->events(), std::back_inserter(entry.events), eventToC);
        return giveList(events, count, entry.events);
    });
}

} // extern "C"
} // namespace boxwright::c
