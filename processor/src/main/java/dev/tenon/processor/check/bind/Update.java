package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.JsonNullables;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Property.Trait;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Validation;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Closures;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Guard;
import dev.tenon.processor.typed.Links;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Site;
import dev.tenon.processor.typed.UpdateOperation;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Changes one object to hold a row's fields. All that can fail comes first, and the setters last:
 * at once for a method's own object, and among its {@code Changes} for those inside it.
 */
final class Update {
  static final Type CHANGES = Type.Opaque.of("dev.tenon.spi.mapping.Changes");
  private static final Site NOWHERE = new Site("", "");

  /** A write takes up to three slots of a method's parameters, of which there are 255. */
  private static final int WRITES_IN_A_METHOD = 80;

  final Library library;
  final Expr object;
  final ClassType type;
  private final Fields fields;
  private final Expr changes;
  private final boolean isNested;
  private final List<RowOp> computing = new ArrayList<>();
  private final List<Var> variables = new ArrayList<>();
  private final List<Component> constrained = new ArrayList<>();
  private final List<Expr> checks = new ArrayList<>();
  private final List<RowOp> writes = new ArrayList<>();
  private final Map<String, Expr> sources = new LinkedHashMap<>();
  private boolean defers;

  /** A field's value, and whether it is to be written at all. */
  record Given(Expr when, Expr value) {}

  private Update(
      Library library, Expr row, Expr object, Expr changes, boolean isNested, Trail trail) {
    this.library = library;
    this.object = object;
    this.type = (ClassType) object.type();
    this.fields = new Fields(library, row, type, trail);
    this.changes = changes;
    this.isNested = isNested;
  }

  static Expr atOnce(Library library, Expr source, Expr row, Expr object, Trail trail) {
    Var changes = new Var("changes", CHANGES);
    Update update = new Update(library, row, object, changes, false, trail);
    List<RowOp> operations =
        new ArrayList<>(
            List.of(new RowOp.Let(changes, UpdateOperation.NEW_CHANGES.of(CHANGES), null)));
    operations.addAll(update.compute(source));
    if (update.defers) {
      operations.add(new RowOp.Do(Exprs.TRUE, UpdateOperation.APPLY.effect(changes), NOWHERE));
    }
    operations.addAll(update.writes);
    return Exprs.after(operations, update.written());
  }

  /** Gives the object, which is changed when the {@code Changes} are applied. */
  static Expr later(Library library, Expr source, Expr row, Var object, Expr changes, Trail trail) {
    Update update = new Update(library, row, object, changes, true, trail);
    List<RowOp> operations = update.compute(source);
    update.variables.add(0, object);
    for (int from = 0; from < update.writes.size(); from += WRITES_IN_A_METHOD) {
      List<RowOp> some =
          update.writes.subList(from, Math.min(update.writes.size(), from + WRITES_IN_A_METHOD));
      Expr write =
          Closures.of(
              "write" + Words.upperFirst(Var.hintFor(update.type, "")),
              Exprs.after(some, object),
              update.variables);
      operations.add(
          new RowOp.Do(Exprs.TRUE, UpdateOperation.DEFER.effect(changes, write), NOWHERE));
    }
    return Exprs.after(operations, update.written());
  }

  /** The object, with what went into each of its properties for lineage to see. */
  private Expr written() {
    return new Expr.Updated(object, new LinkedHashMap<>(sources));
  }

  static boolean canUpdate(Type type) {
    return type instanceof ClassType object
        && JsonNullables.contentOf(type) == null
        && object.setters().stream().anyMatch(Update::changesInPlace);
  }

  private static boolean changesInPlace(Property setter) {
    return !setter.is(Trait.FINAL);
  }

  /** The {@code Changes}, for an object inside this one. */
  Expr changes() {
    defers = true;
    return changes;
  }

  private List<RowOp> compute(Expr source) {
    if (Links.mayCycle(source.type(), type)) {
      computing.add(new RowOp.Do(Exprs.TRUE, Links.updating(source, object), NOWHERE));
    }
    List<String> names =
        type.setters().stream().filter(Update::changesInPlace).map(Property::name).toList();
    for (String name : names) {
      Property setter = requireNonNull(type.setter(name));
      Member member = fields.take(name);
      if (member != null) {
        property(member, setter, type.getter(name));
      } else if (!fields.isIgnored(name)
          && !fields.isPartial()
          && !setter.is(Trait.KEY)
          && !setter.is(Trait.GENERATED)) {
        Expr unused = fields.missing(setter.field(), names);
      }
    }
    type.getters().stream()
        .filter(getter -> getter.is(Trait.STORED) && fields.has(getter.name()))
        .forEach(getter -> property(requireNonNull(fields.take(getter.name())), null, getter));
    fields.finish(names);
    if (!constrained.isEmpty()) {
      computing.add(new RowOp.Do(Exprs.TRUE, new Expr.Checked(constrained, checks), NOWHERE));
    }
    return computing;
  }

  private void property(Member member, @Nullable Property setter, @Nullable Property getter) {
    Property property = requireNonNull(setter != null ? setter : getter);
    if (isNested && property.is(Trait.KEY)) {
      // It is how the object was found.
      return;
    }
    Trail at = fields.trailOf(member);
    Given given = given(member, property, at);
    Type wanted = property.type().required();
    boolean isReadable = getter != null && getter.type().required().equals(wanted);
    if (isReadable && (Sequences.isChangeable(wanted) || wanted instanceof Type.MapType)) {
      new CollectionUpdates(this, requireNonNull(getter), setter, at).update(member, given);
      return;
    }
    NestedUpdates nested = new NestedUpdates(library);
    RecordPatches patches = new RecordPatches(library);
    boolean isInPlace = isReadable && nested.applies(given.value.type().required(), wanted, at);
    if (setter == null && !isInPlace && !isNested && !property.is(Trait.KEY)) {
      fields.unsettable(member);
      return;
    }
    Expr stored = getter == null ? Exprs.absent(wanted) : Exprs.getUnchecked(object, getter);
    Type to = given.when.equals(Exprs.TRUE) ? property.type().opened() : wanted.optional();
    Expr value;
    if (isInPlace) {
      Expr updated =
          Exprs.lift(
              given.value,
              present ->
                  Exprs.hold(
                      "stored",
                      stored,
                      known -> nested.update(present, (ClassType) wanted, known, changes(), at)));
      value = new Converters(library).asTarget(updated, to, at);
    } else if (isReadable
        && wanted instanceof RecordType record
        && patches.isPatchOf(given.value.type().required(), wanted, at)) {
      value =
          new Converters(library)
              .asTarget(
                  Exprs.lift(given.value, present -> patches.patch(present, record, stored, at)),
                  to,
                  at);
    } else {
      value = fields.convert(member.with(given.value), to, at, known -> known);
    }
    if (!Exprs.isError(value)) {
      write(
          property,
          setter,
          stored,
          new Given(given.when, hold(property.name(), value)),
          isInPlace,
          at);
    }
  }

  private Given given(Member member, Property property, Trail at) {
    Expr value = member.value();
    if (JsonNullables.contentOf(value.type()) != null) {
      Expr nullable = hold(member.name(), value);
      Expr isDefined = hold("has" + Words.upperFirst(member.name()), Wrappers.isDefined(nullable));
      boolean staysWrapped = JsonNullables.contentOf(property.type()) != null;
      return new Given(
          isDefined, staysWrapped ? nullable : hold(member.name(), Wrappers.content(nullable)));
    }
    boolean skipsAbsent =
        at.purpose() == Trail.Purpose.PATCH
            || property.is(Trait.KEY)
            || property.is(Trait.GENERATED);
    value = skipsAbsent || property.type().isOptional() ? Exprs.mayBeAbsent(value) : value;
    // A reference with no key is none.
    boolean isReference =
        property.type().isOptional()
            && property.type().required() instanceof ClassType other
            && !other.key().isEmpty();
    if ((skipsAbsent || isReference)
        && value.type() instanceof Shape
        && library.usage().isPartial(member.origin())) {
      List<Expr> parts = Member.of(value).stream().map(Member::value).toList();
      value = Exprs.when(Exprs.anyPresent(parts), value);
    }
    if (value.type().innermost() instanceof Shape) {
      return new Given(
          skipsAbsent
              ? hold("has" + Words.upperFirst(member.name()), Exprs.present(value))
              : Exprs.TRUE,
          value);
    }
    Expr held = hold(member.name(), value);
    return new Given(skipsAbsent ? Exprs.present(held) : Exprs.TRUE, held);
  }

  private void write(
      Property property,
      @Nullable Property setter,
      Expr stored,
      Given given,
      boolean isInPlace,
      Trail at) {
    Expr value = given.value;
    if (!property.type().isOptional() && value.type().isOptional()) {
      if (!given.when.equals(Exprs.present(value))) {
        refuse(
            Exprs.and(given.when, Exprs.not(Exprs.present(value))),
            "missing-value",
            "is required, but is null",
            at);
      }
      value = Exprs.force(value);
    }
    check(property, given);
    sources.put(property.name(), given.value);
    if (setter != null) {
      Expr argument = requireNonNull(library.conversions().plain(value, setter.type()));
      write(given.when, new Expr.Assign(object, setter, argument));
    } else {
      Expr same =
          isInPlace
              ? Exprs.compare(Comparison.EQUAL, given.value, stored)
              : library.keys().equal(Exprs.some(given.value), Exprs.some(stored));
      refuse(
          Exprs.and(given.when, Exprs.not(same)),
          "not-writable",
          "cannot change, as " + type + " has no setter for it",
          at);
    }
  }

  void refuse(Expr when, String code, String message, Trail at) {
    Expr call =
        Guard.REJECT_ROW.effect(Exprs.text(code), Exprs.absent(Scalar.STRING), Exprs.text(message));
    computing.add(new RowOp.Do(when, call, new Site("", String.join(".", at.unplaced()))));
  }

  /** Has a value checked against a property's constraints, with all the others. */
  void check(Property property, Given given) {
    if (Validation.isConstrained(property.component())) {
      Type held = given.value.type();
      constrained.add(property.as(held).component());
      checks.addAll(List.of(given.when, given.value));
    }
  }

  void write(Expr when, Expr effect) {
    writes.add(new RowOp.Do(when, effect, NOWHERE));
  }

  void note(String property, Expr value) {
    sources.put(property, value);
  }

  /** Computes a value now, so that no setter can change it or wait on it. */
  Expr hold(String hint, Expr value) {
    if (value instanceof Expr.Literal
        || Exprs.isError(value)
        || (value instanceof Var known && variables.contains(known))) {
      return value;
    }
    Var variable = new Var(hint, value.type());
    computing.add(new RowOp.Let(variable, value, null));
    variables.add(variable);
    return variable;
  }
}
