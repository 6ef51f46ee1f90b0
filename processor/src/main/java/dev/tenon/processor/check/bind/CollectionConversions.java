package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Signatures;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Validation;
import dev.tenon.processor.typed.Collect;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.ValueOperation;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Lists, sets, maps, arrays and other sequences, element by element. */
record CollectionConversions(Conversions conversions) {

  @Nullable Expr convert(Expr value, Type target, Trail trail) {
    Type type = value.type();
    int before = trail.mismatches().size();
    Expr converted =
        type instanceof Type.MapType from && target instanceof Type.MapType to
            ? Exprs.hold("map", value, map -> map(map, from, to, trail))
            : sequence(value, target, trail);
    trail
        .mismatches()
        .subList(before, trail.mismatches().size())
        .replaceAll(mismatch -> ElementMismatches.restate(mismatch, type, target, trail));
    return converted;
  }

  private Expr map(Expr map, Type.MapType from, Type.MapType to, Trail trail) {
    Expr keySet = CollectionOperation.KEYS.of(new Type.SetType(from.key()), map);
    Expr keys =
        Exprs.each(
            keySet,
            key ->
                trail.place(variableOf(key), conversions.convert(key, to.key(), trail.placed())));
    Expr values =
        Exprs.each(
            keySet,
            key -> {
              Type held = from.value().isPrimitive() ? from.value().optional() : from.value();
              Expr value = CollectionOperation.VALUE.of(held, map, key);
              return trail.place(
                  variableOf(key),
                  conversions.convert(
                      from.value().isPrimitive() ? Exprs.force(value) : value,
                      to.value(),
                      trail.placed()));
            });
    return Exprs.isError(keys) || Exprs.isError(values)
        ? Exprs.ERROR
        : Exprs.bindAll(
            List.of(keys, values),
            lists -> trail.place(CollectionOperation.TO_MAP.of(to, lists.get(0), lists.get(1))));
  }

  private static @Nullable Var variableOf(Expr key) {
    return key instanceof Var variable ? variable : null;
  }

  private @Nullable Expr sequence(Expr value, Type target, Trail trail) {
    Type type = value.type();
    Type element = Sequences.elementOf(target);
    if (!Sequences.is(type)
        || element == null
        || !Collect.canMake(target)
        || (type.isCollection() && Collect.isSupertypeOfList(target))) {
      return null;
    }
    boolean isKnown = type.isCollection() && target.isCollection();
    // Objects that differ may give equal ones, as new entities with no id do.
    boolean makesObjects =
        element.required() instanceof ClassType
            && !Declared.isA(type.innermost(), element.required())
            && trail.mode() != Conversions.Mode.PLAIN;
    boolean mayDrop =
        Sequences.isSet(target)
            && (makesObjects || !Sequences.isSet(type))
            && !(value instanceof Expr.ListOf);
    // A list of values does not become a set unasked, as that would drop its repeats.
    boolean asksForSet =
        mayDrop && type instanceof Type.ListType && !(element.required() instanceof ClassType);
    if (asksForSet || (trail.mode() == Conversions.Mode.PLAIN && (!isKnown || mayDrop))) {
      return null;
    }
    Expr list =
        value instanceof Expr.ListOf literal
            ? new Expr.ListOf(
                new Type.ListType(element),
                literal.operands().stream()
                    .map(each -> conversions.convert(each, element, trail))
                    .toList())
            : list(value, element, trail);
    if (mayDrop) {
      return Exprs.hold(
          "elements",
          list,
          known ->
              trail.place(
                  CollectionOperation.WHOLE_SET.of(target, Collect.into(known, target), known)));
    }
    return target instanceof Type.SetType && !Exprs.isError(list)
        ? Exprs.copy(target, "java.util.LinkedHashSet", list, new Expr.TypeName(element))
        : Collect.into(list, target);
  }

  /**
   * A loop over records gets a method: inside its caller's, HotSpot often makes it half as fast.
   */
  private Expr list(Expr sequence, Type element, Trail trail) {
    BiFunction<Expr, Trail, Expr> loop =
        (elements, at) ->
            each(elements, at, each -> conversions.convert(each, element, at.placed()));
    Type source = requireNonNull(Sequences.elementOf(sequence.type())).required();
    if (trail.mode() != Conversions.Mode.RESULT
        || sequence instanceof Expr.Each
        || !Signatures.isRow(source)
        || !Signatures.isRow(element.required())
        || Declared.isA(source, element.required())) {
      return loop.apply(sequence, trail);
    }
    return conversions
        .helpers()
        .call(
            List.of("list", trail.unplaced()),
            "to" + Var.hintFor(element.required(), "") + "List",
            List.of(sequence),
            new Type.ListType(element),
            trail,
            (known, inner) -> loop.apply(known.get(0), inner.placing(trail)));
  }

  /** A list of what becomes of each element, whose problems name its index. */
  static Expr each(Expr sequence, Trail trail, UnaryOperator<Expr> change) {
    return Exprs.each(
        sequence,
        element ->
            trail.place(
                Var.POSITION,
                sequence.type().isCollection()
                    ? change.apply(element)
                    : Exprs.hold("element", checked(element), change)));
  }

  /** Only a list or a set has been checked as a whole. */
  private static Expr checked(Expr element) {
    Type type = element.type();
    Expr present =
        type.isOptional() || type.isPrimitive()
            ? element
            : Exprs.require(Exprs.some(element), "is required, but is null");
    return Validation.isNeeded(type.required()) ? new Expr.Validated(present) : present;
  }

  /** An object may change its collections, so it gets ones that allow that and are its alone. */
  static Expr ownCopy(Expr value) {
    Type type = value.type().required();
    boolean isMap = type instanceof Type.MapType;
    if (!(isMap || Sequences.isChangeable(type))
        || value.type() instanceof Type.Wrapped
        || isNew(value)) {
      return value;
    }
    return Exprs.lift(
        value,
        present ->
            isMap
                ? Exprs.copy(type, "java.util.LinkedHashMap", present)
                : Collect.copy(present, type));
  }

  private static boolean isNew(Expr value) {
    if (value instanceof Expr.If choice) {
      return isNew(choice.then()) && isNew(choice.otherwise());
    } else if (value instanceof Expr.Op op) {
      return op.is(ValueOperation.SAME)
          ? isNew(op.operands().get(0))
          : op.operation() instanceof CollectionOperation.Copy
              || op.is(CollectionOperation.TO_MAP)
              || op.is(CollectionOperation.WHOLE_SET);
    } else if (value instanceof Expr.After
        || value instanceof Expr.Some
        || value instanceof Expr.Under) {
      return isNew(value.operands().get(0));
    }
    return Exprs.isAbsent(value)
        || value instanceof Expr.Invoke
        || value instanceof Expr.Gather
        || value instanceof Expr.Each;
  }
}
