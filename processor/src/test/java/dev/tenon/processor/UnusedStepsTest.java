package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An interface that has steps and no {@code @Transforms}. */
class UnusedStepsTest {
  private static final String IMPORTS = "package app; import dev.tenon.annotations.*;\n";
  private static final String BODY =
      """
      interface Labels {
        record Order(String name) {}
        record Label(String title) {}
        @Steps("rename name -> title") Label label(Order order);
      }
      """;
  private static final String HEIR =
      IMPORTS + "interface Middle extends Labels {} @Transforms interface Heir extends Middle {}";
  private static final String MESSAGE = "Labels has @Steps but no @Transforms";

  @Test
  void isAnErrorWhereNoOtherModuleCanExtendIt() {
    assertThat(Fixture.compile(IMPORTS + BODY).errors())
        .singleElement()
        .asString()
        .startsWith("[bad-annotation] " + MESSAGE);
  }

  @Test
  void isAnErrorWhereItsClassIsWanted() {
    Fixture fixture =
        Fixture.compile(
            IMPORTS + "public " + BODY,
            "package app; class Main { Object all = new LabelsImpl(); }");

    assertThat(fixture.errors()).anyMatch(error -> error.startsWith("[bad-annotation] " + MESSAGE));
  }

  @Test
  void isAWarningInALibraryWhoseUsersMayExtendIt(@TempDir Path folder) throws IOException {
    Fixture library = Fixture.compile(IMPORTS + "public " + BODY);

    assertThat(library.warnings())
        .singleElement()
        .asString()
        .startsWith("[unused-steps] " + MESSAGE);
    assertThat(library.compileDependent(folder, HEIR).generatedSource("app.HeirImpl"))
        .contains("order.name()");
  }

  @Test
  void isRightWhereADescriptorExtendsItOrTheUserSaysSo() {
    assertThat(Fixture.compile(IMPORTS + BODY, HEIR).diagnostics())
        .noneMatch(each -> each.toString().contains(MESSAGE));
    assertThat(
            Fixture.compile(IMPORTS + "@SuppressWarnings(\"tenon:unused-steps\") " + BODY)
                .diagnostics())
        .isEmpty();
  }
}
