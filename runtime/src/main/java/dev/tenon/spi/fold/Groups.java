package dev.tenon.spi.fold;

import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.codec.KeyBytes;
import dev.tenon.internal.codec.Weigher;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.spi.Codec;
import dev.tenon.spi.CodedGroups;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The state of a keyed fold. A generated subclass adds the accumulators. */
public abstract class Groups extends KeyIndex implements CodedGroups {
  /** With fewer free places than this, the next batch may double every array. */
  private static final int HEADROOM = 2048;

  private static final int MERGED_AT_ONCE = 256;

  /**
   * The rest of the heap is for the run's budget, and for the copies that a list gets on its way
   * out.
   */
  static final long MOST_LISTED_BYTES = Runtime.getRuntime().maxMemory() / 8 * 3;

  static {
    DirectGroupsAccess.register();
  }

  private final List<Accumulator<?>> accumulators = new ArrayList<>();
  private final @Nullable Weigher weigher;
  private long keyWeight;
  private @Nullable Workspace overflow;
  private @Nullable ToIntFunction<Key> rest;
  private @Nullable Object coding;
  private int[] groupsByCode = {};

  /** A state that stays in memory. */
  protected Groups(int numberCount, int objectCount) {
    this(numberCount, objectCount, false);
  }

  /** A state that may go to disk, in which case every accumulator of objects has a codec. */
  protected Groups(int numberCount, int objectCount, boolean spills) {
    super(numberCount, objectCount);
    weigher = spills ? new Weigher() : null;
  }

  /** Makes an accumulator grow and merge with the groups. */
  protected final <A extends Accumulator<A>> A track(A accumulator) {
    accumulator.trackedBy(this);
    accumulator.resize(capacity);
    accumulators.add(accumulator);
    if (weigher != null) {
      accumulator.weighBy(weigher);
    }
    return accumulator;
  }

  /** The same for one that keeps values, in a state that may go to disk. */
  protected final <T, A extends Keeper<A, ?, T>> A track(A accumulator, Codec<T> values) {
    accumulator.spillBy(values);
    return track(accumulator);
  }

  /** The key's group, or -1 if it has none. The number is good until the next call. */
  public final int find(Key key) {
    int group = lookUp(key);
    return group < 0 && rest != null ? rest.applyAsInt(key) : group;
  }

  /** The same where the key is one number, with a key to fill if need be. */
  public final int findNumber(long number, Key key) {
    return byNumber == null ? find(key.number(0, number)) : byNumber.find(number);
  }

  @Override
  public final int[] useCodes(Object coding, int count) {
    if (!coding.equals(this.coding)) {
      this.coding = coding;
      groupsByCode = new int[count];
    } else if (groupsByCode.length < count) {
      groupsByCode = Arrays.copyOf(groupsByCode, count);
    }
    return groupsByCode;
  }

  /** Whether the group of a key's code has been noted. */
  public final boolean knowsCode(int code) {
    return code != NO_CODE && groupsByCode[code] != 0;
  }

  /** That group. */
  public final int groupOfCode(int code) {
    return groupsByCode[code] - 1;
  }

  /** Notes the group of a key's code, if it has one, and gives that group. */
  public final int noteCode(int code, int group) {
    if (code != NO_CODE) {
      groupsByCode[code] = group + 1;
    }
    return group;
  }

  /** Keys that have codes need no {@link Probes}. */
  @Override
  public final boolean isLarge() {
    return groupsByCode.length == 0 && super.isLarge();
  }

  /** Whether all its groups are at hand, so that a second look for a key costs little. */
  public final boolean isInMemory() {
    return !isView();
  }

  final boolean isView() {
    return rest != null;
  }

  final void standFor(ToIntFunction<Key> rest) {
    this.rest = rest;
  }

  final void merge(Groups later) {
    Key key = newKey();
    Probes probes = new Probes(MERGED_AT_ONCE);
    int[] into = new int[Math.min(MERGED_AT_ONCE, later.size)];
    for (int from = 0; from < later.size; from += into.length) {
      int count = Math.min(into.length, later.size - from);
      if (super.isLarge()) {
        for (int i = 0; i < count; i++) {
          probes.add(plainHash(later.keyOf(from + i, key)));
        }
        probes.beforeFeeding(this);
      }
      for (int i = 0; i < count; i++) {
        into[i] =
            isOneNumber()
                ? addNumber(later.numberOf(from + i, 0), key)
                : add(later.keyOf(from + i, key));
      }
      for (int each = 0; each < accumulators.size(); each++) {
        for (int i = 0; i < count; i++) {
          accumulators.get(each).mergeFrom(into[i], later.accumulators.get(each), from + i);
        }
      }
    }
  }

  /** Adds to a group what a group of a later state has. */
  final void merge(int group, Groups later, int laterGroup) {
    for (int each = 0; each < accumulators.size(); each++) {
      accumulators.get(each).mergeFrom(group, later.accumulators.get(each), laterGroup);
    }
  }

  final boolean spills() {
    return weigher != null && (!isKeyless() || collects());
  }

  final boolean collects() {
    return accumulators.stream().anyMatch(Accumulator::collects);
  }

  final long weight() {
    long weight = keyWeight + direct.bytes();
    long perGroup = keyBytesPerGroup();
    for (Accumulator<?> accumulator : accumulators) {
      weight += accumulator.objectWeight();
      perGroup += accumulator.bytesPerGroup();
    }
    return weight + perGroup * capacity * (capacity - size < HEADROOM ? 2 : 1);
  }

  final long weightOfCopy() {
    return weight() - keyWeight;
  }

  final Iterator<byte[]> pieces(int group, ByteEncoder scratch, int pieceBytes) {
    return new GroupPieces(accumulators, group, scratch, pieceBytes);
  }

  final void read(int group, byte[] piece) {
    GroupPieces.read(accumulators, group, piece);
  }

  final void overflow(int group, Workspace workspace) {
    Workspace own = overflow == null ? workspace.part() : overflow;
    overflow = own;
    for (Accumulator<?> accumulator : accumulators) {
      accumulator.overflow(group, own);
    }
    if (weight() > MOST_LISTED_BYTES) {
      accumulators.forEach(accumulator -> accumulator.abandon(group));
    }
  }

  final boolean hasOverflowed() {
    return overflow != null;
  }

  final void release() {
    if (overflow != null) {
      overflow.close();
      overflow = null;
    }
  }

  final void clear() {
    release();
    clearKeys();
    coding = null;
    keyWeight = 0;
    accumulators.forEach(accumulator -> accumulator.resize(0));
    grown();
  }

  /** Gives a state with no key room for more groups than its one. */
  final void reserveGroups(int count) {
    accumulators.forEach(accumulator -> accumulator.resize(count));
  }

  final void clearGroup(int group) {
    for (Accumulator<?> accumulator : accumulators) {
      accumulator.clear(group);
    }
  }

  final long touchAccumulators(int[] groups, int count, boolean feeding) {
    long touched = 0;
    for (Accumulator<?> accumulator : accumulators) {
      touched += feeding && accumulator.takesFirstRowsOnly() ? 0 : accumulator.touch(groups, count);
    }
    return touched;
  }

  @Override
  final void grown() {
    accumulators.forEach(accumulator -> accumulator.resize(capacity));
  }

  @Override
  final void kept(@Nullable Object part) {
    if (weigher != null) {
      KeyBytes.write(part, weigher);
      keyWeight += weigher.take();
    }
  }
}
