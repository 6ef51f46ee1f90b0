package dev.tenon.jobs.internal;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.regex.Pattern;

/** Keeps passwords out of mails and logs. Drivers quote the URL that they were given. */
final class Passwords {
  private static final Pattern PASSWORD =
      Pattern.compile("(?i)((?:password|pwd)\\s*=\\s*)[^;&\\s\"]*|(://[^/:@\\s]*:)[^@\\s]*(?=@)");

  private Passwords() {}

  static String masked(String text) {
    return PASSWORD.matcher(text).replaceAll("$1$2***");
  }

  /** Whether the stack trace, with its causes, would show one. */
  static boolean shownBy(Throwable thrown) {
    StringWriter trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    return !masked(trace.toString()).contentEquals(trace.getBuffer());
  }
}
