package dev.tenon.processor.analysis;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.fold.Aggregating;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What can be named in one place.
 *
 * @param fields those of the row, or after a dot of what stands before it; for a join's right key,
 *     of the other side
 * @param outer the fields around a nested record, nearest first
 * @param aggregated the fields that only an aggregate can take here
 * @param values the types of what follows a {@code $}
 * @param collections what a join, a union or {@code from} can name
 * @param it the type of the old value, in {@code set}
 * @param rows which rows an aggregate goes through here
 * @param certain false after a step that has failed, which may have been meant to change the fields
 */
public record NamesInScope(
    List<Field> fields,
    List<Field> outer,
    List<Field> aggregated,
    Map<String, Type> values,
    List<String> collections,
    @Nullable Type it,
    Rows rows,
    boolean certain) {

  /** What an aggregate can take, besides the lists of one row. */
  public enum Rows {
    NONE,
    GROUP,
    WINDOW
  }

  static final NamesInScope NONE =
      new NamesInScope(
          List.of(), List.of(), List.of(), Map.of(), List.of(), null, Rows.NONE, false);

  static NamesInScope of(Scope scope) {
    Context context = scope.context();
    Scope outer = scope.outer();
    Aggregating aggregating = scope.aggregating();
    return new NamesInScope(
        fieldsOf(scope),
        Stream.iterate(outer, Objects::nonNull, Scope::outer)
            .flatMap(each -> fieldsOf(each).stream())
            .toList(),
        aggregating == null || aggregating.isWindow() ? List.of() : fieldsOf(aggregating.rows()),
        context.bindings().valueTypes(),
        context.bindings().collectionNames(),
        scope.it() == null ? null : scope.it().type(),
        aggregating == null ? Rows.NONE : aggregating.isWindow() ? Rows.WINDOW : Rows.GROUP,
        !context.isUnsure());
  }

  private static List<Field> fieldsOf(Scope scope) {
    return scope.row().type() instanceof Struct struct ? struct.fields() : List.of();
  }

  /** The same, where only the fields of one struct can stand. */
  NamesInScope only(Struct struct) {
    return new NamesInScope(
        struct.fields(), List.of(), List.of(), values, collections, it, rows, certain);
  }

  /** The field that a name means here, if any. */
  public @Nullable Field field(String name) {
    return Stream.of(fields, aggregated, outer)
        .flatMap(List::stream)
        .filter(field -> field.name().equals(name))
        .findFirst()
        .orElse(null);
  }
}
