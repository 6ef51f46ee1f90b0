package dev.tenon.io.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ScalarWriterTest {
  private final Random random = new Random(Long.getLong("tenon.seed", 1));

  private interface Writing {
    void to(JsonGenerator out) throws IOException;
  }

  private static String written(Writing writing) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator out = Jackson.forCopies().createGenerator(bytes)) {
      writing.to(out);
    }
    return bytes.toString(UTF_8);
  }

  private static void assertSpeltAsJacksonDoes(double size) throws IOException {
    for (double value : new double[] {size, -size, Math.nextUp(size), Math.nextDown(size)}) {
      assertThat(written(out -> new ScalarWriter(out).write(value)))
          .isEqualTo(written(out -> out.writeNumber(value)));
    }
  }

  @Test
  void aDoubleIsSpeltAsJacksonSpellsIt() throws IOException {
    for (double edge :
        List.of(0.0, 0.000999, 0.001, 0.002, 1.0, 9999999.999999, 1e7, Double.NaN, 1 / 0.0)) {
      assertSpeltAsJacksonDoes(edge);
    }
    for (int i = 0; i < 20_000; i++) {
      long digits = random.nextLong((long) Math.pow(10, 1 + random.nextInt(16)));
      assertSpeltAsJacksonDoes(digits / Math.pow(10, random.nextInt(9)));
    }
  }

  @Test
  void soIsAText() throws IOException {
    List<String> letters = List.of("a", "é", "東", "😀", "\"", "\\", "\n", "\1", "\ud83d", "\ude00");
    for (int i = 0; i < 2000; i++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(150), 0, letters.size()).forEach(n -> text.append(letters.get(n)));

      assertThat(written(out -> new ScalarWriter(out).write(text.toString())))
          .isEqualTo(written(out -> out.writeString(text.toString())));
    }
  }
}
