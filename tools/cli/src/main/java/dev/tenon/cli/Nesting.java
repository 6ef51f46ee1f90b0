package dev.tenon.cli;

import dev.tenon.internal.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns columns such as {@code address.city} and {@code address.zip} into a nested record. */
final class Nesting {
  /** Not "No. of items", where the point ends a word, and not "0.5". */
  private static final Pattern PATH = Pattern.compile("(\\p{L}[^.]*)\\.(\\p{L}.*)");

  /** At two slots each, this many fields still fit in a constructor. */
  private static final int MAX_NESTED = Shape.Struct.MAX_SLOTS / 2;

  private Nesting() {}

  static List<Shape.Member> of(List<Shape.Member> columns) {
    Set<String> names = new HashSet<>();
    // Names that differ only in spelling bind by their exact text, which a flat field can give.
    if (!columns.stream().allMatch(column -> names.add(Names.loose(column.name())))) {
      return columns;
    }
    Map<String, List<Shape.Member>> groups = new HashMap<>();
    for (Shape.Member column : columns) {
      Matcher path = PATH.matcher(column.name());
      if (path.matches() && !names.contains(Names.loose(path.group(1)))) {
        groups
            .computeIfAbsent(path.group(1), prefix -> new ArrayList<>())
            .add(new Shape.Member(path.group(2), column.shape(), column.remark()));
      }
    }
    groups.values().removeIf(group -> group.size() < 2 || group.size() > MAX_NESTED);
    List<Shape.Member> members = new ArrayList<>();
    Set<String> placed = new HashSet<>();
    for (Shape.Member column : columns) {
      Matcher path = PATH.matcher(column.name());
      List<Shape.Member> group = path.matches() ? groups.get(path.group(1)) : null;
      if (group == null) {
        members.add(column);
      } else if (placed.add(path.group(1))) {
        members.add(new Shape.Member(path.group(1), new Shape.Struct(of(group), List.of()), ""));
      }
    }
    return members;
  }
}
