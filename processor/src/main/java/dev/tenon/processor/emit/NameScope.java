package dev.tenon.processor.emit;

import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Words;
import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Hands out Java names that are legal, and differ from each other and from some reserved ones. */
final class NameScope {
  private static final Pattern CAPITALS = Pattern.compile("\\p{Lu}+");
  private static final Pattern ILLEGAL = Pattern.compile("[^\\p{L}\\p{Nd}_]|[^\\x00-\\uffff]");

  /**
   * A variable of one of these names would hide a package, or could not be a record's component.
   */
  private static final Set<String> UNWISE =
      Set.of(
          "java",
          "dev",
          "clone",
          "finalize",
          "getClass",
          "hashCode",
          "notify",
          "notifyAll",
          "toString",
          "wait",
          "neededFields",
          "fieldCodecs",
          "unboxedFields",
          "keyFields",
          "selectsRows",
          "bounds",
          "inputCodec",
          "codedParameters",
          "steps",
          "INSTANCE",
          "HASH",
          "NO_CODE",
          "yield",
          "record",
          "var");

  private static final int LONGEST = 60;

  private final Set<String> taken;

  NameScope(Collection<String> reserved) {
    taken = new HashSet<>(reserved);
    taken.addAll(UNWISE);
  }

  /** For a variable, a field or a method. */
  String local(String hint) {
    String name = legal(hint);
    return free(
        CAPITALS.matcher(name).matches() ? name.toLowerCase(Locale.ROOT) : Words.lowerFirst(name));
  }

  String type(String hint) {
    return free(Words.upperFirst(legal(hint)));
  }

  String constant(String hint) {
    return free(Words.snake(legal(hint)).toUpperCase(Locale.ROOT));
  }

  private static String legal(String hint) {
    String name = ILLEGAL.matcher(hint).replaceAll("");
    return name.isEmpty() || !Character.isLetter(name.charAt(0)) || name.length() > LONGEST
        ? "value"
        : name;
  }

  private String free(String wanted) {
    String name = wanted;
    for (int i = 2; !JavaName.isIdentifier(name) || !taken.add(name); i++) {
      name = wanted + (Character.isDigit(wanted.charAt(wanted.length() - 1)) ? "_" : "") + i;
    }
    return name;
  }
}
