package dev.tenon.processor.diagnostic;

import dev.tenon.processor.model.Method;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The stable code of each kind of compile error. The manual has an entry for every one. */
public enum Code {
  SYNTAX,
  UNKNOWN_STEP,
  LIMIT,
  UNKNOWN_FIELD,
  FIELD_REMOVED,
  FIELD_RENAMED,
  FIELD_EXISTS,
  NOT_A_RECORD,
  NOT_A_LIST,
  EMPTY_SELECTION,
  UNKNOWN_PARAMETER,
  UNKNOWN_COLLECTION,
  NAME_TAKEN,
  UNKNOWN_FUNCTION,
  UNKNOWN_METHOD,
  BAD_CALL,
  TYPE_MISMATCH,
  UNKNOWN_CONSTANT,
  NOT_EXHAUSTIVE,
  DUPLICATE_CASE,
  BAD_REGEX,
  BAD_LITERAL,
  MISPLACED,
  NOT_AGGREGATED,
  NOT_ORDERED,
  KEY_MISMATCH,
  NAME_CLASH,
  PIVOT_VALUES,
  EXPECTATION,
  MISSING_FIELD,
  OPTIONAL_TO_REQUIRED,
  NARROWING,
  NO_CONVERSION,
  UNMATCHED_CONSTANT,
  UNMATCHED_VARIANT,
  AMBIGUOUS_CONVERTER,
  UNUSED_FIELD,
  DROPPED_FIELD,
  NO_DEFAULT,
  NOT_UPDATABLE,
  ROW_COUNT,
  BAD_ANNOTATION,
  BAD_CONSTRAINT,
  BAD_LINE_FORMAT,
  BAD_SIGNATURE,
  BAD_CONVERTER,
  UNSUPPORTED_TYPE,
  INACCESSIBLE,
  UNRESOLVED_TYPE,
  CANNOT_DERIVE,
  /** A fault in Tenon itself. */
  INTERNAL,
  UNKNOWN_CONSTRAINT,
  SKIPPED_MAPPER,
  NOT_COPIED,
  NEVER_ABSENT,
  IGNORES_ELEMENT,
  QUOTED_FIELD,
  UNUSED_STEPS,
  NULLABLE_COLUMN,
  SHOW;

  public boolean isWarning() {
    return this == UNKNOWN_CONSTRAINT || this == UNUSED_STEPS || suppressedBy() != null;
  }

  /** For a warning about a method, its flag where the user has suppressed that. */
  public Method.@Nullable Flag suppressedBy() {
    return switch (this) {
      case SKIPPED_MAPPER -> Method.Flag.MAY_SKIP_MAPPERS;
      case NOT_COPIED -> Method.Flag.MAY_NOT_COPY;
      case NEVER_ABSENT -> Method.Flag.MAY_TEST_REQUIRED;
      case IGNORES_ELEMENT -> Method.Flag.MAY_IGNORE_ELEMENT;
      case QUOTED_FIELD -> Method.Flag.MAY_QUOTE_FIELDS;
      default -> null;
    };
  }

  /** Whatever is neither an error nor a warning is a note. */
  public boolean isError() {
    return !isWarning() && this != NULLABLE_COLUMN && this != SHOW;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
