package dev.tenon.processor.model;

import java.util.List;
import java.util.Set;

/** A class's name: its package, and its simple names from the outermost class inwards. */
public record JavaName(String packageName, List<String> simpleNames) {
  private static final Set<String> KEYWORDS =
      Set.of(
          ("_ abstract assert boolean break byte case catch char class const continue default do double else enum "
                  + "extends false final finally float for goto if implements import instanceof int interface long "
                  + "native new null package private protected public return short static strictfp super switch "
                  + "synchronized this throw throws transient true try void volatile while")
              .split(" ", -1));

  /** A top-level class. */
  public static JavaName of(String qualified) {
    int dot = qualified.lastIndexOf('.');
    return new JavaName(
        qualified.substring(0, Math.max(0, dot)), List.of(qualified.substring(dot + 1)));
  }

  /** Whether Java takes this as the name of a field. */
  public static boolean isIdentifier(String name) {
    return !name.isEmpty()
        && !KEYWORDS.contains(name)
        && Character.isJavaIdentifierStart(name.codePointAt(0))
        && name.codePoints().allMatch(Character::isJavaIdentifierPart);
  }

  public String simple() {
    return simpleNames.get(simpleNames.size() - 1);
  }

  /** The class generated beside this one, such as {@code Outer_StaffImpl}. */
  public JavaName companion(String suffix) {
    return new JavaName(packageName, List.of(String.join("_", simpleNames) + suffix));
  }

  @Override
  public String toString() {
    return (packageName.isEmpty() ? "" : packageName + ".") + String.join(".", simpleNames);
  }
}
