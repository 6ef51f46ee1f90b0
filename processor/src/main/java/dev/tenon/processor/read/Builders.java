package dev.tenon.processor.read;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Property.Access;
import dev.tenon.processor.model.Property.Trait;
import dev.tenon.processor.model.Recipe;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Finds a class's builder by convention: Lombok's, AutoValue's, Immutables' or a hand-written one.
 */
record Builders(Properties built) {
  private static final String GUAVA_COLLECTIONS = "com.google.common.collect.Immutable";
  private static final Recipe NONE = Recipe.none("it has no builder");

  /** A builder, and the static method that makes it, if no constructor does. */
  private record Start(Properties builder, Recipe.@Nullable Factory factory) {}

  boolean hasOwn() {
    return startsIn(built.element).anyMatch(start -> finishOf(start).isPresent());
  }

  Recipe recipe() {
    return recipeIn(built.element).or(this::ofImmutables).orElse(NONE);
  }

  private Optional<Recipe> recipeIn(TypeElement owner) {
    return startsIn(owner)
        .flatMap(start -> finishOf(start).map(finish -> recipe(start, finish)).stream())
        .filter(recipe -> !recipe.properties().isEmpty())
        .findFirst();
  }

  private Optional<Recipe> ofImmutables() {
    if (!Immutables.isValue(built.element)) {
      return Optional.empty();
    }
    String name = new Immutables(built.element).generated().toString();
    TypeElement generated = built.reader.elements().getTypeElement(name);
    if (generated == null) {
      Type unused = built.reader.missing(name);
      return Optional.empty();
    }
    return built.reader.canSee(generated, generated) ? recipeIn(generated) : Optional.empty();
  }

  private Stream<Start> startsIn(TypeElement owner) {
    Stream<Start> byMethod =
        ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
            .filter(method -> method.getModifiers().contains(Modifier.STATIC))
            .filter(method -> method.getParameters().isEmpty() && built.isCallable(method))
            .filter(method -> isBuilder(method.getReturnType()))
            .sorted(
                Comparator.comparing(method -> !Members.name(method).matches("builder|newBuilder")))
            .map(
                method ->
                    start(
                        method.getReturnType(),
                        method.getTypeParameters(),
                        new Recipe.Factory(Names.of(owner), Members.name(method))));
    Stream<Start> byConstructor =
        Stream.concat(
                ElementFilter.typesIn(owner.getEnclosedElements()).stream()
                    .filter(type -> type.getModifiers().contains(Modifier.STATIC)),
                Stream.of(owner).filter(type -> !type.equals(built.element)))
            .filter(type -> isBuilder(type.asType()))
            .filter(type -> !type.getModifiers().contains(Modifier.ABSTRACT))
            .filter(
                type ->
                    ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                        .anyMatch(each -> each.getParameters().isEmpty() && built.isUsable(each)))
            .map(type -> start(type.asType(), type.getTypeParameters(), null));
    return Stream.concat(byMethod, byConstructor);
  }

  private boolean isBuilder(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        && ((DeclaredType) type).asElement() instanceof TypeElement element
        && Members.name(element).contains("Builder")
        && built.reader.canSee(element, element);
  }

  /** A generic builder's type parameters are the class's own, in order. */
  private Start start(
      TypeMirror type,
      List<? extends TypeParameterElement> parameters,
      Recipe.@Nullable Factory factory) {
    List<? extends TypeMirror> own = built.mirror.getTypeArguments();
    DeclaredType builder = (DeclaredType) type;
    if (!parameters.isEmpty() && parameters.size() == own.size()) {
      TypeMirror[] arguments =
          builder.getTypeArguments().stream()
              .map(
                  each ->
                      each.getKind() == TypeKind.TYPEVAR
                          ? own.get(parameters.indexOf(((TypeVariable) each).asElement()))
                          : each)
              .toArray(TypeMirror[]::new);
      builder = built.types.getDeclaredType((TypeElement) builder.asElement(), arguments);
    }
    return new Start(new Properties(built.reader, builder, built.variables), factory);
  }

  private Optional<String> finishOf(Start start) {
    return start.builder.members.methods.stream()
        .filter(method -> method.getParameters().isEmpty())
        .filter(
            method ->
                built.isOwn(method.getReturnType()) || built.isOwn(start.builder.typeOf(method)))
        .map(Members::name)
        .min(Comparator.comparing(name -> !name.equals("build")));
  }

  private Recipe recipe(Start start, String finish) {
    Set<String> names = new LinkedHashSet<>(built.members.readers.keySet());
    built.members.fields.keySet().stream()
        .filter(name -> !names.contains(Members.withoutIs(name)))
        .forEach(names::add);
    List<Property> properties =
        names.stream().flatMap(name -> property(start.builder, name).stream()).toList();
    return new Recipe(
        start.factory,
        new Recipe.Builder(built.read(start.builder.mirror), finish),
        properties,
        built.readOnlyBeside(properties),
        "");
  }

  private Optional<Property> property(Properties builder, String name) {
    Element model = requireNonNull(built.members.modelOf(name));
    TypeMirror type = built.typeOf(model);
    String suffix = Words.upperFirst(name);
    List<ExecutableElement> methods =
        Stream.of(
                name,
                "set" + suffix,
                "with" + suffix,
                Members.name(model).replaceFirst("^get", "set"),
                Members.name(model),
                "setIs" + suffix,
                "addAll" + suffix,
                "putAll" + suffix)
            .flatMap(each -> builder.members.named(each, 1).stream())
            .toList();
    Optional<ExecutableElement> fitting =
        methods.stream()
            .filter(method -> built.types.isAssignable(type, builder.typeOf(method)))
            .findFirst();
    if (methods.isEmpty()) {
      return byElements(builder, name, model);
    }
    ExecutableElement method = fitting.orElse(methods.get(0));
    Property property =
        new Property(
            built.component(name, fitting.isPresent() ? type : builder.typeOf(method), method),
            givesCopy(builder, method) ? Access.WITHER : Access.METHOD,
            Members.name(method),
            traitsOf(builder, name, model));
    if (fitting.isEmpty() && built.read(type) instanceof Type.Wrapped) {
      return Optional.of(property.optional().with(Trait.UNSET_IF_ABSENT));
    }
    return Optional.of(
        isContainer(type) || type.getKind() == TypeKind.ARRAY
            ? property.with(Trait.UNSET_IF_ABSENT)
            : property);
  }

  /** A collection that has no setter, but a builder of its own, as in AutoValue, or an adder. */
  private Optional<Property> byElements(Properties builder, String name, Element model) {
    TypeMirror type = built.typeOf(model);
    if (!isContainer(type)) {
      return Optional.empty();
    }
    Component component = built.component(name, type, model);
    if (hasPartBuilder(builder, name)) {
      String verb = Sequences.is(built.read(type)) ? "addAll" : "putAll";
      return Optional.of(
          new Property(
              component,
              Access.METHOD,
              name + "Builder()." + verb,
              Set.of(Trait.OVERLOADED, Trait.UNSET_IF_ABSENT)));
    }
    return builder
        .elementMethod("add", name, type)
        .map(
            adder ->
                new Property(
                    component,
                    Access.ADDER,
                    Members.name(adder),
                    givesCopy(builder, adder)
                        ? Set.of(Trait.UNSET_IF_ABSENT, Trait.FINAL)
                        : Set.of(Trait.UNSET_IF_ABSENT)));
  }

  private static boolean hasPartBuilder(Properties builder, String name) {
    return builder.members.named(name + "Builder", 0).stream()
        .anyMatch(method -> classOf(builder.typeOf(method)).startsWith(GUAVA_COLLECTIONS));
  }

  /** A builder with no field that could change may give a new builder for each value. */
  private boolean givesCopy(Properties builder, ExecutableElement method) {
    return !isAutoValue(built)
        && builder.members.fields.values().stream()
            .allMatch(field -> field.getModifiers().contains(Modifier.FINAL))
        && built.types.isAssignable(
            ((ExecutableType) built.types.asMemberOf(builder.mirror, method)).getReturnType(),
            builder.mirror);
  }

  private boolean isContainer(TypeMirror type) {
    // Not by reading it, as a field that is no property may have a private type.
    String name = classOf(type);
    return Sequences.isNamed(name) || name.matches(TypeReader.MAPS);
  }

  private static String classOf(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        ? ((TypeElement) ((DeclaredType) type).asElement()).getQualifiedName().toString()
        : "";
  }

  static boolean isAutoValue(Properties type) {
    return Annotations.of(type.element).hasQualified("com.google.auto.value.AutoValue");
  }

  private Set<Trait> traitsOf(Properties builder, String name, Element model) {
    Annotations annotations = built.annotationsOf(name, model);
    Set<Trait> traits = Jpa.traitsOf(annotations);
    traits.add(Trait.OVERLOADED);
    TypeMirror type = built.typeOf(model);
    if (annotations.allowNull() || built.read(type) instanceof Type.Wrapped) {
      return traits;
    }
    boolean startsEmpty = classOf(type).matches("java\\.util\\.Optional(Int|Long|Double)");
    if (isAutoValue(built) && !startsEmpty && !hasPartBuilder(builder, name)) {
      traits.addAll(Set.of(Trait.UNSEEN_DEFAULT, Trait.REFUSES_NULL));
    } else if (built.members.owners.stream().anyMatch(Immutables::isValue)) {
      boolean isMandatory = !startsEmpty && isAbstract(model) && !isContainer(type);
      traits.addAll(
          isMandatory
              ? Set.of(Trait.NO_DEFAULT, Trait.REFUSES_NULL)
              : Set.of(Trait.UNSET_IF_ABSENT));
    } else if (annotations.hasQualified("lombok.NonNull") && !hasLombokDefault(name)) {
      traits.add(Trait.NO_DEFAULT);
    }
    return traits;
  }

  /** As the user declared it last, before Immutables implemented it. */
  private boolean isAbstract(Element getter) {
    return built.members.named(Members.name(getter), 0).stream()
        .filter(
            each ->
                Immutables.isValue(built.element)
                    || !built.element.equals(each.getEnclosingElement()))
        .reduce((inherited, own) -> own)
        .filter(each -> each.getModifiers().contains(Modifier.ABSTRACT))
        .isPresent();
  }

  /** {@code @Builder.Default} moves a field's initializer into a method of this name. */
  private boolean hasLombokDefault(String name) {
    VariableElement field = built.members.fieldOf(name);
    return field != null
        && requireNonNull(field.getEnclosingElement()).getEnclosedElements().stream()
            .anyMatch(member -> Members.name(member).equals("$default$" + name));
  }
}
