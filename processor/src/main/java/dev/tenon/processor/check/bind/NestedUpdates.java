package dev.tenon.processor.check.bind;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Links;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Updates the stored object that a nested value is for, or else makes a new one. */
record NestedUpdates(Library library) {
  private Declared declared() {
    return library.declared();
  }

  /** Whether a value's fields go into an object, rather than the value taking that one's place. */
  boolean applies(Type source, Type target, Trail trail) {
    // One of the same class that has a key is a reference, and not some values.
    return fits(source, target, trail)
        && !(source.equals(target) && !((ClassType) target).key().isEmpty());
  }

  private static boolean isPlainBean(ClassType type) {
    return type.setters().stream()
        .map(setter -> type.getter(setter.name()))
        .allMatch(getter -> getter != null && getter.is(Property.Trait.STORED));
  }

  private boolean fits(Type source, Type target, Trail trail) {
    return source instanceof Struct
        && Update.canUpdate(target)
        && (source.equals(target) ? isPlainBean((ClassType) target) : !Declared.isA(source, target))
        && (!updaters(source, target, trail).isEmpty()
            || (new Converters(library)
                    .between(source, target, trail).stream()
                        .noneMatch(
                            method ->
                                method.is(Flag.CONVERTER)
                                    || !method.result().type().required().equals(target))
                && new Subclasses(library).between(source, target).isEmpty()));
  }

  /** Children with no key cannot be matched, and are all made anew. */
  boolean appliesToChildren(Type source, Type child, Trail trail) {
    return fits(source, child, trail)
        && (!((ClassType) child).key().isEmpty() || !updaters(source, child, trail).isEmpty());
  }

  private List<Method> updaters(Type source, Type target, Trail trail) {
    List<Method> all =
        declared().all().stream()
            .filter(method -> method.is(Flag.UPDATES) && method.result().type().equals(target))
            .filter(
                method ->
                    source instanceof Shape shape
                        ? Reshaped.beganAs(shape, method.source())
                        : Declared.isA(source, method.source()))
            .toList();
    List<Method> alike =
        all.stream()
            .filter(
                method -> method.is(Flag.SKIPS_ABSENT) == (trail.purpose() == Trail.Purpose.PATCH))
            .toList();
    return alike.isEmpty() ? all : alike;
  }

  /**
   * The object that holds the value's fields once the changes are applied.
   *
   * @param stored the one that is there now, which may be absent, or the {@link
   *     StoredObjects#children}
   */
  Expr update(Expr value, ClassType type, Expr stored, Expr changes, Trail trail) {
    Converters converters = new Converters(library);
    List<Method> updaters = updaters(value.type(), type, trail);
    List<Method> builders = converters.between(value.type(), type, trail);
    List<Method> fitting = updaters.isEmpty() ? builders : updaters;
    Method chosen = converters.choose(fitting, fitting, value.type(), type, trail, false);
    Method method =
        chosen != null && (chosen.is(Flag.UPDATES) || declared().matters(chosen)) ? chosen : null;
    boolean isPartial =
        trail.origin() != null
            && library.usage().isPartial(trail.origin())
            && value.type() instanceof Shape;
    library.usage().useFieldsOf(value.type());
    return Exprs.hold(
        "fields",
        value,
        source ->
            trail.place(
                library
                    .conversions()
                    .helpers()
                    .call(
                        List.of("update", isPartial),
                        "update" + Words.upperFirst(Var.hintFor(type, "")),
                        List.of(source, stored, changes),
                        type,
                        isPartial ? trail.with(trail.ignores().withRest(false)) : trail,
                        (known, inner) ->
                            once(
                                known.get(0),
                                type,
                                body(method, !builders.isEmpty(), known, type, inner)))));
  }

  private static Expr once(Expr source, ClassType type, Expr update) {
    return Links.mayCycle(source.type(), type) && !Exprs.isError(update)
        ? Exprs.hold(
            "updated",
            Links.updated(source, type),
            known -> Exprs.choose(Exprs.present(known), Exprs.force(known), update))
        : update;
  }

  private Expr body(
      @Nullable Method method,
      boolean hasBuilder,
      List<Var> parameters,
      ClassType type,
      Trail trail) {
    Var source = parameters.get(0);
    Var stored = parameters.get(1);
    Var changes = parameters.get(2);
    if (method == null) {
      return either(source, source, type, stored, changes, trail);
    }
    List<Expr> arguments = declared().arguments(method, source, trail.caller());
    if (!method.is(Flag.UPDATES)) {
      return inline(
          method,
          arguments,
          trail,
          (row, inner) -> either(source, row, type, stored, changes, inner));
    }
    Function<Expr, Expr> into =
        object ->
            named(
                object,
                known ->
                    inline(
                        method,
                        Stream.concat(arguments.stream(), Stream.of(known)).toList(),
                        method.is(Flag.SKIPS_ABSENT) ? trail.with(Trail.Purpose.PATCH) : trail,
                        (row, inner) -> Update.later(library, source, row, known, changes, inner)));
    return Exprs.hold(
        "found",
        new StoredObjects(library).find(source, type, stored, trail),
        found -> {
          boolean startsEmpty =
              !hasBuilder
                  && type.recipe().works()
                  && type.recipe().builder() == null
                  && type.recipe().properties().stream()
                      .noneMatch(each -> each.access() == Property.Access.PARAMETER);
          return startsEmpty
              ? into.apply(
                  Exprs.choose(
                      Exprs.present(found),
                      Exprs.force(found),
                      new Expr.Build(type, type.recipe().of(List.of()), List.of())))
              : choose(
                  found,
                  into,
                  () ->
                      create(
                          type,
                          trail,
                          trying -> library.conversions().convert(source, type, trying)));
        });
  }

  private Expr inline(
      Method method, List<Expr> arguments, Trail trail, BiFunction<Expr, Trail, Expr> bind) {
    Library.Inlined inlined =
        library.inline(
            method,
            arguments,
            (row, caller, ignores) ->
                bind.apply(
                    row,
                    trail
                        .with(caller.warning(trail.caller().warnings()))
                        .with(ignores.plus(trail.ignores()))));
    return inlined.fault() == null
        ? inlined.value()
        : trail.fail(
            Code.NOT_UPDATABLE,
            "`"
                + Mismatch.FIELD
                + "` cannot be updated by the steps of "
                + declared().nameOf(method)
                + ": "
                + inlined.fault(),
            "declare a method with @Into for just these types, or `ignore " + Mismatch.FIELD + "`");
  }

  private Expr either(Expr source, Expr row, ClassType type, Var stored, Var changes, Trail trail) {
    if (!(row.type() instanceof Struct)
        || (!row.equals(source) && Declared.isA(row.type(), type))) {
      return library.conversions().convert(row, type, trail);
    }
    Expr found = new StoredObjects(library).find(row, type, stored, trail);
    if (Exprs.isAbsent(found)) {
      return library.conversions().structs().fields(row, type, trail);
    }
    return Exprs.hold(
        "found",
        found,
        known ->
            choose(
                known,
                object ->
                    named(object, own -> Update.later(library, source, row, own, changes, trail)),
                () ->
                    create(
                        type,
                        trail,
                        trying -> library.conversions().automatic(row, type, trying))));
  }

  private static Expr choose(Expr found, Function<Expr, Expr> update, Supplier<Expr> create) {
    Expr updated = update.apply(Exprs.force(found));
    return Exprs.isError(updated)
        ? updated
        : Exprs.choose(Exprs.present(found), updated, create.get());
  }

  private static Expr named(Expr object, Function<Var, Expr> use) {
    Var variable = new Var(Var.hintFor(object.type(), "object"), object.type());
    return Exprs.after(List.of(new RowOp.Let(variable, object, null)), use.apply(variable));
  }

  /**
   * What can be updated may not be buildable from these fields, which matters only if none is
   * stored.
   */
  private static Expr create(ClassType type, Trail trail, Function<Trail, Expr> build) {
    List<Mismatch> found = new ArrayList<>();
    Expr built = build.apply(trail.trying(found, trail.caller().warnings()));
    return found.isEmpty()
        ? built
        : Exprs.reject(
            type,
            "not-found",
            Exprs.absent(Scalar.STRING),
            Exprs.text(
                "matches no stored "
                    + type
                    + ", and none can be made: "
                    + found.get(0).under(List.of(), null).at(null).message()));
  }
}
