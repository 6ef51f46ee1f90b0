package dev.tenon;

import dev.tenon.internal.Places;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Why a row is bad, or a warning about it. A part that does not apply is the empty string. It is an
 * immutable value, equal to any other with the same parts.
 */
public final class Problem implements Serializable {
  private static final long serialVersionUID = 1;

  private final String code;
  private final String source;
  private final long line;
  private final String step;
  private final String field;
  private final String value;
  private final String message;

  /** Null in one that release 0.1.0 serialized. */
  private final @Nullable String group;

  /** Null in one that has none, or while {@link #findRaw} has not been asked. */
  private volatile @Nullable String raw;

  private transient @Nullable Supplier<String> findRaw;

  private Problem(
      String code,
      String source,
      long line,
      String step,
      String field,
      String value,
      String message,
      @Nullable String group) {
    this.group = group;
    this.code = code;
    this.source = source;
    this.line = line;
    this.step = step;
    this.field = field;
    this.value = value;
    this.message = message;
  }

  /** A problem with a value, not yet tied to a place. */
  public static Problem of(String code, String field, String value, String message) {
    return new Problem(code, "", 0, "", field, value, message, "");
  }

  /** This problem, at a line of a source. */
  public Problem at(String source, long line) {
    return copy(source, line, step, field, group);
  }

  /** This problem, as found by the step of this text. */
  public Problem withStep(String step) {
    return copy(source, line, step, field, group);
  }

  /** This problem, about the field of this path. */
  public Problem withField(String field) {
    return copy(source, line, step, field, group);
  }

  /** This problem, about a row that stands for the group of this description. */
  public Problem withGroup(String group) {
    return copy(source, line, step, field, group);
  }

  /** This problem, with the whole record that its source has for the row. */
  public Problem withRaw(String raw) {
    Problem copy = copy(source, line, step, field, group);
    copy.raw = Objects.requireNonNull(raw, "raw");
    return copy;
  }

  /**
   * The same for a record that takes long to find, and so is looked for only when {@link #raw()} is
   * called.
   */
  public Problem withRaw(Supplier<String> findRaw) {
    Problem copy = copy(source, line, step, field, group);
    copy.raw = null;
    copy.findRaw = Objects.requireNonNull(findRaw, "findRaw");
    return copy;
  }

  private Problem copy(
      String source, long line, String step, String field, @Nullable String group) {
    Problem copy = new Problem(code, source, line, step, field, value, message, group);
    copy.raw = raw;
    copy.findRaw = findRaw;
    return copy;
  }

  /**
   * The bad row's whole record in its file, without its line end, whichever step found the problem.
   * A sheet's row is given as CSV, and a Parquet file's as JSON. It is empty for a warning, for a
   * group, and for a row from no file. It is no part of {@link #equals} or {@link #toString()}.
   */
  public String raw() {
    if (raw == null && findRaw != null) {
      raw = findRaw.get();
    }
    return Objects.requireNonNullElse(raw, "");
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    raw = raw();
    out.defaultWriteObject();
  }

  /**
   * The group that the row stands for, such as {@code the group city = "Oslo"}, if a step such as
   * {@code aggregate} made it. The line is then only where the group starts, and is not at fault.
   */
  public String group() {
    return Objects.requireNonNullElse(group, "");
  }

  /** A stable word for the kind of problem, such as {@code bad-value}. */
  public String code() {
    return code;
  }

  /** The file or other input that the row came from. */
  public String source() {
    return source;
  }

  /** The row's line, counted from 1 as an editor does; 0 means none. */
  public long line() {
    return line;
  }

  /** The text of the step that found the problem. */
  public String step() {
    return step;
  }

  /** The path of the field, such as {@code lines[2].price}. */
  public String field() {
    return field;
  }

  /** The offending value, as text. */
  public String value() {
    return value;
  }

  /** The cause. {@link #toString()} gives it together with the place. */
  public String message() {
    return message;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Problem that
        && line == that.line
        && Objects.equals(code, that.code)
        && Objects.equals(source, that.source)
        && Objects.equals(step, that.step)
        && Objects.equals(field, that.field)
        && Objects.equals(value, that.value)
        && Objects.equals(message, that.message)
        && group().equals(that.group());
  }

  @Override
  public int hashCode() {
    return Objects.hash(code, source, line, step, field, value, message, group());
  }

  /** One line: the place, the code, the field, the cause and the step. */
  @Override
  public String toString() {
    String place = Places.of(group(), source, line);
    return (place.isEmpty() ? "" : place + ": ")
        + ("[" + code + "] ")
        + (field.isEmpty() ? "" : field + ": ")
        + message
        + (step.isEmpty() ? "" : " (in `" + step + "`)");
  }
}
