package dev.tenon.processor.read;

import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/**
 * What a descriptor, or else its package, says about reading types.
 *
 * @param steps the text of all its steps
 */
record Options(boolean passesNulls, boolean validates, boolean strict, String steps) {
  static final Options DEFAULT = new Options(false, true, false, "");

  static Options of(TypeElement descriptor, Elements elements) {
    Annotations own = Annotations.of(descriptor);
    Annotations shared = Annotations.of(elements.getPackageOf(descriptor));
    UnaryOperator<String> option =
        name -> (own.values("Transforms", name).isEmpty() ? shared : own).text("Transforms", name);
    return new Options(
        option.apply("nulls").endsWith("PASS"),
        !option.apply("validate").equals("false"),
        option.apply("strict").equals("true"),
        elements.getAllMembers(descriptor).stream()
            .map(member -> Annotations.of(member).text("Steps", "value"))
            .collect(Collectors.joining("\n")));
  }

  /** Whether a record's fields have the types that its schema gives them. */
  boolean agreesWithSchemas() {
    return !passesNulls && validates;
  }

  boolean mentions(String word) {
    return Pattern.compile("\\b" + Pattern.quote(word) + "\\b").matcher(steps).find();
  }

  /** Whether these annotations make a reference required. */
  boolean requires(Annotations annotations) {
    return annotations.mirrors().stream()
        .map(Annotations::type)
        .anyMatch(
            type -> {
              String name = type.getSimpleName().toString();
              return name.equals("NotNull")
                  ? validates || !type.getQualifiedName().toString().contains(".validation.")
                  : passesNulls && name.equalsIgnoreCase("NonNull");
            });
  }
}
