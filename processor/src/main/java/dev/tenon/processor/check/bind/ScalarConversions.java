package dev.tenon.processor.check.bind;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers that widen, enums by name, and text. */
final class ScalarConversions {
  /**
   * Past this many constants, a case for each is too much for one method, and the name is looked
   * up.
   */
  private static final int MOST_CASES = 200;

  private static final List<Scalar> WHOLE =
      List.of(
          Scalar.BYTE, Scalar.SHORT, Scalar.INT, Scalar.LONG, Scalar.BIG_INTEGER, Scalar.DECIMAL);

  private ScalarConversions() {}

  static @Nullable Expr convert(Expr value, Type target, Trail trail) {
    Type type = value.type();
    if (type.isNumber() && target.isNumber()) {
      return widens(type, target)
              || (trail.mode() == Conversions.Mode.PLAIN
                  && type == Scalar.LONG
                  && target == Scalar.DOUBLE)
          ? Conversion.EXACT.of(target, value)
          : trail.fail(
              Code.NARROWING,
              trail.contrast(type, target) + ", which could lose digits",
              mend(type, target));
    }
    if (type instanceof Type.EnumType from && target instanceof Type.EnumType to) {
      return constants(value, from, to, trail);
    }
    if (type instanceof Type.OneOf from && target instanceof Type.EnumType to) {
      return constants(value, from.values(), to, trail);
    }
    if (type.isText()
        && target instanceof Type.OneOf to
        && !(type instanceof Type.OneOf from && to.values().containsAll(from.values()))) {
      Expr allowed = Literals.setOf(to.values().stream().map(Exprs::text).toList(), Scalar.STRING);
      return trail.place(
          Exprs.bind(
              Exprs.retyped(value, target),
              text ->
                  Exprs.choose(
                      CollectionOperation.CONTAINS.test(allowed, text),
                      text,
                      Exprs.reject(
                          target,
                          "not-one-of",
                          text,
                          Exprs.message(
                              text, " is not one of " + String.join(", ", to.values()))))));
    }
    if (type.isText() && target.isText()) {
      return Exprs.retyped(value, target);
    }
    return type == Scalar.CHAR && target == Scalar.STRING
        ? Conversion.EXACT.of(target, value)
        : null;
  }

  /** Whether every number of one type is exactly one of another. */
  static boolean widens(Type from, Type to) {
    if (to.isFloating()) {
      return from == Scalar.BYTE
          || from == Scalar.SHORT
          || (to == Scalar.DOUBLE && (from == Scalar.INT || from == Scalar.FLOAT));
    }
    return from.isWhole() && WHOLE.indexOf(from) < WHOLE.indexOf(to);
  }

  /** Those that a {@code match} has renamed are gone, and protobuf's unknown one is a bad row. */
  private static Expr constants(Expr value, Type.EnumType from, Type.EnumType to, Trail trail) {
    List<String> possible =
        trail.origin() == null ? null : trail.caller().constants().apply(trail.origin());
    List<String> names =
        (possible == null ? from.constants() : possible)
            .stream()
                .filter(
                    name ->
                        !from.open()
                            || !name.equals("UNRECOGNIZED")
                            || to.constants().contains(name))
                .toList();
    if (names.equals(from.constants()) || !to.constants().containsAll(names)) {
      return constants(value, names, to, trail);
    }
    return trail.place(LosslessConversions.parse(Conversion.NAME.of(Scalar.STRING, value), to));
  }

  private static Expr constants(Expr value, List<String> names, Type.EnumType target, Trail trail) {
    List<String> unmatched =
        names.stream().filter(name -> !target.constants().contains(name)).toList();
    if (!unmatched.isEmpty()) {
      return trail.fail(
          Code.UNMATCHED_CONSTANT,
          trail.contrast(value.type(), target) + ", which has no " + String.join(", ", unmatched),
          NearMiss.hint(
              unmatched.get(0),
              target.constants(),
              target + " has " + String.join(", ", target.constants())),
          "add the constant, or map it with `match` or a @Converter"
              + (value.type().isText() || target.constants().isEmpty()
                  ? ""
                  : ", as in `set "
                      + Mismatch.FIELD
                      + " = match it { \""
                      + unmatched.get(0)
                      + "\" -> \""
                      + target.constants().get(0)
                      + "\", else -> it }`"));
    }
    if (value.type().isText()) {
      return Conversion.FROM_VALID_TEXT.of(target, value);
    }
    if (names.isEmpty() || names.size() > MOST_CASES) {
      return Conversion.FROM_VALID_TEXT.of(target, Conversion.NAME.of(Scalar.STRING, value));
    }
    Var constant = new Var(value.type().toString(), value.type());
    Helper helper = new Helper("to" + target, List.of(constant), target, false);
    helper.define(new Conversion.ByName(names).of(target, constant));
    return helper.call(value);
  }

  /** The built-in function that converts one type to another, if there is one. */
  static @Nullable String function(Type from, Type to) {
    String function = null;
    if (to == Scalar.STRING && (from instanceof Scalar || LosslessConversions.hasText(from))) {
      function = "toText";
    } else if (from.isText() && to != Scalar.DATE && LosslessConversions.hasText(to)) {
      function = "fromText";
    } else if (from.isText() || from.isNumber()) {
      function =
          Map.<Type, String>of(
                  Scalar.INT,
                  "toInt",
                  Scalar.LONG,
                  "toLong",
                  Scalar.DOUBLE,
                  "toDouble",
                  Scalar.DECIMAL,
                  "toDecimal",
                  Scalar.BOOLEAN,
                  "toBoolean",
                  Scalar.DATE,
                  "toDate")
              .get(to == Scalar.DATE && from.isNumber() ? Scalar.TIME : to);
    }
    return function;
  }

  /** How to get from one type to another by hand. */
  static String mend(Type from, Type to) {
    String function = function(from, to);
    if (from.isText() && to instanceof Type.EnumType target && !target.constants().isEmpty()) {
      return "if the text is a constant's name, write `set "
          + Mismatch.FIELD
          + " = fromText(it)`; or name the constant for each text, as in `set "
          + Mismatch.FIELD
          + " = match it { \"a\" -> \""
          + target.constants().get(0)
          + "\" }`, or add a @Converter from "
          + from
          + " to "
          + to;
    }
    if (from.isCollection() && to instanceof Struct) {
      return "make a row of each element with `explode "
          + Mismatch.FIELD
          + "`, or pick one with `set "
          + Mismatch.FIELD
          + " = first(it)`";
    }
    if (from.isCollection() && Sequences.isSet(to)) {
      return "a set drops repeats: say so with `set " + Mismatch.FIELD + " = set(it)`";
    }
    if (from.reachable().stream().anyMatch(Shape.class::isInstance)) {
      return "change the field's shape in a step, or the component's type";
    }
    return (function == null
            ? "convert it in a step"
            : "convert it with `set " + Mismatch.FIELD + " = " + function + "(it)`")
        + ", or add a @Converter from "
        + from
        + " to "
        + to;
  }
}
