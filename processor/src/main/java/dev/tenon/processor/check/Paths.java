package dev.tenon.processor.check;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Follows paths into a row, through optional records and lists, to read or to change what is there.
 */
public final class Paths {
  private Paths() {}

  /** A record that a path has reached. */
  public record Place(
      Expr struct, FieldPath path, Scope scope, Lets lets, Consumer<FieldPath> rowReads) {
    public List<Member> members() {
      return Member.of(struct);
    }

    /** The path of one of its fields, as problems name it. */
    public String pathOf(String field) {
      return path.isEmpty() ? field : path + "." + field;
    }

    /** The index of a field that must be there. */
    public int indexOf(Name name) {
      Struct type = (Struct) struct.type();
      int index = type.names().indexOf(name.text());
      if (index < 0) {
        throw MissingField.in(scope, scope.row() == struct ? List.of() : path.texts(), type, name);
      }
      return index;
    }
  }

  /** The field at a path from the scope's own row. */
  public static Field field(Scope scope, FieldPath path) {
    Type type = scope.row().type();
    Field field = null;
    for (int i = 0; i < path.names().size(); i++) {
      field = step(scope, path.texts().subList(0, i), type, path.names().get(i));
      type = field.type();
    }
    return requireNonNull(field);
  }

  /** The record at a path, or the row's own type for an empty one. */
  public static Struct struct(Scope scope, FieldPath path) {
    Type type = path.isEmpty() ? scope.row().type() : field(scope, path).type();
    if (type.innermost() instanceof Struct struct) {
      return struct;
    }
    throw notARecord(scope, path, type);
  }

  private static Mistake notARecord(Scope scope, FieldPath path, Type type) {
    return scope.context().doubts(path.last().text())
        ? Mistake.followOn()
        : MissingField.notARecord(path.span(), path.toString(), type);
  }

  /** One field of whatever a value holds, through optionals and lists. */
  public static Field step(Scope scope, List<String> parent, Type type, Name name) {
    if (!(type.innermost() instanceof Struct struct)) {
      boolean doubted = !parent.isEmpty() && scope.context().doubts(parent.get(parent.size() - 1));
      throw doubted
          ? Mistake.followOn()
          : MissingField.notARecord(name.span(), String.join(".", parent), type);
    }
    Field field = struct.field(name.text());
    if (field == null) {
      throw MissingField.in(scope, parent, struct, name);
    }
    return field;
  }

  /** A field's value: optional through an optional record, and a list through a list. */
  public static Expr valueOf(Expr target, Field field) {
    if (target.type().isOptional()) {
      return Exprs.lift(target, present -> valueOf(present, field));
    }
    return target.type().isCollection()
        ? Exprs.each(target, element -> valueOf(element, field))
        : Exprs.get(target, field);
  }

  /** The field at a path with its value, marking the records on the way as used. */
  public static Member member(Scope scope, FieldPath path) {
    Expr value = scope.row();
    Field field = null;
    for (int i = 0; i < path.names().size(); i++) {
      if (field != null) {
        scope.context().usage().use(field.origin());
      }
      field = step(scope, path.texts().subList(0, i), value.type(), path.names().get(i));
      value = valueOf(value, field);
    }
    return new Member(path.last().text(), value, requireNonNull(field).origin());
  }

  /** The same, for a step that uses the value. */
  public static Member read(Scope scope, FieldPath path) {
    Member member = member(scope, path);
    scope.context().usage().use(member.origin(), member.value().type());
    if (Exprs.isError(member.value())) {
      throw Mistake.followOn();
    }
    return member;
  }

  /** Whether the way to the record at a path leads into a list. */
  public static boolean crossesList(Scope scope, FieldPath path) {
    return !path.isEmpty()
        && (field(scope, path).type().required().isCollection()
            || crossesList(scope, path.parent()));
  }

  /** Replaces the fields of every record at a path. */
  public static void edit(Pipeline rows, FieldPath path, Function<Place, List<Member>> change) {
    edit(rows, rows.scope(), path, change);
  }

  /** The same, with expressions checked in a scope of the caller's. */
  public static void edit(
      Pipeline rows, Scope scope, FieldPath path, Function<Place, List<Member>> change) {
    Struct unused = struct(rows.scope(), path);
    rows.setRow(
        descend(
            new Place(
                rows.row(), new FieldPath(List.of()), scope, rows.operations(), scope.reads()),
            path,
            change));
  }

  private static Expr descend(Place place, FieldPath rest, Function<Place, List<Member>> change) {
    if (rest.isEmpty()) {
      return Member.shape(change.apply(place));
    }
    Name next = rest.names().get(0);
    List<Member> members = place.members();
    int index = place.indexOf(next);
    Expr changed =
        enter(
            place, next, members.get(index).value(), inner -> descend(inner, rest.skip(1), change));
    members.set(index, members.get(index).with(changed));
    return Member.shape(members);
  }

  /** Changes the records that a field holds, leaving its optionals and lists as they are. */
  public static Expr enter(Place parent, Name name, Expr value, Function<Place, Expr> change) {
    return enter(
        new Place(
            value, parent.path().child(name), parent.scope(), parent.lets(), parent.rowReads()),
        change);
  }

  private static Expr enter(Place place, Function<Place, Expr> change) {
    Expr value = place.struct();
    Context context = place.scope().context();
    if (value.type().isOptional()) {
      Expr present = Exprs.present(value);
      Scope scope = place.scope().assuming(List.of(place.path().toString()));
      return Exprs.when(
          present,
          enter(
              new Place(
                  Exprs.force(value),
                  place.path(),
                  scope,
                  place.lets().guardedBy(present),
                  place.rowReads()),
              change));
    }
    if (!value.type().isCollection()) {
      return change.apply(place);
    }
    Pipeline elements = Pipeline.over(context, value, place.scope());
    Expr element = elements.row();
    Scope scope =
        element.type().required() instanceof Struct
            ? Scope.of(context, Exprs.force(element), History.NONE, place.scope())
                .withReads(
                    read -> place.rowReads().accept(new FieldPath(concat(place.path(), read))))
            : place.scope();
    elements.setRow(
        enter(
            new Place(element, place.path(), scope, elements.operations(), place.rowReads()),
            change));
    Expr list = elements.finish(place.lets(), place.path().toString(), true);
    return value.type() instanceof Type.SetType
        ? place.lets().let(place.path().toString(), Exprs.toSet(list))
        : list;
  }

  private static List<Name> concat(FieldPath first, FieldPath second) {
    return Stream.concat(first.names().stream(), second.names().stream()).toList();
  }

  /** Runs something on every record at a path, as if it were the row. */
  public static void inside(Pipeline rows, FieldPath path, Consumer<Pipeline> change) {
    edit(
        rows,
        path,
        place -> {
          Pipeline inner = Pipeline.of(rows.context(), place.struct(), null);
          change.accept(inner);
          return Member.of(inner.finish(place.lets(), path.toString(), false));
        });
  }

  /** Things grouped by the first name of their paths, in order. */
  public static <T> Collection<List<T>> byFirstName(List<T> things, Function<T, FieldPath> path) {
    return things.stream()
        .collect(
            Collectors.groupingBy(
                thing -> path.apply(thing).texts().get(0), LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  /** Edits several fields with one pass over each record that holds any of them. */
  public static void editEach(
      Pipeline rows, List<FieldPath> paths, BiFunction<Place, List<Name>, List<Member>> change) {
    Scope before = rows.scope();
    Map<List<String>, List<FieldPath>> byParent =
        paths.stream()
            .collect(
                Collectors.groupingBy(
                    path -> path.parent().texts(), LinkedHashMap::new, Collectors.toList()));
    // Deepest first, so that no edit takes away the way to another.
    byParent.values().stream()
        .sorted(Comparator.comparingInt(siblings -> -siblings.get(0).names().size()))
        .forEach(
            siblings ->
                edit(
                    rows,
                    before,
                    siblings.get(0).parent(),
                    place -> change.apply(place, siblings.stream().map(FieldPath::last).toList())));
  }

  /** Takes fields away, and with them any nested record that has no field left. */
  public static void remove(Pipeline rows, List<FieldPath> paths) {
    List<FieldPath> outermost =
        paths.stream()
            .filter(path -> paths.stream().noneMatch(other -> path.parent().startsWith(other)))
            .toList();
    editEach(
        rows,
        outermost,
        (place, names) -> {
          Set<String> gone = names.stream().map(Name::text).collect(Collectors.toSet());
          return place.members().stream().filter(member -> !gone.contains(member.name())).toList();
        });
    List<FieldPath> emptied =
        outermost.stream()
            .map(FieldPath::parent)
            .filter(parent -> !parent.isEmpty() && struct(rows.scope(), parent).fields().isEmpty())
            .toList();
    if (!emptied.isEmpty()) {
      emptied.forEach(path -> rows.context().usage().use(field(rows.scope(), path).origin()));
      remove(rows, emptied);
    }
  }

  /** Refuses a name that one of these fields already has. */
  public static void requireFree(Context context, List<Member> members, Name name, String mend) {
    if (Member.indexOf(members, name.text()) >= 0) {
      throw context.doubts(name.text())
          ? Mistake.followOn()
          : new Mistake(
              Code.FIELD_EXISTS, name.span(), "there is already a field `" + name + "`", mend);
    }
  }
}
