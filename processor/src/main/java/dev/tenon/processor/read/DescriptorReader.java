package dev.tenon.processor.read;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Location;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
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
  private final TypeReader reader;
  private final Surroundings surroundings;
  private final Set<String> derived;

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
    this.reader = new TypeReader(types, descriptor, surroundings);
    this.surroundings = surroundings;
    this.derived = derived;
  }

  public TypeReader types() {
    return reader;
  }

  /** The descriptor, or null if no class can implement it. */
  public @Nullable Descriptor read() {
    JavaName name = Names.of(descriptor);
    String fault = fault();
    if (fault != null) {
      reader.report(Names.locate(descriptor), Code.BAD_ANNOTATION, "@Transforms needs " + fault);
      return null;
    }
    descriptor.getInterfaces().forEach(reader::read);
    List<Method> methods = new ArrayList<>();
    List<Method> functions = new ArrayList<>();
    for (ExecutableElement method : methodsOf(descriptor)) {
      if (method.getModifiers().contains(Modifier.ABSTRACT)) {
        methods.add(method(method, descriptor, reader));
      } else {
        functions.add(function(method, descriptor));
      }
    }
    Annotations annotations = Annotations.of(descriptor);
    for (Object used : annotations.values("Transforms", "uses")) {
      if (used instanceof DeclaredType type && type.getKind() == TypeKind.DECLARED) {
        TypeElement owner = (TypeElement) type.asElement();
        methodsOf(owner).stream()
            .filter(method -> method.getModifiers().contains(Modifier.STATIC))
            .forEach(method -> functions.add(function(method, owner)));
      } else if (!(used instanceof TypeMirror type) || type.getKind() == TypeKind.ERROR) {
        reader.unresolved().add("a class in `uses`");
      }
    }
    boolean strict = annotations.text("Transforms", "strict").equals("true");
    return new Descriptor(name, strict, methods, functions, Names.taken(descriptor, elements));
  }

  private @Nullable String fault() {
    if (descriptor.getKind() != ElementKind.INTERFACE) {
      return "an interface";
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
        methods.add(method);
      }
    }
    List<ExecutableElement> ofObject =
        ElementFilter.methodsIn(elements.getTypeElement("java.lang.Object").getEnclosedElements());
    methods.removeIf(method -> ofObject.stream().anyMatch(other -> isSame(method, other, owner)));
    return methods;
  }

  private boolean isSame(ExecutableElement one, ExecutableElement other, TypeElement owner) {
    return one.equals(other)
        || (one.getSimpleName().equals(other.getSimpleName())
            && types.isSubsignature(typeOf(one, owner), typeOf(other, owner)));
  }

  private ExecutableType typeOf(ExecutableElement method, TypeElement owner) {
    return (ExecutableType)
        (owner.equals(method.getEnclosingElement())
            ? method.asType()
            : types.asMemberOf((DeclaredType) owner.asType(), method));
  }

  /** A function's types are read apart: what is wrong with them matters only if it is called. */
  private Method function(ExecutableElement element, TypeElement owner) {
    TypeReader own = new TypeReader(types, descriptor, surroundings);
    Method method = method(element, owner, own);
    reader.unresolved().addAll(own.unresolved());
    boolean hidden =
        !Names.isVisible(element, owner, Names.of(descriptor).packageName())
            || own.findings().stream()
                .anyMatch(finding -> finding.diagnostic().code() == Code.INACCESSIBLE);
    if (hidden) {
      method.flags().add(Flag.HIDDEN);
    }
    return method;
  }

  private Method method(ExecutableElement element, TypeElement owner, TypeReader reader) {
    ExecutableType type = typeOf(element, owner);
    List<Method.Parameter> parameters = new ArrayList<>();
    for (int i = 0; i < element.getParameters().size(); i++) {
      VariableElement parameter = element.getParameters().get(i);
      Annotations annotations = Annotations.of(parameter, parameter.asType());
      parameters.add(
          reader.declared(
              parameter.getSimpleName().toString(),
              type.getParameterTypes().get(i),
              annotations,
              Map.of()));
    }
    Annotations annotations = Annotations.of(element, element.getReturnType());
    Set<Flag> flags = flags(element, annotations);
    Method.Parameter result = reader.declared("", type.getReturnType(), annotations, Map.of());
    String derives = annotations.has("DeriveResult") ? derives(type.getReturnType(), flags) : null;
    Stream<Method.Parameter> known =
        derives == null
            ? Stream.concat(parameters.stream(), Stream.of(result))
            : parameters.stream();
    if (known.anyMatch(each -> TypeReader.isUnresolved(each.type()))) {
      flags.add(Flag.UNRESOLVED);
    }
    String steps = annotations.has("Steps") ? annotations.text("Steps", "value") : null;
    // A method from a class file has no place of its own in the user's source.
    Location location =
        Names.locate(descriptor.equals(element.getEnclosingElement()) ? element : descriptor);
    return new Method(
        Names.of(owner),
        element.getSimpleName().toString(),
        parameters,
        result,
        flags,
        steps,
        derives,
        location);
  }

  private Set<Flag> flags(ExecutableElement element, Annotations annotations) {
    Map<Flag, Boolean> facts =
        Map.of(
            Flag.STATIC, element.getModifiers().contains(Modifier.STATIC),
            Flag.CONVERTER, annotations.has("Converter"),
            Flag.GENERIC, !element.getTypeParameters().isEmpty(),
            Flag.VARARGS, element.isVarArgs(),
            Flag.VOID, element.getReturnType().getKind() == TypeKind.VOID,
            Flag.THROWS_CHECKED, element.getThrownTypes().stream().anyMatch(reader::isChecked));
    Set<Flag> flags = EnumSet.noneOf(Flag.class);
    facts.keySet().stream().filter(facts::get).forEach(flags::add);
    return flags;
  }

  /** The simple name of the result record, unless this compilation has already derived it. */
  private @Nullable String derives(TypeMirror result, Set<Flag> flags) {
    TypeMirror row =
        result instanceof DeclaredType declared && declared.getTypeArguments().size() == 1
            ? declared.getTypeArguments().get(0)
            : result;
    if (!(row instanceof DeclaredType declared)) {
      flags.add(Flag.DERIVES_EXISTING);
      return null;
    }
    Element element = declared.asElement();
    String simpleName = element.getSimpleName().toString();
    JavaName name = new JavaName(Names.of(descriptor).packageName(), List.of(simpleName));
    if (derived.contains(name.toString())) {
      return null;
    }
    // One that an earlier build left behind may be out of date, so it is derived again.
    if (row.getKind() == TypeKind.ERROR
        || (Annotations.of(element).has("Generated")
            && Names.of((TypeElement) element).equals(name))) {
      return simpleName;
    }
    flags.add(Flag.DERIVES_EXISTING);
    return null;
  }
}
