package dev.tenon.releases;

import static org.assertj.core.api.Assertions.assertThat;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.AccessModifier;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChange;
import japicmp.model.JApiMethod;
import japicmp.model.JApiParameter;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javassist.bytecode.AnnotationDefaultAttribute;

/** Has japicmp compare a jar of a release with today's. */
final class Api {
  /** Programs, to which nothing links. Their flags are checked by running them. */
  private static final Set<String> PROGRAMS = Set.of("processor", "integrations/cli");

  private static final String INTERNAL = "dev.tenon.internal;dev.tenon.*.internal";

  private Api() {}

  static List<String> libraries(Release release) throws IOException {
    return release.published().stream().filter(module -> !PROGRAMS.contains(module)).toList();
  }

  /** Finds what would stop a program from linking or from compiling. */
  static Findings check(Release release, String module, ClassPath today) throws IOException {
    String artifact = Release.artifact(module);
    ClassPath libraries = release.libraries(module);
    Options options = Options.newDefault();
    options.setAccessModifier(AccessModifier.PROTECTED);
    options.addExcludeFromArgument(Optional.of(INTERNAL), false);
    JarArchiveComparatorOptions comparing = JarArchiveComparatorOptions.of(options);
    comparing.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
    comparing.setOldClassPath(release.jars().then(libraries).names());
    comparing.setNewClassPath(today.then(libraries).names());
    List<JApiClass> classes =
        new JarArchiveComparator(comparing)
            .compare(
                new JApiCmpArchive(release.jar(module).toFile(), release.version()),
                new JApiCmpArchive(today.jar(artifact).toFile(), "today"));
    assertThat(classes).as("classes compared in %s", artifact).isNotEmpty();

    Map<String, String> breaks = new TreeMap<>();
    classes.forEach(type -> breaks.putAll(breaksOf(type)));
    return new Findings(release + " api " + artifact, breaks, Set.of());
  }

  private static Map<String, String> breaksOf(JApiClass type) {
    String name = type.getFullyQualifiedName();
    Map<String, JApiCompatibility> parts = new TreeMap<>();
    parts.put(name, type);
    parts.put(name + " extends", type.getSuperclass());
    type.getInterfaces()
        .forEach(each -> parts.put(name + " implements " + each.getFullyQualifiedName(), each));
    type.getFields().forEach(field -> parts.put(name + "." + field.getName(), field));
    type.getConstructors().forEach(each -> parts.put(name + parameters(each), each));
    Map<String, String> breaks = new TreeMap<>();
    parts.forEach((part, compared) -> note(part, compared, breaks));
    for (JApiMethod method : type.getMethods()) {
      if (!isNewElementWithDefault(method)) {
        note(name + "." + method.getName() + parameters(method), method, breaks);
      }
    }
    return breaks;
  }

  /** japicmp takes it for an abstract method, but no use of the annotation needs to change. */
  private static boolean isNewElementWithDefault(JApiMethod method) {
    return method.getChangeStatus() == JApiChangeStatus.NEW
        && method
                .getNewMethod()
                .orElseThrow()
                .getMethodInfo2()
                .getAttribute(AnnotationDefaultAttribute.tag)
            != null;
  }

  private static void note(String name, JApiCompatibility part, Map<String, String> breaks) {
    for (JApiCompatibilityChange change : part.getCompatibilityChanges()) {
      if (!change.isBinaryCompatible() || !change.isSourceCompatible()) {
        breaks.merge(name, change.getType().name(), (some, more) -> some + " " + more);
      }
    }
  }

  private static String parameters(JApiBehavior behavior) {
    return behavior.getParameters().stream()
        .map(JApiParameter::getType)
        .collect(Collectors.joining(", ", "(", ")"));
  }
}
