package dev.tenon.processor.errors;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A mistake, all that the compiler says of it, and perhaps the same source with the message's
 * advice followed.
 *
 * <p>A source is either Java declarations, or steps on the rows of {@code Shop.java}. Steps derive
 * their result, unless a last line such as {@code => Rows<Order>} declares one.
 *
 * @param says empty until the snapshot is first written
 * @param mended empty if there is none
 */
record Case(String title, String source, String says, String mended) {
  private static final Pattern JAVA = Pattern.compile("@(Transforms|Schema|Steps|Converter)\\b");
  private static final Pattern RESULT = Pattern.compile("\n=> (.+)$");

  private static final String FILE =
      """
      package %s;
      import dev.tenon.*;
      import dev.tenon.annotations.*;
      import java.math.*;
      import java.time.*;
      import java.util.*;
      import org.jspecify.annotations.Nullable;
      import shop.Shop.*;
      class App {
      %s
      }
      """;

  private static final String DESCRIPTOR =
      """
      @Transforms(uses = Functions.class)
      interface Sales {
        @Steps(\"""
      %s
      \""")
        %s run(Rows<Order> orders, Rows<Customer> customers, int year, Patch patch);
      }
      """;

  static boolean isJava(String source) {
    return JAVA.matcher(source).find();
  }

  /** A source as a whole file, in a package that it has to itself. */
  static String asFile(String source, String packageName) {
    return FILE.formatted(packageName, isJava(source) ? source : descriptor(source));
  }

  private static String descriptor(String steps) {
    Matcher result = RESULT.matcher(steps);
    return result.find()
        ? DESCRIPTOR.formatted(steps.substring(0, result.start()), result.group(1))
        : DESCRIPTOR.formatted(steps, "@DeriveResult Rows<Result>");
  }

  Case saying(String text) {
    return new Case(title, source, text, mended);
  }
}
