package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ordered rules by which a value becomes a type. */
public final class Conversions {
  private final Library library;
  private final StructConversions structs;
  private final Converters converters;

  /** Which rules apply. */
  public enum Mode {
    /** Between operands: nothing of the user's, and a {@code long} may become a {@code double}. */
    PLAIN,
    /** To a function's parameter. */
    ARGUMENT,
    /** To a method's result, where {@code strict} counts. */
    RESULT
  }

  public Conversions(Library library) {
    this.library = library;
    this.structs = new StructConversions(library, this);
    this.converters = new Converters(library);
  }

  /**
   * A whole row as a type. No converter applies to the row itself: the method is that converter.
   */
  public Expr row(Expr row, Type target, Mode mode, List<Mismatch> mismatches) {
    return automatic(row, target, Trail.start(mode, "the result", mismatches));
  }

  public Expr argument(Expr value, Type target, String wanter, List<Mismatch> mismatches) {
    return convert(value, target, Trail.start(Mode.ARGUMENT, wanter, mismatches));
  }

  /** The value as a type by the automatic rules alone, or null if it cannot be. */
  public @Nullable Expr plain(Expr value, Type target) {
    List<Mismatch> mismatches = new ArrayList<>();
    Expr converted = plain(value, target, mismatches);
    return mismatches.isEmpty() ? converted : null;
  }

  public Expr plain(Expr value, Type target, List<Mismatch> mismatches) {
    return convert(value, target, Trail.start(Mode.PLAIN, "this", mismatches));
  }

  Expr convert(Expr raw, Type target, Trail trail) {
    Expr value = Exprs.open(raw);
    Type type = value.type();
    if (Exprs.isError(value) || target == Type.Special.ERROR) {
      return Exprs.ERROR;
    }
    if (target instanceof Type.Wrapped) {
      return wrap(convert(value, target.optional(), trail), target);
    }
    if (type.equals(target)) {
      library.usage().useFieldsOf(type);
      return value;
    }
    Expr converted = trail.mode() == Mode.PLAIN ? null : converters.apply(value, target, trail);
    if (converted != null) {
      return converted;
    }
    if (target.isOptional()) {
      if (type.required() == Type.Special.NOTHING) {
        return Exprs.bind(value, unused -> Exprs.absent(target));
      }
      Expr adapted = type.isOptional() ? Literals.adapt(value, target, trail) : null;
      return adapted != null
          ? adapted
          : Exprs.some(Exprs.lift(value, present -> convert(present, target.required(), trail)));
    }
    if (type.isOptional() && type.required() == Type.Special.NOTHING) {
      return trail.fail(
          Code.OPTIONAL_TO_REQUIRED,
          trail.contrast(type, target) + ", which is never absent",
          "give it a value, or make the component optional");
    }
    if (type.isOptional()) {
      int before = trail.mismatches().size();
      Expr unused = convert(Exprs.force(value), target, trail);
      return trail.mismatches().size() > before
          ? Exprs.ERROR
          : trail.fail(
              Code.OPTIONAL_TO_REQUIRED,
              trail.contrast(type, target) + ", which is never absent",
              "make an absent value a bad row with `require "
                  + Mismatch.FIELD
                  + "`, give a default with `set "
                  + Mismatch.FIELD
                  + " = it ?? ...`, or make the component optional");
    }
    return automatic(value, target, trail);
  }

  private static Expr wrap(Expr value, Type target) {
    if (value instanceof Expr.Unwrap unwrap) {
      return Exprs.carrying(target, "$[Values].orEmpty($0)", unwrap.value());
    }
    if (Exprs.isAbsent(value)) {
      return Exprs.op(
          target, "$[java.util.Optional].<$0>empty()", new Expr.TypeName(target.required()));
    }
    return Exprs.isError(value)
        ? value
        : Exprs.carrying(target, "$[java.util.Optional].ofNullable($0)", value);
  }

  /** From one required type to another, by no method of the user's. */
  Expr automatic(Expr value, Type target, Trail trail) {
    Type type = value.type();
    if (type.equals(target) || Exprs.isError(value)) {
      library.usage().useFieldsOf(type);
      return value;
    }
    if (type == Type.Special.NOTHING) {
      return Exprs.bind(
          value,
          unused ->
              Exprs.reject(
                  target, "missing-value", Exprs.text(""), Exprs.text("there is no value")));
    }
    Expr converted = Literals.adapt(value, target, trail);
    if (converted == null) {
      converted = ScalarConversions.convert(value, target, trail);
    }
    if (converted == null && type instanceof ClassType) {
      converted = supertype(value, target, trail);
    }
    if (converted == null) {
      converted = structs.convert(value, target, trail);
    }
    if (converted == null) {
      int before = trail.mismatches().size();
      converted = collection(value, target, trail);
      trail
          .mismatches()
          .subList(before, trail.mismatches().size())
          .replaceAll(mismatch -> ElementMismatches.restate(mismatch, type, target, trail));
    }
    if (converted == null) {
      converted = supertype(value, target, trail);
    }
    if (converted != null) {
      return converted;
    }
    library.usage().useFieldsOf(type);
    return trail.fail(
        Code.NO_CONVERSION, trail.contrast(type, target), ScalarConversions.mend(type, target));
  }

  private @Nullable Expr collection(Expr value, Type target, Trail trail) {
    Type type = value.type();
    if (type instanceof Type.MapType from && target instanceof Type.MapType to) {
      return Exprs.bind(
          value,
          map ->
              Exprs.failing(
                  target,
                  "$[Lists].toMap($*)",
                  convert(
                      Exprs.op(new Type.SetType(from.key()), "$0.keySet()", map),
                      new Type.ListType(to.key()),
                      trail),
                  convert(
                      Exprs.op(
                          new Type.ListType(from.value()),
                          "new $[java.util.ArrayList]<>($0.values())",
                          map),
                      new Type.ListType(to.value()),
                      trail)));
    }
    // A list does not become a set unasked, as that would drop its repeats.
    boolean fits =
        target instanceof Type.ListType
            || type instanceof Type.SetType
            || value instanceof Expr.ListOf;
    if (!type.isCollection() || !target.isCollection() || !fits) {
      return null;
    }
    Type element = requireNonNull(target.element());
    Expr list =
        value instanceof Expr.ListOf literal
            ? new Expr.ListOf(
                new Type.ListType(element),
                literal.operands().stream().map(each -> convert(each, element, trail)).toList())
            : Exprs.each(value, each -> convert(each, element, trail));
    return target instanceof Type.SetType
        ? Exprs.carrying(
            target, "new $[java.util.LinkedHashSet]<$1>($0)", list, new Expr.TypeName(element))
        : list;
  }

  /** A value where a class or an interface that it extends is wanted. */
  private @Nullable Expr supertype(Expr value, Type target, Trail trail) {
    Type type = value.type();
    if (!((target instanceof ClassType parent ? parent.declared() : target)
            instanceof Type.Opaque wanted)
        || (type.reachable().stream().anyMatch(Shape.class::isInstance)
            && wanted.arguments().isEmpty())) {
      return null;
    }
    if (type.isCollection()
        && Stream.of("java.util.Collection", "java.lang.Iterable", "java.util.List")
            .anyMatch(wanted::is)
        && wanted.arguments().size() == 1) {
      Type argument = wanted.arguments().get(0);
      Type element = argument instanceof Type.Wildcard wildcard ? wildcard.bound() : argument;
      return element == null
          ? null
          : Exprs.retyped(convert(value, new Type.ListType(element), trail), target);
    }
    boolean extendsIt =
        wanted.is("java.lang.Object")
            || (type.isText() && wanted.is("java.lang.CharSequence"))
            || (type.isNumber() && wanted.is("java.lang.Number"))
            || (type instanceof ClassType object && object.isA(wanted))
            || (type instanceof Type.Opaque opaque
                && wanted.arguments().isEmpty()
                && opaque.supertypes().contains(wanted.name().toString()));
    return extendsIt
        ? Exprs.op(target, "($1) $0", Exprs.some(value), new Expr.TypeName(target))
        : null;
  }
}
