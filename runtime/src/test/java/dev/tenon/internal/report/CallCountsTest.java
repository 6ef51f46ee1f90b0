package dev.tenon.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Outline;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CallCountsTest {
  private record Read(String name, List<Method> methods) implements Outline {
    @Override
    public Method method(String name) {
      return methods.get(0);
    }
  }

  /** Code that release 0.1.0 compiled gives none. */
  @Test
  void aWarningWithNoStepNumberGoesToTheOnlyBoxWithItsText() {
    String text =
        """
        method\tm
        source\trows
        step\twithin p { check a warn b }\t1
        step\tcheck c warn d\t2
        step\tcheck c warn d\t3
        result\tRow\t4
        """;
    CallCounts call = new CallCounts(new Read("Job", ParsedMethod.readAll(text)), 0);
    call.addSource(new CallCounts.Read(List.of(), 0, 0, Warned.NONE, 0));

    call.warn(0, "check c warn d", Warned.at(1));
    call.warn(0, "check a warn b", Warned.at(2));

    assertThat(call.warnings()).isEqualTo(Map.of(2, new Warned(1, List.of(2L))));
  }
}
