package dev.tenon.processor.typed;

import dev.tenon.processor.model.Type;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A conversion between two classes that mean the same. */
public enum ClassConversion implements Operation {
  DATE_TO_INSTANT("java.util.Date", "java.time.Instant"),
  DATE_TO_TIMESTAMP("java.util.Date", "java.sql.Timestamp"),
  INSTANT_TO_DATE("java.time.Instant", "java.util.Date"),
  INSTANT_TO_TIMESTAMP("java.time.Instant", "java.sql.Timestamp"),
  TIMESTAMP_TO_INSTANT("java.sql.Timestamp", "java.time.Instant"),
  ZONED_TO_OFFSET("java.time.ZonedDateTime", "java.time.OffsetDateTime"),
  OFFSET_TO_ZONED("java.time.OffsetDateTime", "java.time.ZonedDateTime"),
  SQL_DATE_TO_LOCAL("java.sql.Date", "java.time.LocalDate"),
  LOCAL_TO_SQL_DATE("java.time.LocalDate", "java.sql.Date"),
  CHARACTERS_TO_TEXT("java.lang.CharSequence", "java.lang.String"),
  BUFFER_TO_BYTES("java.nio.ByteBuffer", "byte[]"),
  BYTES_TO_BUFFER("byte[]", "java.nio.ByteBuffer"),
  PROTO_TO_DURATION("com.google.protobuf.Duration", "java.time.Duration"),
  DURATION_TO_PROTO("java.time.Duration", "com.google.protobuf.Duration"),
  PROTO_TO_BYTES("com.google.protobuf.ByteString", "byte[]"),
  BYTES_TO_PROTO("byte[]", "com.google.protobuf.ByteString"),
  PROTO_TO_INSTANT("com.google.protobuf.Timestamp", "java.time.Instant"),
  INSTANT_TO_PROTO("java.time.Instant", "com.google.protobuf.Timestamp");

  private final String from;
  private final String to;

  ClassConversion(String from, String to) {
    this.from = from;
    this.to = to;
  }

  /** The one between two classes, by their qualified names, if there is one. */
  public static @Nullable ClassConversion between(String from, String to) {
    return Stream.of(values())
        .filter(each -> each.from.equals(from) && each.to.equals(to))
        .findFirst()
        .orElse(null);
  }

  /** A {@code Date} has no digits below a millisecond. */
  @Override
  public boolean canFail(Type result) {
    return this == INSTANT_TO_DATE;
  }
}
