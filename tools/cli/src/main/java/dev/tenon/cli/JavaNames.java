package dev.tenon.cli;

import dev.tenon.internal.text.Names;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Legal and distinct Java names for whatever a file calls things. One instance is one scope. */
final class JavaNames {
  private static final int MAX_LENGTH = 60;
  private static final Pattern WORD =
      Pattern.compile("[\\p{L}\\p{Nd}][\\p{L}\\p{Nd}\\p{Mn}\\p{Mc}]*");
  private static final Pattern HUMP =
      Pattern.compile("(?<=[\\p{Ll}\\p{Nd}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})");
  private static final Set<String> NOT_COMPONENTS =
      Set.of("clone finalize getClass hashCode notify notifyAll toString wait".split(" "));

  /** What the printed source and its reading line use, and words that cannot name a type. */
  private static final Set<String> NOT_TYPES =
      Set.of(
          ("BigDecimal BigInteger Charset Csv Duration Excel Field Files Instant Json List Locale Parquet"
                  + " LocalDate LocalDateTime LocalTime Map OffsetDateTime Optional Path Rows"
                  + " Schema UUID permits record sealed var yield")
              .split(" "));

  // Loose, as names bind to columns loosely, and some file systems ignore case.
  private final Set<String> taken = new HashSet<>();

  /** A component's name; the position, from 1, names one whose text has no letter or digit. */
  String field(String text, int position) {
    String spelled = text.replace("%", " percent ").replace("#", " number ");
    List<String> words = words(spelled);
    String name = words.isEmpty() ? "column" + position : joined(words);
    if (!Character.isJavaIdentifierStart(name.codePointAt(0))) {
      name = "_" + name;
    }
    // Binding ignores underscores, so these need no @Field.
    return distinct(
        SourceVersion.isKeyword(name) || NOT_COMPONENTS.contains(name) ? name + "_" : name);
  }

  /** A nested record's name. */
  String type(String text) {
    return distinct(typeName(text, "Part"));
  }

  String distinct(String name) {
    String free = name;
    String gap = Character.isDigit(name.charAt(name.length() - 1)) ? "_" : "";
    for (int number = 2; !taken.add(Names.loose(free)); number++) {
      free = name + gap + number;
    }
    return free;
  }

  /** The name for a row of a file, or of one of its tables. */
  static String ofFile(Path file, String table) {
    String name =
        String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.\\w+)?(\\.gz|\\.zst)?$", "");
    boolean telling =
        !table.isEmpty() && !table.matches("(?i)\\p{L}+ ?\\d+|sheet|data|results|rows");
    return typeName(singular(telling ? table : name), "Row");
  }

  /** Only plurals that are safe to undo: {@code status} and {@code series} stay. */
  static String singular(String name) {
    if (name.matches("(?is).*(ss|us|is|as|news|series|species)|.{0,3}")) {
      return name;
    }
    return name.replaceFirst("(?<!mov|cook|^t|^p)ies$", "y")
        .replaceFirst("(?<=ss|x|sh|tch|nch|tus)es$|(?<=\\p{L})[sS]$", "");
  }

  static boolean isFreeTypeName(String name) {
    return SourceVersion.isIdentifier(name)
        && !SourceVersion.isKeyword(name)
        && !NOT_TYPES.contains(name)
        && Class.forName(Object.class.getModule(), "java.lang." + name) == null;
  }

  /** In ASCII, as a type's name becomes a file's. */
  private static String typeName(String text, String fallback) {
    String ascii = Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\P{ASCII}", "");
    String name = capitalised(words(ascii));
    if (name.isEmpty() || Character.isDigit(name.charAt(0))) {
      return fallback + name;
    }
    return isFreeTypeName(name) ? name : name + fallback;
  }

  private static List<String> words(String text) {
    String composed = Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("['’]", "");
    return WORD.matcher(composed.substring(0, Math.min(composed.length(), MAX_LENGTH)))
        .results()
        .flatMap(word -> HUMP.splitAsStream(word.group()))
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }

  /** In camel case, with neighbouring numbers kept apart, as in {@code age10_20}. */
  private static String joined(List<String> words) {
    StringBuilder name = new StringBuilder(words.get(0));
    for (String word : words.subList(1, words.size())) {
      boolean numbers =
          Character.isDigit(name.charAt(name.length() - 1)) && Character.isDigit(word.charAt(0));
      name.append(numbers ? "_" : "").append(capitalised(List.of(word)));
    }
    return name.toString();
  }

  private static String capitalised(List<String> words) {
    StringBuilder name = new StringBuilder();
    for (String word : words) {
      int first = word.codePointAt(0);
      name.appendCodePoint(Character.toUpperCase(first));
      name.append(word, Character.charCount(first), word.length());
    }
    return name.toString();
  }
}
