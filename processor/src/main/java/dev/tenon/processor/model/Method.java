package dev.tenon.processor.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A method that a descriptor declares or can call.
 *
 * @param owner the class on which it is called
 * @param parameters as steps see them: the source first, the {@code @Into} object last, and any
 *     collection of rows as a list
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
    Location location,
    Declaration declaration) {

  /** One that steps see just as it is declared. */
  public static Method of(
      JavaName owner,
      String name,
      List<Parameter> parameters,
      Parameter result,
      Set<Flag> flags,
      Location location) {
    Declaration declaration = new Declaration(parameters, result, List.of(), null);
    return new Method(owner, name, parameters, result, flags, null, null, location, declaration);
  }

  /**
   * The signature as Java has it.
   *
   * @param thrown the unchecked exceptions that it declares
   * @param generic reads the method again, with a type for each of its type parameters
   */
  public record Declaration(
      List<Parameter> parameters,
      Parameter result,
      List<Type> thrown,
      @Nullable Function<Map<String, Type>, Method> generic) {

    public Parameter parameter(String name) {
      return parameters.stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
    }
  }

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
    DERIVES_EXISTING,
    /** It has {@code @DeriveResult}, and this compilation has derived its result, or tried to. */
    DERIVED,
    /** It has an {@code @Into} parameter. */
    UPDATES,
    SEVERAL_TARGETS,
    SKIPS_ABSENT,
    /** A null source gives a null result. */
    PASSES_NULL,
    /** It belongs to an object that the descriptor needs. */
    INJECTED,

    /** A tool has cut its steps short, so a field may be of no use yet. */
    PREVIEW,

    // Each of these says that the user has suppressed one warning.
    MAY_SKIP_MAPPERS,
    MAY_NOT_COPY,
    MAY_TEST_REQUIRED,
    MAY_IGNORE_ELEMENT,
    MAY_QUOTE_FIELDS
  }

  /** The type of its first parameter. */
  public Type source() {
    return parameters.get(0).type();
  }

  /** The parameters after the first, without the object that it updates. */
  public List<Parameter> further() {
    return parameters.subList(1, parameters.size() - (is(Flag.UPDATES) ? 1 : 0));
  }

  /** The same method for a caller in Java. */
  public Method asFunction() {
    return of(owner, name, declaration.parameters, declaration.result, flags, location);
  }

  /** The same method with another text. */
  public Method withSteps(String text) {
    return new Method(owner, name, parameters, result, flags, text, derives, location, declaration);
  }

  /** The same method as it was before its result was derived. */
  public Method beforeDerivation() {
    Set<Flag> others =
        flags.stream().filter(flag -> flag != Flag.UNRESOLVED).collect(Collectors.toSet());
    return new Method(
        owner,
        name,
        parameters,
        result,
        others,
        steps,
        Container.rowOf(result.type()).toString(),
        location,
        declaration);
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
