#include "widgets/frames/art_dialog.h"

#include "core/document/edits/bodies.h"
#include "core/document/frames/animations.h"
#include "core/exchange/files.h"
#include "core/exchange/picture.h"
#include "core/exchange/sheets/art_source.h"
#include "core/exchange/sheets/character_art.h"
#include "widgets/commands/preview_dialog.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/tracing/bodies_dialog.h"

#include <QDir>
#include <QFileInfo>
#include <QPushButton>

#include <array>

namespace boxwright {

namespace {

class ArtDialog : public PreviewDialog {
    Q_DECLARE_TR_FUNCTIONS(ArtDialog)
public:
    ArtDialog(Editor& editor, QWidget& view, QStringList files, std::optional<ItemId> body, Vec2 position)
        : PreviewDialog(editor, view, "artDialog", tr("Load Art")), m_files(std::move(files)),
          m_body(std::move(body)), m_position(position) {
        const EditState& state = editor.session.state();
        const Animation* old = m_body == state.focus.body ? focusedAnimation(state) : nullptr;
        m_name->setText(old ? toQt(old->nameInSheet()) : "default");
        m_name->setToolTip(
            tr("For the frames that the sheet gives no tag. An animation of this name gets the new art."));
        connect(m_name, &QLineEdit::textEdited, this, &ArtDialog::refresh);
        if (isGrid())
            addGridRows(old);
        addRow("name", isGrid() || m_files.size() > 1 ? tr("Animation") : tr("Name if untagged"), m_name);
        m_pivot->addItems({isGrid() ? tr("Automatic") : tr("The sheet's"), tr("Bottom middle"), tr("Middle"),
                           tr("Top left"), tr("Bottom left")});
        m_pivot->setToolTip(tr("The body's origin; the middle unless the sheet has one. Body > Place Origin "
                               "puts it anywhere else."));
        connect(m_pivot, &QComboBox::activated, this, &ArtDialog::refresh);
        addRow("pivot", tr("Pivot"), m_pivot);
        if (const Body* own = m_body ? findBody(state.document, *m_body) : nullptr;
            own && awaitsCharacterArt(*own) && own->shapes.size() == 1)
            addFlag("fit", tr("Fit its capsule to the art"), m_fitsShape);
        if (m_body || isGrid())
            return;
        auto* separate = new QPushButton(tr("Make a Body of Each…"));
        separate->setAutoDefault(false);
        connect(separate, &QPushButton::clicked, this, [this, &editor, &view] {
            reject();
            askToMakeBodies(editor, view, m_files, m_position);
        });
        addRow("separate", tr("No animation?"), separate);
    }

private:
    bool isGrid() const { return m_files.size() == 1 && isPicture(m_files.front()); }

    void addGridRows(const Animation* old) {
        const QSizeF cell = likelyCell(readPicture(m_files.front()));
        m_cell = {cell.width(), cell.height()};
        if (old && !old->frames.empty() && !old->frames.front().images.empty())
            m_cell = old->frames.front().images.front().size.value_or(m_cell);
        addNumber("width", tr("Frame width"), {1, " px", 1}, {1, 16384}, m_cell.x, false);
        addNumber("height", tr("Frame height"), {1, " px", 1}, {1, 16384}, m_cell.y, false);
        addFlag("rows", tr("One animation a row"), m_splitsRows);
    }

    void readControls() override {
        m_pivotIndex = m_pivot->currentIndex();
        m_animation = m_name->text().trimmed().toStdString();
    }

    void apply(EditState& state) override {
        const std::array<std::optional<Vec2>, 5> pivots{std::nullopt, Vec2{0.5, 1}, Vec2{0.5, 0.5},
                                                        Vec2{0, 0}, Vec2{0, 1}};
        ArtSource source{{}, std::nullopt, m_splitsRows, pivots.at(m_pivotIndex), m_animation};
        for (const QString& file : m_files)
            source.files.push_back(realPath(file).toStdString());
        if (isGrid())
            source.cell = {std::round(m_cell.x), std::round(m_cell.y)};
        const Outcome<Sheet> sheet = readSheet(source);
        const std::string fileName = QFileInfo(m_files.front()).fileName().toStdString();
        if (!sheet.value)
            throw EditError(boxwright::describe(sheet.problems.front(), fileName));
        std::vector<Animation> animations = animationsOf(
            *sheet.value, std::max(state.document.world.pixelsPerMeter, 0.01), source.pivot, m_animation);
        m_summary = tr("Frames: %1. Animations: %2.").arg(sheet.value->frames.size()).arg(animations.size());
        for (const Problem& warning : sheet.problems)
            m_summary += ' ' + toQt(warning.cause);
        if (const QFileInfo file(m_files.front());
            isGrid() && file.dir().exists(file.completeBaseName() + ".json"))
            m_summary +=
                ' ' + tr("Load %1.json instead to get its names and timing.").arg(file.completeBaseName());
        if (const std::set<ItemId>& selected = state.selection.items;
            selected.size() == 1 && findInstance(state.document, *selected.begin()))
            m_summary +=
                ' ' + tr("This makes a new body. To give the art to the selected instance, cancel and "
                         "double-click it, which opens its prefab.");
        Body blank;
        blank.name = QFileInfo(m_files.front()).baseName().toStdString();
        blank.type = BodyType::Kinematic;
        blank.position = m_position;
        const ItemId id = m_body ? *m_body : addItem(state, blank);
        state.selection = Selection::of(id);
        prepareForArt(state.document, id, animations, m_fitsShape);
        editBody(state.document, id, [&](Body& body) {
            const std::string first = animations.front().id;
            if (const int flagged = loadArt(body, source, *sheet.value, std::move(animations)))
                m_summary += ' ' + tr("Frames that could not be matched, and are marked: %1.").arg(flagged);
            body.terrain = false;
            const auto index =
                std::ranges::find(body.animations, first, &Animation::nameInSheet) - body.animations.begin();
            state.focus = {id, static_cast<std::size_t>(index), 0, {}, state.focus.reach};
        });
    }

    QString describe() const override { return m_summary; }

    QStringList m_files;
    std::optional<ItemId> m_body;
    Vec2 m_position;
    QLineEdit* m_name = new QLineEdit;
    ComboBox* m_pivot = new ComboBox;
    int m_pivotIndex = 0;
    std::string m_animation;
    Vec2 m_cell;
    bool m_splitsRows = false;
    bool m_fitsShape = false;
    QString m_summary;
};

} // namespace

void askToLoadArt(Editor& editor, QWidget& view, const QStringList& files, const std::optional<ItemId>& body,
                  Vec2 position) {
    (new ArtDialog(editor, view, files, body, position))->start();
}

} // namespace boxwright
