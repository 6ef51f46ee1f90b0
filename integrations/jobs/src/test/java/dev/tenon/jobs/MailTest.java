package dev.tenon.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.icegreen.greenmail.junit5.GreenMailExtension;
import com.icegreen.greenmail.util.ServerSetup;
import com.icegreen.greenmail.util.ServerSetupTest;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(60)
class MailTest {
  private static final String FROM = "tenon@example.com";
  private static final String TO = "ops@example.com";

  @RegisterExtension final Logged logged = new Logged();

  @RegisterExtension
  final GreenMailExtension server =
      new GreenMailExtension(
          new ServerSetup[] {
            ServerSetupTest.SMTP.dynamicPort(), ServerSetupTest.SMTPS.dynamicPort()
          });

  private String url(String scheme) {
    return scheme + "://127.0.0.1:" + server.getSmtp().getPort();
  }

  private static JobResult send(Mail mail) {
    return Jobs.failing("Käse", new IOException("<b>残高</b>\n.\nend")).onFailure(mail).run();
  }

  @Test
  void mailsTheSummaryAsText() throws Exception {
    JobResult result = send(Mail.of(url("smtp"), "Zoë <" + FROM + ">", TO, "ann@example.com"));

    assertThat(result.actionFailures()).isEmpty();
    assertThat(server.getReceivedMessages()).hasSize(2);
    MimeMessage mail = server.getReceivedMessages()[0];
    assertThat(mail.getSubject()).isEqualTo("Job Käse failed");
    assertThat(((InternetAddress) mail.getFrom()[0]).getPersonal()).isEqualTo("Zoë");
    assertThat(mail.getContentType()).isEqualTo("text/plain; charset=UTF-8");
    assertThat(mail.getContent().toString().strip()).isEqualToNormalizingNewlines(result.summary());
  }

  @Test
  void aSubjectCannotAddAHeader() throws Exception {
    send(Mail.of(url("smtp"), FROM, TO).subject(result -> "one\r\nBcc: x@example.com\n\ntwo"));

    assertThat(server.getReceivedMessages()).hasSize(1);
    assertThat(server.getReceivedMessages()[0].getSubject())
        .isEqualTo("one Bcc: x@example.com two");
    assertThat(server.getReceivedMessages()[0].getHeader("Bcc")).isNull();
  }

  @Test
  void logsIn() {
    server.setUser(FROM, "tenon", "right");
    Mail mail = Mail.of(url("smtp"), FROM, TO);

    assertThat(send(mail.login("tenon", "hunter2")).summary())
        .contains("An action failed: cannot mail through " + url("smtp") + ": 535");
    assertThat(logged.text()).doesNotContain("hunter2");
    assertThat(send(mail.login("tenon", "right")).actionFailures()).isEmpty();
    assertThat(server.getReceivedMessages()).hasSize(1);
  }

  @Test
  void sendsNothingWithoutTheEncryptionThatWasAskedFor() {
    String selfSigned = "smtps://127.0.0.1:" + server.getSmtps().getPort();

    assertThat(send(Mail.of(url("smtp+starttls"), FROM, TO)).summary()).contains("STARTTLS");
    assertThat(send(Mail.of(selfSigned, FROM, TO)).actionFailures().get(0))
        .hasStackTraceContaining("SSLHandshakeException");
    assertThat(server.getReceivedMessages()).isEmpty();
  }

  @Test
  void aSilentServerTimesOut() throws IOException {
    try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Mail mail = Mail.of("smtp://127.0.0.1:" + silent.getLocalPort(), FROM, TO);

      assertThat(send(mail.timeout(Duration.ofMillis(200))).summary()).contains("timed out");
    }
  }

  @Test
  void aRefusedAddressIsNamedAndTheOthersGetTheMail() throws Exception {
    try (ServerSocket picky = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      FutureTask<List<String>> heard = new FutureTask<>(() -> refuseOneAddress(picky));
      new Thread(heard).start();
      String url = "smtp://127.0.0.1:" + picky.getLocalPort();

      assertThat(send(Mail.of(url, FROM, "gone@example.com", TO)).summary())
          .endsWith(url + ": it refused gone@example.com: 550 no such user");
      assertThat(heard.get()).containsSubsequence("RCPT TO:<" + TO + ">", "DATA", ".", "QUIT");
    }
  }

  /** GreenMail takes mail for anyone. */
  private static List<String> refuseOneAddress(ServerSocket server) throws IOException {
    List<String> heard = new ArrayList<>();
    try (Socket client = server.accept()) {
      BufferedReader in = new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8));
      PrintStream out = new PrintStream(client.getOutputStream(), true, UTF_8);
      out.print("220 ready\r\n");
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        heard.add(line);
        if (line.equals("DATA")) {
          out.print("354 go on\r\n");
        } else if (!heard.contains("DATA") || heard.contains(".")) {
          out.print(line.contains("gone@") ? "550 no such user\r\n" : "250 ok\r\n");
        }
      }
    }
    return heard;
  }

  @Test
  void mistakesAreRefusedAtOnce() {
    for (String address :
        new String[] {"ops", "", TO + "\r\nBcc: " + FROM, TO + ", " + FROM, "zoë@example.com"}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Mail.of(url("smtp"), FROM, address))
          .withMessageContaining("is not one mail address");
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mail.of(url("smtp"), FROM))
        .withMessageContaining("at least one address");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mail.of("localhost:25", FROM, TO))
        .withMessageContaining("must start with smtp://");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Mail.of("smtp://mail.invalid", FROM, TO).login("ann", "secret"))
        .withMessageContaining("unencrypted");
  }
}
