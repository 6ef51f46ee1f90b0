package dev.tenon.jobs.internal;

import dev.tenon.TenonException;
import jakarta.mail.Address;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.MimeMessage;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import org.eclipse.angus.mail.smtp.SMTPAddressFailedException;
import org.jspecify.annotations.Nullable;

/** Sends mail. It is no record, whose {@code toString} would show the password. */
public final class SmtpServer {
  private static final String PLAIN = "smtp";
  private static final String STARTTLS = "smtp+starttls";
  private static final String TLS = "smtps";
  private static final List<String> THIS_MACHINE = List.of("localhost", "127.0.0.1", "[::1]");

  private final URI uri;
  private final @Nullable String user;
  private final @Nullable String password;
  private final Duration timeout;

  private SmtpServer(URI uri, @Nullable String user, @Nullable String password, Duration timeout) {
    this.uri = uri;
    this.user = user;
    this.password = password;
    this.timeout = timeout;
  }

  public static SmtpServer at(String url) {
    URI uri = Endpoints.parse(url, List.of(PLAIN, STARTTLS, TLS), "login(user, password)");
    return new SmtpServer(uri, null, null, Endpoints.DEFAULT_TIMEOUT);
  }

  public SmtpServer withLogin(String user, String password) {
    if (uri.getScheme().equals(PLAIN) && !THIS_MACHINE.contains(uri.getHost())) {
      throw new IllegalArgumentException(
          Endpoints.server(uri)
              + " would get the password unencrypted: use smtp+starttls:// or smtps://");
    }
    return new SmtpServer(uri, user, password, timeout);
  }

  public SmtpServer withTimeout(Duration timeout) {
    return new SmtpServer(uri, user, password, timeout);
  }

  public void send(Envelope envelope, String subject, String text) {
    try {
      MimeMessage message = new MimeMessage(Session.getInstance(settings(envelope)));
      message.setFrom(envelope.from());
      message.setRecipients(Message.RecipientType.TO, envelope.to().toArray(new Address[0]));
      message.setSubject(subject.replaceAll("(\\R|\\p{Cc})+", " "), "UTF-8");
      message.setText(text, "UTF-8");
      Transport.send(message, user, password);
    } catch (MessagingException e) {
      throw new TenonException("cannot mail through " + Endpoints.server(uri) + ": " + why(e), e);
    }
  }

  private static String why(MessagingException failure) {
    String what = String.valueOf(failure.getMessage()).strip();
    // When the others got the mail, the message is the server's last answer: "250 OK".
    if (failure.getCause() instanceof SMTPAddressFailedException refused) {
      what = "it refused " + refused.getAddress();
    }
    Throwable cause = failure.getCause();
    return cause == null ? what : what + ": " + String.valueOf(cause.getMessage()).strip();
  }

  private Properties settings(Envelope envelope) {
    Properties settings = new Properties();
    // The message's id is made from this, and otherwise from the user's and the machine's names.
    settings.setProperty("mail.from", envelope.from().getAddress());
    settings.setProperty("mail.smtp.host", uri.getHost());
    settings.setProperty("mail.smtp.port", String.valueOf(port()));
    settings.setProperty("mail.smtp.ssl.enable", String.valueOf(uri.getScheme().equals(TLS)));
    settings.setProperty("mail.smtp.ssl.checkserveridentity", "true");
    if (uri.getScheme().equals(STARTTLS)) {
      settings.setProperty("mail.smtp.starttls.enable", "true");
      settings.setProperty("mail.smtp.starttls.required", "true");
    }
    // One mailbox that has been closed must not keep the news from the others.
    settings.setProperty("mail.smtp.sendpartial", "true");
    for (String kind : List.of("connectiontimeout", "timeout", "writetimeout")) {
      settings.setProperty("mail.smtp." + kind, String.valueOf(timeout.toMillis()));
    }
    return settings;
  }

  private int port() {
    if (uri.getPort() >= 0) {
      return uri.getPort();
    }
    return switch (uri.getScheme()) {
      case STARTTLS -> 587;
      case TLS -> 465;
      default -> 25;
    };
  }
}
