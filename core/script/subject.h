// The copy of a project that one run of a script works on.
#pragma once
#include "core/document/history.h"

#include <filesystem>
#include <mutex>

namespace boxwright {

/// Setting a key only writes it, which keeps a loop over many bodies quick. The work that follows every edit,
/// such as dropping a removed body's joints, is caught up on when something needs it.
class Subject {
public:
    enum class Access { Read, Change };

    /// Paths are shown relative to `folder`. The project may grow by `maxBytes`.
    Subject(const EditState& start, Access access, std::filesystem::path folder, std::size_t maxBytes);

    const Document& document() const { return m_state.document; }

    const std::filesystem::path& folder() const { return m_folder; }

    std::size_t maxBytes() const { return m_maxBytes; }

    /// For a direct change that takes about so many bytes. All of these throw EditError to refuse.
    Document& change(std::size_t bytes = 0);
    /// The state as after an edit.
    const EditState& settled();
    void apply(const Edit& edit);
    /// For the selection and the focus, which even a check may change.
    void changeView(const Edit& change);
    void goBackTo(const EditState& earlier);

    /// Call after a record that others may refer to has been removed.
    void noteRemoval() { m_hasRemoved = true; }

    void dropDanglingReferences();
    /// Puts a new item on the current layer and in front, unless it says where it goes.
    void file(ProjectItem& item);

    /// A script may name any file, but have only these read: those that are built in, those in the project's
    /// folder, and those that the project named before the run.
    bool mayRead(const std::string& file) const;
    void requireReadable(const std::string& file) const;

private:
    void spend(std::size_t bytes);

    EditState m_start;
    EditState m_settled;
    EditState m_state;
    Access m_access;
    std::filesystem::path m_folder;
    std::size_t m_maxBytes;
    std::size_t m_unmeasuredBytes = 0;
    std::optional<std::size_t> m_startBytes;
    std::optional<double> m_frontOrder;
    mutable std::once_flag m_gatherNames; ///< A bake asks from several threads.
    mutable std::set<std::string> m_namedFiles;
    bool m_isSettled = true;
    bool m_hasRemoved = false;
};

} // namespace boxwright
