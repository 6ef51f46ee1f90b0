package dev.tenon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColoursSampleTest {
  @TempDir Path output;

  @Test
  void readsEachFileInItsOwnFormat() {
    Run run = Run.sample("colours", Path.of("data", "colours"), output);

    assertThat(run.out())
        .startsWith(
            """
        cheeses.txt: quoted-then-decimal, colours: 2, lines skipped: 1
        crater.txt: decimal-then-name, colours: 3, lines skipped: 1
        flares.txt: name-then-xyz, colours: 2, lines skipped: 0
        lamps.txt: several-names, colours: 3, lines skipped: 0
        signals.txt: decimal-and-shares, colours: 2, lines skipped: 0
        suits.txt: name-then-hex, colours: 2, lines skipped: 1
        """);
    assertThat(output.resolve("lamps.txt.csv"))
        .hasContent(
            """
        order,name,colour
        1,soot,sRGB:20/20/20
        2,lampblack,sRGB:20/20/20
        3,earthlight,sRGB:120/170/255
        """);
    assertThat(run.err())
        .hasLineCount(2)
        .contains("cheeses.txt:4: [conflict] name = \"bluevein\"")
        .contains(
            "signals.txt:2: [check] the shares give sRGB:0/128/0, but the integers sRGB:0/200/0");
  }

  @Test
  void readsANameBeforeOrAfterItsColour(@TempDir Path input) throws IOException {
    Files.writeString(input.resolve("a"), "#0a0B0c  Night Sky\n");
    Files.writeString(input.resolve("b"), "Night Sky 10 11 12\n");
    Files.writeString(input.resolve("c"), "\"Night Sky\" sRGB:0A0B0C\n");

    assertThat(Run.sample("colours", input, output).status()).isZero();

    for (String name : List.of("a", "b", "c")) {
      assertThat(output.resolve(name + ".csv"))
          .hasContent("order,name,colour\n1,nightsky,sRGB:10/11/12\n");
    }
  }
}
