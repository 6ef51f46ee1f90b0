package dev.tenon.io.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilePieceTest {
  @Test
  void aHandOverThatIsTakenBackMovesNoLine(@TempDir Path folder) throws IOException {
    Path path = Files.writeString(folder.resolve("n.csv"), "a\nb\nc\nd\ne\nf\n");
    Input input =
        new Input("n.csv", () -> Files.newInputStream(path), PathVersion.of(path).at(path));
    record FromTheTop(TextFile file, long firstRow) implements TextRows {}
    List<FilePiece> pieces =
        FilePiece.cut(new FromTheTop(requireNonNull(TextFile.of(input, UTF_8)), 0), 2);
    FilePiece later = pieces.get(1);
    later.open();

    pieces.get(0).open().handOver(2);
    long meanwhile = later.linesBefore();
    pieces.get(0).open().confirmEnd();

    assertThat(later.isMisplaced()).isFalse();
    assertThat(meanwhile).isEqualTo(3);
  }
}
