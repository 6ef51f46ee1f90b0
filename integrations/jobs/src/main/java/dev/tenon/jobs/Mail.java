package dev.tenon.jobs;

import static java.util.Objects.requireNonNull;

import dev.tenon.jobs.internal.Endpoints;
import dev.tenon.jobs.internal.Envelope;
import dev.tenon.jobs.internal.SmtpServer;
import dev.tenon.jobs.internal.Summary;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/**
 * An action that mails the run's summary, as plain text in UTF-8. It is an immutable value: each
 * option returns a changed copy.
 */
public final class Mail implements Action {
  private final SmtpServer server;
  private final Envelope envelope;
  private final Function<JobResult, String> subject;

  private Mail(SmtpServer server, Envelope envelope, Function<JobResult, String> subject) {
    this.server = server;
    this.envelope = envelope;
    this.subject = subject;
  }

  /**
   * A mail from one address to one or more, each like {@code ops@example.com} or {@code Ops
   * <ops@example.com>}.
   *
   * @param server {@code smtp://host} (port 25, not encrypted), {@code smtp+starttls://host} (587)
   *     or {@code smtps://host} (465), with any other port after a colon
   */
  public static Mail of(String server, String from, String... to) {
    return new Mail(
        SmtpServer.at(requireNonNull(server, "server")),
        Envelope.of(requireNonNull(from, "from"), List.of(to)),
        Summary::headline);
  }

  /**
   * Logs in to the server.
   *
   * @throws IllegalArgumentException if the password would leave this machine unencrypted
   */
  public Mail login(String user, String password) {
    return new Mail(
        server.withLogin(requireNonNull(user, "user"), requireNonNull(password, "password")),
        envelope,
        subject);
  }

  /** Sets the subject, which is otherwise the summary's first line. Line breaks become spaces. */
  public Mail subject(Function<JobResult, String> subject) {
    return new Mail(server, envelope, requireNonNull(subject, "subject"));
  }

  /** Sets how long connecting, and each read or write, may take; the default is 30 seconds. */
  public Mail timeout(Duration timeout) {
    return new Mail(server.withTimeout(Endpoints.checkTimeout(timeout)), envelope, subject);
  }

  @Override
  public void run(JobResult result) {
    server.send(envelope, subject.apply(result), result.summary());
  }
}
