package dev.tenon.internal;

import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The abbreviations of time zones that mean one offset everywhere. BST, IST, CST and AST are not
 * among them.
 */
final class ZoneAbbreviations {
  private static final String KNOWN =
      """
      +00:00 WET
      +01:00 CET MEZ WEST WAT
      +02:00 CEST MESZ EET SAST CAT
      +03:00 EEST MSK EAT
      +05:00 PKT
      +07:00 WIB ICT
      +08:00 AWST HKT SGT
      +09:00 JST KST
      +09:30 ACST
      +10:00 AEST
      +10:30 ACDT
      +11:00 AEDT
      +12:00 NZST
      +13:00 NZDT
      -02:30 NDT
      -03:00 ADT BRT ART
      -03:30 NST
      -04:00 EDT
      -05:00 EST CDT
      -06:00 MDT
      -07:00 MST PDT
      -08:00 PST AKDT
      -09:00 AKST
      -10:00 HST
      """;

  private static final Map<String, ZoneOffset> OFFSETS = new HashMap<>();

  static {
    for (String line : KNOWN.lines().toList()) {
      String[] words = line.split(" ", -1);
      for (int i = 1; i < words.length; i++) {
        OFFSETS.put(words[i], ZoneOffset.of(words[0]));
      }
    }
  }

  private ZoneAbbreviations() {}

  /** Null if it has none, or several. The user's own, in upper case, come first. */
  static @Nullable ZoneOffset offsetOf(String abbreviation, Map<String, ZoneOffset> own) {
    String name = abbreviation.toUpperCase(Locale.ROOT);
    return own.containsKey(name) ? own.get(name) : OFFSETS.get(name);
  }
}
