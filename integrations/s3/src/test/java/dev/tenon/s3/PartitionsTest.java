package dev.tenon.s3;

import static dev.tenon.s3.Sale.CSV;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Rows;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.http.SdkHttpMethod;
import software.amazon.awssdk.http.SdkHttpRequest;

/** Folders that {@code partitionBy} writes, on a store that cannot move them into place. */
class PartitionsTest extends WithBucket {
  private static final List<Sale> OLD = Sale.some(6, "Bergen", "Oslo");
  private static final List<Sale> NEW = Sale.some(9, "Oslo", "Tromsø", "a/b c");

  private static boolean isInTromso(SdkHttpRequest request) {
    return request.encodedPath().contains("Troms");
  }

  private void write(List<Sale> sales) {
    Rows.of(sales).writeTo(CSV.partitionBy("shop").write(at("out")));
  }

  private Rows<Sale> read() {
    return CSV.read(at("out"));
  }

  @Test
  void theNewPartitionsReplaceAllTheOldOnes() {
    write(OLD);
    write(NEW);

    assertThat(read().toList()).isEqualTo(NEW);
    assertThat(objects())
        .map(key -> key.replaceFirst("-[-0-9a-f]{36}\\.", "-ID."))
        .containsExactlyInAnyOrder(
            "out/_SUCCESS",
            "out/shop=Oslo/part-00000-ID.csv",
            "out/shop=Tromsø/part-00000-ID.csv",
            "out/shop=a%2Fb%20c/part-00000-ID.csv");

    read().writeTo(CSV.partitionBy("id").write(at("out/")));
    assertThat(read().toList()).isEqualTo(NEW);

    write(List.of());
    assertThat(read().toList()).isEmpty();
    assertThat(objects()).containsExactly("out/_SUCCESS");
  }

  @Test
  void aFailureWhileSendingOrCommittingChangesNothing() {
    write(OLD);
    List<String> before = objects();

    for (Predicate<SdkHttpRequest> step :
        List.<Predicate<SdkHttpRequest>>of(
            request -> request.method() == SdkHttpMethod.PUT, WatchedHttp.COMPLETION)) {
      http.on(step.and(PartitionsTest::isInTromso), WatchedHttp.status(403));

      assertThat(Failures.of(() -> write(NEW))).startsWith("cannot write " + at("out") + ": ");
      assertThat(objects()).isEqualTo(before);
      assertThat(openUploads()).isZero();
      assertThat(read().toList()).isEqualTo(OLD);
    }
  }

  @Test
  void aFolderWithFilesOfTwoOutputsIsNotReadUntilItIsWrittenAgain() {
    write(OLD);
    http.on(
        request ->
            request.method() == SdkHttpMethod.DELETE && request.encodedPath().contains("Oslo"),
        WatchedHttp.status(403));

    assertThat(Failures.of(() -> write(NEW))).contains("403", "cannot be read until");
    assertThat(Failures.of(read())).contains("may hold files of two outputs");

    http.on(WatchedHttp.COMPLETION.and(PartitionsTest::isInTromso), WatchedHttp.status(403));
    assertThat(Failures.of(() -> write(NEW))).contains("403");
    assertThat(Failures.of(read())).contains("may hold files of two outputs");

    http.heal();
    write(NEW);
    assertThat(read().toList()).isEqualTo(NEW);
  }

  @Test
  void twoRunsAtOnceLeaveNoMixtureThatCanBeRead() {
    AtomicBoolean first = new AtomicBoolean(true);
    http.on(
        WatchedHttp.COMPLETION
            .and(PartitionsTest::isInTromso)
            .and(unused -> first.getAndSet(false)),
        real -> {
          write(OLD);
          return real.call();
        });

    assertThat(Failures.of(() -> write(NEW))).contains("at the same time");
    assertThat(Failures.of(read())).contains("may hold files of two outputs");
  }

  @Test
  void aFolderOfSomethingElseAndAFileAreRefused() {
    put("out/shop=Oslo/notes.txt", "mine");
    put("a.csv", "mine");

    assertThat(Failures.of(() -> write(NEW))).contains("it holds shop=Oslo/notes.txt");
    assertThat(Failures.of(() -> Rows.of(NEW).writeTo(CSV.partitionBy("shop").write(at("a.csv")))))
        .endsWith("it is a file, and not a folder");
    assertThat(objects()).hasSize(2);
  }
}
