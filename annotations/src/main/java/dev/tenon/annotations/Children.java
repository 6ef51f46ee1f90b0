package dev.tenon.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says which table holds the elements of a {@code List} component. A database load makes its rows
 * exactly those of the list.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.RECORD_COMPONENT, ElementType.METHOD})
public @interface Children {
  /** The table. */
  String table();

  /**
   * Its columns that refer to this record's {@link Key}, in order. If this record is itself a child
   * whose key is unique only under its parent, those that refer to the parent come first.
   */
  String[] foreignKey();

  /** Its column for an element's position, from 0. Without one, the order is not stored. */
  String orderColumn() default "";
}
