#include "widgets/materials/pair_matrix.h"

#include "core/document/edits/materials.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QKeyEvent>

namespace boxwright {

namespace {

constexpr int namesSize = 72;
constexpr int cellSize = 30;

int indexAmong(const std::vector<Material>& materials, const std::string& id) {
    return static_cast<int>(std::ranges::find(materials, id, &Material::id) - materials.begin());
}

} // namespace

PairMatrix::PairMatrix(Editor& editor) : m_editor(editor) {
    setObjectName("pairMatrix");
    setAccessibleName(tr("Material pairs"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&editor.session, &Session::changed, this, [this](const Changes& changes) {
        if (changes.definitions)
            refresh();
    });
    connect(&editor, &Editor::optionsChanged, this, qOverload<>(&QWidget::update));
    refresh();
}

void PairMatrix::refresh() {
    m_rows = m_columns = materialsOf(m_editor.session.document());
    std::erase_if(m_rows, [this](const Material& material) {
        return !nameOrId(material).contains(m_filter, Qt::CaseInsensitive);
    });
    for (std::vector<Material>* side : {&m_rows, &m_columns})
        side->push_back({{.id = std::string(anyMaterial), .name = tr("Any").toStdString()}, {}});
    const QPoint corner =
        cellAt(static_cast<int>(m_rows.size()), static_cast<int>(m_columns.size())).topLeft();
    setFixedSize(corner.x() + 4, corner.y() + 4);
    update();
}

void PairMatrix::setRowFilter(const QString& text) {
    m_filter = text.trimmed();
    refresh();
}

QRect PairMatrix::cellAt(int row, int column) const {
    return {namesSize + column * cellSize, namesSize + row * cellSize, cellSize, cellSize};
}

QRect PairMatrix::cellOf(const std::string& a, const std::string& b) const {
    return cellAt(indexAmong(m_rows, a), indexAmong(m_columns, b));
}

void PairMatrix::choose(int row, int column) {
    if (std::min(row, column) < 0 || row >= std::ssize(m_rows) || column >= std::ssize(m_columns))
        return;
    m_editor.changeOptions([&](Options& options) { options.pair = {m_rows[row].id, m_columns[column].id}; });
    emit areaWanted(cellAt(row, column).adjusted(-namesSize, -namesSize, 0, 0));
}

void PairMatrix::mousePressEvent(QMouseEvent* event) {
    if (const QPoint inView = event->pos() + pos(); std::min(inView.x(), inView.y()) >= namesSize)
        choose((event->pos().y() - namesSize) / cellSize, (event->pos().x() - namesSize) / cellSize);
}

bool PairMatrix::event(QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key < Qt::Key_Left || key > Qt::Key_Down)
        return QWidget::event(event);
    const auto toward = [key](int less, int more) { return key == less ? -1 : key == more ? 1 : 0; };
    choose(indexAmong(m_rows, m_editor.options().pair.first) + toward(Qt::Key_Up, Qt::Key_Down),
           indexAmong(m_columns, m_editor.options().pair.second) + toward(Qt::Key_Left, Qt::Key_Right));
    return true;
}

void PairMatrix::paintCell(QPainter& painter, int row, int column) const {
    const Document& document = m_editor.session.document();
    const std::string& a = m_rows[row].id;
    const std::string& b = m_columns[column].id;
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
    if (const auto& rule = pair->footstep ? pair->footstep : pair->landing ? pair->landing : pair->roll) {
        useColorOf(*rule);
        const QPointF top = cell.topRight() + QPointF(-4, 1);
        painter.drawPolygon(QPolygonF({top, top + QPointF(3, 6), top + QPointF(-3, 6)}));
    }
    painter.setPen(theme().text);
    if (pair->friction || pair->restitution)
        painter.drawText(cell, Qt::AlignHCenter | Qt::AlignTop,
                         pair->friction ? QString::number(*pair->friction, 'g', 2) : QString(u'↑'));
}

void PairMatrix::paintNames(QPainter& painter) const {
    const auto useName = [&](const Material& material, const std::string& chosen) {
        painter.setPen(material.id == chosen ? theme().accent : theme().quietText);
        return fontMetrics().elidedText(nameOrId(material), Qt::ElideRight, namesSize - 8);
    };
    const QPoint corner = -pos();
    const QBrush background = palette().window();
    painter.fillRect(corner.x(), 0, namesSize, height(), background);
    painter.fillRect(0, corner.y(), width(), namesSize, background);
    for (int i = 0; i < std::ssize(m_rows); ++i)
        painter.drawText(QRect(corner.x(), cellAt(i, 0).top(), namesSize - 5, cellSize),
                         Qt::AlignRight | Qt::AlignVCenter,
                         useName(m_rows[i], m_editor.options().pair.first));
    painter.rotate(-90);
    for (int i = 0; i < std::ssize(m_columns); ++i)
        painter.drawText(QRect(5 - namesSize - corner.y(), cellAt(0, i).left(), namesSize, cellSize),
                         Qt::AlignVCenter, useName(m_columns[i], m_editor.options().pair.second));
    painter.resetTransform();
    painter.fillRect(QRect(corner, QSize(namesSize, namesSize)), background);
}

void PairMatrix::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    for (int row = 0; row < std::ssize(m_rows); ++row)
        for (int column = 0; column < std::ssize(m_columns); ++column)
            if (event->rect().intersects(cellAt(row, column)))
                paintCell(painter, row, column);
    painter.setOpacity(1);
    painter.setFont(font());
    paintNames(painter);
}

} // namespace boxwright

#include "moc_pair_matrix.cpp"
