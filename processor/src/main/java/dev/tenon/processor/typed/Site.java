package dev.tenon.processor.typed;

/**
 * The step and the field that a problem names, should an operation fail.
 *
 * @param number the step that the bad row is counted for; 0 leaves that to the site around it
 */
public record Site(String step, String field, int number) {
  public Site(String step, String field) {
    this(step, field, 0);
  }
}
