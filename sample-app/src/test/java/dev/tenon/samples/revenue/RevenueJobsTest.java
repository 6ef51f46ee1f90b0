package dev.tenon.samples.revenue;

import static org.assertj.core.api.Assertions.assertThat;

import com.icegreen.greenmail.junit5.GreenMailExtension;
import com.icegreen.greenmail.util.ServerSetupTest;
import dev.tenon.Engine;
import dev.tenon.jobs.JobResult;
import dev.tenon.jobs.Scheduler;
import jakarta.mail.internet.MimeMessage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class RevenueJobsTest {
  private static final Path DATA = Path.of("data", "revenue");
  private static final ZonedDateTime SIX =
      ZonedDateTime.parse("2031-03-03T06:00+01:00[Europe/Berlin]");

  @RegisterExtension
  final GreenMailExtension mail = new GreenMailExtension(ServerSetupTest.SMTP.dynamicPort());

  @TempDir Path folder;
  private final JdbcDataSource database = new JdbcDataSource();

  private JobResult runOnSchedule(Path input) throws Exception {
    database.setURL("jdbc:h2:" + folder.resolve("revenue"));
    Properties settings = new Properties();
    settings.setProperty("smtp", "smtp://127.0.0.1:" + mail.getSmtp().getPort());
    settings.setProperty("mailTo", "ops@example.com");
    RevenueJobs jobs =
        RevenueJobs.of(Engine.local(), input, database, RevenueSample.onFailure(settings));
    CompletableFuture<JobResult> ended = new CompletableFuture<>();
    Clock justBeforeSix = Clock.fixed(SIX.toInstant().minusMillis(1), SIX.getZone());
    try (Scheduler scheduler = Scheduler.start(justBeforeSix)) {
      new RevenueJobs(jobs.customers(), jobs.revenue().always(ended::complete))
          .schedule(scheduler, "0 6 * * 1-5", SIX.getZone());
      return ended.get();
    }
  }

  @Test
  void aGoodRunStampsItsScheduledTimeAndMailsNobody() throws Exception {
    assertThat(runOnSchedule(DATA).exitCode()).isZero();

    try (Connection connection = database.getConnection();
        ResultSet row = connection.createStatement().executeQuery("SELECT * FROM audit")) {
      assertThat(row.next()).isTrue();
      assertThat(row.getObject("scheduled_for", OffsetDateTime.class))
          .isEqualTo(SIX.toOffsetDateTime());
    }
    assertThat(mail.getReceivedMessages()).isEmpty();
  }

  @Test
  void aFailedRunIsMailed() throws Exception {
    Files.copy(DATA.resolve("customers.csv"), folder.resolve("customers.csv"));

    assertThat(runOnSchedule(folder).exitCode()).isEqualTo(1);

    assertThat(mail.getReceivedMessages()).hasSize(1);
    MimeMessage message = mail.getReceivedMessages()[0];
    assertThat(message.getSubject()).isEqualTo("Job revenue failed");
    assertThat(message.getContent().toString()).contains("2031-03-03 06:00", "revenue.xlsx");
  }
}
