package dev.tenon.s3;

import static dev.tenon.s3.Sale.CSV;
import static dev.tenon.s3.Sale.PARQUET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.excel.Excel;
import dev.tenon.parquet.Parquet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.http.AbortableInputStream;
import software.amazon.awssdk.http.HttpExecuteResponse;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Configuration;
import software.amazon.awssdk.services.s3.presigner.S3Presigner;

class ReadingTest extends WithBucket {
  private static final String HEADER = "id,shop,receipt\n";
  private static final Excel<Sale> EXCEL = Excel.of(SaleSchema.INSTANCE);

  @Schema
  record Shop(String shop) {}

  @Transforms
  interface Shops {
    @Steps("filter shop == \"Oslo\"")
    Rows<Sale> inOslo(Rows<Sale> sales);
  }

  private List<SdkHttpRequest> ranges() {
    return http.requests.stream().filter(WatchedHttp.RANGE).toList();
  }

  @Test
  void aFolderIsReadInOrderWithoutItsMarkersAndAGlobChooses() {
    put("in/", "");
    put("in/_SUCCESS", "");
    put("in/part-10.csv", HEADER + "10,Oslo,c\n");
    put("in/part-2 a+ø%.csv", HEADER + "2,Oslo,b\n");
    put("in/shop=a%2Fb/part-0.csv", "id,receipt\n11,d\n");
    put("inner/part-0.csv", HEADER + "99,Oslo,z\n");

    assertThat(CSV.read(at("in")).toList())
        .containsExactly(
            new Sale(2, "Oslo", "b"), new Sale(10, "Oslo", "c"), new Sale(11, "a/b", "d"));
    assertThat(CSV.read(at("in/"), "part-1*").toList()).map(Sale::id).containsExactly(10);
    assertThat(CSV.read(URI.create("s3a://" + bucket), "**/part-0.csv").toList())
        .map(Sale::id)
        .containsExactly(11, 99);
    assertThat(CSV.read(at("in/part-2%20a+ø%25.csv")).toList()).map(Sale::id).containsExactly(2);
  }

  @Test
  void aListingOfSeveralPagesIsReadWhole() {
    IntStream.range(0, 1_030)
        .parallel()
        .forEach(
            i -> put("in/part-" + i + ".csv", i % 50 == 0 || i == 999 ? HEADER + i + ",a,b" : ""));

    assertThat(CSV.read(at("in")).toList()).map(Sale::id).hasSize(22).isSorted().contains(999);
    assertThat(http.requests)
        .anyMatch(request -> request.rawQueryParameters().containsKey("continuation-token"));
  }

  @Test
  void aFilterSkipsPartitions() {
    List<Sale> sales = Sale.some(30, "Bergen", "Oslo", "Tromsø");
    Rows.of(sales).writeTo(PARQUET.partitionBy("shop").write(at("in")));

    assertThat(new ReadingTest_ShopsImpl().inOslo(PARQUET.read(at("in"))).toList())
        .isEqualTo(sales.subList(10, 20));
  }

  @Test
  void ofParquetOnlyTheFooterAndTheNeededColumnsAreFetched() {
    Rows.of(Sale.MANY).writeTo(PARQUET.write(at("sales.parquet")));
    long size = s3.headObject(it -> it.bucket(bucket).key("sales.parquet")).contentLength();

    assertThat(Parquet.of(ReadingTest_ShopSchema.INSTANCE).read(at("sales.parquet")).toList())
        .hasSameSizeAs(Sale.MANY)
        .containsOnly(new Shop("Oslo"));

    long fetched = 0;
    for (SdkHttpRequest request : ranges()) {
      String[] range = request.firstMatchingHeader("Range").orElseThrow().split("[=-]", -1);
      fetched += Long.parseLong(range[2]) - Long.parseLong(range[1]) + 1;
    }
    assertThat(fetched).isPositive().isLessThan(size / 50);
  }

  @Test
  void aBadRowHasItsPlaceAndGoesToTheRejects(@TempDir Path folder) throws IOException {
    put("in/a.csv", HEADER + "1,Oslo,a\nx,Oslo,b\n");
    List<Problem> problems = new ArrayList<>();
    Path rejects = folder.resolve("rejects.csv");

    assertThat(Engine.local().onBadRow(problems::add).rejectsTo(rejects).toList(CSV.read(at("in"))))
        .hasSize(1);

    assertThat(problems).singleElement().asString().startsWith(at("in/a.csv") + ":3: ");
    assertThat(Files.readString(rejects)).contains("x,Oslo,b");
  }

  @Test
  void whatIsNotThereIsNamed() {
    put("a.csv", HEADER);
    S3Store.register("tenon-none", s3);

    assertThat(Failures.of(CSV.read(at("b.csv"))))
        .isEqualTo("cannot read " + at("b.csv") + ": there is no such file or folder");
    assertThat(Failures.of(CSV.read(at("a.csv"), "*"))).endsWith("it is a file, and not a folder");
    assertThat(Failures.of(CSV.read(URI.create("s3://tenon-none/a.csv"))))
        .isEqualTo("cannot read s3://tenon-none/a.csv: there is no such bucket");
  }

  @Test
  void anObjectThatChangesInMidReadIsAnErrorInEveryFormat() {
    Rows<Sale> sales = Rows.of(Sale.some(20_000, "Oslo"));
    sales.writeTo(CSV.write(at("a.csv")));
    sales.writeTo(CSV.write(at("a.csv.gz")));
    sales.writeTo(PARQUET.write(at("a.parquet")));
    sales.writeTo(EXCEL.write(at("a.xlsx")));

    changesUnder(CSV.read(at("a.csv")), "a.csv");
    changesUnder(CSV.read(at("a.csv.gz")), "a.csv.gz");
    changesUnder(PARQUET.read(at("a.parquet")), "a.parquet");
    changesUnder(EXCEL.read(at("a.xlsx")), "a.xlsx");
  }

  private void changesUnder(Rows<Sale> rows, String key) {
    AtomicInteger count = new AtomicInteger();
    http.on(
        WatchedHttp.RANGE.and(unused -> count.incrementAndGet() == 2),
        real -> {
          put(key, "x".repeat(2_000_000));
          return real.call();
        });

    assertThat(Failures.of(rows))
        .startsWith("cannot read " + at(key) + ": it changed while it was being read");
  }

  @Test
  void aBodyThatBreaksOffIsResumedAndABusyServerIsAskedAgain() {
    List<Sale> sales = Sale.some(20_000, "Oslo");
    Rows.of(sales).writeTo(CSV.write(at("a.csv")));
    AtomicInteger count = new AtomicInteger();
    http.on(
        WatchedHttp.RANGE,
        real -> {
          if (count.incrementAndGet() % 9 == 2) {
            return WatchedHttp.status(503).insteadOf(real);
          }
          HttpExecuteResponse whole = real.call();
          try (InputStream body = whole.responseBody().orElseThrow()) {
            return HttpExecuteResponse.builder()
                .response(whole.httpResponse())
                .responseBody(
                    AbortableInputStream.create(new ByteArrayInputStream(body.readNBytes(50_000))))
                .build();
          }
        });

    assertThat(CSV.read(at("a.csv")).toList()).isEqualTo(sales);
    assertThat(count).hasValueGreaterThan(15);
  }

  @Test
  void aPresignedUrlIsReadOverHttp() throws URISyntaxException {
    List<Sale> sales = Sale.some(5_000, "Oslo");
    Rows.of(sales).writeTo(CSV.write(at("a.csv.zst")));
    Rows.of(sales).writeTo(PARQUET.write(at("a.parquet")));
    Rows.of(sales).writeTo(EXCEL.write(at("a.xlsx")));

    assertThat(CSV.read(presigned("a.csv.zst")).toList()).isEqualTo(sales);
    assertThat(PARQUET.read(presigned("a.parquet")).toList()).isEqualTo(sales);
    assertThat(EXCEL.read(presigned("a.xlsx")).toList()).isEqualTo(sales);
    assertThat(Failures.of(PARQUET.read(URI.create(presigned("a.parquet") + Failures.SECRET))))
        .startsWith(
            "cannot read " + endpoint + "/" + bucket + "/a.parquet: the server answered 403");
  }

  private URI presigned(String key) throws URISyntaxException {
    try (S3Presigner signer =
        S3Presigner.builder()
            .endpointOverride(endpoint)
            .region(Region.US_EAST_1)
            .credentialsProvider(StaticCredentialsProvider.create(keys))
            .serviceConfiguration(S3Configuration.builder().pathStyleAccessEnabled(true).build())
            .build()) {
      return signer
          .presignGetObject(
              it ->
                  it.signatureDuration(Duration.ofMinutes(10))
                      .getObjectRequest(get -> get.bucket(bucket).key(key)))
          .url()
          .toURI();
    }
  }
}
