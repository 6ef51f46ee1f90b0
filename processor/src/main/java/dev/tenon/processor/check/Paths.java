package dev.tenon.processor.check;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.List;

/** Follows paths into a row, through optional records and lists, to read what is there. */
public final class Paths {
  private Paths() {}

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

  static Mistake notARecord(Scope scope, FieldPath path, Type type) {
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
    scope.context().observer().searched(name, struct);
    Field field = struct.field(name.text());
    if (field == null) {
      throw MissingField.in(scope, parent, struct, name);
    }
    scope.context().observer().field(name, field);
    return field;
  }

  /** A field's value: optional through an optional record, and a list through a list. */
  public static Expr valueOf(Expr target, Field field) {
    if (target.type().isOptional()) {
      return Exprs.lift(target, present -> valueOf(present, field));
    }
    return Sequences.is(target.type())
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
        && (Sequences.is(field(scope, path).type().required())
            || crossesList(scope, path.parent()));
  }

  /** Takes away a field that the user may not know of, if a step makes one of its name. */
  public static void yieldTo(List<Member> members, String name) {
    members.removeIf(member -> member.origin().isImplied() && member.name().equals(name));
  }

  /** Refuses a name that one of these fields already has. */
  public static void requireFree(Context context, List<Member> members, Name name, String mend) {
    requireFree(context, members, name, new Advice(mend));
  }

  public static void requireFree(Context context, List<Member> members, Name name, Advice mend) {
    if (Member.indexOf(members, name.text()) >= 0) {
      throw context.doubts(name.text())
          ? Mistake.followOn()
          : new Mistake(
              Code.FIELD_EXISTS, name.span(), "there is already a field `" + name + "`", mend);
    }
  }
}
