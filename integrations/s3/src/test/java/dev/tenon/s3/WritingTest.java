package dev.tenon.s3;

import static dev.tenon.s3.Sale.CSV;
import static dev.tenon.s3.Sale.PARQUET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.excel.Excel;
import dev.tenon.io.Json;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.http.SdkHttpMethod;

class WritingTest extends WithBucket {
  private static final List<Sale> FEW = Sale.some(5, "Tromsø");

  private void onlyTheOldObjectIsThere() {
    assertThat(objects()).containsExactly("a.csv");
    assertThat(text("a.csv")).isEqualTo("old");
    assertThat(openUploads()).isZero();
  }

  /** A sink that does something at the last of the many rows. */
  private static Sink<Sale> atLastRow(Runnable action) {
    return () ->
        new Sink.Write<>() {
          @Override
          public Sink.Writer<Sale> writer(int part) {
            return sale -> {
              if (sale.id() == Sale.MANY.size() - 1) {
                action.run();
              }
            };
          }

          @Override
          public void commit() {}

          @Override
          public void abort() {}
        };
  }

  @Test
  void oneObjectIsNotWrittenTwiceUnderTwoSchemes() {
    URI other = URI.create(at("a.csv").toString().replace("s3:", "s3a:"));

    assertThat(
            Failures.of(
                () -> Rows.of(FEW).writeTo(Sink.all(CSV.write(at("a.csv")), CSV.write(other)))))
        .contains("a.csv");
  }

  @Test
  void everyFormatIsReadBack() {
    var lines = Json.lines(SaleSchema.INSTANCE);
    var array = Json.array(SaleSchema.INSTANCE);
    var excel = Excel.of(SaleSchema.INSTANCE);

    Rows.of(FEW)
        .writeTo(
            Sink.all(
                CSV.write(at("a%20b/ø.tsv")),
                lines.write(at("a.jsonl.gz")),
                array.write(at("a.json")),
                excel.write(at("a.xlsx")),
                PARQUET.write(at("a.parquet"))));

    assertThat(text("a b/ø.tsv")).startsWith("id\tshop\treceipt\n0\tTromsø\t");
    assertThat(lines.read(at("a.jsonl.gz")).toList()).isEqualTo(FEW);
    assertThat(array.read(at("a.json")).toList()).isEqualTo(FEW);
    assertThat(excel.read(at("a.xlsx")).toList()).isEqualTo(FEW);
    assertThat(PARQUET.read(at("a.parquet")).toList()).isEqualTo(FEW);
  }

  @Test
  void theDefaultClientWritesAndReadsWithNoCode() {
    Properties before = (Properties) System.getProperties().clone();
    S3Store.unregister(bucket);
    try {
      System.setProperty("aws.endpointUrl", endpoint.toString());
      System.setProperty("aws.accessKeyId", keys.accessKeyId());
      System.setProperty("aws.secretAccessKey", keys.secretAccessKey());
      List<Sale> sales = Sale.some(40, "Oslo");

      Rows.of(Sale.MANY).writeTo(PARQUET.write(at("a.parquet")));
      Rows.of(sales).writeTo(CSV.partitionBy("id").write(at("out")));

      assertThat(PARQUET.read(at("a.parquet")).toList()).isEqualTo(Sale.MANY);
      assertThat(CSV.read(at("out")).toList()).isEqualTo(sales);
      assertThat(http.requests).isEmpty();
      System.setProperty("aws.secretAccessKey", Failures.SECRET);
      assertThat(Failures.of(CSV.read(at("out")))).contains("403, so the credentials are wrong");
    } finally {
      System.setProperties(before);
    }
  }

  @Test
  void noRowsMakeAnEmptyObject() {
    var lines = Json.lines(SaleSchema.INSTANCE);

    Rows.of(List.<Sale>of()).writeTo(lines.write(at("a.jsonl")));

    assertThat(text("a.jsonl")).isEmpty();
    assertThat(lines.read(at("a.jsonl")).toList()).isEmpty();
  }

  @Test
  void aLargeObjectGoesInPartsAndMayReplaceItsOwnInput() {
    Rows.of(Sale.MANY).writeTo(CSV.write(at("a.csv")));
    assertThat(http.requests).filteredOn(each -> each.method() == SdkHttpMethod.PUT).hasSize(3);

    CSV.read(at("a.csv")).writeTo(CSV.separator(';').write(at("a.csv")));

    assertThat(text("a.csv")).startsWith("id;shop;");
    assertThat(CSV.read(at("a.csv")).toList()).isEqualTo(Sale.MANY);
  }

  @Test
  void aFailedRunLeavesTheOldObjectAndNoUpload() {
    put("a.csv", "old");
    AtomicInteger openMeanwhile = new AtomicInteger();
    Sink<Sale> failing =
        atLastRow(
            () -> {
              openMeanwhile.set(openUploads());
              throw new IllegalStateException("the disk is full");
            });

    String message =
        Failures.of(
            () ->
                Rows.of(Sale.MANY)
                    .writeTo(Sink.all(CSV.write(at("a.csv")), CSV.write(at("b.csv.gz")), failing)));

    assertThat(message).contains("the disk is full");
    assertThat(openMeanwhile).hasValue(2);
    onlyTheOldObjectIsThere();
  }

  @Test
  void soDoesAnInterruptedOne() {
    put("a.csv", "old");
    Sink<Sale> interrupting = atLastRow(Thread.currentThread()::interrupt);

    String message =
        Failures.of(
            () -> Rows.of(Sale.MANY).writeTo(Sink.all(CSV.write(at("a.csv")), interrupting)));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(message).contains("interrupted");
    onlyTheOldObjectIsThere();
  }

  @Test
  void aPartIsSentAgainAFewTimesAndThenTheRunFails() {
    put("a.csv", "old");
    AtomicInteger tries = new AtomicInteger();
    http.on(
        request ->
            request.firstMatchingRawQueryParameter("partNumber").orElse("").equals("2")
                && tries.incrementAndGet() != 6,
        WatchedHttp.status(500));

    assertThat(Failures.of(() -> Rows.of(Sale.MANY).writeTo(CSV.write(at("a.csv")))))
        .startsWith("cannot write " + at("a.csv") + ": ")
        .endsWith("the server answered 500");
    assertThat(tries).hasValueBetween(3, 4);
    onlyTheOldObjectIsThere();

    Rows.of(Sale.MANY).writeTo(CSV.write(at("a.csv")));
    assertThat(CSV.read(at("a.csv")).toList()).isEqualTo(Sale.MANY);
  }

  @Test
  void aRefusedCommitLeavesTheOldObject() {
    put("a.csv", "old");
    http.on(WatchedHttp.COMPLETION, WatchedHttp.status(403));

    assertThat(Failures.of(() -> Rows.of(FEW).writeTo(CSV.write(at("a.csv"))))).contains("403");
    onlyTheOldObjectIsThere();
  }

  @Test
  void aCommitWhoseAnswerIsLostHasSucceeded() {
    put("a.csv", "old");
    http.on(
        WatchedHttp.COMPLETION,
        real -> {
          real.call().responseBody().orElseThrow().close();
          throw new IOException("the answer is lost");
        });

    Rows.of(FEW).writeTo(CSV.write(at("a.csv")));

    assertThat(CSV.read(at("a.csv")).toList()).isEqualTo(FEW);
  }

  @Test
  void writingNeedsNoRightToList() {
    http.on(request -> request.method() == SdkHttpMethod.GET, WatchedHttp.status(403));

    Rows.of(FEW).writeTo(CSV.write(at("a.csv")));

    assertThat(text("a.csv")).hasLineCount(6);
  }

  @Test
  void aFolderAndASecondWriteAreRefused() {
    put("out/notes.txt", "mine");

    assertThat(Failures.of(() -> Rows.of(FEW).writeTo(CSV.write(at("out")))))
        .endsWith("it is a folder");
    assertThat(
            Failures.of(
                () ->
                    Rows.of(FEW)
                        .writeTo(Sink.all(CSV.write(at("a.csv")), CSV.write(at("%61.csv"))))))
        .contains("this run also writes");
    assertThat(objects()).containsExactly("out/notes.txt");
  }
}
