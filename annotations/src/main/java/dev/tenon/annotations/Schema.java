package dev.tenon.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates a schema for this record, so that it can be read, written and inspected.
 *
 * <p>{@code Employee} gets {@code EmployeeSchema.INSTANCE} in its own package, and a nested {@code
 * Outer.Inner} gets {@code Outer_InnerSchema}. Records held by this one need no annotation.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Schema {
  /**
   * How names are written to files. Records held by this one follow it, unless they have a schema.
   */
  Naming naming() default Naming.AS_DECLARED;

  /**
   * Your word that the constructor and the accessors do nothing of their own. A column that nothing
   * reads is then not parsed, and the record need never be built.
   */
  boolean skipUnused() default false;
}
