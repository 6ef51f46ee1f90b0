package dev.tenon.processor.check.step;

import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Limits;

/** Refuses a row that steps have made too deep or too large to generate code for. */
final class RowSize {
  private int parts;

  private RowSize() {}

  static void check(Type row, Span span) {
    new RowSize().measure(row, 0, span);
  }

  private void measure(Type type, int depth, Span span) {
    if (depth > Limits.RECORD_DEPTH) {
      throw Limits.exceeded(span, Limits.RECORD_DEPTH, "records and lists inside one another");
    }
    if (++parts > Limits.FIELDS) {
      throw Limits.exceeded(span, Limits.FIELDS, "fields in a row");
    }
    Type required = type.required();
    if (required instanceof Shape || required.isCollection()) {
      required.parts().stream()
          .forEach(
              part ->
                  measure(
                      part,
                      part.required() instanceof Shape || part.required().isCollection()
                          ? depth + 1
                          : depth,
                      span));
    }
  }
}
