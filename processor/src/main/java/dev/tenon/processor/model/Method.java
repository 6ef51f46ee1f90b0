package dev.tenon.processor.model;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A method that a descriptor declares or can call.
 *
 * @param owner the class on which a static method is called
 * @param steps the text of its {@code @Steps}, if it has any
 * @param derives the simple name of the result record that must be generated, if it is still to be
 */
public record Method(
    JavaName owner,
    String name,
    List<Parameter> parameters,
    Parameter result,
    Set<Flag> flags,
    @Nullable String steps,
    @Nullable String derives,
    Location location) {

  /** A parameter, or the result. {@code boxed} says that it is required, yet held in a box. */
  public record Parameter(String name, Type type, boolean boxed) {}

  /** What else is known of a method. */
  public enum Flag {
    STATIC,
    CONVERTER,
    GENERIC,
    VARARGS,
    THROWS_CHECKED,
    VOID,
    /** Generated code cannot call it. */
    HIDDEN,
    /** Some type in its signature is not known yet. */
    UNRESOLVED,
    /** It has {@code @DeriveResult}, but returns a record that somebody wrote. */
    DERIVES_EXISTING
  }

  /** Whether it takes or returns {@code Rows}, which may be more than fit in memory. */
  public boolean streams() {
    return Stream.concat(parameters.stream(), Stream.of(result))
        .anyMatch(each -> Container.of(each.type()) == Container.ROWS);
  }

  /** Whether it is run later, by an engine that reports on it. */
  public boolean returnsRows() {
    return Container.of(result.type()) == Container.ROWS;
  }

  public boolean is(Flag flag) {
    return flags.contains(flag);
  }

  /** As messages write it, such as {@code ageIn(int, LocalDate)}. */
  public String signature() {
    return parameters.stream()
        .map(parameter -> parameter.type().toString())
        .collect(Collectors.joining(", ", name + "(", ")"));
  }
}
