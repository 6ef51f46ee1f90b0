package dev.tenon.processor.check;

import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Limits;
import dev.tenon.processor.syntax.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The fields that earlier steps took away, to explain a name that no longer exists. */
public record History(List<Departure> departures) {
  public static final History NONE = new History(List.of());

  /**
   * A field that was there before a step, and not after it.
   *
   * @param notes what became of it, if it was neither moved nor removed
   */
  public record Departure(List<String> path, Origin origin, Line line, List<String> notes) {}

  /** This history, with the reason why a field of another collection is not in the row. */
  public History explaining(List<String> path, Line line, List<String> notes) {
    return new History(
        Stream.concat(
                departures.stream(), Stream.of(new Departure(path, Origin.fresh(), line, notes)))
            .toList());
  }

  /** This history after a step that changed the row's type. */
  public History after(Line line, Type before, Type after) {
    List<Departure> all = new ArrayList<>(departures);
    compare(List.of(), before.innermost(), after.innermost(), line, all);
    return new History(all);
  }

  /** This history, with that of a block that ran on the field at a path. */
  public History including(List<String> path, History block) {
    Stream<Departure> inner =
        block.departures.stream()
            .map(
                each ->
                    new Departure(
                        join(path, each.path()), each.origin(), each.line(), each.notes()));
    return new History(Stream.concat(departures.stream(), inner).toList());
  }

  private static void compare(
      List<String> path, Type before, Type after, Line line, List<Departure> into) {
    if (before.equals(after)
        || !(before instanceof Struct old)
        || !(after instanceof Struct now)
        || path.size() > Limits.RECORD_DEPTH) {
      return;
    }
    for (Field field : old.fields()) {
      List<String> inner = join(path, List.of(field.name()));
      Field kept = now.field(field.name());
      if (kept != null) {
        if (kept.type().innermost() instanceof Shape) {
          compare(inner, field.type().innermost(), kept.type().innermost(), line, into);
        }
      } else if (into.stream()
          .noneMatch(each -> each.origin() == field.origin() && each.path().equals(inner))) {
        into.add(new Departure(inner, field.origin(), line, List.of()));
      }
    }
  }

  private static List<String> join(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  /** The latest departure of the field at a path. */
  public Optional<Departure> of(List<String> path) {
    return departures.stream()
        .filter(each -> each.path().equals(path))
        .reduce((earlier, later) -> later);
  }

  /** The path at which a field now stands in a row, under whatever name. */
  static Optional<List<String>> whereIs(Origin origin, Type row) {
    if (row.innermost() instanceof Shape shape) {
      for (Field field : shape.fields()) {
        Optional<List<String>> found =
            field.origin().descendsFrom(origin)
                ? Optional.of(List.of(field.name()))
                : whereIs(origin, field.type()).map(inner -> join(List.of(field.name()), inner));
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }
}
