package club;

import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;

/** Names no missing type, so only Lombok can make Tenon wait. */
@Transforms(uses = Greetings.class)
interface Replies {
  @Steps("set greeting = greet('club'); set minutes = it + 1")
  Letter reply(Letter letter);
}
