// Gathers what an importer finds into a sound project, and keeps the report of what was left out or changed.
#pragma once

#include "core/exchange/import/import.h"
#include "core/exchange/import/refusal.h"
#include "core/geometry/mass.h"

#include <QDir>
#include <QFileInfo>
#include <QSize>

#include <map>
#include <unordered_map>

namespace boxwright {

/// Makes ids from names, each once.
class IdPool {
public:
    /// `fallback` stands in for an empty name.
    std::string take(std::string name, const char* fallback);

private:
    std::unordered_map<std::string, int> m_counts;
};

struct Surface {
    double density = 1;
    double friction = 0.6;
    double restitution = 0;
};

struct ImportedPicture {
    std::string file;
    QSize size; ///< Empty if it cannot be read.
};

class Intake {
public:
    struct Canceled {};

    Intake(const QString& file, const ImportSettings& settings);
    /// For an import that is of no single file.
    explicit Intake(const ImportSettings& settings);

    const QString& file() const { return m_file; }

    const std::string& bytes() const { return m_bytes; }

    QDir folder() const { return QFileInfo(m_file).absoluteDir(); }

    const ImportSettings& settings() const { return m_settings; }

    Document& document() { return m_document; }

    MapSurvey& survey() { return m_survey; }

    /// The other files that were read or looked for, apart from pictures.
    const std::vector<std::string>& partFiles() const { return m_partFiles; }

    /// Whether that file is there. If not, the report names it as a `noun`, and says what `follows`.
    bool hasPart(const QFileInfo& file, const std::string& noun, const QString& name,
                 const std::string& follows);
    /// Brings its parallax and repeat within their ranges.
    void makeSound(Layer& layer);

    /// Throws Canceled if the user has had enough.
    void progress(double share);
    /// Adds a line to the report. Equal ones are counted, and name the first `item`.
    void note(const std::string& cause, const Place::Item& item = {}, const std::string& remedy = {});
    /// Gives it the material with these values, which is added if need be. Once the palette is full, they are
    /// the
    /// shape's own.
    void setSurface(Shape& shape, Surface surface);
    /// `name` is as the file has it. A picture that cannot be read is noted.
    const ImportedPicture& picture(const QString& name, const QDir& from);
    /// Gives the shape the layers of Box2D's filter bits. `names` has one for each bit, or fewer.
    void setFilter(Shape& shape, int category, int mask, const std::vector<std::string>& names);
    /// In front of the others. Ids are made from those that it and its parts have, or else from its name.
    /// Shapes that Box2D cannot take are left out, and numbers are brought within their ranges.
    ItemId add(ProjectItem item);
    /// Empty if it is unsound, and so left out.
    JointId add(Joint joint);
    Outcome<Document> finish();

private:
    template <class Record>
    void makeSound(Record& record, const Place::Item& item);
    void nameParts(Figure& figure, const Place::Item& owner);

    QString m_file;
    std::string m_bytes;
    const ImportSettings& m_settings;
    Document m_document = newProject();
    IdPool m_ids;
    MapSurvey m_survey;
    std::vector<std::string> m_partFiles;
    std::map<QString, ImportedPicture> m_pictures;
    Problems m_notes;
    std::unordered_map<std::string, std::pair<std::size_t, int>> m_noted; ///< By cause: its index and count.
    double m_points = 0;
    double m_share = 0;
};

/// A fault that `read` throws then names that file, since its line is not one of the imported file's.
void inPartFile(const std::string& noun, const QFileInfo& file, const std::function<void()>& read);
/// Call it before anything flattens the curves.
void refuseOversized(const Geometry& geometry, const Place::Item& item);
/// As transformed(), but a circle that is stretched becomes an ellipse.
Geometry stretched(const Geometry& geometry, const Affine& transform);
/// Of its solid shapes.
Mass massOf(const Document& document, const Body& body);
/// Replaces one of the same name.
void setProperty(Properties& properties, std::string name, const decltype(Property::content)& content);

template <PropertyKind kind, class T>
void setProperty(Properties& properties, const std::string& name, T value) {
    setProperty(properties, name, PropertyOfKind<kind, T>{std::move(value)});
}

} // namespace boxwright
