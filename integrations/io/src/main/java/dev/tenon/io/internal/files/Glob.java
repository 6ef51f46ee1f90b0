package dev.tenon.io.internal.files;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;

/**
 * A pattern of names, with {@code *}, {@code **}, {@code ?}, {@code [a-z]} and {@code {a,b}}. The
 * JDK's own matches only the paths of one file system, and its {@code **} needs a folder.
 */
public final class Glob {
  private final String text;
  private final Pattern pattern;

  private Glob(String text, int flags) {
    this.text = text;
    try {
      pattern = Pattern.compile(regexOf(text), flags | Pattern.DOTALL);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(
          "the glob \""
              + text
              + "\" has a bracket or a brace that is not closed, or a range that runs backwards",
          e);
    }
  }

  static Glob ofPaths(String glob) {
    if (glob.isEmpty() || glob.startsWith("/") || ("/" + glob).contains("/../")) {
      throw new IllegalArgumentException(
          "a glob names files within its folder, as \"*.csv\" does, and \"" + glob + "\" does not");
    }
    return new Glob(glob.replaceFirst("^\\./", ""), 0);
  }

  /** One to which case does not matter. */
  public static Glob ofNames(String glob) {
    return new Glob(glob, Pattern.CASE_INSENSITIVE);
  }

  private static String regexOf(String glob) {
    StringBuilder regex = new StringBuilder();
    int braces = 0;
    for (int at = 0, next; at < glob.length(); at = next) {
      int letter = glob.codePointAt(at);
      next = at + Character.charCount(letter);
      if (glob.startsWith("**", at)) {
        boolean folders = glob.startsWith("**/", at);
        regex.append(folders ? "(?:.*/)?" : ".*");
        next = at + (folders ? 3 : 2);
      } else if (letter == '[') {
        int end = glob.indexOf(']', at + 2);
        next = end < 0 ? glob.length() : end + 1;
        regex.append(glob.substring(at, next).replaceFirst("^\\[!", "[^"));
      } else if (letter == '\\' && next < glob.length()) {
        regex.append(Pattern.quote(String.valueOf(glob.charAt(next++))));
      } else {
        braces += letter == '{' ? 1 : 0;
        regex.append(
            switch (letter) {
              case '*' -> "[^/]*";
              case '?' -> "[^/]";
              case '{' -> "(?:";
              case ',' -> braces > 0 ? "|" : ",";
              case '}' -> braces > 0 ? ")" : "\\}";
              default -> Pattern.quote(Character.toString(letter));
            });
        braces -= letter == '}' && braces > 0 ? 1 : 0;
      }
    }
    return regex.toString();
  }

  public boolean matches(String name) {
    return pattern.matches(name);
  }

  /** Whether it can match a file that lies within so many folders, or more. */
  boolean reaches(int folders) {
    return text.contains("**") || text.chars().filter(letter -> letter == '/').count() >= folders;
  }

  /** Whether it spells out the start by which a name is otherwise left out. */
  boolean asksFor(String hidden) {
    return ("/" + text).contains("/" + hidden.charAt(0));
  }

  @Override
  public String toString() {
    return text;
  }
}
