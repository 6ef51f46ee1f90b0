package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.JsonNullables;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Property.Access;
import dev.tenon.processor.model.Property.Trait;
import dev.tenon.processor.model.Recipe;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Site;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one new record, shape or object of a value's fields. */
record Construction(Library library, Fields fields) {

  Expr make() {
    return fields.target instanceof ClassType type ? object(type) : record(fields.target);
  }

  private Expr record(Struct target) {
    List<Expr> arguments = new ArrayList<>();
    for (Field wanted : target.fields()) {
      Member member = fields.take(wanted.name());
      if (member != null) {
        arguments.add(
            fields.convert(member, wanted.type(), fields.trailOf(member), value -> value));
      } else if (wanted.type().isOptional() && (target instanceof Shape || fields.isPartial())) {
        arguments.add(defaultOf(wanted));
      } else {
        arguments.add(
            fields.isIgnored(wanted.name())
                ? defaultOf(wanted)
                : fields.missing(wanted, target.names()));
      }
    }
    fields.finish(target.names());
    return target instanceof Shape
        ? Exprs.bindAll(arguments, views -> new Expr.Make(target, views))
        : new Expr.Make(target, arguments);
  }

  /** What a parameter gets when it is ignored, as it cannot be left out. */
  private Expr defaultOf(Field wanted) {
    Type type = wanted.type();
    if (type.isOptional()) {
      return requireNonNull(library.conversions().plain(Exprs.absent(type), type));
    } else if (type == Scalar.BOOLEAN) {
      return Exprs.FALSE;
    }
    return type.isPrimitive() && type.isNumber()
        ? Exprs.number((Scalar) type, 0)
        : noDefault(wanted.name(), "");
  }

  private Expr noDefault(String property, String more) {
    Trail at = fields.trail.into(fields.target, property, null);
    return at.fail(
        Code.NO_DEFAULT,
        "`"
            + Mismatch.FIELD
            + "` cannot be left out, as "
            + at.wanter()
            + " is required and has no default",
        "give it a value with `add " + Mismatch.FIELD + " = ...`, or make it optional" + more);
  }

  private Expr object(ClassType type) {
    Recipe recipe = type.recipes().stream().filter(this::suits).findFirst().orElse(type.recipe());
    List<String> names = recipe.properties().stream().map(Property::name).toList();
    List<Property> properties = new ArrayList<>();
    List<Expr> values = new ArrayList<>();
    List<BackLink> links = new ArrayList<>();
    Map<Property, Expr> cleared = new LinkedHashMap<>();
    for (Property declared : recipe.properties()) {
      Member member = fields.take(declared.name());
      if (member == null) {
        Expr stand = leftOut(declared, names);
        if (stand != null) {
          properties.add(declared);
          values.add(stand);
        }
        continue;
      }
      Property property =
          isSkippedIfAbsent(declared, member)
              ? declared.optional().with(Trait.UNSET_IF_ABSENT)
              : declared;
      if (!property.equals(declared) && isClearedByNull(declared, member, recipe)) {
        cleared.put(declared, member.value());
      }
      BackLink link = BackLink.of(type, property);
      Trail at = fields.trailOf(member);
      Expr value =
          fields.convert(
              member,
              property.type(),
              link == null ? at : at.with(at.ignores().ifUnfilled(link.name())),
              CollectionConversions::ownCopy);
      if (property.is(Trait.REFUSES_NULL) && value.type() instanceof Type.Maybe) {
        value = Exprs.some(at.place(Exprs.require(value, "is required, but is null")));
      }
      if (link != null && link.isLeftOpenBy(member.value().type(), library, at)) {
        links.add(link);
      }
      properties.add(property);
      values.add(value);
    }
    recipe.readOnly().stream()
        .filter(fields::has)
        .forEach(name -> fields.unsettable(requireNonNull(fields.take(name))));
    fields.finish(names);
    return clear(build(type, recipe.of(properties), values, links), cleared);
  }

  private static boolean isClearedByNull(Property property, Member member, Recipe recipe) {
    return JsonNullables.contentOf(member.value().type()) != null
        && property.type().isOptional()
        && !Sequences.is(property.type().required())
        && !(property.type().required() instanceof Type.MapType)
        && recipe.builder() == null
        && !property.is(Trait.FINAL);
  }

  /** A {@code JsonNullable} that holds null takes a default away. */
  private static Expr clear(Expr built, Map<Property, Expr> nullables) {
    if (nullables.isEmpty() || Exprs.isError(built)) {
      return built;
    }
    Var object = new Var(Var.hintFor(built.type(), "object"), built.type());
    List<RowOp> operations = new ArrayList<>(List.of(new RowOp.Let(object, built, null)));
    nullables.forEach(
        (property, nullable) ->
            operations.add(
                new RowOp.Do(
                    Exprs.hold(property.name(), nullable, Wrappers::holdsNull),
                    new Expr.Assign(object, property, Exprs.absent(property.type())),
                    new Site("", ""))));
    return Exprs.after(operations, object);
  }

  /** In a PATCH, a new object keeps the defaults that it has. */
  private boolean isSkippedIfAbsent(Property property, Member member) {
    Type type = property.type();
    boolean isNullable = JsonNullables.contentOf(member.value().type()) != null;
    return (isNullable
            ? fields.trail.purpose().isUpdate() && JsonNullables.contentOf(type) == null
            : fields.trail.purpose() == Trail.Purpose.PATCH && member.value().type().isOptional())
        && property.access() != Access.PARAMETER
        && !(type instanceof Type.Wrapped)
        && (type.isOptional()
            || type.isPrimitive()
            || Sequences.is(type)
            || type instanceof Type.MapType);
  }

  /** Whether it can leave out what is to be left out, and take all else. */
  private boolean suits(Recipe recipe) {
    return recipe.readOnly().stream().noneMatch(fields::has)
        && recipe.properties().stream()
            .noneMatch(
                property -> property.access() == Access.PARAMETER && !fields.has(property.name()));
  }

  /** What stands for a property that has no field, or null if nothing has to. */
  private @Nullable Expr leftOut(Property property, List<String> names) {
    String name = property.name();
    boolean isParameter = property.access() == Access.PARAMETER;
    boolean isNeeded =
        property.is(Trait.NO_DEFAULT)
            || (property.is(Trait.UNSEEN_DEFAULT) && !fields.isNamed(name));
    boolean isExcused =
        property.is(Trait.DISPENSABLE)
            || (fields.trail.purpose().isUpdate() && property.is(Trait.GENERATED))
            || (fields.isPartial() && !isNeeded && (!isParameter || property.type().isOptional()));
    if (!isExcused && !fields.isIgnored(name)) {
      return fields.missing(property.field(), names);
    } else if (isNeeded) {
      return noDefault(
          name,
          property.is(Trait.UNSEEN_DEFAULT)
              ? "; if its builder gives it one, name it in `ignore`"
              : "");
    }
    return isParameter ? defaultOf(property.field()) : null;
  }

  private Expr build(ClassType type, Recipe recipe, List<Expr> values, List<BackLink> links) {
    if (values.stream().anyMatch(Exprs::isError)) {
      return new Expr.Build(type, recipe, values);
    }
    // Its own problems need the path that those of its values already have.
    boolean isNested = !fields.trail.unplaced().isEmpty();
    List<RowOp> operations = new ArrayList<>();
    List<Expr> held = new ArrayList<>(values);
    Var object = new Var(Var.hintFor(type, "object"), type);
    List<RowOp> linking = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      String name = recipe.properties().get(i).name();
      BackLink link =
          links.stream().filter(each -> each.collection().equals(name)).findFirst().orElse(null);
      if (link != null || (isNested && !(values.get(i) instanceof Expr.Literal))) {
        Var variable = new Var(name, values.get(i).type());
        operations.add(new RowOp.Let(variable, values.get(i), null));
        held.set(i, variable);
        Stream.ofNullable(link).forEach(each -> linking.add(each.linkAll(variable, object)));
      }
    }
    Expr built = fields.trail.place(new Expr.Build(type, recipe, held));
    if (linking.isEmpty()) {
      return Exprs.after(operations, built);
    }
    operations.add(new RowOp.Let(object, built, null));
    operations.addAll(linking);
    return Exprs.after(operations, object);
  }
}
