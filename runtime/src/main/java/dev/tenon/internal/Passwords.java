package dev.tenon.internal;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Pattern;

/** Keeps passwords out of messages, mails and logs. Drivers quote the URL that they were given. */
public final class Passwords {
  /** As a setting, where quotes or braces let it hold a separator. */
  private static final String NAMED =
      "((?:password|pwd)\\s*=\\s*)(?:\"[^\"\\n]*\"|'[^'\\n]*'|\\{(?:[^}\\n]|}})*+})?[^;&\\s\"]*";

  /** Before the server: {@code //user:secret@host}, or Oracle's {@code user/secret@host}. */
  private static final String AFTER_USER =
      "(://[^/:@\\s]*:|jdbc:oracle:\\w+:[^/@\\s]*/)[^@\\s]*(?=@)";

  private static final Pattern PASSWORD = Pattern.compile("(?i)" + NAMED + "|" + AFTER_USER);

  private Passwords() {}

  public static String masked(String text) {
    return PASSWORD.matcher(text).replaceAll("$1$2***");
  }

  /** Whether the stack trace, with its causes, would show one. */
  public static boolean shownBy(Throwable thrown) {
    StringWriter trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    return !masked(trace.toString()).contentEquals(trace.getBuffer());
  }
}
