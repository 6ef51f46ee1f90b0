package dev.tenon.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tenon.TenonException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** What the tests of URLs share: a server with a file of several blocks, and a URL with secrets. */
abstract class WithFileServer {
  static final String SECRET = "hunter2";
  static final Csv<Member> CSV = Csv.of(MemberSchema.INSTANCE);
  static final List<Member> MEMBERS =
      IntStream.range(0, 200_000).mapToObj(i -> new Member("Zoë " + i, i % 90)).toList();
  static final String TEXT = Outcome.written(MEMBERS, CSV::write);

  FileServer server;
  URI url;

  @BeforeEach
  void startServer() throws IOException {
    server = new FileServer();
    server.file = TEXT.getBytes(UTF_8);
    url = signed("members.csv");
  }

  @AfterEach
  void stopServer() {
    server.close();
  }

  URI signed(String path) {
    return server.url("ann:" + SECRET + "@", path + "?signature=" + SECRET);
  }

  /** The message of a run that must fail, and tell no secret in any cause. */
  static String failureOf(Runnable run) {
    Throwable failure = catchThrowable(run::run);
    assertThat(failure).isInstanceOf(TenonException.class);
    StringWriter all = new StringWriter();
    failure.printStackTrace(new PrintWriter(all));
    assertThat(all.toString()).doesNotContain(SECRET);
    return failure.getMessage();
  }

  static String failureOf(URI source) {
    return failureOf(() -> assertThat(CSV.read(source).toList()).isNull());
  }
}
