package dev.tenon.processor.read;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.Constraints;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Location;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** The constraints that a record has on its methods, from its interfaces, and in later groups. */
final class RecordConstraints {
  private final TypeReader types;
  private final TypeElement record;
  private final Map<Element, Type> variables;
  private final List<Predicate<AnnotationMirror>> groups;

  /** By name, each method without parameters, and then those of interfaces that it overrides. */
  private final Map<String, List<ExecutableElement>> methods = new LinkedHashMap<>();

  private final Set<TypeElement> owners = new LinkedHashSet<>();

  RecordConstraints(TypeReader types, TypeElement record, Map<Element, Type> variables) {
    this.types = types;
    this.record = record;
    this.variables = variables;
    groups = ValidationGroups.of(record, types.types());
    if (types.options().validates()) {
      addMethodsOf(record);
    }
  }

  private void addMethodsOf(TypeElement owner) {
    if (Names.isOfPlatform(Names.of(owner)) || !owners.add(owner)) {
      return;
    }
    for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
      if (method.getParameters().isEmpty()
          && !method.getModifiers().contains(Modifier.STATIC)
          && (owner.equals(record) || !method.getModifiers().contains(Modifier.PRIVATE))) {
        methods.computeIfAbsent(Members.name(method), unused -> new ArrayList<>()).add(method);
      }
    }
    for (TypeMirror parent : owner.getInterfaces()) {
      if (parent.getKind() == TypeKind.DECLARED) {
        addMethodsOf((TypeElement) ((DeclaredType) parent).asElement());
      }
    }
  }

  /** Those that are checked with a component's value: of the first group. */
  Constraints ofComponent(
      String name, Annotations own, TypeMirror mirror, Type type, Location location) {
    return read(0, name, name, own, mirror, type, location);
  }

  /**
   * For each group in turn, the methods whose results it checks. Later groups have accessors among
   * them too.
   *
   * @param annotations each component's own
   */
  List<List<Component>> assertions(
      List<Component> components, Map<String, Annotations> annotations) {
    if (!types.options().validates()) {
      return List.of();
    }
    ValidationGroups.warnOfUnfollowed(record, types);
    for (TypeElement owner : owners) {
      new ConstraintReader(
              types,
              Members.name(owner),
              Names.locate(record),
              each -> groups.stream().anyMatch(group -> group.test(each)),
              record)
          .warnOfAll(Annotations.of(owner));
    }
    List<List<Component>> turns = new ArrayList<>();
    for (int group = 0; group < groups.size(); group++) {
      List<Component> turn = new ArrayList<>();
      for (int i = 0; group > 0 && i < components.size(); i++) {
        Field field = components.get(i).field();
        Constraints later =
            read(
                group,
                field.name(),
                field.name(),
                requireNonNull(annotations.get(field.name())),
                RecordReader.componentsOf(record).get(i).asType(),
                field.type(),
                Names.locate(record));
        turn.add(new Component(field, components.get(i).boxed(), List.of(), "", later));
      }
      turn.removeIf(accessor -> accessor.constraints().isEmpty());
      for (String name : methods.keySet()) {
        if (!annotations.containsKey(name)) {
          Stream.ofNullable(assertion(group, name)).forEach(turn::add);
        }
      }
      turns.add(turn);
    }
    return turns;
  }

  private @Nullable Component assertion(int group, String name) {
    List<ExecutableElement> all = requireNonNull(methods.get(name));
    if (all.stream()
        .noneMatch(
            each ->
                ConstraintReader.constraintsAmong(annotationsOf(each).mirrors())
                    .anyMatch(groups.get(group)))) {
      return null;
    }
    ExecutableElement method = all.get(0);
    boolean isOwn = record.equals(method.getEnclosingElement());
    Annotations own = isOwn ? annotationsOf(method) : Annotations.of();
    Location location = Names.locate(isOwn ? method : record);
    if (!types.canSee(method, record) || !method.getThrownTypes().isEmpty()) {
      boolean wasChecked =
          ConstraintReader.constraintsAmong(own.mirrors()).anyMatch(ValidationGroups::isInDefault);
      new ConstraintReader(types, name, location, groups.get(group), wasChecked ? null : record)
          .refuse(
              "generated code cannot call `" + name + "()` to check it",
              "make it public, with no `throws`");
      return null;
    }
    TypeMirror returned =
        isOwn
            ? method.getReturnType()
            : ((ExecutableType) types.types().asMemberOf((DeclaredType) record.asType(), method))
                .getReturnType();
    Method.Parameter result = types.declared(name, returned, annotationsOf(method), variables);
    return new Component(
        new Field(name, result.type(), Origin.fresh()),
        result.boxed(),
        List.of(),
        "",
        read(group, name, name + "()", own, returned, result.type(), location));
  }

  private static Annotations annotationsOf(ExecutableElement method) {
    return Annotations.of(method, method.getReturnType());
  }

  /** A method's own constraints, and those of all that it overrides. */
  private Constraints read(
      int group,
      String name,
      String subject,
      Annotations own,
      TypeMirror mirror,
      Type type,
      Location location) {
    Predicate<AnnotationMirror> checked = groups.get(group);
    Constraints all =
        new ConstraintReader(
                types, subject, location, checked.and(ValidationGroups::isInDefault), null)
            .read(own, mirror, type);
    Predicate<AnnotationMirror> ofOtherGroup =
        checked.and(each -> !ValidationGroups.isInDefault(each));
    all =
        all.and(
            new ConstraintReader(types, subject, location, ofOtherGroup, record)
                .read(own, mirror, type));
    for (ExecutableElement inherited : methods.getOrDefault(name, List.of())) {
      if (!record.equals(inherited.getEnclosingElement())) {
        all =
            all.and(
                new ConstraintReader(types, subject, location, checked, record)
                    .read(annotationsOf(inherited), inherited.getReturnType(), type));
      }
    }
    return all;
  }
}
