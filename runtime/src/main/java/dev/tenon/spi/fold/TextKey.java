package dev.tenon.spi.fold;

import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import org.jspecify.annotations.Nullable;

/** A text in each group's key. */
public final class TextKey extends KeyPart<TextKey> {
  /** The one of this index among the key's objects. */
  public TextKey(int index) {
    super(index);
  }

  /** The group's text, or null if it is absent. */
  public @Nullable String get(int group) {
    return (String) keys().objectOf(group, index);
  }

  @Override
  void write(int group, Encoder out) {
    String text = get(group);
    out.putLong(text == null ? 0 : 1);
    if (text != null) {
      out.putString(text);
    }
  }

  @Override
  void read(int group, Decoder in) {
    keys().restore(group, index, in.getLong() == 0 ? null : in.getString());
  }
}
