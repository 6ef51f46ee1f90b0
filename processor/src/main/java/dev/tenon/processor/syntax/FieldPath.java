package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Span;
import java.util.List;
import java.util.stream.Stream;

/** A path to a field, such as {@code name.first}. */
public record FieldPath(List<Name> names) {
  public static FieldPath of(Name name) {
    return new FieldPath(List.of(name));
  }

  public Name last() {
    return names.get(names.size() - 1);
  }

  /** The path to the record that holds the field; it is empty for the row itself. */
  public FieldPath parent() {
    return new FieldPath(names.subList(0, names.size() - 1));
  }

  /** The path without its first names. */
  public FieldPath skip(int count) {
    return new FieldPath(names.subList(count, names.size()));
  }

  public FieldPath child(Name name) {
    return new FieldPath(Stream.concat(names.stream(), Stream.of(name)).toList());
  }

  public boolean isEmpty() {
    return names.isEmpty();
  }

  public List<String> texts() {
    return names.stream().map(Name::text).toList();
  }

  /** Whether this is the other path, or one inside it. */
  public boolean startsWith(FieldPath other) {
    return other.names.size() <= names.size()
        && texts().subList(0, other.names.size()).equals(other.texts());
  }

  public Span span() {
    return names.get(0).span().to(last().span());
  }

  @Override
  public String toString() {
    return String.join(".", texts());
  }
}
