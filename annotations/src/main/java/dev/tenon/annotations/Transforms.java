package dev.tenon.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface as a descriptor, whose abstract methods Tenon checks and implements.
 *
 * <p>{@code Staff} gets {@code StaffImpl}, and a nested {@code Outer.Staff} gets {@code
 * Outer_StaffImpl}. The class is public and stateless, with a no-argument constructor.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Transforms {
  /** Classes whose static methods steps may call, and whose {@link Converter}s apply. */
  Class<?>[] uses() default {};

  /** Whether an input field that the result lacks is a compile error, instead of being dropped. */
  boolean strict() default false;
}
