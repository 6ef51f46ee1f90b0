package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Access;
import dev.tenon.processor.typed.Collect;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.UpdateOperation;
import dev.tenon.processor.typed.Var;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives one collection or map of an object new contents, and keeps its instance.
 *
 * @param setter null if it has none
 */
record CollectionUpdates(Update owner, Property getter, @Nullable Property setter, Trail trail) {
  private static final Type UPDATE = Type.Opaque.of("dev.tenon.spi.mapping.CollectionUpdate");

  void update(Member member, Update.Given given) {
    Type wanted = getter.type().required();
    Property property = setter == null ? getter : setter;
    boolean mayBeAbsent = property.type().isOptional() || !given.when().equals(Exprs.TRUE);
    Type contents =
        wanted instanceof Type.MapType
            ? wanted
            : new Type.ListType(requireNonNull(Sequences.elementOf(wanted)));
    Expr converted = contents(given.value(), mayBeAbsent ? contents.optional() : contents);
    if (Exprs.isError(converted)) {
      return;
    }
    Expr held = owner.hold(member.name(), converted);
    owner.check(property, new Update.Given(given.when(), held));
    owner.note(property.name(), held);
    Expr empty = CollectionOperation.EMPTY.of(contents);
    Expr elements =
        mayBeAbsent
            ? owner.hold(member.name(), Exprs.choose(Exprs.present(held), Exprs.force(held), empty))
            : held;
    if (wanted instanceof Type.MapType) {
      map(owner.hold(member.name(), CollectionConversions.ownCopy(elements)), given.when());
    } else {
      Type type =
          Type.Opaque.of(
              ((Type.Opaque) UPDATE).name().toString(), requireNonNull(contents.element()));
      Expr update =
          owner.hold(
              member.name() + "Update",
              Exprs.when(given.when(), trail.place(collection(elements, type))));
      owner.write(given.when(), UpdateOperation.APPLY.effect(Exprs.force(update)));
    }
  }

  private Expr contents(Expr value, Type target) {
    Library library = owner.library;
    Type source = Sequences.elementOf(value.type().required());
    Type element = target.required().element();
    BackLink link = BackLink.of(owner.type, getter);
    Ignores ignores = link == null ? trail.ignores() : trail.ignores().ifUnfilled(link.name());
    // The source's own children refer to the source.
    Trail at =
        trail.with(
            link != null && link.child().equals(value.type().innermost())
                ? ignores.naming(link.name())
                : ignores);
    NestedUpdates nested = new NestedUpdates(library);
    boolean hasConverter =
        !new Converters(library).between(value.type(), getter.type(), at).isEmpty();
    if (hasConverter) {
      Expr converted =
          library
              .conversions()
              .convert(
                  value,
                  target.isOptional() ? getter.type().optional() : getter.type().required(),
                  at);
      return Exprs.hold(
          "converted",
          converted,
          known -> library.conversions().convertBy(known, target, at, false));
    }
    if (source == null
        || element == null
        || !nested.appliesToChildren(source.required(), element.required(), at)) {
      // A list of its own, as the source may be the very collection that is about to be cleared.
      return Exprs.hold(
          "elements",
          value,
          known -> CollectionConversions.ownCopy(library.conversions().convert(known, target, at)));
    }
    ClassType child = (ClassType) element.required();
    Converters converters = new Converters(library);
    Expr updated =
        Exprs.lift(
            value,
            present ->
                Exprs.hold(
                    "stored",
                    new StoredObjects(library)
                        .children(child, Exprs.getUnchecked(owner.object, getter)),
                    stored ->
                        CollectionConversions.each(
                            present,
                            at,
                            each ->
                                converters.asTarget(
                                    Exprs.lift(
                                        each,
                                        known ->
                                            nested.update(
                                                known,
                                                child,
                                                stored,
                                                owner.changes(),
                                                at.placed())),
                                    element,
                                    at.placed()))));
    return converters.asTarget(updated, target, at);
  }

  private Expr collection(Expr elements, Type type) {
    Expr update = UpdateOperation.COLLECTION.of(type, reading(), elements);
    if (setter != null && setter.access() != Property.Access.ADDER) {
      update =
          UpdateOperation.WITH_SETTER.of(
              type, update, setting(Collect.copy(elements, getter.type().required())));
    }
    ClassType.Elements methods = owner.type.elementsOf(getter.name());
    update = with(update, UpdateOperation.WITH_ADDER, methods.adder());
    update = with(update, UpdateOperation.WITH_REMOVER, methods.remover());
    BackLink link = BackLink.of(owner.type, getter);
    if (link != null) {
      update =
          UpdateOperation.WITH_BACK_LINK.of(
              type, update, linking(link, owner.object), linking(link, Exprs.absent(owner.type)));
    }
    if (Sequences.isSet(getter.type().required())
        && requireNonNull(elements.type().element()).required() instanceof ClassType) {
      update = UpdateOperation.DISTINCT.of(type, update);
    }
    return setter == null || setter.access() == Property.Access.ADDER
        ? UpdateOperation.WRITABLE.of(type, update)
        : update;
  }

  /** The update with one of the object's methods, if that has a name. */
  private Expr with(Expr update, UpdateOperation use, String method) {
    return method.isEmpty()
        ? update
        : use.of(
            update.type(),
            update,
            new Access(Access.Kind.METHOD_REFERENCE, method).effect(owner.object));
  }

  private void map(Expr entries, Expr when) {
    Expr refilled = UpdateOperation.REFILL.test(reading(), entries);
    if (setter == null) {
      Expr canRefill = UpdateOperation.CAN_REFILL.test(reading());
      owner.refuse(
          Exprs.and(when, Exprs.not(canRefill)),
          "not-writable",
          "its getter gives null, a copy or a read-only view; add a setter",
          trail);
      owner.write(when, refilled);
    } else {
      owner.write(Exprs.and(when, Exprs.not(refilled)), write(owner.object, setter, entries));
    }
  }

  private Expr reading() {
    return new Expr.Lambda(List.of(), Exprs.getUnchecked(owner.object, getter));
  }

  private Expr setting(Expr value) {
    return new Expr.Lambda(List.of(), write(owner.object, requireNonNull(setter), value));
  }

  private static Expr linking(BackLink link, Expr parent) {
    Var child = new Var(Var.hintFor(link.child(), "child"), link.child());
    return new Expr.Lambda(List.of(child), write(child, link.setter(), parent));
  }

  private static Expr write(Expr object, Property setter, Expr value) {
    Access.Kind kind =
        setter.access() == Property.Access.FIELD ? Access.Kind.WRITE_FIELD : Access.Kind.METHOD;
    return new Access(kind, setter.member()).effect(object, value);
  }
}
