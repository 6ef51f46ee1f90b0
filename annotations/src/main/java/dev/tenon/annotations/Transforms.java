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
 * Outer_StaffImpl}. The class is public, and its one constructor takes what {@link #needs} lists.
 *
 * <p>On a package, it gives {@link #nulls}, {@link #validate} and {@link #strict} to every
 * descriptor there that does not set them itself.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.PACKAGE})
public @interface Transforms {
  /**
   * Classes whose static methods steps may call, and whose {@link Converter}s apply. Of another
   * descriptor, all methods count, and its mappers are used wherever their types meet.
   */
  Class<?>[] uses() default {};

  /** Whether an input field that the result lacks is a compile error, instead of being dropped. */
  boolean strict() default false;

  /**
   * What the generated constructor takes, in this order. Steps may call their instance methods, and
   * the descriptors in {@link #uses} are given those that they need.
   */
  Class<?>[] needs() default {};

  /** Whether a reference that says nothing about null is required or optional. */
  Nulls nulls() default Nulls.STRICT;

  /** Whether Jakarta constraints are checked, and {@code @NotNull} makes a value required. */
  boolean validate() default true;
}
