package dev.tenon.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declared record, with its type arguments filled in. It may hold itself. */
public final class RecordType implements Struct {
  private final JavaName name;
  private final List<Type> arguments;
  private final Traits traits;
  private List<Component> components = List.of();
  private List<Field> fields = List.of();
  private List<List<Component>> assertions = List.of();
  private Storage storage = Storage.NONE;
  private FileLayout fileLayout = FileLayout.NONE;

  /**
   * What the record's annotations say.
   *
   * @param snakeCase null without {@code @Schema}: it then follows the record that holds it
   */
  public record Traits(@Nullable Boolean snakeCase, boolean skipUnused, boolean mayHideNullable) {}

  @Override
  public String doubtOfRequired() {
    return traits.mayHideNullable
        ? "before JDK 22, javac hides a type-use @Nullable on a record from a jar, such as "
            + this
            + ": use Optional or jakarta.annotation.Nullable there"
        : "";
  }

  public RecordType(JavaName name, List<Type> arguments, Traits traits) {
    this.name = name;
    this.arguments = arguments;
    this.traits = traits;
  }

  /** Completes the type. Its components come later than its name, as they may refer to it. */
  public void define(
      List<Component> components,
      List<List<Component>> assertions,
      Storage storage,
      FileLayout fileLayout) {
    this.storage = storage;
    this.fileLayout = fileLayout;
    this.assertions = List.copyOf(assertions);
    this.components = List.copyOf(components);
    this.fields = components.stream().map(Component::field).toList();
  }

  public FileLayout fileLayout() {
    return fileLayout;
  }

  public JavaName name() {
    return name;
  }

  public List<Type> arguments() {
    return arguments;
  }

  public Traits traits() {
    return traits;
  }

  public List<Component> components() {
    return components;
  }

  /** Its methods that have constraints, such as {@code @AssertTrue}. */
  public List<Component> assertions() {
    return assertions.stream().flatMap(List::stream).toList();
  }

  /** The same by their groups. Each after the first is checked only if nothing is wrong so far. */
  public List<List<Component>> assertionsByGroup() {
    return assertions;
  }

  public Storage storage() {
    return storage;
  }

  public boolean isBoxed(String field) {
    return components.stream().anyMatch(each -> each.boxed() && each.field().name().equals(field));
  }

  @Override
  public List<Field> fields() {
    return fields;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RecordType type
        && name.equals(type.name)
        && arguments.equals(type.arguments);
  }

  @Override
  public int hashCode() {
    return name.hashCode() * 31 + arguments.hashCode();
  }

  @Override
  public String toString() {
    return name.simple() + Type.show(arguments);
  }
}
