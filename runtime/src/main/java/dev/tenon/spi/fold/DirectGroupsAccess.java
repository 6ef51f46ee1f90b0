package dev.tenon.spi.fold;

import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.internal.spill.GroupsAccess;
import java.util.Iterator;
import java.util.function.LongPredicate;
import java.util.function.ToIntFunction;

/** The engines' way to those methods of a state that are not public. */
final class DirectGroupsAccess extends GroupsAccess {
  private final Groups state;

  private DirectGroupsAccess(Groups state) {
    this.state = state;
  }

  static void register() {
    register(DirectGroupsAccess::new);
  }

  @Override
  public boolean isKeyless() {
    return state.isKeyless();
  }

  @Override
  public boolean spills() {
    return state.spills();
  }

  @Override
  public boolean collects() {
    return state.collects();
  }

  @Override
  public long weight() {
    return state.weight();
  }

  @Override
  public long weightOfCopy() {
    return state.weightOfCopy();
  }

  @Override
  public void merge(Groups later) {
    state.merge(later);
  }

  @Override
  public void merge(int group, Groups later, int laterGroup) {
    state.merge(group, later, laterGroup);
  }

  @Override
  public int[] commonGroups(Groups other) {
    return state.commonGroups(other);
  }

  @Override
  public void fill(Key key, int group) {
    state.keyOf(group, key);
  }

  @Override
  public byte[] bytesOf(Key key) {
    return key.bytes();
  }

  @Override
  public byte[] keyOf(int group, Key scratch) {
    return state.keyOf(group, scratch).bytes();
  }

  @Override
  public Iterator<byte[]> pieces(int group, ByteEncoder scratch, int pieceBytes) {
    return state.pieces(group, scratch, pieceBytes);
  }

  @Override
  public void read(int group, byte[] piece) {
    state.read(group, piece);
  }

  @Override
  public void overflow(int group, Workspace workspace) {
    state.overflow(group, workspace);
  }

  @Override
  public boolean hasOverflowed() {
    return state.hasOverflowed();
  }

  @Override
  public void release() {
    state.release();
  }

  @Override
  public boolean isView() {
    return state.isView();
  }

  @Override
  public int append() {
    return state.append();
  }

  @Override
  public void standFor(ToIntFunction<Key> rest) {
    state.standFor(rest);
  }

  @Override
  public void assumeAscending() {
    state.assumeAscending();
  }

  @Override
  public void finish(LongPredicate room) {
    state.finish(room);
  }

  @Override
  public void clear() {
    state.clear();
  }
}
