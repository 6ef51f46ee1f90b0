package dev.tenon.processor.check.bind;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where in a value a conversion has got to, and what has not fitted so far.
 *
 * @param wanter how messages name whatever wants the value
 * @param unplaced the end of the path that no code around this one adds to a problem
 */
record Trail(
    Conversions.Mode mode,
    Purpose purpose,
    Caller caller,
    Ignores ignores,
    List<String> path,
    List<String> unplaced,
    @Nullable Origin origin,
    String wanter,
    List<Mismatch> mismatches) {

  /** What the value is for. */
  enum Purpose {
    RESULT,
    /** A part of a copy, so a mapper from a class to itself applies. */
    COPY,
    /** An object that is updated, or a new one that an update adds. */
    UPDATE,
    /** The same, where an absent value changes nothing. */
    PATCH;

    boolean isUpdate() {
      return this == UPDATE || this == PATCH;
    }
  }

  static Trail start(
      Conversions.Mode mode,
      Caller caller,
      Ignores ignores,
      String wanter,
      List<Mismatch> mismatches) {
    return new Trail(
        mode, Purpose.RESULT, caller, ignores, List.of(), List.of(), null, wanter, mismatches);
  }

  /** Whether a value may be wrapped, unwrapped, or made another class that means the same. */
  boolean wraps() {
    return mode == Conversions.Mode.RESULT || mode == Conversions.Mode.ARGUMENT;
  }

  /** For the body of a helper. */
  Trail afresh(Caller inner, List<Mismatch> found) {
    return new Trail(mode, purpose, inner, ignores, List.of(), List.of(), null, wanter, found);
  }

  /** For a conversion that is only tried. */
  Trail trying(List<Mismatch> found, Consumer<Diagnostic> warnings) {
    return new Trail(
        mode, purpose, caller.warning(warnings), ignores, path, unplaced, origin, wanter, found);
  }

  Trail into(Type owner, String field, @Nullable Origin inner) {
    return new Trail(
        mode,
        purpose,
        caller,
        ignores.in(field),
        plus(path, field),
        plus(unplaced, field),
        inner != null ? inner : origin,
        owner instanceof Shape ? wanter : owner + "." + field,
        mismatches);
  }

  private static List<String> plus(List<String> path, String field) {
    return Stream.concat(path.stream(), Stream.of(field)).toList();
  }

  Trail with(Purpose other) {
    return new Trail(mode, other, caller, ignores, path, unplaced, origin, wanter, mismatches);
  }

  Trail with(Caller other) {
    return new Trail(mode, purpose, other, ignores, path, unplaced, origin, wanter, mismatches);
  }

  Trail with(Ignores other) {
    return new Trail(mode, purpose, caller, other, path, unplaced, origin, wanter, mismatches);
  }

  /** With the path that another has yet to add to problems. */
  Trail placing(Trail other) {
    return new Trail(
        mode, purpose, caller, ignores, path, other.unplaced, origin, wanter, mismatches);
  }

  /** For what stands inside {@link #place}. */
  Trail placed() {
    return new Trail(mode, purpose, caller, ignores, path, List.of(), origin, wanter, mismatches);
  }

  /** A value whose problems name the field that it is for. */
  Expr place(Expr value) {
    return place(null, value);
  }

  /** The same, for the element at a position. */
  Expr place(@Nullable Var position, Expr value) {
    return mode == Conversions.Mode.RESULT
        ? Exprs.under(String.join(".", unplaced), position, value)
        : value;
  }

  Expr fail(Code code, String message, String... notes) {
    mismatches.add(new Mismatch(code, path, message, List.of(notes), origin, null, List.of()));
    return Exprs.ERROR;
  }

  /** The start of most messages. */
  String contrast(Type from, Type to) {
    return "`" + Mismatch.FIELD + "` is " + from + ", but " + wanter + " needs " + to;
  }
}
