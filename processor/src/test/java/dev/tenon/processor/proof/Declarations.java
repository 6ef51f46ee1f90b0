package dev.tenon.processor.proof;

import dev.tenon.processor.proof.oracle.Kind;
import dev.tenon.processor.proof.oracle.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the reference's types as Java records, with every way of saying "optional". */
final class Declarations {
  private final Map<String, String> names = new HashMap<>();
  private final StringBuilder text = new StringBuilder();
  private final String annotation;

  Declarations() {
    this("");
  }

  /** Each record gets this annotation. */
  Declarations(String annotation) {
    this.annotation = annotation;
  }

  /** Declares a record, and those it holds, and gives its name. */
  String record(Type type) {
    String listing = type.listing();
    if (!names.containsKey(listing)) {
      String components =
          type.fields().entrySet().stream()
              .map(field -> component(field.getKey(), field.getValue()))
              .collect(Collectors.joining(", "));
      names.put(listing, "R" + names.size());
      text.append(type.fields().isEmpty() ? "" : annotation)
          .append("record ")
          .append(names.get(listing))
          .append("(")
          .append(components)
          .append(") {}\n");
    }
    return names.get(listing);
  }

  private String component(String name, Type type) {
    if (!type.optional()) {
      return (type.kind().isScalar() ? type.toString() : reference(type)) + " " + name;
    }
    boolean boxed = type.kind().isScalar() && Character.isLowerCase(type.toString().charAt(0));
    return (name.hashCode() % 2 == 0
            ? element(type)
            : (boxed ? "" : "@Nullable ") + reference(type))
        + " "
        + name;
  }

  private String element(Type type) {
    return type.optional() ? "Optional<" + reference(type) + ">" : reference(type);
  }

  private String reference(Type type) {
    if (type.kind() == Kind.RECORD) {
      return record(type);
    }
    return type.kind().box().getSimpleName()
        + (type.element() == null ? "" : "<" + element(type.element()) + ">");
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
