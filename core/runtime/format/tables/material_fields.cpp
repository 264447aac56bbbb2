#include "core/runtime/format/tables/material_fields.h"

#include <array>

namespace boxwright {
namespace {

void declareMaterialLook(FieldTableBuilder<LevelMaterial>& t) {
    using R = LevelMaterial;
    const auto addToFill = [&](auto member, const char* key, const char* label, const char* help) -> Field& {
        return t.add(member, key, label, help).under("Fill").addedIn(2);
    };
    const auto hasTexture = +[](const R& material) { return !material.texture.empty(); };
    addToFill(&R::textureScale, "textureScale", "Scale", "Of the texture.")
        .within(0.01, 1000)
        .onlyIf(hasTexture);
    addToFill(&R::textureOffset, "textureOffset", "Offset", "Where a corner of the texture lies.")
        .measured(Unit::Meters)
        .within(1e5)
        .onlyIf(hasTexture);
    addToFill(&R::textureTint, "textureTint", "Tint", "Multiplies the texture's colors.").onlyIf(hasTexture);
    addToFill(&R::textureCorner, "textureCorner", "Part at",
              "The top left of its part of a sheet, in pixels.")
        .within(0, 1e6)
        .onlyIf(hasTexture);
    addToFill(&R::textureSize, "textureSize", "Part's size", "In pixels. Clear it for the whole picture.")
        .within(1, greatestPictureSide)
        .onlyIf(hasTexture);
    addToFill(&R::smooth, "smooth", "Smooth",
              "Blends between pixels, in the strips too. Leave it off for pixel art.");
    addToFill(&R::pixelsPerMeter, "pixelsPerMeter", "Pixels a meter",
              "Of its texture and strips. Clear it to follow the world.")
        .within(0.01, 1e4);
    t.add(&R::edges, "edges", "", "Strips along the edges. Later ones are drawn in front.").addedIn(2);
}

} // namespace

std::span<const Option> optionsOf(Tag<ParticleLook>) {
    static constexpr std::array<Option, 4> options{
        {{"dot", "Dot"}, {"streak", "Streak"}, {"puff", "Puff"}, {"sprite", "Sprite", 2}}};
    return options;
}

std::span<const Option> optionsOf(Tag<PropertyKind>) {
    static constexpr std::array<Option, 8> options{{{"bool", "Yes or no"},
                                                    {"integer", "Integer"},
                                                    {"number", "Number"},
                                                    {"text", "Text"},
                                                    {"color", "Color"},
                                                    {"vector", "Vector"},
                                                    {"choice", "Choice"},
                                                    {"reference", "Reference"}}};
    return options;
}

const FieldTable& fieldsOf(Tag<Property>) {
    return declareFields<Property>("property", [](FieldTableBuilder<Property>& t) {
        t.addId(&Property::id);
        t.add(&Property::content, "kind", "", "It decides which further keys there are.").required();
    });
}

const FieldTable& fieldsOf(Tag<PropertyDefinition>) {
    using R = PropertyDefinition;
    return declareFields<R>("property definition", [](FieldTableBuilder<R>& t) {
        t.include<Property>();
        t.add(&R::options, "options", "  choices", "With commas between them.")
            .onlyIf<R>([](const R& definition) { return definition.kind() == PropertyKind::Choice; });
    });
}

const FieldTable& fieldsOf(Tag<GameData>) {
    return declareFields<GameData>("", [](FieldTableBuilder<GameData>& t) {
        t.add(&GameData::tags, "tags", "", "Words that the game finds it by.");
        t.add(&GameData::properties, "properties", "", "Typed values for the game.");
    });
}

const FieldTable& fieldsOf(Tag<LevelMaterial>) {
    using R = LevelMaterial;
    return declareFields<R>("material", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id);
        t.add(&R::name, "name", "Name", "What the palette calls it. Games know it by its id, which stays.");
        t.add(&R::color, "color", "Color", "Fills the shapes made of it.");
        t.add(&R::texture, "texture", "Texture",
              "A picture that tiles its shapes, at the world's pixels a meter.")
            .names(Reference::File);
        t.add(&R::density, "density", "Density", "Mass for each square meter of a shape.")
            .measured(Unit::KilogramsPerSquareMeter)
            .within(0, greatestDensity);
        t.add(&R::friction, "friction", "Friction", "0 slides forever, 1 grips like rubber.")
            .within(0, greatestFriction);
        t.add(&R::restitution, "restitution", "Bounce",
              "Restitution: 0 lands dead, 1 comes back as fast as it hit.")
            .within(0, greatestRestitution);
        t.add(&R::surfaceSpeed, "surfaceSpeed", "Surface speed",
              "Makes it a conveyor. Positive runs clockwise, so its top carries to the right.")
            .measured(Unit::MetersPerSecond)
            .within(greatestSurfaceSpeed);
        t.add(&R::traction, "traction", "Traction",
              "Scales how quickly a character speeds up and stops on it. Ice has about 10%.")
            .measured(Unit::Share)
            .within(0, 10);
        t.add(&R::speedFactor, "speedFactor", "Running speed",
              "Scales a character's top speed on it. Mud has about 40%.")
            .measured(Unit::Share)
            .within(0, 10)
            .addedIn(2);
        t.add(&R::rollingResistance, "rollingResistance", "Rolling resistance",
              "Slows a circle that rolls on it, or is made of it. Asphalt has about 0.02, and mud 0.3.")
            .within(0, 10)
            .addedIn(2);
        t.add(&R::bouncesCharacter, "bouncesCharacter", "Trampoline",
              "A character bounces off it too. Without this, a character lands and stays.");
        t.add(&R::properties, "properties", "", "Typed values for the game.");
        declareMaterialLook(t);
    });
}

const FieldTable& fieldsOf(Tag<EffectRule>) {
    return declareFields<EffectRule>("rule", [](FieldTableBuilder<EffectRule>& t) {
        t.add(&EffectRule::effect, "effect", "", "An id in `effects`.").names(Reference::Effect).required();
        t.add(&EffectRule::threshold, "threshold", "",
              "The least intensity: watts for sliding, N·s for an impact or a landing, and else m/s.")
            .within(0, 1e12);
    });
}

const FieldTable& fieldsOf(Tag<LevelPair>) {
    using R = LevelPair;
    return declareFields<R>("material pair", [](FieldTableBuilder<R>& t) {
        t.add(&R::a, "a", "", "A material's id, or * for any.").names(Reference::PairSide).required();
        t.add(&R::b, "b", "", "A material's id, or * for any.").names(Reference::PairSide).required();
        t.add(&R::friction, "friction", "Friction",
              "Between these two. Clear it for Box2D's mix: the root of the product of theirs.")
            .within(0, greatestFriction);
        t.add(&R::restitution, "restitution", "Bounce",
              "Between these two. Clear it for Box2D's mix: the greater of theirs.")
            .within(0, greatestRestitution);
        t.add(&R::slide, "slide", "", "The effect of sliding.");
        t.add(&R::impact, "impact", "", "The effect of a collision.");
        t.add(&R::footstep, "footstep", "", "The effect of a character's step.").addedIn(2);
        t.add(&R::landing, "landing", "", "The effect of a character's landing.").addedIn(2);
        t.add(&R::roll, "roll", "", "The effect of a rolling wheel.").addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<LevelEffect>) {
    using R = LevelEffect;
    return declareFields<R>("effect", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id);
        t.add(&R::name, "name", "Name", "What the editor calls it. Games know it by its id, which stays.");
        t.add(&R::look, "look", "Look", "A hard dot, a streak along its way, a soft puff, or a picture.");
        const auto isSprite = +[](const R& effect) { return effect.look == ParticleLook::Sprite; };
        t.add(&R::picture, "picture", "Picture", "The color multiplies it, so white shows it as it is.")
            .names(Reference::File)
            .onlyIf(isSprite)
            .addedIn(2);
        t.add(&R::variants, "variants", "Variants", "How many pictures stand side by side in the file.")
            .within(1, 256)
            .onlyIf(isSprite)
            .addedIn(2);
        t.add(&R::spin, "spin", "Spin", "The least and the greatest. Without any, it stays upright.")
            .measured(Unit::RadiansPerSecond)
            .within(1000)
            .onlyIf(isSprite)
            .addedIn(2);
        t.add(&R::color, "color", "Color", "At birth.");
        t.add(&R::endColor, "endColor", "Fades to", "The color at the end of its life.");
        t.add(&R::size, "size", "Size", "Across: at birth, and at the end of its life.")
            .measured(Unit::Meters)
            .within(0, 100);
        t.add(&R::sizeVariation, "sizeVariation", "Size varies by",
              "How much larger or smaller a particle may be.")
            .measured(Unit::Share)
            .within(0, 1)
            .addedIn(2);
        t.add(&R::life, "life", "Life", "The shortest and the longest.")
            .measured(Unit::Seconds)
            .within(0.01, 60);
        t.add(&R::rate, "rate", "Rate", "Particles a second for each watt of sliding, or m/s of rolling.")
            .within(0, 1e6);
        t.add(&R::burst, "burst", "Burst",
              "Particles for each N·s of an impact or a landing, or m/s of a footstep.")
            .within(0, 1e6);
        t.add(&R::maxRate, "maxRate", "Greatest rate",
              "Particles a second from one source. An impact gives at most a tenth of that.")
            .within(0, 1e5);
        t.add(&R::speed, "speed", "Speed", "The least and the greatest, away from the surface.")
            .measured(Unit::MetersPerSecond)
            .within(0, 1000);
        t.add(&R::spread, "spread", "Spread", "To each side of straight out.")
            .measured(Unit::Radians)
            .within(0, 3.1416);
        t.add(&R::inherit, "inherit", "Inherits", "The share of the rubbing surface's velocity that it gets.")
            .measured(Unit::Share)
            .within(2);
        t.add(&R::gravityScale, "gravityScale", "Gravity scale", "0 floats; negative rises.").within(100);
        t.add(&R::drag, "drag", "Drag", "How quickly the air slows it.").within(0, 1000);
        t.add(&R::bounces, "bounces", "Bounces", "Off solid shapes, which do not feel it.");
        const auto hasSound = +[](const R& effect) { return !effect.soundFile.empty(); };
        t.add(&R::soundFile, "soundFile", "Sound",
              "A WAV or Ogg file. Play sounds it, and a game gets it with the event.")
            .names(Reference::Sound)
            .addedIn(2);
        t.add(&R::volume, "volume", "Volume", "At its loudest.")
            .measured(Unit::Share)
            .within(0, 1)
            .onlyIf(hasSound)
            .addedIn(2);
        t.add(&R::loudestAt, "loudestAt", "Loudest at",
              "The intensity that gives the full volume. Clear it for 200 W, 20 N·s or 6 m/s.")
            .within(1e-6, 1e12)
            .onlyIf(hasSound)
            .addedIn(2);
        t.add(&R::sound, "sound", "Sound's name", "For a game that has sounds of its own.");
    });
}

} // namespace boxwright
