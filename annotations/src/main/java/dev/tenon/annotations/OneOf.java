package dev.tenon.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Limits a {@code String} component to a closed set of values. Any other value is a bad row, and
 * {@code match} and {@code pivot} treat the component as they treat an enum.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.METHOD})
public @interface OneOf {
  /** The values that are allowed. */
  String[] value();
}
