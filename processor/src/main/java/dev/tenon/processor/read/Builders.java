package dev.tenon.processor.read;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Property;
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
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Finds a class's builder by convention: Lombok's, AutoValue's, Immutables' or a hand-written one.
 */
record Builders(Properties built) {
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
    if (!isAnnotated(built.element, "org.immutables.value.Value.Immutable")) {
      return Optional.empty();
    }
    JavaName own = Names.of(built.element);
    String name =
        new JavaName(
                own.packageName(),
                List.of("Immutable" + own.simple().replaceFirst("^Abstract(?=\\p{Lu})", "")))
            .toString();
    TypeElement generated = built.reader.elements().getTypeElement(name);
    if (generated == null) {
      Type unused = built.reader.missing(name);
      return Optional.empty();
    }
    return recipeIn(generated);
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
        ElementFilter.typesIn(owner.getEnclosedElements()).stream()
            .filter(
                type -> isBuilder(type.asType()) && type.getModifiers().contains(Modifier.STATIC))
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
        .filter(name -> !names.contains(Words.lowerFirst(name.replaceFirst("^is(?=\\p{Lu})", ""))))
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
    return fitting
        .or(() -> methods.stream().findFirst())
        .map(
            method -> {
              Property property =
                  new Property(
                      built.component(
                          name, fitting.isPresent() ? type : builder.typeOf(method), method),
                      Property.Access.METHOD,
                      Members.name(method),
                      traitsOf(name, model));
              if (fitting.isEmpty() && built.read(type) instanceof Type.Wrapped) {
                return property.optional().with(Trait.UNSET_IF_ABSENT);
              }
              return isContainer(property.type()) ? property.with(Trait.UNSET_IF_ABSENT) : property;
            });
  }

  private static boolean isContainer(Type type) {
    return Sequences.is(type.required()) || type.required() instanceof Type.MapType;
  }

  private Set<Trait> traitsOf(String name, Element model) {
    Annotations annotations = built.annotationsOf(name, model);
    Set<Trait> traits = Jpa.traitsOf(annotations);
    traits.add(Trait.OVERLOADED);
    Type type = built.read(built.typeOf(model));
    if (annotations.allowNull() || type instanceof Type.Wrapped) {
      return traits;
    }
    List<ExecutableElement> declarations = built.members.named(Members.name(model), 0);
    if (!declarations.isEmpty() && declarations.get(0).getModifiers().contains(Modifier.ABSTRACT)) {
      Element owner = requireNonNull(declarations.get(0).getEnclosingElement());
      if (isAnnotated(built.element, "com.google.auto.value.AutoValue")) {
        traits.add(Trait.UNSEEN_DEFAULT);
      } else if (Stream.of(owner, built.element)
              .anyMatch(each -> isAnnotated(each, "org.immutables.value.Value.Immutable"))
          && !isContainer(type)) {
        traits.add(Trait.NO_DEFAULT);
      }
    } else if (annotations.mirrors().stream().anyMatch(each -> isNamed(each, "lombok.NonNull"))
        && !hasLombokDefault(name)) {
      traits.add(Trait.NO_DEFAULT);
    }
    return traits;
  }

  /** {@code @Builder.Default} moves a field's initializer into a method of this name. */
  private boolean hasLombokDefault(String name) {
    VariableElement field = built.members.fieldOf(name);
    return field != null
        && requireNonNull(field.getEnclosingElement()).getEnclosedElements().stream()
            .anyMatch(member -> Members.name(member).equals("$default$" + name));
  }

  private static boolean isAnnotated(Element element, String annotation) {
    return element.getAnnotationMirrors().stream().anyMatch(each -> isNamed(each, annotation));
  }

  private static boolean isNamed(AnnotationMirror mirror, String annotation) {
    return Annotations.type(mirror).getQualifiedName().contentEquals(annotation);
  }
}
