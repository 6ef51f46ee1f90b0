package dev.tenon.reference;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.io.Csv;
import dev.tenon.io.Lines;
import dev.tenon.samples.colours.Dictionary;
import dev.tenon.samples.colours.DictionaryImpl;
import dev.tenon.samples.colours.Dictionary_NamedSchema;
import dev.tenon.samples.colours.EntrySchema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The colour sample makes the tables that SLIB's loader does. */
class ColoursTest {
  private final List<Problem> warnings = new ArrayList<>();

  private List<Dictionary.Named> read(String name) {
    Path file = ReferenceData.file("colours", name + ".txt");
    return Engine.local()
        .onWarning(warnings::add)
        .toList(
            new DictionaryImpl()
                .tidy(Lines.of(EntrySchema.INSTANCE).charset(ISO_8859_1).read(file)));
  }

  private static List<Dictionary.Named> expected(String name) {
    return Csv.of(Dictionary_NamedSchema.INSTANCE)
        .noHeader()
        .read(ReferenceData.file("colours", "expected/" + name + ".tsv"))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "x11-rgb, 456, 0",
    "xkcd-rgb, 923, 26",
    "slib-resenecolours, 1379, 0",
    "nbs-centroids, 267, 0",
    "slib-nbs-iscc, 267, 0",
    "slib-saturate, 19, 0"
  })
  void reproducesTheTable(String name, int colours, int collisions) {
    assertThat(read(name)).hasSize(colours).isEqualTo(expected(name));
    assertThat(warnings).hasSize(collisions).allMatch(warning -> warning.code().equals("conflict"));
  }

  @Test
  void alsoReadsTheNamesWithSpacesThatSlibLoses() {
    List<Dictionary.Named> colours = read("pynche-namedcolors");

    assertThat(colours)
        .map(Dictionary.Named::name, Dictionary.Named::colour)
        .containsSubsequence(
            expected("pynche-namedcolors").stream()
                .map(each -> tuple(each.name(), each.colour()))
                .toList())
        .contains(
            tuple("bakerschocolate", "sRGB:92/51/23"), tuple("yellowgreen", "sRGB:153/204/50"))
        .hasSize(99);
  }
}
