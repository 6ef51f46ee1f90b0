package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

/** Where javac hides a type-use {@code @Nullable} of a class file, messages say so. */
@EnabledForJreRange(max = JRE.JAVA_21)
public class HiddenNullableTest {
  public record FromAJar(@Nullable String note) {}

  private static final String SOURCE =
      """
      import dev.tenon.annotations.*;
      import dev.tenon.processor.HiddenNullableTest.FromAJar;
      @Transforms public interface Notes {
        record Own(java.util.Optional<String> note) {}
        %s
      }
      """;
  private static final String HINT =
      "before JDK 22, javac hides a type-use @Nullable on a record from a jar, such as FromAJar";

  @Test
  void whenCompiling() {
    assertThat(Fixture.compile(SOURCE.formatted("FromAJar map(Own own);")).errors())
        .singleElement()
        .asString()
        .contains("[optional-to-required]", HINT);
  }

  @Test
  void whenRunning() throws ReflectiveOperationException {
    Class<?> notes =
        Fixture.compile(SOURCE.formatted("Own map(FromAJar given);")).load("NotesImpl");
    Object mapper = notes.getConstructor().newInstance();

    assertThatThrownBy(
            () -> notes.getMethod("map", FromAJar.class).invoke(mapper, new FromAJar(null)))
        .cause()
        .hasMessageContaining("note: is required, but is null; " + HINT);
  }
}
