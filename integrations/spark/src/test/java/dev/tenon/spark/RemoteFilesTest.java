package dev.tenon.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.parquet.Parquet;
import dev.tenon.spark.Sales.Sale;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** URLs, and stores that move a folder file by file. */
class RemoteFilesTest {
  private static final Parquet<Sale> PARQUET = Parquet.of(Sales_SaleSchema.INSTANCE);
  private static SparkSession spark;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    spark =
        Sessions.local()
            .config("spark.hadoop.fs.copying.impl", CopyingFileSystem.class.getName())
            .getOrCreate();
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  private static SparkEngine inPieces() {
    return Sessions.engine(spark, 10_000, true);
  }

  @Test
  void aUrlGivesTheLocalEnginesAnswer() throws IOException {
    Path csv = Sales.untidyFile(folder, 1000);
    Rows.of(Sales.some(1000)).writeTo(PARQUET.write(folder.resolve("sales.parquet")));
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::sendFile);
    server.start();
    try {
      URI root = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
      Rows<Sale> untidy = Sales.CSV.read(root.resolve(csv.getFileName() + "?signature=1"));

      assertThat(Answer.of(inPieces(), untidy)).isEqualTo(Answer.of(Engine.local(), untidy));
      assertThat(inPieces().toList(PARQUET.read(root.resolve("sales.parquet"))))
          .isEqualTo(Sales.some(1000));
    } finally {
      server.stop(0);
    }
  }

  /** The whole file, which is small enough to be the first range that is asked for. */
  private void sendFile(HttpExchange exchange) throws IOException {
    byte[] file = Files.readAllBytes(folder.resolve("." + exchange.getRequestURI().getPath()));
    boolean asRange = exchange.getRequestURI().getPath().endsWith(".parquet");
    if (asRange) {
      exchange.getResponseHeaders().add("ETag", "\"1\"");
      exchange
          .getResponseHeaders()
          .add("Content-Range", "bytes 0-" + (file.length - 1) + "/" + file.length);
    }
    exchange.sendResponseHeaders(asRange ? 206 : 200, file.length);
    exchange.getResponseBody().write(file);
    exchange.close();
  }

  @Test
  void anOldOutputThatIsHalfMovedAsideComesBack() {
    Path output = folder.resolve(CopyingFileSystem.UNMOVABLE);
    List<Sale> old = Sales.some(2000);
    inPieces().run(Rows.of(old), Sales.CSV.write(output));
    URI inStore = inStore(output);

    assertThatThrownBy(() -> inPieces().run(Rows.of(Sales.some(3)), Sales.CSV.write(inStore)))
        .isInstanceOf(TenonException.class)
        .hasMessageContainingAll("cannot write " + inStore, "the store is busy");

    assertThat(Sales.CSV.read(output).toList()).isEqualTo(old);
    assertThat(folder.toFile().list()).containsExactly(CopyingFileSystem.UNMOVABLE);
  }

  @Test
  void foldersThatLingerAfterAMoveAreNotInTheWay() {
    URI output = inStore(folder.resolve(CopyingFileSystem.LINGERING));
    inPieces().run(Rows.of(Sales.some(2000)), Sales.CSV.write(output));

    inPieces().run(Rows.of(Sales.some(3)), Sales.CSV.write(output));

    assertThat(inPieces().toList(Sales.CSV.read(output))).isEqualTo(Sales.some(3));
    assertThat(folder.toFile().list()).containsExactly(CopyingFileSystem.LINGERING);
  }

  private static URI inStore(Path path) {
    return URI.create("copying:" + path.toUri().getRawPath());
  }

  @ParameterizedTest
  @ValueSource(strings = {"s3", "s3a"})
  void aSchemeThatHadoopLacksIsNamed(String scheme) {
    URI uri = URI.create(scheme + "://key:hunter2@sales/2025");

    assertThatThrownBy(() -> inPieces().toList(PARQUET.read(uri)))
        .isInstanceOf(TenonException.class)
        .hasMessageContainingAll("no file system for " + scheme + ":", "hadoop-aws")
        .message()
        .doesNotContain("hunter2");
  }
}
