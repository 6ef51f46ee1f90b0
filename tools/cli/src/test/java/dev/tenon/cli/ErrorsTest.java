package dev.tenon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrorsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a.csv | '' | --name=A | 1 | holds no table
      a.csv | a,a/1,2 | --name=A | 1 | no column has a name of its own
      a.csv | a,b/1,"x,y"/2,"z/3,4 | --name=A | 1 | after line 2, a quote is not closed
      a.csv | a,b/1,"x"/2,"z | --name=A | 1 | a quote is not closed
      a.csv | a,b/1,2 | --header=9 | 1 | --header 9 is not
      a.csv.gz | a,b/1,2 | --name=A | 1 | not gzip
      a.xlsx | a,b/1,2 | --name=A | 1 | xlsx
      a.json | [{"a": 1},/{"a": | --name=A | 1 | line 2 is not valid JSON
      a.json | [1, 2] | --name=A | 1 | is not an object
      a.json | {"a": []} | --at=/b | 1 | no array at /b
      a.csv | a,b/1,2 | --sheet=x | 2 | --sheet does not apply to CSV
      a.csv | a,b/1,2 | --name=String | 2 | --name
      a.csv | a,b/1,2 | --package=a.int | 2 | --package
      a.csv | a,b/1,2 | --decimal-mark=x | 2 | a point or a comma
      a.csv | a,b/1,2/3/4,5 | --name=A | 3 | line 3 does not have the table
      a.jsonl | {"a": 1}/{"a" | --name=A | 3 | line 2 is not valid JSON
      a.jsonl | {"a": 1, "a": 2} | --name=A | 3 | has the key "a" twice
      """)
  void saysWhatIsWrong(String name, String lines, String option, int code, String message)
      throws IOException {
    Run run = Run.of(Files.writeString(folder.resolve(name), lines.replace('/', '\n')), option);

    assertThat(run.err()).contains(message).doesNotContain("Exception");
    assertThat(run.code()).isEqualTo(code);
    assertThat(run.out().contains("public record")).isEqualTo(code == 3);
  }

  @Test
  void needsAFile() {
    assertThat(Run.of(folder.resolve("none.csv")).err()).contains("no such file");
    assertThat(Run.of(folder).err()).contains("holds no file");
  }
}
