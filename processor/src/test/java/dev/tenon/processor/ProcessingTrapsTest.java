package dev.tenon.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Known traps of annotation processing. {@code docs/testing.md} says where the others are met. */
class ProcessingTrapsTest {
  private static final String HEAD = "package app; import dev.tenon.annotations.*;\n";

  @ParameterizedTest
  @ValueSource(strings = {"RECORD_COMPONENT", "METHOD", "FIELD", "TYPE_USE"})
  void aComponentsAnnotationIsFoundWhereverItLands(String target) throws Exception {
    Fixture fixture =
        Fixture.compile(
            HEAD
                + """
                import java.lang.annotation.*;
                @Transforms public interface Notes {
                  @Target(ElementType.%s) @interface Nullable {}
                  record Note(@Nullable String text) {}
                  @DeriveResult Copy copy(Note note);
                  static String run() { return "" + new NotesImpl().copy(new Note(null)); }
                }
                """
                    .formatted(target));

    assertThat(fixture.load("app.Notes").getMethod("run").invoke(null))
        .isEqualTo("Copy[text=Optional.empty]");
  }

  @Test
  void aRecordGivesTheSameCodeFromItsClassFileAsFromItsSource(@TempDir Path folder)
      throws IOException {
    // Bean naming would take these for `uRL`, `open` and `title`.
    String record =
        HEAD
            + """
            public record Link(@Field("Rank") int getURL, boolean isOpen, long title) {
              public Link(long title) { this(0, true, title); }
              public long getTitle() { return -1; }
            }
            """;
    String descriptor =
        HEAD
            + "@Transforms interface Links { @Steps(\"set title = it + 1\") Link next(Link link); }";

    assertThat(
            Fixture.compile(record)
                .compileDependent(folder, descriptor)
                .generatedSource("app.LinksImpl"))
        .isEqualTo(Fixture.compile(record, descriptor).generatedSource("app.LinksImpl"))
        .contains("getURL()", "isOpen()", "title()")
        .doesNotContain("getTitle");
  }

  @Test
  void nothingAsksTheCompilerWhereAnElementCameFrom() {
    noClasses()
        .should()
        .callMethodWhere(
            DescribedPredicate.describe(
                "Elements.getOrigin, which each compiler answers in its own way",
                call ->
                    call.getTarget()
                        .getFullName()
                        .startsWith("javax.lang.model.util.Elements.getOrigin")))
        .check(
            new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackagesOf(TenonProcessor.class));
  }

  @Test
  void generatedCodeNeedsNoModuleButTheBaseAndHoldsNoDate() throws IOException {
    Fixture fixture =
        Fixture.compileWithOptions(
            List.of("--limit-modules", "java.base"),
            HEAD
                + """
                @Transforms interface Notes {
                  record Note(String text) {}
                  @DeriveResult Copy copy(Note note);
                }
                """);

    assertThat(fixture.errors()).isEmpty();
    assertThat(fixture.generatedSources().values())
        .hasSize(3)
        .allSatisfy(
            text ->
                assertThat(text)
                    .contains("@Generated\n")
                    .doesNotContainPattern("\\d{4}-\\d\\d-\\d\\d"));
  }

  @Test
  void aLongTakesTwoOfAConstructorsSlots() {
    assertThat(derivingLongs(127).errors()).isEmpty();
    assertThat(derivingLongs(128).errors())
        .singleElement()
        .asString()
        .contains("[cannot-derive]", "constructor");
  }

  private static Fixture derivingLongs(int count) {
    String steps =
        IntStream.range(1, count)
            .mapToObj(i -> "add n" + i + " = n")
            .collect(Collectors.joining("; "));
    return Fixture.compile(
        HEAD
            + """
            @Transforms interface Widening {
              record One(long n) {}
              @DeriveResult @Steps("%s") Wide widen(One one);
            }
            """
                .formatted(steps));
  }
}
