package dev.tenon.cluster;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.parquet.Parquet;
import dev.tenon.s3.S3Store;
import dev.tenon.samples.tickets.BacklogSample;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.MultipartUpload;
import software.amazon.awssdk.services.s3.model.S3Object;

/**
 * Gives the sample its input, watches it write, and compares its answer with the local engine's.
 */
public final class ClusterCheck {
  private static final int FILES = 4;
  private static final int ROWS_IN_A_FILE = 150_000;
  private static final List<String> CATEGORIES = List.of("network", "pay & tax", "rover/wheels");
  private static final int MOST_LOOKS = 3_000;
  private static final long MILLIS_BETWEEN_LOOKS = 100;

  private static final Parquet<Open> OPEN = Parquet.of(ClusterCheck_OpenSchema.INSTANCE);
  private static final Parquet<Queued> QUEUED = Parquet.of(ClusterCheck_QueuedSchema.INSTANCE);

  private final String bucket;
  private final S3Client s3 =
      S3Client.builder()
          .forcePathStyle(true)
          .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
          .httpClientBuilder(UrlConnectionHttpClient.builder())
          .build();

  @Schema
  record Open(long id, String category, String text, int hoursOpen) {}

  @Schema
  record Queued(long id, String category, String text, int hoursOpen, int hoursBehindOldest) {}

  private ClusterCheck(String bucket) {
    this.bucket = bucket;
    S3Store.register(bucket, s3);
  }

  /** Takes a bucket and a step. The server and its keys come from the AWS variables. */
  public static void main(String[] args) throws IOException, InterruptedException {
    ClusterCheck check = new ClusterCheck(args[0]);
    switch (args[1]) {
      case "prepare" -> check.prepare();
      case "await-first-part" -> check.awaitFirstPart();
      case "compare" -> check.compare(Files.readAllLines(Path.of(args[2])));
      default -> throw new IllegalArgumentException("there is no step " + args[1]);
    }
  }

  private URI at(String key) {
    return URI.create("s3a://" + bucket + "/" + key);
  }

  private void prepare() {
    s3.createBucket(it -> it.bucket(bucket));
    Random random = new Random(19);
    for (int file = 0; file < FILES; file++) {
      List<Open> tickets =
          IntStream.range(file * ROWS_IN_A_FILE, (file + 1) * ROWS_IN_A_FILE)
              .mapToObj(id -> ticket(id, random))
              .toList();
      Rows.of(tickets).writeTo(OPEN.write(at("open/part-" + file + ".parquet")));
    }
    Rows.of(List.of(new Queued(-1, "of an earlier run", "", 0, 0)))
        .writeTo(QUEUED.partitionBy("category").write(at("queues")));
  }

  /** About one in seven repeats a text, and a few are bad rows. */
  private static Open ticket(int id, Random random) {
    StringBuilder text = new StringBuilder("Re: ");
    new Random(random.nextInt(3 * FILES * ROWS_IN_A_FILE))
        .ints(40, 'a', 'z' + 1)
        .forEach(text::appendCodePoint);
    return new Open(
        id,
        CATEGORIES.get(random.nextInt(CATEGORIES.size())),
        text.toString(),
        id % 50_000 == 7 ? -1 : random.nextInt(1_000));
  }

  private Stream<String> keys(String prefix) {
    return s3.listObjectsV2Paginator(it -> it.bucket(bucket).prefix(prefix)).contents().stream()
        .map(S3Object::key);
  }

  /**
   * Returns once a task has written a part. Beside that it opens an upload, as a task leaves one if
   * it dies within a part that is larger than these.
   */
  private void awaitFirstPart() throws InterruptedException {
    for (int looks = 0; looks < MOST_LOOKS; looks++) {
      Optional<String> part = keys(".tenon-").filter(key -> key.endsWith(".parquet")).findAny();
      if (part.isPresent()) {
        String ofDeadTask = part.get().replaceFirst("/scratch/.*", "/scratch/dead/part.parquet");
        s3.createMultipartUpload(it -> it.bucket(bucket).key(ofDeadTask));
        return;
      }
      Thread.sleep(MILLIS_BETWEEN_LOOKS);
    }
    throw new AssertionError("no task has written a part");
  }

  private void compare(List<String> printed) {
    List<Problem> problems = new ArrayList<>();
    long written =
        BacklogSample.run(Engine.local().onBadRow(problems::add), at("open"), at("local"))
            .rowsWritten();
    List<Queued> expected = QUEUED.read(at("local")).toList();
    List<Queued> found = QUEUED.read(at("queues")).toList();

    require(written > ROWS_IN_A_FILE && !problems.isEmpty(), "the input shows too little");
    requireEqual("the number of rows", expected.size(), found.size());
    for (int i = 0; i < expected.size(); i++) {
      requireEqual("row " + i, expected.get(i), found.get(i));
    }
    requireEqual(
        "what the driver printed",
        Stream.concat(
                problems.stream().map(Problem::toString),
                Stream.of("Queued " + written + " tickets"))
            .toList(),
        printed);
    require(keys("queues/").anyMatch("queues/_SUCCESS"::equals), "there is no _SUCCESS");
    requireEqual("the temporary objects", List.of(), keys(".tenon-").toList());
    requireEqual(
        "the open uploads",
        List.of(),
        s3.listMultipartUploads(it -> it.bucket(bucket)).uploads().stream()
            .map(MultipartUpload::key)
            .toList());
    System.out.println(written + " rows and " + problems.size() + " problems are the local ones");
  }

  private static void requireEqual(String what, Object expected, Object found) {
    if (!Objects.equals(expected, found)) {
      throw new AssertionError(what + " should be " + expected + ", and not " + found);
    }
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }
}
