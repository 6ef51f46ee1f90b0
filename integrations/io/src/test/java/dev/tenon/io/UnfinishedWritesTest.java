package dev.tenon.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.Writes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Writes that clash, and what a write leaves when its process is stopped. */
@DisabledOnOs(OS.WINDOWS) // Symbolic links and signals.
class UnfinishedWritesTest {
  private static final Csv<Member> CSV = Csv.of(MemberSchema.INSTANCE);
  private static final Rows<Member> ANN = Rows.of(List.of(Member.ANN));

  @TempDir Path folder;
  private Path output;

  @BeforeEach
  void makeTheFolder() throws IOException {
    output = Files.createDirectory(folder.resolve("out"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void twoWritesToOnePathAreRefusedBeforeAnyRow(boolean exists) throws IOException {
    Path file = output.resolve("a.csv");
    List<Sink<Member>> spellings =
        new ArrayList<>(
            List.of(
                CSV.write(file),
                CSV.write(file.toUri()),
                Json.lines(MemberSchema.INSTANCE).write(output.resolve("./../out/a.csv")),
                CSV.write(Path.of("").toAbsolutePath().relativize(file)),
                CSV.write(
                    Files.createSymbolicLink(folder.resolve("link"), output).resolve("a.csv")),
                CSV.write(Files.createSymbolicLink(folder.resolve("b.csv"), file)),
                () -> CSV.write(file).begin()));
    if (exists) {
      Files.writeString(file, "old");
    }
    Rows<Member> unread = Rows.from(() -> fail("a row was read"));

    for (Sink<Member> second : spellings) {
      for (Writes writes :
          List.of(
              Writes.of(unread, CSV.write(file)).and(unread, second),
              Writes.of(unread, Sink.all(second, CSV.write(file))))) {
        assertThatThrownBy(() -> Engine.local().run(writes))
            .isInstanceOf(TenonException.class)
            .hasMessageContaining("this run also writes");
      }
    }
    assertThat(output.toFile().list()).hasSize(exists ? 1 : 0);
  }

  @Test
  void twoWritesToADeviceAreNot() {
    Sink<Member> nowhere = CSV.write(Path.of("/dev/null"));
    assertThat(ANN.writeTo(Sink.all(nowhere, nowhere)).rowsWritten()).isOne();
  }

  private Process startWriting(String mode) throws Exception {
    Process child =
        ChildJvm.start(folder, List.of(), Child.class, output.resolve("big.csv").toString(), mode);
    while (child.isAlive() && !Files.readString(folder.resolve("log")).contains("writing")) {
      Thread.sleep(20);
    }
    assertThat(output.toFile().list()).anyMatch(name -> name.endsWith(".tmp"));
    return child;
  }

  @Test
  void aStoppedProcessLeavesNothing() throws Exception {
    Process child = startWriting("plain");
    child.toHandle().destroy();
    child.waitFor();

    assertThat(output).isEmptyDirectory();
  }

  @Test
  void aRunThatAShutdownHookWaitsForStillCommits() throws Exception {
    Process child = startWriting("graceful");
    child.toHandle().destroy();
    child.waitFor();

    assertThat(output.toFile().list()).containsExactly("big.csv");
  }

  @Test
  void theNextWriteClearsWhatAKilledOneLeftButNotALiveOnes() throws Exception {
    Process child = startWriting("plain");
    try {
      String[] live = output.toFile().list();
      ANN.writeTo(CSV.write(output.resolve("a.csv")));
      assertThat(output.toFile().list()).contains(live);
    } finally {
      child.destroyForcibly().waitFor();
    }

    ANN.writeTo(CSV.write(output.resolve("a.csv")));
    assertThat(output.toFile().list()).containsExactly("a.csv");
  }

  static final class Child {
    private Child() {}

    public static void main(String[] args) {
      CompletableFuture<Void> stopped = new CompletableFuture<>();
      CompletableFuture<Void> ended = new CompletableFuture<>();
      if (args[1].equals("graceful")) {
        Runtime.getRuntime()
            .addShutdownHook(
                new Thread(
                    () -> {
                      stopped.completeOnTimeout(null, 300, TimeUnit.MILLISECONDS).join();
                      ended.join();
                    }));
      }
      Rows.<Member>of(
              () -> {
                System.out.println("writing");
                stopped.join();
                return List.of(Member.ANN).iterator();
              })
          .writeTo(CSV.write(Path.of(args[0])));
      ended.complete(null);
    }
  }
}
