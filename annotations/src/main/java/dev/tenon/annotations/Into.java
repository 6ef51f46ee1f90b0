package dev.tenon.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the parameter that a descriptor's method changes, in place of building a result. The method
 * returns nothing, or that object.
 *
 * <p>Every value is computed and checked before the first setter is called, so bad input changes
 * nothing. Nested objects are updated in place. A collection keeps its instance, and its children
 * are matched by {@code @Id} or {@link Key}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.PARAMETER)
public @interface Into {
  /** Whether an absent value leaves its property alone, as in a PATCH, instead of clearing it. */
  boolean skipAbsent() default false;
}
