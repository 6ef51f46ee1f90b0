package dev.tenon.lsp.compile;

import com.sun.source.util.JavacTask;
import dev.tenon.lsp.build.SourceSet;
import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.lsp.source.SourceObject;
import dev.tenon.processor.TenonProcessor;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Location;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/**
 * What the processor made of some files' declarations. The places that it gives are those in the
 * files' current text.
 */
public final class Compilation {
  private final SourceSet set;
  private final Map<SourceFile, JavaFile> inputs = new LinkedHashMap<>();
  private final Map<String, SourceFile> filesOfTypes = new HashMap<>();
  private final Map<String, Descriptor> descriptors = new LinkedHashMap<>();
  private final List<Finding> findings = new ArrayList<>();
  private final JavacTask task;

  Compilation(Javac javac, SourceSet set, Set<SourceFile> files) {
    this.set = set;
    for (SourceFile file : files) {
      inputs.put(file, file.compilable());
      file.compilable().types().forEach(type -> filesOfTypes.put(type.name().toString(), file));
    }
    List<SourceObject> skeletons =
        inputs.values().stream()
            .map(java -> new SourceObject(java.source().path().toUri(), java.declarations()))
            .toList();
    task = javac.run(set, skeletons, this::newProcessor).task();
  }

  private TenonProcessor newProcessor() {
    descriptors.clear();
    findings.clear();
    return new TenonProcessor(
        descriptor -> descriptors.put(descriptor.name().toString(), descriptor), findings::add);
  }

  public SourceSet sourceSet() {
    return set;
  }

  /** Whether it had these files, with the same text as now in one respect. */
  boolean had(Set<SourceFile> files, Function<JavaFile, String> respect) {
    return files.stream()
        .allMatch(
            file ->
                inputs.containsKey(file)
                    && respect.apply(inputs.get(file)).equals(respect.apply(file.compilable())));
  }

  Collection<Descriptor> descriptors() {
    return descriptors.values();
  }

  public List<Finding> findings() {
    return findings;
  }

  /** A class that some files' declarations import, and that is nowhere. */
  Optional<String> missingImportOf(Set<SourceFile> files) {
    return files.stream()
        .map(SourceFile::compilable)
        .flatMap(
            java ->
                java.imports().stream().filter(name -> isMissing(name, java.namesInDeclarations())))
        .findFirst();
  }

  private boolean isMissing(String imported, Set<String> needed) {
    int dot = imported.lastIndexOf('.');
    String outer = imported.substring(0, Math.max(0, dot));
    if (element(outer) != null) {
      return false;
    }
    return imported.endsWith(".*")
        ? task.getElements().getPackageElement(outer) == null
        : needed.contains(imported.substring(dot + 1)) && element(imported) == null;
  }

  private @Nullable TypeElement element(String name) {
    return task.getElements().getTypeElement(name);
  }

  /** The declaration of a type, if it is in the sources. */
  public JavaFile.@Nullable Type typeOf(String name) {
    SourceFile file = filesOfTypes.get(name);
    return file == null ? null : file.java().type(name);
  }

  /** The declaration of the method that a finding is on, if it is on one. */
  public JavaFile.@Nullable Method methodAt(Location location) {
    JavaFile.Type type = typeOf(location.typeName());
    Element member = memberAt(location);
    if (type == null || member == null || member.getKind() != ElementKind.METHOD) {
      return null;
    }
    int overload =
        Objects.requireNonNull(member.getEnclosingElement()).getEnclosedElements().stream()
            .filter(each -> each.getKind() == ElementKind.METHOD)
            .filter(each -> each.getSimpleName().equals(member.getSimpleName()))
            .toList()
            .indexOf(member);
    List<JavaFile.Method> named = type.methodsNamed(member.getSimpleName().toString());
    return overload < named.size() ? named.get(overload) : null;
  }

  private @Nullable Element memberAt(Location location) {
    TypeElement type = element(location.typeName());
    return type == null
            || location.member() < 0
            || location.member() >= type.getEnclosedElements().size()
        ? null
        : type.getEnclosedElements().get(location.member());
  }

  /** Where javac would print a finding. */
  public @Nullable Place placeOf(Location location) {
    JavaFile.Type type = typeOf(location.typeName());
    JavaFile.Method method = methodAt(location);
    if (type == null || method != null) {
      return method == null ? null : method.heading();
    }
    Element member = memberAt(location);
    JavaFile.Field field = member == null ? null : type.field(member.getSimpleName().toString());
    return field == null ? type.namePlace() : field.namePlace();
  }

  /** The declaration of a method, which may be inherited or be another class's. */
  public JavaFile.@Nullable Method declarationOf(Method method) {
    if (method.location().member() >= 0) {
      return methodAt(method.location());
    }
    List<JavaFile.Method> overloads =
        lineageOf(method.owner())
            .flatMap(type -> type.methodsNamed(method.name()).stream())
            .filter(each -> each.parameters().size() == method.declaration().parameters().size())
            .toList();
    return overloads.stream()
        .filter(each -> takes(each, method))
        .findFirst()
        .orElse(overloads.isEmpty() ? null : overloads.get(0));
  }

  private static boolean takes(JavaFile.Method declared, Method method) {
    String header =
        declared.whole().text().substring(declared.namePlace().end() - declared.whole().start());
    return method.declaration().parameters().stream()
        .allMatch(
            each ->
                header.matches(
                    "(?s)[^{]*\\b\\Q"
                        + each.type().required().toString().replaceFirst("<.*", "")
                        + "\\E[^,]*\\b\\Q"
                        + each.name()
                        + "\\E\\b.*"));
  }

  /** The name of a component, or of a property's field or else its getter or setter. */
  public @Nullable Place propertyOf(JavaName owner, String name) {
    String capital = Words.upperFirst(name);
    return lineageOf(owner)
        .flatMap(
            type ->
                Stream.concat(
                    Stream.ofNullable(type.field(name)).map(JavaFile.Field::namePlace),
                    Stream.of("get" + capital, "is" + capital, name, "set" + capital)
                        .flatMap(each -> type.methodsNamed(each).stream())
                        .map(JavaFile.Method::namePlace)))
        .findFirst()
        .orElse(null);
  }

  /** A type and all that it extends, as far as they are in the sources. */
  private Stream<JavaFile.Type> lineageOf(JavaName name) {
    return Stream.ofNullable(element(name.toString()))
        .flatMap(this::withSupertypes)
        .flatMap(each -> Stream.ofNullable(typeOf(each.getQualifiedName().toString())));
  }

  private Stream<TypeElement> withSupertypes(TypeElement type) {
    return Stream.concat(
        Stream.of(type),
        Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
            .filter(DeclaredType.class::isInstance)
            .flatMap(parent -> withSupertypes((TypeElement) ((DeclaredType) parent).asElement())));
  }

  /** The file that declares a type, if it was compiled. */
  @Nullable SourceFile fileOf(JavaName type) {
    return filesOfTypes.get(type.toString());
  }
}
