package dev.tenon.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What is fetched of a file at a URL. The server has one thread, so no request may be left open.
 */
class RemoteReadingTest {
  @Schema
  record Scan(int id, List<Long> before, int page, List<Long> after) {}

  @Schema
  record Page(int id, int page) {}

  private static final Parquet<Scan> SCANS = Parquet.of(RemoteReadingTest_ScanSchema.INSTANCE);
  private static final Parquet<Page> PAGES = Parquet.of(RemoteReadingTest_PageSchema.INSTANCE);

  private final Random random = new Random(19);
  private final List<Scan> scans =
      IntStream.range(0, 30_000).mapToObj(i -> new Scan(i, noise(), i % 7, noise())).toList();
  private final List<Integer> sent = new CopyOnWriteArrayList<>();
  private volatile boolean heedsRanges = true;
  private byte[] file;
  private HttpServer server;
  private URI url;

  private List<Long> noise() {
    return random.longs(20).boxed().toList();
  }

  @BeforeEach
  void serve() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Rows.of(scans).writeTo(SCANS.write(bytes));
    file = bytes.toByteArray();
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
    url = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/scans.parquet");
  }

  private void answer(HttpExchange exchange) throws IOException {
    String[] range = exchange.getRequestHeaders().getFirst("Range").split("[=-]", -1);
    int from = heedsRanges ? Integer.parseInt(range[1]) : 0;
    int last = heedsRanges ? Integer.parseInt(range[2]) : file.length - 1;
    sent.add(last - from + 1);
    exchange.getResponseHeaders().add("ETag", "\"1\"");
    exchange
        .getResponseHeaders()
        .add("Content-Range", "bytes %s-%s/%s".formatted(from, last, file.length));
    exchange.sendResponseHeaders(heedsRanges ? 206 : 200, last - from + 1);
    exchange.getResponseBody().write(file, from, last - from + 1);
    exchange.close();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private int sentBytes() {
    return sent.stream().mapToInt(Integer::intValue).sum();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void onlyTheEndsAndTheNeededColumnsAreFetched(int threads) {
    assertThat(Engine.local().threads(threads).toList(PAGES.read(url)))
        .isEqualTo(scans.stream().map(scan -> new Page(scan.id(), scan.page())).toList());

    assertThat(sentBytes()).isLessThan(file.length / 25);
    assertThat(sent).hasSizeLessThanOrEqualTo(4);
  }

  @Test
  void allColumnsAreFetchedOnceAlsoWhileProgressIsMeasured() {
    assertThat(Engine.local().onProgress(unused -> {}).toList(SCANS.read(url))).isEqualTo(scans);

    assertThat(sentBytes()).isLessThan(file.length + (3 << 16));
    assertThat(sent).hasSizeLessThan(20);
  }

  @Test
  void aServerWithNoRangesSendsTheFileOnce() {
    heedsRanges = false;

    assertThat(SCANS.read(url).toList()).isEqualTo(scans);
    assertThat(sent).containsExactly(file.length);
  }
}
