package dev.tenon.processor.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Outline;
import dev.tenon.processor.Fixture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Lineage names no field that cannot matter. These random steps only ever add fields up, so that
 * just the fields in a sum matter to it; a count, a rank or a sum of a literal or an index rests on
 * its keys alone.
 */
class ExactLineageTest {
  private static final int METHODS = 80;

  /** Steps, and for each field after them the source's fields that it depends on. */
  private static final class Steps {
    final Random random;
    final StringBuilder text = new StringBuilder();
    Map<String, Set<String>> fields = new LinkedHashMap<>();
    final Set<String> sourceless = new HashSet<>();
    int names;

    Steps(long seed) {
      random = new Random(seed);
      Stream.of("a", "b", "c", "d").forEach(name -> fields.put(name, Set.of(name)));
      for (int i = random.nextInt(2, 7); i > 0; i--) {
        step();
      }
    }

    private void step() {
      List<String> some = new ArrayList<>(fields.keySet());
      Collections.shuffle(some, random);
      String x = some.get(0);
      String y = some.get(1);
      String z = some.get(2);
      String first = "f" + names++;
      String second = "f" + names++;
      Map<String, Set<String>> next = new LinkedHashMap<>(fields);
      switch (random.nextInt(8)) {
        case 0 -> {
          line("add %s = %s + %s, %s = %s + 1", first, x, y, second, z);
          next.putAll(Map.of(first, of(x, y), second, of(z)));
        }
        case 1, 2 -> {
          line("set %s = it + 1, %s = it * 2 + %s", x, y, z);
          next.put(y, of(y, z));
          sourceless.removeAll(List.of(x, y));
        }
        case 3, 4 -> {
          line(
              "aggregate by %s { %s = count(), %s = sum(%s), %s = 1 }",
              x, first, second, y, z + first);
          next =
              new TreeMap<>(
                  Map.of(
                      x,
                      of(x),
                      first,
                      of(x),
                      second,
                      sourceless.contains(y) ? of(x) : of(y),
                      z + first,
                      Set.of()));
          sourceless.add(z + first);
        }
        case 5 -> {
          line("window by %s sort by %s { %s = rank(), %s = sum(%s) }", x, y, first, second, z);
          next.putAll(Map.of(first, of(x, y), second, sourceless.contains(z) ? of(x, y) : of(z)));
        }
        case 6 -> {
          line("index as %s; sort by %s; filter %s > 0", first, x, y);
          next.put(first, Set.of());
          sourceless.add(first);
        }
        default -> {
          line("rename %s -> %s", x, first);
          next.put(first, next.remove(x));
          if (sourceless.remove(x)) {
            sourceless.add(first);
          }
        }
      }
      fields = next;
    }

    private Set<String> of(String... read) {
      return Stream.of(read).flatMap(name -> fields.get(name).stream()).collect(Collectors.toSet());
    }

    private void line(String form, String... names) {
      Iterator<String> each = List.of(names).iterator();
      text.append(Pattern.compile("%s").matcher(form).replaceAll(unused -> each.next()))
          .append('\n');
    }

    /** Every field is read, so that none is an unused one. */
    String method(int number) {
      return "@DeriveResult "
          + Program.annotation(text.toString().replaceAll("(?m)^(?=aggregate)", "distinct\n"))
          + "Rows<Result"
          + number
          + "> m"
          + number
          + "(Rows<Row> rows);\n";
    }
  }

  @Test
  void aFieldComesFromJustThoseThatMatter() throws ReflectiveOperationException {
    List<Steps> all = LongStream.range(0, METHODS).mapToObj(Steps::new).toList();
    String methods =
        IntStream.range(0, METHODS)
            .mapToObj(i -> all.get(i).method(i))
            .collect(Collectors.joining());
    Fixture compiled =
        Fixture.compile(
            Program.source("exact", "record Row(long a, long b, long c, long d) {}\n" + methods));
    assertThat(compiled.errors()).isEmpty();
    Outline outline = (Outline) compiled.load("exact.JobImpl").getField("OUTLINE").get(null);

    for (int i = 0; i < METHODS; i++) {
      Outline.Method method = outline.method("m" + i);
      Steps steps = all.get(i);
      steps.fields.forEach(
          (name, sources) ->
              assertThat(
                      method.sourcesOf(name).stream()
                          .map(link -> link.field().path())
                          .collect(Collectors.toSet()))
                  .as("%s after%n%s", name, steps.text)
                  .isEqualTo(sources));
    }
  }
}
