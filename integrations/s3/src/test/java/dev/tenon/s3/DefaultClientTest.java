package dev.tenon.s3;

import static dev.tenon.s3.Failures.SECRET;
import static dev.tenon.s3.Sale.CSV;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.tenon.Rows;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The client that needs no code, against a server on loopback that each test scripts. */
class DefaultClientTest {
  private static final URI OBJECT = URI.create("s3://sales/a.csv");
  private static final String TEXT = "id,shop,receipt\n1,Oslo,a\n";

  private final Properties before = (Properties) System.getProperties().clone();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<HttpExchange> requests = new CopyOnWriteArrayList<>();
  private volatile HttpHandler handler = exchange -> send(exchange, 200, TEXT);
  private HttpServer server;
  private String endpoint;

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.setExecutor(threads);
    server.createContext(
        "/",
        exchange -> {
          requests.add(exchange);
          handler.handle(exchange);
        });
    server.start();
    // By name, as the SDK would put the bucket in the path of an IP address anyway.
    endpoint = "http://localhost:" + server.getAddress().getPort();
    System.setProperty("aws.disableEc2Metadata", "true");
    System.setProperty("aws.endpointUrlS3", endpoint);
    System.setProperty("aws.accessKeyId", "key-" + SECRET);
    System.setProperty("aws.secretAccessKey", SECRET);
  }

  @AfterEach
  void stop() {
    System.setProperties(before);
    server.stop(0);
    threads.shutdownNow();
  }

  private static void send(HttpExchange exchange, int status, String body) throws IOException {
    byte[] bytes = body.getBytes(UTF_8);
    exchange.getResponseHeaders().add("ETag", "\"1\"");
    if (isHead(exchange)) {
      exchange.getResponseHeaders().add("Content-Length", String.valueOf(bytes.length));
      exchange.sendResponseHeaders(status, -1);
    } else {
      exchange.sendResponseHeaders(status, bytes.length);
      exchange.getResponseBody().write(bytes);
    }
    exchange.close();
  }

  private static boolean isHead(HttpExchange exchange) {
    return exchange.getRequestMethod().equals("HEAD");
  }

  private static String loginOf(HttpExchange exchange) {
    return exchange.getRequestHeaders().getFirst("Authorization");
  }

  @Test
  void propertiesAreEnoughAndTheBucketGoesInThePath() {
    assertThat(CSV.read(OBJECT).toList()).containsExactly(new Sale(1, "Oslo", "a"));

    assertThat(requests).map(each -> each.getRequestURI().toString()).containsOnly("/sales/a.csv");
    assertThat(loginOf(requests.get(0))).contains("Credential=key-" + SECRET);
  }

  @Test
  void soIsAProfile(@TempDir Path folder) throws IOException {
    String profile =
        """
        [profile own]
        endpoint_url = %s
        region = eu-north-1
        aws_access_key_id = of-the-profile
        aws_secret_access_key = %s
        """
            .formatted(endpoint, SECRET);
    List.of("aws.endpointUrlS3", "aws.accessKeyId", "aws.secretAccessKey")
        .forEach(System::clearProperty);
    System.setProperty(
        "aws.configFile", Files.writeString(folder.resolve("c"), profile).toString());
    System.setProperty("aws.profile", "own");
    // No request is made unless it is sure to stay on this machine.
    assertThat(DefaultClient.get().serviceClientConfiguration().endpointOverride())
        .hasValue(URI.create(endpoint));

    assertThat(CSV.read(OBJECT).toList()).hasSize(1);
    assertThat(loginOf(requests.get(0))).containsPattern("of-the-profile/\\d+/eu-north-1/");
  }

  @Test
  void missingCredentialsAreNamed() {
    System.clearProperty("aws.secretAccessKey");

    assertThat(Failures.of(CSV.read(OBJECT))).contains("no AWS credentials", "AWS_PROFILE");
  }

  @Test
  void aTimeOutThatIsNoNumberIsNamed() {
    System.setProperty("tenon.remote.timeoutMillis", "20s");

    assertThat(Failures.of(CSV.read(OBJECT)))
        .startsWith("cannot read s3://sales/a.csv: tenon.remote.timeoutMillis is \"20s\"");
  }

  @Test
  void aRefusalThatQuotesTheRequestTellsNoKey() {
    handler =
        exchange ->
            send(
                exchange,
                403,
                "<Error><Code>AccessDenied</Code><Message>%s</Message></Error>"
                    .formatted(loginOf(exchange)));

    assertThat(Failures.of(CSV.read(OBJECT)))
        .startsWith("cannot read s3://sales/a.csv: ")
        .contains("403");
    assertThat(Failures.of(() -> Rows.of(Sale.some(1, "Oslo")).writeTo(CSV.write(OBJECT))))
        .startsWith("cannot write s3://sales/a.csv: the server answered 403 AccessDenied");
  }

  @Test
  void aUriWithALoginOrAQueryIsRefusedWithoutThem() {
    for (String uri :
        List.of(
            "s3://key:%s@sales/a.csv", "s3://key:x/%s@sales/a.csv", "s3://sales/a.csv?token=%s")) {
      assertThat(Failures.of(CSV.read(URI.create(uri.formatted(SECRET)))))
          .startsWith("cannot read s3://sales/a.csv: an S3 URI takes no ");
    }
    assertThat(requests).isEmpty();
  }

  @Test
  void aServerThatIsSilentOrDownIsTriedAFewTimes() {
    System.setProperty("tenon.remote.timeoutMillis", "200");
    handler = unused -> {};

    assertThat(Failures.of(CSV.read(OBJECT))).contains("timed out");
    assertThat(requests).hasSizeBetween(2, 4);

    server.stop(0);
    assertThat(Failures.of(CSV.read(OBJECT))).endsWith("cannot connect to the server");
  }

  @Test
  void aBodyThatStallsTimesOut() {
    System.setProperty("tenon.remote.timeoutMillis", "500");
    handler =
        exchange -> {
          if (isHead(exchange)) {
            send(exchange, 200, TEXT);
          } else {
            exchange.getResponseHeaders().add("ETag", "\"1\"");
            exchange.sendResponseHeaders(200, TEXT.length());
            exchange.getResponseBody().flush();
          }
        };

    assertThat(Failures.of(CSV.read(OBJECT))).contains("timed out");
  }

  @Test
  void aPartThatTheServerDoesNotTakeTimesOutAndIsWithdrawn() {
    System.setProperty("tenon.remote.timeoutMillis", "200");
    System.setProperty("aws.maxAttempts", "1");
    handler =
        exchange -> {
          switch (exchange.getRequestMethod()) {
            case "PUT" -> {}
            case "POST" -> send(exchange, 200, "<Result><UploadId>7</UploadId></Result>");
            default -> send(exchange, 200, "<Result/>");
          }
        };

    assertThat(Failures.of(() -> Rows.of(Sale.MANY).writeTo(CSV.write(OBJECT))))
        .contains("timed out");
    assertThat(requests).map(HttpExchange::getRequestMethod).endsWith("PUT", "DELETE");
  }

  @Test
  void aListingThatIsCutShortIsAnError() {
    handler =
        exchange ->
            send(
                exchange,
                200,
                "<ListBucketResult><IsTruncated>true</IsTruncated></ListBucketResult>");

    assertThat(Failures.of(CSV.read(URI.create("s3://sales/in/"))))
        .contains("cut the listing short");
  }
}
