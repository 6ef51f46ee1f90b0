package dev.tenon.processor.check.expr;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RequiredWordsTest {
  private static final List<String> PARTS =
      List.of(
          "a", "a", "aa", "aaa", "b", ".*", "?", "*", "+", "{0}", "|", "(", ")", "(?i)", "(?x) ",
          "\\Q\\E", "[ab]", "\\x61", " ");

  @Test
  void theLongestPlainWordIsFound() {
    assertThat(RequiredWords.longestOf(".*special.*requests.*")).isEqualTo("requests");
    assertThat(RequiredWords.longestOf(".*colou?r.*")).isEqualTo("colo");
    assertThat(RequiredWords.longestOf(".*red|green")).isEmpty();
  }

  @Test
  void everyMatchHasTheWord() {
    Random random = new Random(1);
    int matches = 0;
    for (int i = 0; i < 30_000; i++) {
      String regex =
          ".*"
              + random
                  .ints(1 + random.nextInt(5), 0, PARTS.size())
                  .mapToObj(PARTS::get)
                  .collect(Collectors.joining());
      String word = RequiredWords.longestOf(regex);
      Pattern pattern;
      try {
        pattern = Pattern.compile(regex);
      } catch (PatternSyntaxException e) {
        continue;
      }
      for (String text :
          List.of(
              "", "a", "aa", "aaa", "aaaa", "aab", "aaab", "baa", "aA", "aa ", "aa a", "aaaaa")) {
        if (!word.isEmpty() && pattern.matcher(text).matches()) {
          matches++;
          assertThat(text).as(regex).contains(word);
        }
      }
    }
    assertThat(matches).isGreaterThan(1000);
  }
}
