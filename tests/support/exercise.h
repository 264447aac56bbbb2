// Takes any bytes as far through the product as they get. The fuzzer and the tests of its findings share
// this.
#pragma once

#include <boxwright/problem.h>

#include <QString>

namespace boxwright {

/// `target` is a folder's name in tests/fuzz/inputs. Returns what stopped it, if anything did, and aborts if
/// the product breaks a promise on the way.
Problems exercise(const QString& target, std::string_view bytes);

} // namespace boxwright
