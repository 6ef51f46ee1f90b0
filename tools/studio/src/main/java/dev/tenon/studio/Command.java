package dev.tenon.studio;

import dev.tenon.studio.project.Choices;
import java.util.List;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

/** What the page sends. Each kind of request reads the members that it needs. */
final class Command {
  String method = "";
  String box = "";

  /** The box that a step goes after, if not first. */
  String after = "";

  /** The project's version that an edit was made on, or that a poll knows. */
  long version = -1;

  /** The same for edits that are undone together. */
  String typing = "";

  String name = "";
  String text = "";
  String textAfter = "";
  String file = "";
  @Nullable String other;
  boolean flag;
  int index;
  int mend;
  List<String> path = List.of();
  List<String> values = List.of();
  Position position = new Position();
  Choices.@Nullable Feed feed;
  Choices.@Nullable Output output;
}
