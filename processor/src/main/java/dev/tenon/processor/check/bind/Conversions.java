package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Signatures;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.JsonNullables;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Collect;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The ordered rules by which a value becomes a type. */
public final class Conversions {
  private final Library library;
  private final StructConversions structs;
  private final Converters converters;
  private final Helpers helpers;
  private final Wrappers wrappers = new Wrappers(this);

  /** Which rules apply. */
  public enum Mode {
    /** Between operands: nothing of the user's, and a {@code long} may become a {@code double}. */
    PLAIN,
    /** To the parameter of one of several functions, which wrapping could make ambiguous. */
    OVERLOAD,
    /** To a function's parameter. */
    ARGUMENT,
    /** To a method's result, where {@code strict} counts. */
    RESULT
  }

  public Conversions(Library library) {
    this.library = library;
    this.structs = new StructConversions(library, this);
    this.converters = new Converters(library);
    this.helpers = new Helpers(library);
  }

  Helpers helpers() {
    return helpers;
  }

  Converters converters() {
    return converters;
  }

  StructConversions structs() {
    return structs;
  }

  /** A whole row as a type. As a result, it goes through any other method that maps such rows. */
  public Expr row(
      Expr row, Type target, Mode mode, Caller caller, Ignores ignores, List<Mismatch> mismatches) {
    Trail trail = Trail.start(mode, caller, ignores, "the result", mismatches);
    if (mode != Mode.RESULT || Exprs.isError(row)) {
      new Subclasses(library).warnIfReshaped(row.type(), target, trail);
      return automatic(row, target, trail);
    }
    Method method = requireNonNull(caller.method());
    Expr mapped = converters.toRow(row, target, trail);
    if (mapped != null) {
      return mapped;
    }
    if (target.isOptional() || JsonNullables.contentOf(row.type()) != null) {
      return convertBy(row, target, trail, false);
    }
    if (!Signatures.isSingle(method) || !row.type().equals(method.source())) {
      return bySubclass(row, target, trail);
    }
    new Subclasses(library).warnOfOthers(row.type(), target, false, trail);
    if (row.type().equals(target) && target instanceof ClassType type && !ignores.namesAny()) {
      return new Copies(library).copy(row, type, trail);
    }
    // The method's own body will do for a class. Between records, null checks go into a helper.
    boolean hasClass = row.type() instanceof ClassType || target instanceof ClassType;
    return hasClass && row.type() instanceof Struct && isBuiltByName(row.type(), target)
        ? structs.fields(row, (Struct) target, trail)
        : automatic(row, target, trail);
  }

  private static boolean isBuiltByName(Type source, Type target) {
    return target instanceof RecordType
        || (target instanceof ClassType built
            && built.recipe().works()
            && !Declared.isA(source, target));
  }

  /** The list that a generic converter makes of a row, or null if none does. */
  public @Nullable Expr elementsOf(Expr row, Caller caller) {
    List<Mismatch> mismatches = new ArrayList<>();
    Expr list =
        new GenericConverters(library)
            .elementsOf(
                row, Trail.start(Mode.RESULT, caller, Ignores.NONE, "the result", mismatches));
    return mismatches.isEmpty() ? list : null;
  }

  /** The one field of a row as a method's whole result. */
  public Expr value(Member field, Type target, Caller caller, List<Mismatch> mismatches) {
    library.usage().use(field.origin());
    Trail trail = Trail.start(Mode.RESULT, caller, Ignores.NONE, "the result", mismatches);
    Trail at = trail.into(new Shape(List.of()), field.name(), field.origin()).placed();
    return convertBy(
        field.value(), target, at, Container.of(requireNonNull(caller.method()).source()).isMany());
  }

  /** Changes an object to hold a row's fields, and gives it. */
  public Expr update(
      Expr source,
      Expr row,
      Expr object,
      Caller caller,
      Ignores ignores,
      List<Mismatch> mismatches) {
    Trail.Purpose purpose =
        requireNonNull(caller.method()).is(Flag.SKIPS_ABSENT)
            ? Trail.Purpose.PATCH
            : Trail.Purpose.UPDATE;
    Trail trail = Trail.start(Mode.RESULT, caller, ignores, "the result", mismatches).with(purpose);
    for (Method mapper : converters.between(source.type(), object.type(), trail)) {
      new Reshaped(library, mapper, trail).warnIfUpdateSkips((Struct) row.type());
    }
    new Subclasses(library).warnOfOthers(source.type(), object.type(), true, trail);
    return Update.atOnce(library, source, row, object, trail);
  }

  public Expr argument(
      Expr value, Type target, Mode mode, Caller caller, String wanter, List<Mismatch> mismatches) {
    return convert(value, target, Trail.start(mode, caller, Ignores.NONE, wanter, mismatches));
  }

  /** The value as a type by the automatic rules alone, or null if it cannot be. */
  public @Nullable Expr plain(Expr value, Type target) {
    List<Mismatch> mismatches = new ArrayList<>();
    Expr converted = plain(value, target, mismatches);
    return mismatches.isEmpty() ? converted : null;
  }

  public Expr plain(Expr value, Type target, List<Mismatch> mismatches) {
    return convert(
        value, target, Trail.start(Mode.PLAIN, Caller.NONE, Ignores.NONE, "this", mismatches));
  }

  Expr convert(Expr raw, Type target, Trail trail) {
    return convertBy(raw, target, trail, true);
  }

  /** Without {@code declared}, no method of the user's applies to the value as a whole. */
  Expr convertBy(Expr raw, Type target, Trail trail, boolean declared) {
    Expr value = Exprs.open(raw);
    Type type = value.type();
    if (Exprs.isError(value) || target == Type.Special.ERROR) {
      return Exprs.ERROR;
    }
    if (target instanceof Type.Wrapped) {
      return wrap(convertBy(value, target.optional(), trail, declared), target);
    }
    if (isAlready(type, target, trail)) {
      library.usage().useFieldsOf(type);
      return value;
    }
    Expr converted =
        declared && trail.mode() != Mode.PLAIN ? converters.apply(value, target, trail) : null;
    if (converted == null && trail.mode() != Mode.PLAIN) {
      converted = wrappers.ofJsonNullable(value, target, trail);
    }
    if (converted != null) {
      return converted;
    }
    UnaryOperator<Expr> ofRequired =
        present ->
            declared
                ? bySubclass(present, target.required(), trail)
                : automatic(present, target.required(), trail);
    if (target.isOptional()) {
      if (type.required() == Type.Special.NOTHING) {
        return Exprs.bind(value, unused -> Exprs.absent(target));
      }
      Expr adapted =
          type.isOptional() ? Literals.adapt(value, target, trail, library.observer()) : null;
      adapted =
          adapted == null && trail.wraps() ? wrappers.ofOptional(value, target, trail) : adapted;
      return adapted != null ? adapted : Exprs.some(Exprs.lift(value, ofRequired));
    }
    if (type.isOptional() && type.required() == Type.Special.NOTHING) {
      return trail.fail(
          Code.OPTIONAL_TO_REQUIRED,
          trail.contrast(type, target) + ", which is never absent",
          "give it a value, or make the component optional");
    }
    if (type.isOptional() && trail.purpose() == Trail.Purpose.PATCH) {
      return Exprs.hold(
          "value", trail.place(Exprs.require(value, "is required, but is absent")), ofRequired);
    }
    if (type.isOptional()) {
      int before = trail.mismatches().size();
      Expr unused = ofRequired.apply(Exprs.force(value));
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
    return ofRequired.apply(value);
  }

  /** Whether a value can pass as it is. */
  private boolean isAlready(Type type, Type target, Trail trail) {
    return type.equals(target)
        && !trail.ignores().namesAny()
        && !(trail.purpose() == Trail.Purpose.COPY
            && type.reachable().stream()
                .map(Type::innermost)
                .anyMatch(part -> !converters.between(part, part, trail).isEmpty()));
  }

  private Expr bySubclass(Expr value, Type target, Trail trail) {
    Subclasses subclasses = new Subclasses(library);
    subclasses.warnOfOthers(value.type(), target, false, trail);
    List<Method> mappers =
        trail.mode() == Mode.PLAIN ? List.of() : subclasses.between(value.type(), target);
    return mappers.isEmpty()
        ? automatic(value, target, trail)
        : Exprs.hold(
            Var.hintFor(value.type(), "value"),
            value,
            known ->
                subclasses.dispatch(
                    mappers, known, target, automatic(known, target, trail), trail));
  }

  private static Expr wrap(Expr value, Type target) {
    if (value instanceof Expr.Unwrap unwrap) {
      return Conversion.OR_EMPTY_OPTIONAL.of(target, unwrap.value());
    }
    if (Exprs.isAbsent(value)) {
      return Conversion.EMPTY_OPTIONAL.of(target);
    }
    return Exprs.isError(value) ? value : Conversion.TO_OPTIONAL.of(target, value);
  }

  /** From one required type to another, by no method of the user's. */
  Expr automatic(Expr value, Type target, Trail trail) {
    Type type = value.type();
    if (isAlready(type, target, trail) || Exprs.isError(value)) {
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
    boolean wraps = trail.wraps();
    List<Supplier<@Nullable Expr>> rules =
        List.of(
            () -> Literals.adapt(value, target, trail, library.observer()),
            () -> ScalarConversions.convert(value, target, trail),
            () ->
                type instanceof ClassType && !trail.ignores().namesAny()
                    ? supertype(value, target, trail)
                    : null,
            () -> wraps ? LosslessConversions.convert(value, target, trail) : null,
            () ->
                wraps && wrappers.holdsWhatIsWanted(type, target, trail)
                    ? wrappers.ofRecord(value, target, trail)
                    : null,
            () -> structs.convert(value, target, trail),
            () -> new CollectionConversions(this).convert(value, target, trail),
            () -> supertype(value, target, trail),
            () -> wraps ? new OtherMaps(this).convert(value, target, trail) : null,
            () ->
                wraps && !(Signatures.isRow(type) && Signatures.isRow(target))
                    ? wrappers.ofRecord(value, target, trail)
                    : null);
    for (Supplier<@Nullable Expr> rule : rules) {
      Expr converted = rule.get();
      if (converted != null) {
        return converted;
      }
    }
    library.usage().useFieldsOf(type);
    return trail.fail(
        Code.NO_CONVERSION, trail.contrast(type, target), ScalarConversions.mend(type, target));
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
        && Collect.isSupertypeOfList(wanted)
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
    return extendsIt ? Conversion.CAST.of(target, Exprs.some(value)) : null;
  }
}
