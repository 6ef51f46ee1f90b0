package dev.tenon.spi.fold;

import dev.tenon.spi.Codecs;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps every value of each group, in order.
 *
 * @param <T> the value
 */
public final class Gather<T> extends Keeper<Gather<T>, List<T>, T> {
  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public Gather() {}

  /** Appends a value to a group's list. */
  public void add(int group, T value) {
    List<T> values = stored(group);
    (values == null ? store(group, new ArrayList<>(2)) : values).add(value);
    gained(value);
  }

  /** The group's own list, not a copy. A group of -1 has no values. */
  public List<T> get(int group) {
    List<T> values = group < 0 ? null : stored(group);
    return values == null ? List.of() : values;
  }

  @Override
  void absorb(int group, List<T> later) {
    later.forEach(value -> add(group, value));
  }

  @Override
  void writeObject(List<T> values, Encoder out) {
    Codecs.list(codec()).write(values, out);
  }

  @Override
  List<T> readObject(Decoder in) {
    return Codecs.list(codec()).read(in);
  }

  @Override
  int bytesPerObject() {
    return 48;
  }
}
