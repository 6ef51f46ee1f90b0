package dev.tenon.lsp.feature;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.compile.Workspace;
import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.Place;
import dev.tenon.processor.analysis.Analysis;
import dev.tenon.processor.analysis.Target;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a name means, anywhere in the workspace.
 *
 * @param target as the checker knows it in one method
 * @param declaration null for what a library or the language declares
 */
record Symbol(String name, Target target, StepsMethod method, @Nullable Place declaration) {

  /** A derived record has no source, so its component is the field that it was derived from. */
  static Symbol of(Workspace workspace, StepsMethod method, Target target) {
    if (target instanceof Target.Component component) {
      Place place = method.compilation().propertyOf(component.owner(), component.name());
      Optional<Symbol> derived =
          place == null ? derivedFrom(workspace, method, component) : Optional.empty();
      return derived.orElse(new Symbol(component.name(), target, method, place));
    } else if (target instanceof Target.StepField made) {
      return new Symbol(made.name(), target, method, method.steps().placeOf(made.place()));
    } else if (target instanceof Target.Let let) {
      return new Symbol(
          let.place().text().replace("`", ""), target, method, method.steps().placeOf(let.place()));
    } else if (target instanceof Target.Parameter parameter) {
      Place place = method.declaration().parameters().get(parameter.name());
      return new Symbol(parameter.name(), target, method, place);
    } else if (target instanceof Target.JavaMethod java) {
      JavaFile.Method declared = method.compilation().declarationOf(java.method());
      return new Symbol(
          java.method().name(), target, method, declared == null ? null : declared.namePlace());
    }
    return new Symbol("", target, method, null);
  }

  private static Optional<Symbol> derivedFrom(
      Workspace workspace, StepsMethod user, Target.Component component) {
    return workspace.methodsBeside(component.owner(), user.compilation()).stream()
        .filter(each -> Analysis.derivesItsResult(each.descriptor(), each.method()))
        .flatMap(
            each ->
                fieldsFor(
                        component,
                        Container.rowOf(each.method().result().type()),
                        each.analysis().lastRow())
                    .flatMap(field -> Stream.ofNullable(each.analysis().targetOf(field)))
                    .filter(target -> !target.equals(component))
                    .map(target -> of(workspace, each, target)))
        .findFirst();
  }

  /** Goes through a derived record and the row that it was made for, side by side. */
  private static Stream<Field> fieldsFor(Target.Component wanted, Type derived, Type row) {
    if (!(derived.innermost() instanceof RecordType record
        && row.innermost() instanceof Struct struct)) {
      return Stream.of();
    } else if (record.name().equals(wanted.owner())) {
      return Stream.ofNullable(struct.field(wanted.name()));
    }
    return struct.fields().stream()
        .filter(field -> field.type().innermost() instanceof Shape)
        .flatMap(
            field ->
                Stream.ofNullable(record.field(field.name()))
                    .flatMap(component -> fieldsFor(wanted, component.type(), field.type())));
  }

  /** It is equal for the same thing in any method. */
  Object identity() {
    if (declaration != null) {
      return identityAt(declaration, name);
    }
    return target instanceof Target.JavaMethod java
        ? List.of(java.method().owner(), java.method().signature())
        : target;
  }

  static Object identityAt(Place declaration, String name) {
    return List.of(declaration.path(), declaration.start(), name);
  }

  boolean isSame(Symbol other) {
    return Objects.equals(identity(), other.identity());
  }

  /** The record that declares it, if it is a component in the sources. */
  JavaFile.@Nullable Type record() {
    JavaFile.Type type =
        target instanceof Target.Component component
            ? method.compilation().typeOf(component.owner().toString())
            : null;
    JavaFile.Field field = type == null ? null : type.field(name);
    return field != null && field.isComponent() ? type : null;
  }

  /** Whether a step spells its name where it makes it, as {@code flatten} does not. */
  boolean isSpelt() {
    return !(target instanceof Target.StepField made)
        || made.place().text().replace("`", "").equals(made.name());
  }
}
