package dev.tenon.internal.spill;

import static java.util.Objects.requireNonNull;

import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.fold.Groups;
import dev.tenon.spi.fold.Key;
import java.util.Iterator;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What an engine does with a fold's state, and generated code does not. Whatever is public in
 * {@link Groups} can never change, so that class keeps these methods to its package, and offers
 * them through this one.
 */
public abstract class GroupsAccess {
  private static @Nullable Function<Groups, GroupsAccess> factory;

  /** Called as {@link Groups} is initialized, and so before there is any state to ask about. */
  public static void register(Function<Groups, GroupsAccess> groups) {
    factory = groups;
  }

  public static GroupsAccess of(Groups state) {
    return requireNonNull(factory).apply(state);
  }

  /** Whether all rows are one group. */
  public abstract boolean isKeyless();

  /** Whether it helps to write its groups out when it has grown large. */
  public abstract boolean spills();

  /** Whether a group may come to keep any number of values. */
  public abstract boolean collects();

  /** About how many bytes of heap it takes, or is about to. */
  public abstract long weight();

  /** What a merge of this state adds to another. Its keys' objects are shared, not copied. */
  public abstract long weightOfCopy();

  /** Takes over the state of the partition that follows this one's rows. */
  public abstract void merge(Groups later);

  /** The same for one group of each, with one key. */
  public abstract void merge(int group, Groups later, int laterGroup);

  /** For each key that both have, in no order: its group here, and then its group there. */
  public abstract int[] commonGroups(Groups other);

  /** Makes a key that of a group. */
  public abstract void fill(Key key, int group);

  /** Bytes that are the same exactly for equal keys. */
  public abstract byte[] bytesOf(Key key);

  /** The same for a group's key, which is filled into the one given. */
  public abstract byte[] keyOf(int group, Key scratch);

  /** What a group has accumulated, in pieces of about so many bytes. There is one at least. */
  public abstract Iterator<byte[]> pieces(int group, ByteEncoder scratch, int pieceBytes);

  /** Merges one such piece into a group. */
  public abstract void read(int group, byte[] piece);

  /** Merges such pieces into a group, whose values go to disk once it weighs more than a share. */
  public final void read(int group, Iterator<byte[]> pieces, long share, Workspace workspace) {
    long most = weight() + share;
    while (pieces.hasNext()) {
      read(group, pieces.next());
      if (weight() > most) {
        overflow(group, workspace);
      }
    }
  }

  /** Moves what it can of a large group to disk, and gives up any list that still does not fit. */
  public abstract void overflow(int group, Workspace workspace);

  public abstract boolean hasOverflowed();

  /** Deletes what has overflowed. */
  public abstract void release();

  /** Whether it {@linkplain #standFor stands for} a larger table, and so is one partition's own. */
  public abstract boolean isView();

  /** Makes a group that no key finds. Without a key, it gives the only one. */
  public abstract int append();

  /**
   * Makes this state stand for a larger table, whose groups a function brings into it as they are
   * wanted.
   */
  public abstract void standFor(ToIntFunction<Key> rest);

  /**
   * Lets an empty state do without hashing while its keys come in order. It must then be
   * {@linkplain #finish finished} before many look-ups.
   */
  public abstract void assumeAscending();

  /**
   * Says that from now on it is only looked into. It may then build an index, if a test of its
   * bytes passes.
   */
  public abstract void finish(LongPredicate room);

  /** Forgets every group. */
  public abstract void clear();
}
