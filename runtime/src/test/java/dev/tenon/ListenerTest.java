package dev.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ListenerTest {
  private final List<String> log = new ArrayList<>();
  private final Rows<Long> rows = Rows.of(List.of(1L, 2L));
  private final Engine engine =
      Engine.local()
          .listener(
              writes -> {
                throw new NoClassDefFoundError("at the start");
              })
          .listener(
              endingBy(
                  () -> {
                    throw new NoClassDefFoundError("at the end");
                  }))
          .listener(endingBy(() -> log.add("heard")));

  private static RunListener endingBy(Runnable action) {
    return writes ->
        new RunListener.Ending() {
          @Override
          public void succeeded(RunReport report) {
            action.run();
          }

          @Override
          public void failed(Throwable failure) {
            action.run();
          }
        };
  }

  @Test
  void aBrokenListenerDoesNotFailARunThatCommitted() {
    assertThat(engine.run(rows, new LoggingSink("a", log)).rowsWritten()).isEqualTo(2);
    assertThat(log).endsWith("a.commit", "heard");
  }

  @Test
  void aBrokenListenerDoesNotHideARunsFailure() {
    IOException full = new IOException("the disk is full");

    assertThatThrownBy(() -> engine.run(rows, new LoggingSink("a", log).failingAt("commit", full)))
        .hasCause(full);
    assertThat(log).endsWith("a.abort", "heard");
  }
}
