#include "widgets/materials/pair_matrix.h"

#include "core/document/edits/materials.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QKeyEvent>

namespace boxwright {

namespace {

constexpr int namesSize = 72;
constexpr int cellSize = 30;

} // namespace

PairMatrix::PairMatrix(Editor& editor) : m_editor(editor) {
    setObjectName("pairMatrix");
    setAccessibleName(tr("Material pairs"));
    setToolTip(tr("A filled cell has a rule of its own; a faint one follows a rule for Any.\nA dash is a "
                  "sliding effect, a dot an impact effect, a number the friction."));
    setFocusPolicy(Qt::StrongFocus);
    connect(&editor.session, &Session::changed, this, [this](const Changes& changes) {
        if (changes.definitions)
            refresh();
    });
    connect(&editor, &Editor::optionsChanged, this, qOverload<>(&QWidget::update));
    refresh();
}

void PairMatrix::refresh() {
    m_materials = materialsOf(m_editor.session.document());
    m_materials.push_back({{.id = std::string(anyMaterial), .name = tr("Any").toStdString()}, {}});
    const int side = namesSize + static_cast<int>(m_materials.size()) * cellSize + 4;
    setFixedSize(side, side);
    update();
}

int PairMatrix::indexOf(const std::string& id) const {
    return static_cast<int>(std::ranges::find(m_materials, id, &Material::id) - m_materials.begin());
}

QRect PairMatrix::cellAt(int row, int column) const {
    return {namesSize + column * cellSize, namesSize + row * cellSize, cellSize, cellSize};
}

QRect PairMatrix::cellOf(const std::string& a, const std::string& b) const {
    return cellAt(indexOf(a), indexOf(b));
}

void PairMatrix::choose(int row, int column) {
    if (std::min(row, column) < 0 || std::max(row, column) >= std::ssize(m_materials))
        return;
    m_editor.changeOptions(
        [&](Options& options) { options.pair = {m_materials[row].id, m_materials[column].id}; });
}

void PairMatrix::mousePressEvent(QMouseEvent* event) {
    if (std::min(event->pos().x(), event->pos().y()) >= namesSize)
        choose((event->pos().y() - namesSize) / cellSize, (event->pos().x() - namesSize) / cellSize);
}

bool PairMatrix::event(QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key < Qt::Key_Left || key > Qt::Key_Down)
        return QWidget::event(event);
    const auto toward = [key](int less, int more) { return key == less ? -1 : key == more ? 1 : 0; };
    choose(indexOf(m_editor.options().pair.first) + toward(Qt::Key_Up, Qt::Key_Down),
           indexOf(m_editor.options().pair.second) + toward(Qt::Key_Left, Qt::Key_Right));
    return true;
}

void PairMatrix::paintCell(QPainter& painter, int row, int column) const {
    const Document& document = m_editor.session.document();
    const std::string& a = m_materials[row].id;
    const std::string& b = m_materials[column].id;
    const MaterialPair* pair = findPair(document, a, b);
    const bool isOwn = pair && isRuleFor(*pair, a, b);
    const QRectF cell = QRectF(cellAt(row, column)).adjusted(1.5, 1.5, -1.5, -1.5);
    painter.setOpacity(1);
    painter.setPen(m_editor.options().pair == std::pair(a, b) ? QPen(theme().accent, 2) : Qt::NoPen);
    painter.setBrush(isOwn ? theme().border : theme().field);
    painter.drawRoundedRect(cell, 4, 4);
    if (!pair)
        return;
    painter.setOpacity(isOwn ? 1 : 0.45);
    const auto useColorOf = [&](const EffectRule& rule) {
        const Effect* effect = findEffect(document, rule.effect);
        painter.setPen(QPen(theme().quietText, 0.5));
        painter.setBrush(effect ? withAlpha(toQt(effect->color), 255) : theme().error);
    };
    const QPointF middle = cell.center() + QPointF(0, pair->friction || pair->restitution ? 7 : 0);
    if (pair->slide) {
        useColorOf(*pair->slide);
        painter.drawRoundedRect(QRectF(middle + QPointF(-10, -2), QSizeF(11, 4)), 2, 2);
    }
    if (pair->impact) {
        useColorOf(*pair->impact);
        painter.drawEllipse(middle + QPointF(7, 0), 3, 3);
    }
    painter.setPen(theme().text);
    if (pair->friction || pair->restitution)
        painter.drawText(cell, Qt::AlignHCenter | Qt::AlignTop,
                         pair->friction ? QString::number(*pair->friction, 'g', 2) : QString(u'↑'));
}

void PairMatrix::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto count = static_cast<int>(m_materials.size());
    for (int i = 0; i < count; ++i) {
        const QString name =
            fontMetrics().elidedText(nameOrId(m_materials[i]), Qt::ElideRight, namesSize - 8);
        painter.setPen(m_materials[i].id == m_editor.options().pair.first ? theme().text : theme().quietText);
        painter.drawText(QRect(0, cellAt(i, 0).top(), namesSize - 5, cellSize),
                         Qt::AlignRight | Qt::AlignVCenter, name);
        painter.setPen(m_materials[i].id == m_editor.options().pair.second ? theme().text
                                                                           : theme().quietText);
        painter.rotate(-90);
        painter.drawText(QRect(5 - namesSize, cellAt(0, i).left(), namesSize, cellSize), Qt::AlignVCenter,
                         name);
        painter.resetTransform();
    }
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    for (int row = 0; row < count; ++row)
        for (int column = 0; column < count; ++column)
            if (event->rect().intersects(cellAt(row, column)))
                paintCell(painter, row, column);
}

} // namespace boxwright

#include "moc_pair_matrix.cpp"
