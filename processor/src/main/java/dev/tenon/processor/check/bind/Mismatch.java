package dev.tenon.processor.check.bind;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Struct;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why a value cannot become a type.
 *
 * @param message its text, in which {@link #FIELD} stands for the path
 * @param origin the nearest field on the path
 * @param source for a component that has no field, the struct that lacks it
 * @param taken for such a component, the names of the fields that other components take
 */
public record Mismatch(
    Code code,
    List<String> path,
    String message,
    List<String> notes,
    @Nullable Origin origin,
    @Nullable Struct source,
    List<String> taken) {
  static final String FIELD = "\0";

  /** In a note, the path of the record that holds the field, with its dot. */
  static final String PARENT = "\1";

  /** The same for one fault in a pair of types, by whatever path it was reached. */
  public String identity() {
    return (path.isEmpty() ? "" : path.get(path.size() - 1)) + message + source;
  }

  public Mismatch under(List<String> prefix, @Nullable Origin outer) {
    return new Mismatch(
        code,
        Stream.concat(prefix.stream(), path.stream()).toList(),
        message,
        notes,
        outer,
        source,
        taken);
  }

  /** This mismatch with a reason why what is required may have been meant to be optional. */
  Mismatch doubting(String doubt) {
    boolean applies = code == Code.OPTIONAL_TO_REQUIRED && !doubt.isEmpty();
    return applies
        ? new Mismatch(
            code,
            path,
            message,
            Stream.concat(notes.stream(), Stream.of(doubt)).toList(),
            origin,
            source,
            taken)
        : this;
  }

  public Diagnostic at(@Nullable Span span) {
    String field = path.isEmpty() ? "value" : String.join(".", path);
    return new Diagnostic(
        code,
        message.replace(FIELD, field),
        span,
        notes.stream()
            .map(
                note ->
                    note.replace(FIELD, field)
                        .replace(PARENT, field.substring(0, field.lastIndexOf('.') + 1)))
            .toList());
  }
}
