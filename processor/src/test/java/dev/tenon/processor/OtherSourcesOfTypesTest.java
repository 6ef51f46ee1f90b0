package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;

/**
 * Types that are not in the descriptor's file: from its package, another processor, or class files.
 */
class OtherSourcesOfTypesTest {
  private static final String IMPORTS =
      """
      import dev.tenon.*;
      import dev.tenon.annotations.*;
      import java.util.*;
      """;

  private static final String LIBRARY =
      "package lib;\n"
          + IMPORTS
          + """
          public class Library {
            public enum Size { S, L }
            public sealed interface Shape { record Dot() implements Shape {} record Box(int w) implements Shape {} }
            public record Page<T>(List<T> items) {}
            @Schema public record Item(@Field("Item name") String name, Optional<String> note, Integer count, Size size,
                @OneOf({"x", "y"}) String axis, Shape shape, Page<String> page) {}
            @Schema public record Marked(@org.jspecify.annotations.Nullable String note) {}
            public static String shout(String text) { return text + "!"; }
            public interface Base { @Steps("distinct") List<Item> unique(List<Item> items); }
            public interface Counting { @Steps("take $n") List<Item> first(List<Item> items, int n); }
          }
          """;

  @TempDir Path folder;

  @Test
  void waitsForATypeThatAnotherProcessorWritesLater() throws Exception {
    Fixture fixture =
        Fixture.compileWith(
            List.of(new LateWriter(), new TenonProcessor()),
            "package app;\n"
                + IMPORTS
                + """
                public class App {
                  @Schema record Holder(List<Late> lates) {}
                  @Transforms interface Work {
                    @DeriveResult @Steps("fuse total = sum(lates.n)") Total total(Holder holder);
                  }
                  public static String run() {
                    return new App_WorkImpl().total(new Holder(List.of(new Late(1), new Late(2))))
                        + " " + App_HolderSchema.INSTANCE.fields().get(0).name();
                  }
                }
                """);

    assertThat(run(fixture)).isEqualTo("Total[total=3] lates");
  }

  @Test
  void readsRecordsAndTheirAnnotationsFromClassFiles() throws Exception {
    Fixture fixture =
        dependent(
            """
            @Schema record Holder(Item item) {}
            @Transforms(uses = lib.Library.class) interface Work {
              @DeriveResult
              @Steps("set name = shout(it); add n = match axis { 'x' -> 1, 'y' -> 2 }; remove axis")
              Copy copy(Item item);
            }
            public static String run() {
              FieldType item = App_HolderSchema.INSTANCE.fields().get(0).type();
              return new App_WorkImpl().copy(ITEM) + " " + ((FieldType.RecordOf) item).schema().fields().get(0).externalName();
            }
            """);

    assertThat(run(fixture))
        .isEqualTo(
            "Copy[name=a!, note=Optional.empty, count=Optional.empty, size=L, shape=Box[w=2],"
                + " page=Page[items=[p]], n=2] Item name");
  }

  @Test
  void aRecordIsDerivedAgainThoughItsOldClassIsOnTheClassPath() throws IOException {
    String source =
        "package app;\n"
            + IMPORTS
            + """
            @Transforms public interface Job {
              record In(int x) {}
              @DeriveResult @Steps("add %s = x; remove x") Out map(In in);
            }""";
    Fixture again =
        Fixture.compile(source.formatted("old"))
            .compileDependent(folder, source.formatted("fresh"));

    assertThat(again.errors()).isEmpty();
    assertThat(again.generatedSource("app.Out")).contains("fresh").doesNotContain("old");
  }

  private Fixture dependent(String members) throws IOException {
    return Fixture.compile(LIBRARY)
        .compileDependent(
            folder,
            "package app;\nimport lib.Library.*;\n"
                + IMPORTS
                + """
                public class App {
                  static final Item ITEM = new Item("a", Optional.empty(), null, Size.L, "y", new Shape.Box(2), new Page<>(List.of("p")));
                """
                + members
                + "}");
  }

  /** Earlier compilers hide it. */
  @EnabledForJreRange(minVersion = 22)
  @Test
  void seesATypeUseNullableOfAClassFile() throws Exception {
    assertThat(
            run(
                dependent(
                    """
            @Transforms interface Work { @DeriveResult Copy copy(Marked marked); }
            public static String run() { return "" + new App_WorkImpl().copy(new Marked(null)); }
            """)))
        .isEqualTo("Copy[note=Optional.empty]");
  }

  @Test
  void implementsAMethodInheritedFromAClassFile() throws Exception {
    assertThat(
            run(
                dependent(
                    """
            @Transforms interface Work extends Base {}
            public static String run() { return "" + new App_WorkImpl().unique(List.of(ITEM, ITEM)).size(); }
            """)))
        .isEqualTo("1");
  }

  @Test
  void saysHowToKeepTheParameterNamesOfAClassFile() throws Exception {
    assertThat(dependent("@Transforms interface Work extends Counting {}").errors())
        .singleElement()
        .asString()
        .contains("[unknown-parameter]", "-parameters");
  }

  @Test
  void aPackageMayHideTheClassesOfJavaLang() throws Exception {
    Fixture fixture =
        Fixture.compile(
            "package app; public record String(int n) {}",
            "package app; public record Object(long n) {}",
            "package app; public record Math() {}",
            "package app; public record Override() {}",
            "package app; public record SuppressWarnings() {}",
            "package app; public record RuntimeException() {}",
            "package app;\n"
                + IMPORTS
                + """
                public class App {
                  @Schema record Holder(java.lang.String text, String string, Object object) {}
                  @Transforms interface Work {
                    @DeriveResult @Steps("sort by text; fuse root = sqrt(string.n)") List<Root> roots(List<Holder> holders);
                  }
                  public static java.lang.String run() {
                    return "" + new App_WorkImpl().roots(List.of(new Holder("a", new String(9), new Object(1))));
                  }
                }
                """);

    assertThat(run(fixture)).isEqualTo("[Root[text=a, object=Object[n=1], root=3.0]]");
  }

  private static Object run(Fixture fixture) throws ReflectiveOperationException {
    assertThat(fixture.errors()).isEmpty();
    assertThat(fixture.warnings()).isEmpty();
    return fixture.load("app.App").getMethod("run").invoke(null);
  }

  /** Writes {@code Late} in the second round, so that Tenon has to wait twice. */
  private static final class LateWriter extends AbstractProcessor {
    private int rounds;

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (++rounds <= 2) {
        String name = rounds == 1 ? "Early" : "Late";
        try (Writer out = processingEnv.getFiler().createSourceFile("app." + name).openWriter()) {
          out.write("package app; record " + name + "(int n) {}");
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }
}
