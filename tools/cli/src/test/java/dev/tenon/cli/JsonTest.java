package dev.tenon.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonTest {
  @TempDir Path folder;

  private Run infer(String name, String text, String... options) throws IOException {
    return Run.of(Files.writeString(folder.resolve(name), text.replace('\'', '"')), options);
  }

  @Test
  void objectsAndListsBecomeRecords() throws Exception {
    Run run =
        infer(
            "orders.json",
            """
            {'id': '17', 'on': '2021-03-04', 'lines': [{'n': 1}, {'n': 2.5, 'tags': ['a', null]}], 'to': null}
            {'id': 18, 'on': '', 'lines': [], 'to': {'city': 'Oslo'}, 'by_day': {'2021-03-04': 3}}
            """);

    assertThat(run.out())
        .contains(
            "Json.lines",
            "String id",
            "Optional<LocalDate> on",
            "List<Line> lines",
            "BigDecimal n",
            "Optional<List<Optional<String>>> tags",
            "Optional<To> to",
            "Optional<Map<String, Integer>> byDay");
    assertThat(run.read(folder).get(1)).contains("To[city=Oslo]", "{2021-03-04=3}");
  }

  @Test
  void findsTheLongestArray() throws Exception {
    String text = "{'links': [{'to': 'x'}], 'a/b': {'items': [{'n': 1}, {'n': 2}]}}";

    assertThat(infer("page.json", text).read(folder)).containsExactly("Item[n=1]", "Item[n=2]");
    assertThat(infer("page.json", text, "--at", "/links").read(folder))
        .containsExactly("Link[to=x]");
    assertThat(infer("page.json", text, "--at", "").read(folder)).hasSize(1);
  }

  @Test
  void anArrayIsFoundUnderAnyName() throws Exception {
    assertThat(infer("items.jsonl", "[\n{'n': 1}\n]").read(folder)).containsExactly("Item[n=1]");
  }

  @Test
  void aLoneObjectIsOneValue() throws Exception {
    assertThat(infer("config.txt", "{\n 'port': 80\n}\n").read(folder))
        .containsExactly("Config[port=80]");
  }

  @Test
  void manyKeysMakeAMap() throws Exception {
    String users =
        IntStream.range(0, 400)
            .mapToObj(i -> "'u" + i + "': {'age': " + i + "}")
            .collect(joining(","));
    Run run = infer("teams.json", "[{'users': {" + users + "}}]");

    assertThat(run.out()).contains("Map<String, User> users", "int age");
    assertThat(run.read(folder).get(0)).contains("u399=User[age=399]");
  }

  @Test
  void aKeyOfNoOneTypeIsKeptAsJson() throws Exception {
    Run run = infer("a.json", "[{'id': 1, 'x': {'y': 1}, '': 2}, {'id': 2, 'x': 'one'}]");
    assertThat(run.out()).contains("The key \"\" is blank", "@Field(format = \"json\") String x");
    assertThat(run.read(folder)).containsExactly("A[id=1, x={\"y\":1}]", "A[id=2, x=\"one\"]");
  }
}
