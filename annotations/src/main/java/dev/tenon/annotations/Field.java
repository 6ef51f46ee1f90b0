package dev.tenon.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** How a record component appears in files and tables. Steps always use the Java name. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.METHOD})
public @interface Field {
  /** The name in files and tables. Left empty, it follows {@link Schema#naming()}. */
  String value() default "";

  /** Other names that are accepted when reading. */
  String[] aliases() default {};

  /** A {@link java.time.format.DateTimeFormatter} pattern, for a date or a time. */
  String format() default "";
}
