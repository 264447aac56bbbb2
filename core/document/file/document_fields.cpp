// The field tables of the project format, apart from those of its items.
#include "core/document/document.h"

#include <array>

namespace boxwright {

const FieldTable& fieldsOf(Tag<World>) {
    return declareFields<World>("world", [](FieldTableBuilder<World>& t) {
        t.include<WorldSettings>();
        t.writeOneKeyPerLine();
    });
}

const FieldTable& fieldsOf(Tag<Material>) {
    return fieldsLike<Material, LevelMaterial>();
}

const FieldTable& fieldsOf(Tag<MaterialPair>) {
    return fieldsLike<MaterialPair, LevelPair>();
}

const FieldTable& fieldsOf(Tag<Effect>) {
    return fieldsLike<Effect, LevelEffect>();
}

const FieldTable& fieldsOf(Tag<CollisionLayer>) {
    return fieldsLike<CollisionLayer, LevelCollisionLayer>();
}

const FieldTable& fieldsOf(Tag<Joint>) {
    return declareFields<Joint>("joint", [](FieldTableBuilder<Joint>& t) {
        t.writeOneKeyPerLine();
        t.addId(&Joint::id);
        t.include<JointSettings>();
    });
}

const FieldTable& fieldsOf(Tag<ClassPrefab>) {
    return declareFields<ClassPrefab>("class", [](FieldTableBuilder<ClassPrefab>& t) {
        t.add(&ClassPrefab::className, "class", "", "Of a map's objects, or an entity's name.").required();
        t.add(&ClassPrefab::prefab, "prefab", "", "Its id. Without one, the objects stay as they are.");
    });
}

const FieldTable& fieldsOf(Tag<LinkedMap>) {
    using R = LinkedMap;
    return declareFields<R>("map", [](FieldTableBuilder<R>& t) {
        t.addId(&R::id);
        t.add(&R::file, "file", "", "A Tiled map or world, or an LDtk project.")
            .names(Reference::Map)
            .required();
        t.add(&R::pixelsPerMeter, "pixelsPerMeter", "", "The map's scale.").within(0.01, 1e4).alwaysWritten();
        t.add(&R::solidLayers, "solidLayers", "",
              "Names of the tile layers or IntGrid values that are ground.");
        t.add(&R::oneWayLayers, "oneWayLayers", "", "Those that are one-way ground.").addedIn(2);
        t.add(&R::sensorLayers, "sensorLayers", "", "Those that are sensors.").addedIn(2);
        t.add(&R::levels, "levels", "", "Names of the levels that are imported. None stands for all.")
            .addedIn(2);
        t.add(&R::prefabs, "prefabs", "", "Which class of object becomes which prefab.").addedIn(2);
        t.add(&R::matchesPrefabs, "matchesPrefabs", "", "Any other class becomes the prefab of its name.")
            .addedIn(2);
        t.add(&R::offset, "offset", "", "By which it was moved.")
            .measured(Unit::Meters)
            .within(1e5)
            .addedIn(2);
        t.add(&R::parts, "parts", "", "Its other files, such as tilesets.").names(Reference::Map).addedIn(2);
        t.add(&R::fingerprint, "fingerprint", "", "Of its files, as they were last read.").addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<PrefabSetting>) {
    using R = PrefabSetting;
    return declareFields<R>("setting", [](FieldTableBuilder<R>& t) {
        const FieldTable& override = fieldsOf(Tag<Override>{});
        t.add(&R::label, "label", "", "Settings with one label are set together.").required();
        t.borrow(override, "body", &R::body);
        t.borrow(override, "joint", &R::joint);
        t.borrow(override, "shape", &R::shape);
        t.borrow(override, "key", &R::key);
        t.borrow(override, "field", &R::field);
    });
}

const FieldTable& fieldsOf(Tag<Prefab>) {
    using R = Prefab;
    return declareFields<R>("prefab", [](FieldTableBuilder<R>& t) {
        t.writeOneKeyPerLine();
        t.addId(&R::id);
        t.add(&R::name, "name", "Name", "What the palette calls it. Games know it by its id, which stays.");
        t.add(&R::floats, "floats", "Floats", "It is placed at the cursor, and not on the ground below.")
            .addedIn(2);
        t.add(&R::settings, "settings", "", "The fields that an instance shows first.").addedIn(2);
        t.add(&R::items, "bodies", "", "In id order.").alwaysWritten();
        t.add(&R::joints, "joints", "", "In id order.");
        t.add(&R::sequences, "sequences", "", "In id order.").addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<Layer>) {
    return declareFields<Layer>("layer", [](FieldTableBuilder<Layer>& t) {
        t.addId(&Layer::id);
        t.add(&Layer::name, "name", "", "For people; it need not be unique.");
        t.add(&Layer::visible, "visible", "", "The editor's canvas shows it.");
        t.add(&Layer::locked, "locked", "", "Clicks on the canvas pass through it.");
        t.add(&Layer::exported, "exported", "", "Its items are in the level.");
        const FieldTable& look = fieldsOf(Tag<LayerLook>{});
        t.borrow(look, "parallax", &Layer::parallax);
        t.borrow(look, "repeat", &Layer::repeat);
        t.borrow(look, "tint", &Layer::tint);
        t.borrow(look, "opacity", &Layer::opacity);
    });
}

std::span<const Option> optionsOf(Tag<ExportFormat>) {
    static constexpr std::array options{Option{"level", "Boxwright"}, Option{"rube", "R.U.B.E."}};
    return options;
}

std::span<const Option> optionsOf(Tag<Loader>) {
    static constexpr std::array options{Option{"none", "None"}, Option{"web", "Web"}, Option{"love", "LÖVE"}};
    return options;
}

const FieldTable& fieldsOf(Tag<ExportSettings>) {
    using R = ExportSettings;
    return declareFields<R>("export", [](FieldTableBuilder<R>& t) {
        t.add(&R::file, "file", "", "Where the editor exports to.").names(Reference::Output);
        t.add(&R::format, "format", "Format",
              "R.U.B.E. JSON has loaders in many languages, but no paths, frames or effects.");
        t.add(&R::onSave, "onSave", "On save", "Exports whenever the project is saved.");
        t.add(&R::copyImages, "copyImages", "Copy images",
              "Pictures and sounds go into a folder beside the level, so that the game needs nothing else.");
        t.add(&R::loader, "loader", "Copy loader",
              "Puts the one file that a web or LÖVE game needs beside the level.");
        t.add(&R::levelVersion, "levelVersion", "",
              "The format version of the exported level. By default it is the project's own.")
            .within(1, levelFormat.version)
            .addedIn(2);
        t.add(&R::prefabs, "prefabs", "",
              "Ids of library prefabs that the game spawns, though the level does not use them.")
            .names(Reference::Prefab)
            .addedIn(2);
    });
}

const FieldTable& fieldsOf(Tag<Document>) {
    using R = Document;
    return declareFields<R>("", [](FieldTableBuilder<R>& t) {
        t.add(&R::world, "world", "", "Gravity, the step rate and the camera.").alwaysWritten();
        t.add(&R::exporting, "export", "", "Where and how the editor exports.");
        t.add(&R::libraries, "libraries", "", "Projects whose definitions this one uses.")
            .names(Reference::Library);
        t.add(&R::maps, "maps", "", "Maps that stay linked.");
        t.add(&R::materials, "materials", "", "What shapes are made of.").alwaysWritten();
        t.add(&R::materialPairs, "materialPairs", "", "An exact pair beats *; of equals, the later holds.");
        t.add(&R::effects, "effects", "", "Particles and sounds that contacts set off.");
        t.add(&R::collisionLayers, "collisionLayers", "", "The names of the filter bits.");
        t.add(&R::propertyDefinitions, "propertyDefinitions", "", "The kind and default of each property.");
        t.add(&R::prefabs, "prefabs", "", "In id order.");
        t.add(&R::layers, "layers", "", "From back to front.");
        t.add(&R::runs, "runs", "", "Saved inputs, which are checked after every edit.");
        t.add(&R::items, "bodies", "", "In id order.").alwaysWritten();
        t.add(&R::joints, "joints", "", "In id order.");
        t.add(&R::sequences, "sequences", "", "In id order.").addedIn(2);
    });
}

} // namespace boxwright
