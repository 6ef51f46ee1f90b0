package dev.tenon.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** One of a record's {@link LineFormats}. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({})
public @interface LineFormat {
  /** What reports and messages call this format. */
  String id();

  /**
   * Literal text with holes, such as <code>"{red} {green} {blue} {name}"</code>. A hole is typed by
   * the component of its name; <code>{hex:[0-9a-f]{6}}</code> narrows one by a regex, and <code>{_}
   * </code> is thrown away.
   */
  String pattern();

  /**
   * A line in this format. The compiler checks that it matches, and that no earlier format takes
   * it.
   */
  String example() default "";

  /** A static method of the record that makes it from the holes, which are then its parameters. */
  String via() default "";
}
