package dev.tenon.jobs.internal;

import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;

/** What mail and HTTP share. No message here repeats a URL, any part of which may be a secret. */
public final class Endpoints {
  public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(30);
  private static final int LAST_PORT = 65_535;

  private Endpoints() {}

  /** Checks a URL. {@code forPasswords} names the option that takes what the URL may not hold. */
  public static URI parse(String url, List<String> schemes, String forPasswords) {
    URI uri;
    try {
      uri = new URI(url).parseServerAuthority();
    } catch (URISyntaxException e) {
      String place = e.getIndex() < 0 ? "" : " at character " + (e.getIndex() + 1);
      throw new IllegalArgumentException("the URL is not valid" + place + ": " + e.getReason());
    }
    if (uri.getHost() == null || uri.getScheme() == null || !schemes.contains(uri.getScheme())) {
      throw new IllegalArgumentException(
          "the URL must start with " + String.join(":// or ", schemes) + "://, and name a host");
    }
    if (uri.getPort() > LAST_PORT) {
      throw new IllegalArgumentException("the URL's port must be at most " + LAST_PORT);
    }
    if (uri.getRawUserInfo() != null) {
      throw new IllegalArgumentException(
          "the URL may not hold a user or a password: use " + forPasswords);
    }
    return uri;
  }

  /** The part of a URL that is safe to show. */
  public static String server(URI uri) {
    return uri.getScheme() + "://" + uri.getRawAuthority();
  }

  /** Libraries read a timeout of 0 ms as none, and hold it in an int. */
  public static Duration checkTimeout(Duration timeout) {
    if (timeout.compareTo(Duration.ofMillis(1)) < 0 || timeout.compareTo(Duration.ofDays(1)) > 0) {
      throw new IllegalArgumentException("a timeout must be from 1 ms to 1 day, not " + timeout);
    }
    return timeout;
  }
}
