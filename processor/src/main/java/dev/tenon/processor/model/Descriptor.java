package dev.tenon.processor.model;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An interface annotated with {@code @Transforms}.
 *
 * @param methods its abstract methods, to be implemented
 * @param functions its static and default methods, the static methods of the classes it uses, and
 *     the instance methods of what it needs
 * @param unbound the instance methods of the classes it uses, which nothing can call
 * @param needs what its constructor takes
 * @param uses the descriptors that it names
 * @param used those, and all that they use in turn; empty if this is itself one of them
 * @param injectable whether Jakarta's {@code @Inject} is at hand
 * @param takenNames simple names that mean something else inside the generated class
 */
public record Descriptor(
    JavaName name,
    boolean strict,
    boolean passesNulls,
    List<Method> methods,
    List<Method> functions,
    List<Method> unbound,
    List<Type.Opaque> needs,
    Set<JavaName> uses,
    List<Descriptor> used,
    boolean injectable,
    Set<String> takenNames) {

  public JavaName implementation() {
    return name.companion("Impl");
  }

  /** The same descriptor with one of its methods changed. */
  public Descriptor replacing(Method old, Method changed) {
    List<Method> all =
        methods.stream().map(method -> method.equals(old) ? changed : method).toList();
    return new Descriptor(
        name,
        strict,
        passesNulls,
        all,
        functions,
        unbound,
        needs,
        uses,
        used,
        injectable,
        takenNames);
  }

  /** The name of the generated class's field for something that it needs. */
  public String fieldFor(Type.Opaque need) {
    String name = Words.lowerFirst(need.name().simple()).replace("$", "");
    boolean shared =
        needs.stream().filter(each -> each.name().simple().equals(need.name().simple())).count()
            > 1;
    return shared || !JavaName.isIdentifier(name) ? name + (needs.indexOf(need) + 1) : name;
  }

  /** What it needs of this class, or else of one that extends it; null if nothing. */
  public Type.@Nullable Opaque needOf(JavaName type) {
    return Stream.concat(
            needs.stream().filter(need -> need.name().equals(type)),
            needs.stream().filter(need -> need.supertypes().contains(type.toString())))
        .findFirst()
        .orElse(null);
  }
}
