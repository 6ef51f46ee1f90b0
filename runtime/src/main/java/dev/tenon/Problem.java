package dev.tenon;

import java.io.Serializable;

/**
 * Why a row is bad, or a warning about it. A part that does not apply is the empty string.
 *
 * @param code a stable word for the kind of problem, such as {@code bad-value}
 * @param source the file or other input that the row came from
 * @param line the row's line, counted from 1 as an editor does; 0 means none
 * @param step the text of the step that found the problem
 * @param field the path of the field, such as {@code lines[2].price}
 * @param value the offending value, as text
 * @param message the cause; {@link #toString()} gives it together with the place
 */
public record Problem(
    String code, String source, long line, String step, String field, String value, String message)
    implements Serializable {

  /** A problem with a value, not yet tied to a place. */
  public static Problem of(String code, String field, String value, String message) {
    return new Problem(code, "", 0, "", field, value, message);
  }

  /** This problem, at a line of a source. */
  public Problem at(String source, long line) {
    return new Problem(code, source, line, step, field, value, message);
  }

  /** One line: the place, the code, the field, the cause and the step. */
  @Override
  public String toString() {
    String place = line <= 0 ? source : (source.isEmpty() ? "line " : source + ":") + line;
    return (place.isEmpty() ? "" : place + ": ")
        + ("[" + code + "] ")
        + (field.isEmpty() ? "" : field + ": ")
        + message
        + (step.isEmpty() ? "" : " (in `" + step + "`)");
  }
}
