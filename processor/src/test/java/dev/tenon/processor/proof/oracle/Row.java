package dev.tenon.processor.proof.oracle;

/** A row, with the line that its problems name. */
record Row(Struct value, long line) implements Flow.Event {
  Row holding(Struct other) {
    return new Row(other, line);
  }

  Row with(String name, Object field) {
    return holding(value.with(name, field));
  }
}
