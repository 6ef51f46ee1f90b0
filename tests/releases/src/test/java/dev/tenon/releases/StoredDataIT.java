package dev.tenon.releases;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.releases.stored.Place;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a release stored opens whole today. No entry in the accepted changes can excuse a loss. */
class StoredDataIT {
  private static final Set<String> NO_EXCUSES = Set.of();

  @TempDir Path scratch;

  @ParameterizedTest
  @MethodSource("dev.tenon.releases.Release#all")
  void opensWhole(Release release) throws Exception {
    try (StoredData stored = new StoredData(release, scratch)) {
      stored.write();

      stored.readByTheReleasesClasses().verify(NO_EXCUSES);
      stored.readByTodaysClasses().verify(NO_EXCUSES);
    }
  }

  @Test
  void eachFileAndTableFailsIfOneValueChanges() throws Exception {
    try (StoredData stored = new StoredData(Release.first(), scratch)) {
      stored.write();
      List<String> damaged = new ArrayList<>();
      try (Stream<Path> files = Files.list(stored.place().files())) {
        for (Path file : files.toList()) {
          misspell(file);
          damaged.add("Reading > files() > " + file.getFileName());
        }
      }
      for (Map.Entry<String, String> database : stored.place().databases().entrySet()) {
        Place.run(database.getValue(), "UPDATE specimens SET origin_city = 'Olso' WHERE id = 1");
        Place.run(database.getValue(), "UPDATE order_tags SET value = 'Olso' WHERE value = 'Oslo'");
        for (String test : List.of("everyType()", "children()", "loadingAgain()")) {
          damaged.add("Reading > " + test + " > " + database.getKey());
        }
      }

      for (Findings findings :
          List.of(stored.readByTheReleasesClasses(), stored.readByTodaysClasses())) {
        assertThat(findings.failures()).containsOnlyKeys(damaged);
        assertThat(findings.failures().values())
            .allMatch(text -> text.contains("Assertion") || text.contains("checksum"));
        assertThatThrownBy(() -> findings.verify(NO_EXCUSES)).hasMessageContaining("Olso");
      }
    }
  }

  /** Only a comparison of the values can tell, but for Parquet, whose pages have checksums. */
  private static void misspell(Path file) throws IOException {
    if (file.toString().endsWith(".xlsx")) {
      try (FileSystem zip = FileSystems.newFileSystem(file)) {
        misspell(zip.getPath("xl/worksheets/sheet1.xml"));
      }
    } else if (file.toString().endsWith(".gz")) {
      byte[] unpacked;
      try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
        unpacked = in.readAllBytes();
      }
      try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
        out.write(misspelt(unpacked));
      }
    } else {
      Files.write(file, misspelt(Files.readAllBytes(file)));
    }
  }

  private static byte[] misspelt(byte[] bytes) {
    return new String(bytes, ISO_8859_1).replace("Oslo", "Olso").getBytes(ISO_8859_1);
  }
}
