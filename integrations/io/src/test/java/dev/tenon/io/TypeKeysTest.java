package dev.tenon.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.annotations.Schema;
import org.junit.jupiter.api.Test;

class TypeKeysTest {
  sealed interface Event {}

  record Push(int commits) implements Event {}

  sealed interface Actor {}

  record Bot(String type) implements Actor {}

  @Schema
  record Entry(Event event, Actor actor) {}

  private static final JsonLines<Entry> JSON = Json.lines(TypeKeysTest_EntrySchema.INSTANCE);
  private static final Entry ENTRY = new Entry(new Push(2), new Bot("ci"));

  @Test
  void theKeyIsTheUsersForAllInterfacesOrForOne() {
    String text =
        "{\"event\":{\"commits\":2,\"event_kind\":\"push\"},\"actor\":{\"eventKind\":\"bot\",\"type\":\"ci\"}}";
    assertThatThrownBy(() -> JSON.parse(text)).hasMessageContaining("typeKey(...)");
    assertThat(JSON.typeKey("event_kind").parse(text)).isEqualTo(ENTRY);
    assertThat(JSON.typeKey("is \"a\"").typeKey("Actor", "__typename").format(ENTRY))
        .isEqualTo(
            "{\"event\":{\"is \\\"a\\\"\":\"Push\",\"commits\":2},\"actor\":{\"__typename\":\"Bot\",\"type\":\"ci\"}}");
  }

  @Test
  void aKeyThatCannotWorkIsRefusedAtOnce() {
    assertThatThrownBy(() -> JSON.typeKey("commits")).hasMessageContaining("also a field");
    assertThatThrownBy(() -> JSON.typeKey("Evnt", "kind")).hasMessageContaining("[Actor, Event]");
  }
}
