package dev.tenon.processor.read;

import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Recipe;
import dev.tenon.processor.model.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.util.ElementFilter;

/**
 * Finds how a class is built by a constructor or a static factory, and then by its setters.
 *
 * @param asGetters whether a parameter {@code isPaid} is named as its getter has it, {@code paid}
 */
record Constructors(Properties properties, boolean asGetters) {

  Recipe byConstructor() {
    TypeElement element = properties.element;
    if (element.getKind() != ElementKind.CLASS
        || element.getModifiers().contains(Modifier.ABSTRACT)) {
      return Recipe.none("it is abstract");
    }
    if (element.getNestingKind() == NestingKind.MEMBER
        && !element.getModifiers().contains(Modifier.STATIC)) {
      return Recipe.none("it is an inner class that is not static");
    }
    return best(
        ElementFilter.constructorsIn(element.getEnclosedElements()).stream()
            .filter(properties::isUsable)
            .toList());
  }

  Recipe byFactory() {
    return best(factories());
  }

  boolean lacksFactoryNames() {
    return factories().stream().anyMatch(each -> namesOf(each).contains("arg0"));
  }

  private List<ExecutableElement> factories() {
    return ElementFilter.methodsIn(properties.element.getEnclosedElements()).stream()
        .filter(method -> method.getModifiers().contains(Modifier.STATIC))
        .filter(method -> properties.isUsable(method) && properties.isOwn(method.getReturnType()))
        // Any other that takes nothing may give an instance that is shared.
        .filter(
            method ->
                !method.getParameters().isEmpty()
                    || Members.name(method).matches("create|newInstance"))
        .toList();
  }

  private Recipe best(List<ExecutableElement> usable) {
    // The one that sets most of what no setter can, and otherwise as little as it may.
    Comparator<ExecutableElement> better =
        Comparator.<ExecutableElement>comparingLong(each -> -onlyIn(each))
            .thenComparingInt(each -> each.getParameters().size());
    List<ExecutableElement> ranked =
        usable.stream()
            .filter(each -> namesOf(each).stream().allMatch(properties.members::isProperty))
            .sorted(better)
            .toList();
    if (ranked.isEmpty()) {
      return Recipe.none(whyNone(usable));
    }
    if (ranked.size() > 1 && better.compare(ranked.get(0), ranked.get(1)) == 0) {
      return Recipe.none(
          "its constructors "
              + shown(ranked.get(0))
              + " and "
              + shown(ranked.get(1))
              + " fit equally well");
    }
    return recipe(ranked.get(0));
  }

  private String whyNone(List<ExecutableElement> constructors) {
    if (constructors.isEmpty()) {
      return "it has no constructor that generated code may call";
    }
    return constructors.stream().anyMatch(each -> namesOf(each).contains("arg0"))
        ? "its class file has no names for a constructor's parameters; compile it with -parameters"
        : "the parameters of its constructor "
            + shown(constructors.get(0))
            + " are not all named like its properties";
  }

  private Recipe recipe(ExecutableElement start) {
    List<Property> all = new ArrayList<>();
    List<String> names = namesOf(start);
    ExecutableType signature =
        (ExecutableType) properties.types.asMemberOf(properties.mirror, start);
    for (int i = 0; i < names.size(); i++) {
      VariableElement parameter = start.getParameters().get(i);
      Annotations annotations = properties.annotationsOf(names.get(i), parameter);
      Set<Property.Trait> traits = Jpa.traitsOf(annotations);
      Component component =
          properties.component(names.get(i), signature.getParameterTypes().get(i), parameter);
      if (Builders.isAutoValue(properties)
          && !annotations.allowNull()
          && component.field().type() instanceof Type.Maybe) {
        traits.addAll(Set.of(Property.Trait.REFUSES_NULL, Property.Trait.NO_DEFAULT));
      }
      traits.add(Property.Trait.OVERLOADED);
      all.add(new Property(component, Property.Access.PARAMETER, "", traits));
    }
    properties.setters().stream().filter(each -> !names.contains(each.name())).forEach(all::add);
    boolean isConstructor = start.getKind() == ElementKind.CONSTRUCTOR;
    boolean suffices = isConstructor && !all.isEmpty();
    properties.otherWriters().stream()
        .filter(each -> !names.contains(each.name()))
        .forEach(each -> all.add(suffices ? each.with(Property.Trait.DISPENSABLE) : each));
    return new Recipe(
        isConstructor
            ? null
            : new Recipe.Factory(Names.of(properties.element), Members.name(start)),
        null,
        all,
        properties.readOnlyBeside(all),
        all.isEmpty() ? "it has no setters, and its constructor takes nothing" : "");
  }

  private long onlyIn(ExecutableElement start) {
    return namesOf(start).stream()
        .filter(name -> !properties.members.writers.containsKey(name))
        .count();
  }

  private List<String> namesOf(ExecutableElement start) {
    return start.getParameters().stream().map(Members::name).map(this::propertyOf).toList();
  }

  private String propertyOf(String parameter) {
    Set<String> getters = properties.members.readers.keySet();
    String plain = Members.withoutIs(parameter);
    return asGetters && !getters.contains(parameter) && getters.contains(plain) ? plain : parameter;
  }

  private String shown(ExecutableElement start) {
    return namesOf(start).stream().collect(Collectors.joining(", ", "(", ")"));
  }
}
