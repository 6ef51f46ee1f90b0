package dev.tenon.processor.read;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Location;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads the compiler's types, for a class that will be generated in one package. */
public final class TypeReader {
  /** Type arguments nested deeper than this belong to a record that grows without end. */
  private static final int MAX_ARGUMENT_DEPTH = 8;

  static final String MAPS = "java\\.util\\.\\w*Map|com\\.google\\.common\\.collect\\.ImmutableMap";

  private static final Map<String, Scalar> SCALARS =
      Arrays.stream(Scalar.values()).collect(Collectors.toMap(Scalar::className, scalar -> scalar));

  private final Types types;
  private final Elements elements;
  private final Options options;
  private final String packageName;
  private final Surroundings surroundings;
  private final RecordReader records = new RecordReader(this);
  private final Map<Type, Type> known = new HashMap<>();
  private final Set<String> unresolved = new TreeSet<>();
  private final Set<String> missedInGetters = new TreeSet<>();
  private final Set<Finding> findings = new LinkedHashSet<>();
  private final Location user;
  private final TypeElement annotated;
  private final Lints lints;

  /** Reads for one annotated type, with the default options. */
  public TypeReader(
      ProcessingEnvironment environment, TypeElement annotated, Surroundings surroundings) {
    this(environment, annotated, surroundings, Options.DEFAULT);
  }

  TypeReader(
      ProcessingEnvironment environment,
      TypeElement annotated,
      Surroundings surroundings,
      Options options) {
    this.types = environment.getTypeUtils();
    this.elements = environment.getElementUtils();
    this.options = options;
    this.packageName = Names.of(annotated).packageName();
    this.user = Names.locate(annotated);
    this.annotated = annotated;
    this.lints = new Lints(environment, annotated);
    this.surroundings = surroundings;
  }

  Options options() {
    return options;
  }

  Surroundings surroundings() {
    return surroundings;
  }

  Types types() {
    return types;
  }

  Elements elements() {
    return elements;
  }

  /** The names of the types met so far that do not exist, or not yet. */
  public Set<String> unresolved() {
    return unresolved;
  }

  /** The compiler's warnings that code which uses the declarations met so far has to suppress. */
  public Set<String> suppressedWarnings() {
    return lints.warnings();
  }

  /** Notes a class whose members generated code may use. */
  void use(TypeElement element) {
    lints.note(element);
  }

  /** What was wrong with the declarations met so far. */
  public List<Finding> findings() {
    return List.copyOf(findings);
  }

  void report(Location location, Code code, String message, String... notes) {
    findings.add(new Finding(location, Diagnostic.of(code, null, message, notes)));
  }

  /**
   * Warns of a constraint that is not checked, unless its owner or the annotated type suppresses
   * that.
   */
  void warnUnchecked(@Nullable Element owner, Location location, String message, String... notes) {
    if (!Annotations.of(owner, elements.getTypeElement(location.typeName()), annotated)
        .suppress(Code.UNKNOWN_CONSTRAINT)) {
      report(location, Code.UNKNOWN_CONSTRAINT, message, notes);
    }
  }

  public Type read(TypeMirror mirror) {
    return read(mirror, Map.of());
  }

  /**
   * The type of a component, a parameter or a result, where a box or an annotation means optional.
   */
  Method.Parameter declared(
      String name, TypeMirror mirror, Annotations annotations, Map<Element, Type> variables) {
    return declared(name, mirror, annotations, variables, options.passesNulls());
  }

  /** With {@code optionalUnlessMarked}, so does the lack of an annotation. */
  Method.Parameter declared(
      String name,
      TypeMirror mirror,
      Annotations annotations,
      Map<Element, Type> variables,
      boolean optionalUnlessMarked) {
    Type type = read(mirror, variables);
    boolean box = type.isPrimitive() && !mirror.getKind().isPrimitive();
    if (mirror.getKind().isPrimitive() || type instanceof Type.Wrapped) {
      return new Method.Parameter(name, type, false);
    }
    // A type variable has no choice but to be a box, so there it does not mean optional.
    boolean optional =
        !options.requires(annotations)
            && (optionalUnlessMarked
                || annotations.allowNull()
                || (box && mirror.getKind() != TypeKind.TYPEVAR));
    return optional
        ? new Method.Parameter(name, type.optional(), false)
        : new Method.Parameter(name, type, box);
  }

  Type read(TypeMirror mirror, Map<Element, Type> variables) {
    if (mirror.getKind().isPrimitive()) {
      return Scalar.valueOf(mirror.getKind().name());
    }
    return switch (mirror.getKind()) {
      case ARRAY -> array(((ArrayType) mirror).getComponentType(), variables);
      case TYPEVAR ->
          variables.getOrDefault(
              ((TypeVariable) mirror).asElement(), Type.Opaque.of("java.lang.Object"));
      case WILDCARD -> wildcard((WildcardType) mirror, variables);
      case DECLARED -> named((DeclaredType) mirror, variables);
      case ERROR -> missing(mirror.toString());
      default -> Type.Special.NOTHING;
    };
  }

  Type missing(String name) {
    unresolved.add(name);
    return Type.Special.ERROR;
  }

  private Type array(TypeMirror component, Map<Element, Type> variables) {
    if (component.getKind() == TypeKind.BYTE) {
      return Scalar.BYTES;
    }
    Type element = read(component, variables);
    return new Type.ArrayOf(
        !component.getKind().isPrimitive()
                && (element.isPrimitive() || passesNull(component, element))
            ? element.optional()
            : element);
  }

  /** Whether an element that says nothing about null is optional. */
  private boolean passesNull(TypeMirror mirror, Type type) {
    return options.passesNulls()
        && !type.isOptional()
        && !(type instanceof Type.Variable)
        && !options.requires(Annotations.of(mirror));
  }

  private Type wildcard(WildcardType wildcard, Map<Element, Type> variables) {
    TypeMirror bound =
        wildcard.getExtendsBound() != null ? wildcard.getExtendsBound() : wildcard.getSuperBound();
    return new Type.Wildcard(
        bound == null ? null : read(bound, variables), wildcard.getSuperBound() == null);
  }

  private Type named(DeclaredType mirror, Map<Element, Type> variables) {
    TypeElement element = (TypeElement) mirror.asElement();
    String qualified = element.getQualifiedName().toString();
    if (surroundings.broken().contains(qualified)) {
      return missing(qualified);
    }
    Scalar scalar = SCALARS.get(qualified);
    if (scalar != null) {
      return scalar;
    }
    List<Type> arguments = new ArrayList<>();
    for (TypeMirror argument : mirror.getTypeArguments()) {
      Type type = read(argument, variables);
      boolean isElement =
          Sequences.isNamed(qualified) || (!arguments.isEmpty() && qualified.matches(MAPS));
      boolean nullable =
          (Annotations.of(argument).hasNamed("Nullable")
                  || (isElement && passesNull(argument, type)))
              && !(type instanceof Type.Wildcard);
      arguments.add(nullable && !type.isOptional() ? type.optional() : type);
    }
    if (arguments.size() < element.getTypeParameters().size()) {
      lints.noteRawType();
    }
    use(element);
    checkVisible(element);
    boolean concrete =
        arguments.size() == element.getTypeParameters().size()
            && arguments.stream().noneMatch(argument -> argument instanceof Type.Wildcard)
            && arguments.stream().allMatch(argument -> depthOf(argument) < MAX_ARGUMENT_DEPTH);
    Type modelled = concrete ? modelled(element, qualified, arguments) : null;
    if (modelled != null) {
      return modelled;
    }
    Type.Opaque opaque = new Type.Opaque(Names.of(element), arguments, supertypes(mirror));
    return concrete && !opaque.is(Container.ROWS_CLASS) && !Sequences.isNamed(qualified)
        ? known.computeIfAbsent(opaque, unused -> ClassReader.read(this, mirror, variables, opaque))
        : opaque;
  }

  /**
   * A getter's property, or null if generated code cannot name its type, or not yet. That matters
   * only if the property is wanted.
   */
  @Nullable Component ifKnown(Supplier<Component> read) {
    Set<String> unresolvedBefore = Set.copyOf(unresolved);
    Set<Finding> findingsBefore = Set.copyOf(findings);
    Component component = read.get();
    unresolved.stream()
        .filter(name -> !unresolvedBefore.contains(name))
        .forEach(missedInGetters::add);
    unresolved.retainAll(unresolvedBefore);
    boolean hidden =
        findings.removeIf(
            each ->
                each.diagnostic().code() == Code.INACCESSIBLE && !findingsBefore.contains(each));
    return hidden || isUnresolved(component.field().type()) ? null : component;
  }

  /** Whether a property was left out for a type that a later round may bring. */
  public boolean missedAGetter() {
    return !missedInGetters.isEmpty();
  }

  static boolean isUnresolved(Type type) {
    return type.reachable().stream()
        .map(part -> part instanceof ClassType object ? object.declared() : part)
        .anyMatch(
            part ->
                part == Type.Special.ERROR
                    || (part instanceof Type.Opaque opaque
                        && opaque.arguments().stream().anyMatch(TypeReader::isUnresolved)));
  }

  boolean isChecked(TypeMirror thrown) {
    Set<String> kinds = new TreeSet<>(supertypes(thrown));
    kinds.add(thrown.toString());
    return !kinds.contains("java.lang.RuntimeException") && !kinds.contains("java.lang.Error");
  }

  /** The annotated type, which stands for a class that has no place in its source. */
  Location user() {
    return user;
  }

  private static int depthOf(Type type) {
    List<Type> inner = type.parts();
    if (type instanceof RecordType record) {
      inner = record.arguments();
    } else if (type instanceof SealedType sealed) {
      inner = sealed.arguments();
    } else if (type instanceof ClassType object) {
      inner = object.declared().arguments();
    } else if (type instanceof Type.Opaque opaque) {
      inner = opaque.arguments();
    }
    return 1 + inner.stream().mapToInt(TypeReader::depthOf).max().orElse(0);
  }

  private @Nullable Type modelled(TypeElement element, String qualified, List<Type> arguments) {
    return switch (qualified) {
      case "java.util.List" -> new Type.ListType(arguments.get(0));
      case "java.util.Set" -> new Type.SetType(arguments.get(0));
      case "java.util.Map" -> new Type.MapType(arguments.get(0), arguments.get(1));
      case "java.util.Optional" ->
          arguments.get(0).isOptional() ? null : new Type.Wrapped(arguments.get(0));
      default ->
          switch (element.getKind()) {
            case ENUM ->
                new Type.EnumType(
                    Names.of(element),
                    constants(element),
                    Protobuf.isEnum(supertypes(element.asType())));
            case RECORD -> record(element, arguments);
            case INTERFACE ->
                new VariantReader(this, types).isSealedOverRecords(element)
                    ? sealed(element, arguments)
                    : null;
            default -> null;
          };
    };
  }

  boolean canSee(Element element, TypeElement owner) {
    return Names.isVisible(element, owner, packageName);
  }

  void checkVisible(TypeElement element) {
    if (!canSee(element, element)) {
      report(
          user,
          Code.INACCESSIBLE,
          "generated code cannot see `" + element.getQualifiedName() + "`",
          "make it, and every class around it, "
              + (Names.of(element).packageName().equals(packageName)
                  ? "package-private or public"
                  : "public"));
    }
  }

  private static List<String> constants(TypeElement element) {
    return element.getEnclosedElements().stream()
        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
        .map(member -> member.getSimpleName().toString())
        .toList();
  }

  RecordType record(TypeElement element, List<Type> arguments) {
    RecordType type =
        new RecordType(
            Names.of(element), arguments, RecordReader.traits(element, surroundings, options));
    Type earlier = known.putIfAbsent(type, type);
    if (earlier != null) {
      return (RecordType) earlier;
    }
    use(element);
    Map<Element, Type> variables = new HashMap<>();
    for (int i = 0; i < arguments.size(); i++) {
      variables.put(element.getTypeParameters().get(i), arguments.get(i));
    }
    records.define(type, element, variables);
    return type;
  }

  private SealedType sealed(TypeElement element, List<Type> arguments) {
    SealedType type = new SealedType(Names.of(element), arguments);
    Type earlier = known.putIfAbsent(type, type);
    if (earlier != null) {
      return (SealedType) earlier;
    }
    type.define(
        new VariantReader(this, types).variants(element, arguments).stream().distinct().toList());
    return type;
  }

  Set<String> supertypes(TypeMirror mirror) {
    Set<String> names = new TreeSet<>();
    for (TypeMirror parent : types.directSupertypes(mirror)) {
      if (types.asElement(parent) instanceof TypeElement element) {
        names.add(element.getQualifiedName().toString());
        names.addAll(supertypes(parent));
      }
    }
    return names;
  }
}
