package dev.tenon.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The ways in which a line of text may spell this record, which also needs {@link Schema}. {@code
 * Lines} tries them in order, and the first that matches serves the rest of the file.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface LineFormats {
  /** The formats, most particular first. */
  LineFormat[] value();
}
