package dev.tenon.processor.read;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads an interface annotated with {@code @Transforms}. */
public final class DescriptorReader {
  private final Elements elements;
  private final Types types;
  private final TypeElement descriptor;
  private final Surroundings surroundings;
  private final TypeReader reader;
  private final MethodReader methodReader;

  /**
   * Reads one descriptor.
   *
   * @param derived the records that this compilation has derived so far, whether or not {@code
   *     broken}
   */
  public DescriptorReader(
      ProcessingEnvironment environment,
      TypeElement descriptor,
      Set<String> derived,
      Surroundings surroundings) {
    this.elements = environment.getElementUtils();
    this.types = environment.getTypeUtils();
    this.descriptor = descriptor;
    this.surroundings = surroundings;
    this.reader =
        new TypeReader(environment, descriptor, surroundings, Options.of(descriptor, elements));
    this.methodReader = new MethodReader(environment, descriptor, reader, surroundings, derived);
  }

  public TypeReader types() {
    return reader;
  }

  /** The descriptor, or null if no class can implement it. */
  public @Nullable Descriptor read() {
    String fault = fault();
    if (fault != null) {
      reader.report(Names.locate(descriptor), Code.BAD_ANNOTATION, "@Transforms needs " + fault);
      return null;
    }
    descriptor.getInterfaces().forEach(reader::read);
    List<TypeElement> used = new ArrayList<>(List.of(descriptor));
    for (int i = 0; i < used.size(); i++) {
      descriptorsOf(used.get(i)).stream().filter(each -> !used.contains(each)).forEach(used::add);
    }
    return read(descriptor, used.stream().skip(1).map(each -> read(each, List.of())).toList());
  }

  private Descriptor read(TypeElement type, List<Descriptor> used) {
    reader.use(type);
    boolean isOwn = type.equals(descriptor);
    List<Method> methods = new ArrayList<>();
    List<Method> functions = new ArrayList<>();
    List<Method> unbound = new ArrayList<>();
    for (ExecutableElement method : methodsOf(type)) {
      if (!method.getModifiers().contains(Modifier.ABSTRACT)) {
        functions.add(methodReader.function(method, type));
      } else {
        methods.add(isOwn ? methodReader.declared(method) : methodReader.used(method, type));
      }
    }
    List<TypeElement> needs = classesIn(type, "needs");
    for (TypeElement owner :
        Stream.concat(classesIn(type, "uses").stream(), needs.stream()).distinct().toList()) {
      reader.use(owner);
      for (ExecutableElement method : methodsOf(owner)) {
        if (method.getModifiers().contains(Modifier.STATIC)) {
          if (classesIn(type, "uses").contains(owner)) {
            functions.add(methodReader.function(method, owner));
          }
        } else if (!isDescriptor(owner) && reader.canSee(method, owner)) {
          (needs.contains(owner) ? functions : unbound)
              .add(methodReader.function(method, owner, Flag.INJECTED));
        }
      }
    }
    if (isOwn) {
      needs.forEach(reader::checkVisible);
    }
    Options options = Options.of(type, elements);
    return new Descriptor(
        Names.of(type),
        options.strict(),
        reader.options().passesNulls(),
        methods,
        functions,
        unbound,
        needs.stream()
            .map(
                each ->
                    new Type.Opaque(Names.of(each), List.of(), reader.supertypes(each.asType())))
            .toList(),
        descriptorsOf(type).stream().map(Names::of).collect(Collectors.toSet()),
        used,
        !needs.isEmpty() && canName("jakarta.inject.Inject"),
        isOwn ? Names.taken(type, elements, surroundings) : Set.of());
  }

  private boolean canName(String type) {
    ModuleElement module = elements.getModuleOf(descriptor);
    return (module == null ? elements.getTypeElement(type) : elements.getTypeElement(module, type))
        != null;
  }

  /** The descriptors that one uses or needs, and that generated code can see. */
  private List<TypeElement> descriptorsOf(TypeElement type) {
    return Stream.concat(classesIn(type, "uses").stream(), classesIn(type, "needs").stream())
        .filter(each -> isDescriptor(each) && reader.canSee(each, each))
        .toList();
  }

  private static boolean isDescriptor(TypeElement type) {
    return type.getKind() == ElementKind.INTERFACE
        && type.getTypeParameters().isEmpty()
        && Annotations.of(type).has("Transforms");
  }

  private List<TypeElement> classesIn(TypeElement owner, String member) {
    List<TypeElement> classes = new ArrayList<>();
    for (Object value : Annotations.of(owner).values("Transforms", member)) {
      if (value instanceof DeclaredType type && type.getKind() == TypeKind.DECLARED) {
        classes.add((TypeElement) type.asElement());
      } else if (!(value instanceof TypeMirror type) || type.getKind() == TypeKind.ERROR) {
        reader.unresolved().add("a class in `" + member + "`");
      } else if (member.equals("needs")) {
        reader.report(
            Names.locate(descriptor),
            Code.BAD_ANNOTATION,
            "`needs` takes classes and interfaces, not " + value);
      }
    }
    return classes;
  }

  private @Nullable String fault() {
    if (descriptor.getKind() != ElementKind.INTERFACE) {
      return descriptor.getModifiers().contains(Modifier.ABSTRACT)
          ? "an interface: make the class one, with default methods, and list its fields' types in `needs`"
          : "an interface";
    }
    if (!descriptor.getTypeParameters().isEmpty()) {
      return "an interface without type parameters";
    }
    if (descriptor.getModifiers().contains(Modifier.SEALED)) {
      return "an interface that is not sealed";
    }
    return Names.isVisible(descriptor, descriptor, Names.of(descriptor).packageName())
        ? null
        : "an interface that is not private";
  }

  /** Its own methods in source order, then those it inherits and does not override. */
  private List<ExecutableElement> methodsOf(TypeElement owner) {
    List<ExecutableElement> methods =
        new ArrayList<>(ElementFilter.methodsIn(owner.getEnclosedElements()));
    List<ExecutableElement> inherited = ElementFilter.methodsIn(elements.getAllMembers(owner));
    for (ExecutableElement method : inherited) {
      boolean hidden =
          inherited.stream().anyMatch(other -> elements.overrides(other, method, owner))
              || methods.stream().anyMatch(other -> isSame(other, method, owner));
      if (!hidden) {
        methods.add(declarationOf(method, owner));
      }
    }
    List<ExecutableElement> ofObject =
        ElementFilter.methodsIn(elements.getTypeElement("java.lang.Object").getEnclosedElements());
    methods.removeIf(method -> ofObject.stream().anyMatch(other -> isSame(method, other, owner)));
    return methods;
  }

  /** ECJ's copy of a method inherited from a generic interface has lost its parameters' names. */
  private ExecutableElement declarationOf(ExecutableElement inherited, TypeElement owner) {
    return ElementFilter.methodsIn(
            requireNonNull(inherited.getEnclosingElement()).getEnclosedElements())
        .stream()
        .filter(declared -> isSame(declared, inherited, owner))
        .findFirst()
        .orElse(inherited);
  }

  private boolean isSame(ExecutableElement one, ExecutableElement other, TypeElement owner) {
    return one.equals(other)
        || (one.getSimpleName().equals(other.getSimpleName())
            && types.isSubsignature(
                methodReader.typeOf(one, owner), methodReader.typeOf(other, owner)));
  }
}
