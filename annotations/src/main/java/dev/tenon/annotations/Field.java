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

  /**
   * How the value is spelt in text formats. For a date or a time, it is a {@link
   * java.time.format.DateTimeFormatter} pattern, or {@code "epochMillis"}, {@code "epochSeconds"}
   * or {@code "excelDays"} for a number. For a {@code String}, {@code "json"} makes it hold any
   * JSON value as its text.
   */
  String format() default "";

  /**
   * How many decimals a {@code BigDecimal}'s column has in Parquet and in Spark. Left out, the sink
   * decides.
   */
  int scale() default -1;
}
