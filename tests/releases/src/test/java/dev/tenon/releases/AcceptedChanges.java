package dev.tenon.releases;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Reads {@code accepted-changes.txt}. */
final class AcceptedChanges {
  private AcceptedChanges() {}

  /** Gives the entries' names. */
  static Set<String> parse(String text) {
    List<String> lines =
        text.lines().filter(line -> !line.isBlank() && !line.startsWith("#")).toList();
    Set<String> names = new TreeSet<>();
    for (int at = 0; at < lines.size(); at++) {
      if (!isReason(lines.get(at))) {
        if (at + 1 == lines.size() || !isReason(lines.get(at + 1))) {
          throw new IllegalArgumentException("No indented reason follows " + lines.get(at));
        }
        names.add(lines.get(at).strip());
      }
    }
    return names;
  }

  private static boolean isReason(String line) {
    return line.startsWith(" ");
  }
}
