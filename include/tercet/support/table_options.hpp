// What settles a table whose text does not say enough. See docs/reading.md.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tercet {

struct TableOptions {
  /// Those to read: headings, or else numbers from 1 and ranges such as "2-13". By default the
  /// header picks them.
  std::vector<std::string> columns{};
  /// Whether the first row is a header. By default the row itself must show it.
  std::optional<bool> header = std::nullopt;
};

}  // namespace tercet
