package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Collect;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.Map;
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
    Expr empty =
        Exprs.op(
            contents,
            wanted instanceof Type.MapType ? "$[java.util.Map].of()" : "$[java.util.List].of()");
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
      owner.write(
          given.when(), Exprs.failing(Type.Special.NOTHING, "$0.apply()", Exprs.force(update)));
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
    Expr update = Exprs.op(type, "new $[mapping.CollectionUpdate]<>($0, $1)", reading(), elements);
    if (setter != null && setter.access() != Property.Access.ADDER) {
      update =
          Exprs.op(
              type,
              "$0.setter($1)",
              update,
              setting(Collect.copy(elements, getter.type().required())));
    }
    ClassType.Elements methods = owner.type.elementsOf(getter.name());
    for (Map.Entry<String, String> each :
        List.of(Map.entry("adder", methods.adder()), Map.entry("remover", methods.remover()))) {
      if (!each.getValue().isEmpty()) {
        update =
            Exprs.op(
                type,
                "$0." + each.getKey() + "($1::" + escaped(each.getValue()) + ")",
                update,
                owner.object);
      }
    }
    BackLink link = BackLink.of(owner.type, getter);
    if (link != null) {
      update =
          Exprs.op(
              type,
              "$0.backLink($1, $2)",
              update,
              linking(link, owner.object),
              linking(link, Exprs.absent(owner.type)));
    }
    if (Sequences.isSet(getter.type().required())
        && requireNonNull(elements.type().element()).required() instanceof ClassType) {
      update = Exprs.failing(type, "$0.distinct()", update);
    }
    return setter == null || setter.access() == Property.Access.ADDER
        ? Exprs.failing(type, "$0.checked()", update)
        : update;
  }

  private void map(Expr entries, Expr when) {
    Expr refilled =
        Exprs.failing(
            Scalar.BOOLEAN, "$[mapping.CollectionUpdate].refill($0, $1)", reading(), entries);
    if (setter == null) {
      Expr canRefill =
          Exprs.failing(Scalar.BOOLEAN, "$[mapping.CollectionUpdate].canRefill($0)", reading());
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
    String member = escaped(setter.member());
    return Exprs.failing(
        Type.Special.NOTHING,
        setter.access() == Property.Access.FIELD
            ? "$0." + member + " = $1"
            : "$0." + member + "($1)",
        object,
        value);
  }

  private static String escaped(String name) {
    return name.replace("$", "$$");
  }
}
