package dev.tenon.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.io.FileServer.Kind;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** URLs on servers that refuse, break off, stall or change the file. */
class HttpFaultsTest extends WithFileServer {
  private static final String TIMEOUT = "tenon.remote.timeoutMillis";
  private static final String CHANGED = "it changed while it was being read";

  @AfterEach
  void restoreTheTimeout() {
    System.clearProperty(TIMEOUT);
  }

  @ParameterizedTest
  @CsvSource({
    "404, 1, 'the server answered 404, so there is no such file'",
    "403, 1, 'the server answered 403, so the login or the signature is missing, wrong or out of date'",
    "202, 1, the server answered 202",
    "503, 5, the server answered 503; tried 5 times"
  })
  void aRefusalNamesTheFileAndTheStatus(int status, int requests, String reason) {
    server.replies = unused -> FileServer.status(status);

    assertThat(failureOf(url))
        .isEqualTo("cannot read " + server.url("members.csv") + ": " + reason);
    assertThat(server.requests).hasSize(requests);
  }

  @Test
  void aBusyServerIsAskedAgain() {
    server.replies =
        number ->
            switch (number) {
              case 0, 3 -> FileServer.status(503);
              case 1 -> FileServer.status(429, "Retry-After", 1);
              default -> server.normally();
            };

    assertThat(CSV.read(url).toList()).isEqualTo(MEMBERS);
  }

  @Test
  void aServerThatIsDownIsAnError() {
    server.close();

    assertThat(failureOf(url)).endsWith("cannot connect to the server; tried 5 times");
  }

  @ParameterizedTest
  @CsvSource({
    "/again?signature=hunter2, it is redirected more than 10 times",
    "/a b?signature=hunter2, it is redirected to something that is not a URL",
    "file:///members.csv?signature=hunter2, something that is not an http or https URL"
  })
  void aRedirectThatLeadsNowhereIsAnError(String location, String reason) {
    server.replies = unused -> FileServer.status(302, "Location", location);

    assertThat(failureOf(url)).endsWith(reason);
  }

  @Test
  void aPasswordWithABareSlashIsNotTold() {
    assertThat(failureOf(server.url("ann:x/" + SECRET + "@", "members.csv")))
        .startsWith("cannot read " + server.url("members.csv") + ": it names no valid host");
  }

  @ParameterizedTest
  @EnumSource
  void aBodyThatBreaksOffIsResumed(Kind kind) {
    server.kind = kind;
    server.replies =
        number -> number < 8 ? server.breakingAfter(30_001 * (number + 1)) : server.normally();

    assertThat(CSV.read(url).toList()).isEqualTo(MEMBERS);
    assertThat(server.requests).hasSizeGreaterThan(8);
  }

  @ParameterizedTest
  @EnumSource
  void aBodyThatNeverGetsFurtherIsAnErrorAndNotAShortFile(Kind kind) {
    server.kind = kind;
    server.replies = number -> server.breakingAfter(number < 2 ? 5_000 : 0);

    assertThat(failureOf(url))
        .endsWith("the connection broke before the answer was complete; tried 5 times");
  }

  @Test
  void resumptionsAreBounded() {
    server.replies = unused -> server.breakingAfter(10);

    assertThat(failureOf(url)).containsPattern("the connection (still )?broke");
    assertThat(server.requests).hasSizeLessThan(1_000);
  }

  @ParameterizedTest
  @EnumSource
  void aBodyThatStallsIsResumedAndAtLastTimesOut(Kind kind) {
    System.setProperty(TIMEOUT, "700");
    server.kind = kind;

    server.replies = number -> number < 2 ? server.stallingAfter(20_000) : server.normally();
    assertThat(CSV.read(url).toList()).isEqualTo(MEMBERS);
    server.replies = unused -> server.stallingAfter(0);
    assertThat(failureOf(url)).contains("timed out");
  }

  @ParameterizedTest
  @CsvSource({"20s", "0", "-1"})
  void aTimeOutThatIsNoPositiveNumberIsNamed(String millis) {
    System.setProperty(TIMEOUT, millis);

    assertThat(failureOf(url)).contains(TIMEOUT + " is \"" + millis + "\"");
  }

  @Test
  void aServerThatNeverAnswersTimesOut() {
    System.setProperty(TIMEOUT, "200");
    server.replies = unused -> FileServer.silently();

    assertThat(failureOf(url))
        .endsWith("timed out, as the server sent nothing for too long; tried 2 times");
  }

  @ParameterizedTest
  @EnumSource
  void aFileThatChangesInMidReadIsAnError(Kind kind) {
    server.kind = kind;
    server.replies =
        number -> {
          if (number < 2) {
            return server.breakingAfter(1_000_000);
          }
          server.file = TEXT.replace("Zoë", "Noë").getBytes(UTF_8);
          return server.normally();
        };

    assertThat(failureOf(url)).contains(CHANGED);
  }

  @Test
  void aFileThatGoesInMidReadIsAnError() {
    server.replies = number -> number == 0 ? server.normally() : FileServer.status(404);

    assertThat(failureOf(url)).contains(CHANGED);
    assertThat(server.requests.get(1).getFirst("If-Match")).matches("\"-?\\d+\"");
  }

  @Test
  void aServerMayStopHeedingRanges() {
    server.replies =
        number -> {
          server.kind = number == 0 ? Kind.RANGES : Kind.WHOLE;
          return server.normally();
        };

    assertThat(CSV.read(url).toList()).isEqualTo(MEMBERS);
  }

  @Test
  void anInterruptEndsTheWait() {
    Thread reader = Thread.currentThread();
    server.replies =
        unused -> {
          reader.interrupt();
          return FileServer.silently();
        };

    String message = failureOf(url);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(message).isEqualTo("the run was interrupted");
  }
}
