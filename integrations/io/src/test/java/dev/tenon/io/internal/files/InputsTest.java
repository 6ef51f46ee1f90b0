package dev.tenon.io.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputsTest {
  @Test
  void anEntryOfAZipIsNotCutIntoPieces(@TempDir Path folder) throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("n.zip"), Map.of("create", "true"))) {
      Path entry = Files.writeString(zip.getPath("n.csv"), "a\nb\n");
      Path plain = Files.writeString(folder.resolve("n.csv"), "a\nb\n");

      assertThat(Inputs.of(entry, plain).list()).map(Input::size).containsExactly(0L, 4L);
    }
  }
}
