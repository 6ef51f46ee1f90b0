package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Recipe;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.ArrayList;
import java.util.List;

/** Makes the result of a mapper from a class to itself, which is new like any other result. */
record Copies(Library library) {

  /**
   * A copy, with collections of its own. What it holds is shared, unless a mapper copies that too.
   */
  Expr copy(Expr object, ClassType type, Trail outer) {
    boolean canChange =
        !type.setters().stream().allMatch(setter -> setter.is(Property.Trait.FINAL));
    if (!canChange) {
      return object;
    }
    Trail trail = outer.with(Trail.Purpose.COPY);
    Recipe recipe =
        type.recipes().stream()
            .filter(each -> obstacleTo(each, type).isEmpty())
            .findFirst()
            .orElse(null);
    List<Mismatch> found = new ArrayList<>();
    List<Property> properties = new ArrayList<>();
    List<Expr> values = new ArrayList<>();
    for (Property property : recipe == null ? List.<Property>of() : recipe.properties()) {
      Expr value = Exprs.getUnchecked(object, requireNonNull(type.getter(property.name())));
      Property plain = property.unconstrained();
      Property wanted =
          value.type().isOptional() && (plain.component().boxed() || !plain.type().isPrimitive())
              ? plain.optional()
              : plain;
      Trail at = trail.into(type, property.name(), null).trying(found, trail.caller().warnings());
      properties.add(wanted);
      values.add(
          Exprs.hold(
              property.name(),
              value,
              known -> own(library.conversions().convert(known, wanted.type(), at))));
    }
    if (recipe != null && found.isEmpty()) {
      return new Expr.Build(type, recipe.of(properties), values);
    }
    String reason =
        recipe == null
            ? obstacleTo(type.recipe(), type)
            : "`" + found.get(0).path().get(0) + "` is not set as what it is read as";
    trail
        .caller()
        .warnings()
        .accept(
            Diagnostic.of(
                Code.NOT_COPIED,
                null,
                "this method returns its argument, as Tenon cannot copy " + type + ": " + reason,
                "give each property a getter and a setter, or copy it in a default method",
                "if that is meant, say so with @SuppressWarnings(\"tenon:not-copied\")"));
    return object;
  }

  private static Expr own(Expr value) {
    Type type = value.type().required();
    boolean isArray =
        (type instanceof Type.ArrayOf || type == Scalar.BYTES)
            && !(value.type() instanceof Type.Wrapped);
    return isArray
        ? Exprs.lift(value, array -> CollectionOperation.COPY_ARRAY.of(type, array))
        : CollectionConversions.ownCopy(value);
  }

  private static String obstacleTo(Recipe recipe, ClassType type) {
    if (!recipe.works()) {
      return recipe.fault();
    } else if (!recipe.readOnly().isEmpty()) {
      return "nothing sets `" + recipe.readOnly().get(0) + "`";
    }
    return recipe.properties().stream()
        .filter(property -> type.getter(property.name()) == null)
        .map(property -> "nothing reads `" + property.name() + "`")
        .findFirst()
        .orElse("");
  }
}
