package dev.tenon.datomic;

import clojure.lang.Keyword;
import java.util.Locale;
import java.util.regex.Pattern;

/** Keywords: Datomic's own, and those that Java names become. */
final class Idents {
  static final Keyword ID = parse("db/id");
  static final Keyword IDENT = parse("db/ident");
  static final Keyword DOC = parse("db/doc");
  static final Keyword ADD = parse("db/add");
  static final Keyword RETRACT = parse("db/retract");
  static final Keyword RETRACT_ENTITY = parse("db/retractEntity");
  static final Keyword CAS = parse("db/cas");

  private static final Pattern BETWEEN_WORDS =
      Pattern.compile(
          "[^\\p{L}\\p{N}]+|(?<=[\\p{Ll}\\p{N}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

  private Idents() {}

  /** With or without its colon. */
  static Keyword parse(String text) {
    return Keyword.intern(text.startsWith(":") ? text.substring(1) : text);
  }

  /** Without its colon. */
  static String text(Keyword keyword) {
    return keyword.sym.toString();
  }

  /** Both {@code productId} and {@code PRODUCT_ID} become {@code product-id}. */
  static String hyphenated(String name) {
    return String.join(
            "-", BETWEEN_WORDS.splitAsStream(name).filter(word -> !word.isEmpty()).toList())
        .toLowerCase(Locale.ROOT);
  }

  /**
   * The namespace of what belongs to an attribute: {@code order.status} for {@code :order/status}.
   */
  static String under(Keyword attribute) {
    return text(attribute).replace('/', '.');
  }
}
