package dev.tenon.jobs.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.io.UnsupportedEncodingException;
import java.util.List;

/** A mail's addresses, checked when the job is made and not when it has failed. */
public record Envelope(InternetAddress from, List<InternetAddress> to) {
  public static Envelope of(String from, List<String> to) {
    if (to.isEmpty()) {
      throw new IllegalArgumentException("a mail needs at least one address to go to");
    }
    return new Envelope(address(from), to.stream().map(Envelope::address).toList());
  }

  private static InternetAddress address(String text) {
    if (text.chars().anyMatch(Character::isISOControl)) {
      throw refused(text.replaceAll("\\p{Cc}", " "), "it has a line break or control character");
    }
    try {
      InternetAddress parsed = new InternetAddress(text, true);
      if (!US_ASCII.newEncoder().canEncode(parsed.getAddress())) {
        throw refused(text, "only the name before it may be other than ASCII");
      }
      // Parsing leaves a name unencoded.
      return new InternetAddress(parsed.getAddress(), parsed.getPersonal(), "UTF-8");
    } catch (AddressException | UnsupportedEncodingException e) {
      throw refused(text, String.valueOf(e.getMessage()));
    }
  }

  private static IllegalArgumentException refused(String text, String why) {
    return new IllegalArgumentException("`" + text + "` is not one mail address: " + why);
  }
}
