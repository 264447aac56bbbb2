#include "tests/support/edit_model.h"

#include "core/document/file/project_file.h"
#include "core/document/merge/markers.h"
#include "tests/support/projects.h"

namespace boxwright {
namespace {

enum ModelList { Props, DrawnFrames, HeldFrames, BlankFrames, Outline };

/// No two edits give the same value, so two edits of one thing always conflict.
int freshNumber(std::mt19937& random) {
    return 10'000 + static_cast<int>(random() % 100'000'000);
}

} // namespace

EditModel::EditModel(int pointCount) {
    for (int i = 0; i < 8; ++i) {
        m_entries[{Props, i}] = {{"place", i}, {"angle", 0}, {"x", i}};
        for (const int list : {DrawnFrames, HeldFrames, BlankFrames})
            m_entries[{list, i}] = {{"place", i},
                                    {"art", list == HeldFrames ? i / 3 : i},
                                    {"duration", 1},
                                    {"size", 1},
                                    {"fist", 0}};
    }
    for (int i = 0; i < pointCount; ++i)
        m_entries[{Outline, i}] = {{"place", i}, {"y", i % 3}, {"curve", i % 2}};
}

std::vector<EditModel::Name> EditModel::inOrder(int list) const {
    std::vector<std::pair<double, Name>> placed;
    for (const auto& [name, values] : m_entries)
        if (name.first == list)
            placed.emplace_back(values.at("place"), name);
    std::ranges::sort(placed);
    std::vector<Name> names;
    for (const auto& entry : placed)
        names.push_back(entry.second);
    return names;
}

double EditModel::placeAfter(const std::vector<Name>& names, std::size_t index, double share) const {
    const double from = m_entries.at(names[index]).at("place");
    const double to = index + 1 < names.size() ? m_entries.at(names[index + 1]).at("place") : from + 1;
    return from + (to - from) * (0.25 + share / 2);
}

void EditModel::editAtRandom(std::mt19937& random, int count) {
    for (int i = 0; i < count; ++i) {
        const int list = static_cast<int>(random() % 5);
        const double value = freshNumber(random) / 1e8;
        if (list == Outline) {
            editOutline(random, value);
        } else if (list != Props) {
            editFrames(random, list, value);
        } else if (const std::vector<Name> names = inOrder(Props); random() % 4 == 0) {
            m_entries.erase(names[random() % names.size()]);
            m_entries[{Props, freshNumber(random)}] = {{"place", value}, {"angle", 0}, {"x", value}};
        } else {
            m_entries[names[random() % names.size()]][random() % 2 == 0 ? "angle" : "x"] = value;
        }
    }
}

void EditModel::editFrames(std::mt19937& random, int list, double value) {
    const std::vector<Name> names = inOrder(list);
    const std::size_t index = random() % names.size();
    // Without pictures of their own, a frame that takes another's place cannot be told from that one, edited.
    switch (random() % (list == DrawnFrames && names.size() > 4 ? 7 : 5)) {
    case 0: m_entries[names[index]]["duration"] = value; break;
    case 1:
    case 2: m_entries[names[index]]["fist"] = value; break;
    case 3:
        m_entries[{list, freshNumber(random)}] = {{"place", placeAfter(names, index, value)},
                                                  {"art", value},
                                                  {"duration", value},
                                                  {"size", 2},
                                                  {"fist", 0}};
        break;
    case 4:
        for (const Name& name : names)
            m_entries[name]["size"] = value;
        break;
    case 5: m_entries.erase(names[index]); break;
    default: m_entries[names[index]]["place"] = placeAfter(names, (index + 2) % names.size(), value);
    }
}

void EditModel::editOutline(std::mt19937& random, double value) {
    const std::vector<Name> names = inOrder(Outline);
    // The edits gather at both ends and in the middle, so that they meet and have much between them.
    const std::size_t index = (random() % 3 * (names.size() - 6) / 2 + random() % 6) % names.size();
    switch (random() % 4) {
    case 0: m_entries[names[index]]["y"] = value; break;
    case 1: m_entries[names[index]]["curve"] = value; break;
    case 2: m_entries.erase(names[index]); break;
    default:
        m_entries[{Outline, freshNumber(random)}] = {
            {"place", placeAfter(names, index, value)}, {"y", value}, {"curve", 0}};
    }
}

Document EditModel::project() const {
    Document document;
    for (const Name& name : inOrder(Props)) {
        const Values& values = m_entries.at(name);
        Body body =
            bodyOf("prop" + std::to_string(name.second), BodyType::Static, {values.at("x"), 0}, Box());
        body.angle = values.at("angle");
        document.items.put(body);
    }
    Body fighter = bodyOf("fighter", BodyType::Static, {}, Circle());
    for (const int list : {DrawnFrames, HeldFrames, BlankFrames}) {
        fighter.animations.push_back({"move" + std::to_string(list)});
        for (const Name& name : inOrder(list)) {
            const Values& values = m_entries.at(name);
            Frame& frame = fighter.animations.back().frames.emplace_back(Frame{values.at("duration")});
            frame.art = list == BlankFrames ? "" : json::numberText(values.at("art"));
            frame.shapes.push_back(shapeOf("trunk", Circle{values.at("size")}));
            if (values.at("fist") > 0)
                frame.shapes.push_back(shapeOf("fist", Circle{values.at("fist")}));
        }
    }
    document.items.put(fighter);
    Polygon outline;
    for (const Name& name : inOrder(Outline)) {
        const Values& values = m_entries.at(name);
        if (values.at("curve") > 0)
            outline.handles.push_back({{}, static_cast<int>(outline.points.size()), {values.at("curve"), 0}});
        outline.points.push_back({values.at("place"), values.at("y")});
    }
    document.items.put(bodyOf("ground", BodyType::Static, {}, outline));
    return document;
}

EditModel EditModel::merged(const EditModel& base, const EditModel& ours, const EditModel& theirs,
                            std::optional<Side> winner, bool& hasConflict) {
    const auto choose = [&](const auto& old, const auto& our, const auto& their, const auto& neither) {
        const bool isConflict = our != their && our != old && their != old;
        hasConflict = hasConflict || isConflict;
        return !isConflict            ? (our == old ? their : our)
               : !winner              ? neither
               : winner == Side::Ours ? our
                                      : their;
    };
    std::map<Name, std::array<Values, 3>> versions;
    for (int version = 0; const EditModel* model : {&base, &ours, &theirs}) {
        for (const auto& [name, values] : model->m_entries)
            versions[name][version] = values;
        ++version;
    }
    EditModel result;
    for (auto& [name, all] : versions) {
        auto& [old, our, their] = all;
        Values values;
        if (old.empty() || our.empty() || their.empty())
            values = choose(old, our, their, Values{{"place", -1}});
        else
            for (const auto& [key, value] : our)
                values[key] = choose(old[key], value, their[key], -1.0);
        if (!values.empty())
            result.m_entries[name] = values;
    }
    return result;
}

std::string faultOfMerge(const std::string& text, bool isReportedClean,
                         const std::optional<Document>& expected) {
    if (isReportedClean)
        return !expected                         ? "A conflict passed as clean."
               : text != writeProject(*expected) ? "The merge is wrong."
                                                 : "";
    const std::optional<MarkedSides> sides = splitAtMarkers(text);
    if (!sides)
        return "The conflict is not marked.";
    return readProject(sides->ours).value && readProject(sides->theirs).value ? "" : "A side cannot be read.";
}

} // namespace boxwright
