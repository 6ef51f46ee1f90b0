package dev.tenon.lsp.source;

import dev.tenon.processor.diagnostic.JavaLiteral;
import dev.tenon.processor.model.JavaName;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one version of a file declares, as far as the parser can tell.
 *
 * @param imports their names, with a star at the end of those that have one
 * @param types nested ones too, each after the one around it
 * @param namesInDeclarations the simple and qualified names outside bodies
 * @param declarations its text without bodies, which is all that the processor looks at
 * @param shape the same without the steps
 * @param isBroken whether it has a syntax error outside the bodies
 */
public record JavaFile(
    SourceText source,
    String packageName,
    List<String> imports,
    List<Type> types,
    Set<String> namesInDeclarations,
    Set<String> namesInBodies,
    String declarations,
    String shape,
    boolean isBroken) {

  /** A class, a record, an enum or an interface. Annotations and parents have simple names. */
  public record Type(
      JavaName name,
      Place namePlace,
      Place whole,
      boolean isRecord,
      Map<String, Place> annotations,
      List<String> parents,
      List<Field> fields,
      List<Method> methods) {

    public @Nullable Field field(String wanted) {
      return fields.stream().filter(each -> each.name.equals(wanted)).findFirst().orElse(null);
    }

    public List<Method> methodsNamed(String wanted) {
      return methods.stream().filter(each -> each.name.equals(wanted)).toList();
    }
  }

  /** A field or a record's component. */
  public record Field(
      String name,
      Place namePlace,
      Place whole,
      boolean isComponent,
      Map<String, Place> annotations,
      List<Term> value) {}

  /**
   * A method.
   *
   * @param parameters the place of each one's name, in order
   * @param resultRow the simple name of its result's class, or of that class's one type argument
   * @param steps what its {@code @Steps} joins
   */
  public record Method(
      String name,
      Place namePlace,
      Place whole,
      Map<String, Place> parameters,
      String resultRow,
      Map<String, Place> annotations,
      List<Term> steps) {

    public boolean hasSteps() {
      return annotations.containsKey("Steps");
    }

    /** Where a message about all of it belongs. */
    public Place heading() {
      Place annotation = annotations.get("Steps");
      if (annotation == null) {
        return namePlace;
      }
      int bracket = annotation.text().indexOf('(');
      return bracket < 0
          ? annotation
          : new Place(annotation.file(), annotation.start(), annotation.start() + bracket);
    }
  }

  /**
   * An operand of a text that is joined with {@code +}.
   *
   * @param literal null for anything but a string or a text block
   */
  public record Term(Place place, @Nullable JavaLiteral literal) {}

  public @Nullable Type type(String qualifiedName) {
    return types.stream()
        .filter(each -> each.name.toString().equals(qualifiedName))
        .findFirst()
        .orElse(null);
  }

  public Stream<Method> methods() {
    return types.stream().flatMap(type -> type.methods.stream());
  }

  /** Whether it has a top-level type of this name, or has Tenon derive one. */
  boolean provides(String simpleName) {
    return types.stream().anyMatch(type -> type.name.simpleNames().equals(List.of(simpleName)))
        || methods()
            .anyMatch(
                method ->
                    method.resultRow.equals(simpleName)
                        && method.annotations.containsKey("DeriveResult"));
  }
}
