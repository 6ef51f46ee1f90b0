package dev.tenon.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Rows;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Naming;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.io.Csv;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The data of allisonhorst/palmerpenguins, collected by Kristen Gorman at Palmer Station. */
class PenguinsTest {
  @Schema
  record Raw(
      String species,
      String island,
      LocalDate dateEgg,
      @Field("Culmen Length (mm)") Optional<Double> culmenLength,
      @Field("Culmen Depth (mm)") Optional<Double> culmenDepth,
      @Field("Flipper Length (mm)") Optional<Integer> flipperLengthMm,
      @Field("Body Mass (g)") Optional<Integer> bodyMassG,
      Optional<String> sex) {}

  @Schema(naming = Naming.SNAKE_CASE)
  record Penguin(
      String species,
      String island,
      Optional<Double> billLengthMm,
      Optional<Double> billDepthMm,
      Optional<Integer> flipperLengthMm,
      Optional<Integer> bodyMassG,
      Optional<String> sex,
      int year) {}

  record Census(String species, long birds) {}

  @Transforms
  interface Penguins {
    @Steps(
        """
        rename culmenLength -> billLengthMm, culmenDepth -> billDepthMm
        set species = extract(it, "\\w+"), sex = lower(it)
        require species
        fuse year = year(dateEgg)
        """)
    Rows<Penguin> clean(Rows<Raw> raw);

    @Steps("apply clean; aggregate by species { birds = count() }")
    Rows<Census> census(Rows<Raw> raw);
  }

  private final Penguins penguins = new PenguinsTest_PenguinsImpl();

  @Test
  void writesTheAuthorsCleanFile(@TempDir Path folder) {
    Path written = folder.resolve("penguins.csv");

    penguins
        .clean(raw())
        .writeTo(Csv.of(PenguinsTest_PenguinSchema.INSTANCE).missing("NA").write(written));

    assertThat(written).hasSameTextualContentAs(ReferenceData.file("penguins", "penguins.csv"));
  }

  @Test
  void countsEachSpecies() {
    assertThat(penguins.census(raw()).toList())
        .containsExactly(
            new Census("Adelie", 152), new Census("Gentoo", 124), new Census("Chinstrap", 68));
  }

  private static Rows<Raw> raw() {
    return Csv.of(PenguinsTest_RawSchema.INSTANCE)
        .missing("NA")
        .read(ReferenceData.file("penguins", "penguins_raw.csv"));
  }
}
