package dev.tenon.io.internal.remote;

import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps what may be secret in a URI out of messages, problems and lineage. */
public final class Secrets {
  /** A password with a bare slash, as AWS keys have, runs on past the authority's end. */
  private static final Pattern LOGIN =
      Pattern.compile("(?s)^(?:[^/?#]*@|[^/?#:\\[]*:(?![0-9]*(?:[/?#]|$)).*@)");

  private static final Pattern ALWAYS_A_LOGIN = Pattern.compile("(?i)(https?|s3a?)://$");

  private Secrets() {}

  /** The URI without its login, query and fragment. It ends as the file's name does. */
  public static String without(URI uri) {
    String text = uri.toString();
    int slashes = text.indexOf("://");
    if (slashes < 0) {
      return uri.getScheme() == null || uri.getRawQuery() == null ? text : beforeQuery(text);
    }
    String scheme = text.substring(0, slashes + "://".length());
    String rest = text.substring(scheme.length());
    Matcher login = LOGIN.matcher(rest);
    // Elsewhere a name with no password may be part of the place, as Azure's container is.
    boolean hasLogin =
        login.find() && (login.group().contains(":") || ALWAYS_A_LOGIN.matcher(scheme).find());
    return scheme + beforeQuery(hasLogin ? rest.substring(login.end()) : rest);
  }

  private static String beforeQuery(String text) {
    return text.split("[?#]", 2)[0];
  }
}
