package dev.tenon.spark.internal;

import dev.tenon.internal.disk.DiskList;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.internal.spill.PieceCursor;
import dev.tenon.internal.spill.SpilledGroup;
import dev.tenon.spi.Codecs;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Answers the questions to a {@link LargeTable}, which come in the order of its groups. An answer
 * is the pieces of a group, numbered in place of their hash, or one with no values if there is
 * none.
 */
final class Answers implements Iterator<SpilledGroup> {
  private static final List<byte[]> NO_GROUP = List.of(new byte[0]);

  private final PieceCursor questions;
  private final PieceCursor groups;
  private final Workspace workspace;
  private Workspace scratch;
  private @Nullable SpilledGroup question;
  private List<byte[]> found = NO_GROUP;
  private Iterator<byte[]> unsent = Collections.emptyIterator();
  private long sent;

  Answers(Iterator<SpilledGroup> questions, Iterator<SpilledGroup> groups, Workspace workspace) {
    this.questions = new PieceCursor(questions);
    this.groups = new PieceCursor(groups);
    this.workspace = workspace;
    scratch = workspace.part();
  }

  @Override
  public boolean hasNext() {
    return unsent.hasNext() || questions.hasNext();
  }

  @Override
  public SpilledGroup next() {
    if (question == null || !unsent.hasNext()) {
      if (question == null || !question.hasKeyOf(questions.peek())) {
        found = find(questions.peek());
      }
      question = questions.peek();
      // A partition that forgets what it has asked asks again, and must not get the group twice.
      questions.group().forEachRemaining(unused -> {});
      unsent = found.iterator();
    }
    return new SpilledGroup(sent++, question.position(), question.key(), unsent.next());
  }

  private List<byte[]> find(SpilledGroup wanted) {
    while (groups.hasNext() && SpilledGroup.BY_HASH.compare(groups.peek(), wanted) < 0) {
      groups.take();
    }
    if (!groups.hasNext() || !groups.peek().hasKeyOf(wanted)) {
      return NO_GROUP;
    }
    Iterator<byte[]> pieces = groups.group();
    List<byte[]> all = List.of(pieces.next());
    if (pieces.hasNext()) {
      scratch.close();
      scratch = workspace.part();
      all = DiskList.of(all, scratch, Codecs.BYTES);
      pieces.forEachRemaining(all::add);
    }
    return all;
  }
}
