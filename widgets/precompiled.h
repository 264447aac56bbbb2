// The headers that nearly every file of the interface needs.
#pragma once
#include "widgets/editor/editor.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QTimer>
#include <QToolButton>
#include <QWidget>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <memory>
#include <numbers>
#include <optional>
#include <set>
#include <span>
#include <unordered_map>
#include <variant>
#include <vector>
