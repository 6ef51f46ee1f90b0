package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Rows;
import dev.tenon.TenonException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Endless values are refused at their limit, in a JVM that could not hold much more. */
class SmallHeapTest {
  @Test
  void limitsHoldIn64Megabytes(@TempDir Path folder) throws Exception {
    assertThat(ChildJvm.run(folder, List.of(), Child.class))
        .filteredOn(line -> line.startsWith("stream"))
        .satisfiesExactly(
            line -> assertThat(line).contains(":1:", "1048576"),
            line -> assertThat(line).contains(":2:", "1048576", "maxFieldSize"),
            line -> assertThat(line).contains(":2:", "1048576", "maxFieldSize"),
            line -> assertThat(line).contains(":2:", "1048576", "maxFieldSize"),
            line -> assertThat(line).contains("1048576", "maxFieldSize"),
            line -> assertThat(line).contains("depth", "1000"),
            line -> assertThat(line).contains("over a limit", "1048576"));
  }

  static final class Child {
    private Child() {}

    public static void main(String[] args) {
      Csv<Member> csv = Csv.of(MemberSchema.INSTANCE);
      JsonLines<Member> lines = Json.lines(MemberSchema.INSTANCE);
      for (Rows<Member> rows :
          List.of(
              csv.read(endless("", 'x')),
              csv.read(endless("name,age\n", 'x')),
              csv.read(endless("name,age\n\"", '\n')),
              csv.read(endless("name, age\n\"", 'x')),
              lines.read(endless("{\"name\":\"", 'x')),
              lines.read(endless("{\"other\":", '[')),
              lines.read(endless("{\"age\":", '1')))) {
        try {
          rows.toList();
        } catch (TenonException e) {
          System.out.println(e.getMessage());
        }
      }
    }

    private static InputStream endless(String start, char filler) {
      return new SequenceInputStream(
          utf8(start), new InfiniteCircularInputStream(new byte[] {(byte) filler}));
    }
  }
}
