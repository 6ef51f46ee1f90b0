package dev.tenon.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class HttpTest {
  @RegisterExtension final Logged logged = new Logged();
  private final List<Request> requests = new CopyOnWriteArrayList<>();
  private HttpServer server;
  private String base;

  private record Request(String line, String type, String authorization, String body) {}

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answerWithTheStatusInThePath);
    server.createContext("/silent", exchange -> {});
    server.createContext("/stalled", exchange -> exchange.sendResponseHeaders(200, 10));
    server.createContext("/dropped", HttpExchange::close);
    server.start();
    base = "http://127.0.0.1:" + server.getAddress().getPort();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private void answerWithTheStatusInThePath(HttpExchange exchange) throws IOException {
    requests.add(
        new Request(
            exchange.getRequestMethod() + " " + exchange.getRequestURI(),
            exchange.getRequestHeaders().getFirst("Content-Type"),
            exchange.getRequestHeaders().getFirst("Authorization"),
            new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
    exchange.getResponseHeaders().set("Location", "/200");
    exchange.sendResponseHeaders(
        Integer.parseInt(exchange.getRequestURI().getPath().substring(1, 4)), -1);
    exchange.close();
  }

  private static JobResult call(Http http) {
    return Jobs.good("Käse").always(http).run();
  }

  @Test
  void getsAndPosts() {
    Http get = Http.get(base + "/204?a=b");
    JobResult withHeader = call(get.header("Authorization", "Bearer t"));
    call(get);
    JobResult posted = call(Http.post(base + "/200"));
    call(Http.post(base + "/201", "application/json", run -> "[" + run.exitCode() + "]"));

    assertThat(withHeader.exitCode()).isZero();
    assertThat(requests)
        .containsExactly(
            new Request("GET /204?a=b", null, "Bearer t", ""),
            new Request("GET /204?a=b", null, null, ""),
            new Request("POST /200", "text/plain; charset=UTF-8", null, posted.summary()),
            new Request("POST /201", "application/json", null, "[0]"));
  }

  @ParameterizedTest
  @ValueSource(ints = {302, 307, 401, 404, 500})
  void anyOtherStatusFailsAndShowsNoSecret(int status) {
    JobResult result =
        call(Http.post(base + "/" + status + "/hunter2?k=hunter2").header("X-Key", "hunter2"));

    assertThat(result.exitCode()).isEqualTo(3);
    assertThat(result.summary()).contains("POST to " + base + " got status " + status);
    assertThat(result.summary() + logged.text()).doesNotContain("hunter2");
    assertThat(requests).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/silent", "/stalled"})
  void anAnswerThatNeverEndsTimesOut(String path) {
    assertThat(call(Http.get(base + path).timeout(Duration.ofMillis(200))).summary())
        .endsWith("GET to " + base + " did not end within 200 ms");
  }

  @Test
  void aDroppedConnectionFails() {
    assertThat(call(Http.post(base + "/dropped/hunter2")).summary())
        .contains("POST to " + base + " failed: ");
    assertThat(logged.text()).doesNotContain("hunter2");
  }

  @Test
  void mistakesAreRefusedAtOnceWithoutTheirSecrets() {
    for (String url :
        List.of(base + "/hunter2 x", "hunter2", "file:///hunter2", "http://a:hunter2@127.0.0.1")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Http.get(url))
          .withMessageStartingWith("the URL")
          .withMessageNotContaining("hunter2")
          .withNoCause();
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Http.get(base).header("X-Key", "hunter2\n"))
        .withMessageStartingWith("the header `X-Key`")
        .withMessageNotContaining("hunter2")
        .withNoCause();
    assertThatIllegalArgumentException().isThrownBy(() -> Http.get(base).timeout(Duration.ZERO));
  }
}
