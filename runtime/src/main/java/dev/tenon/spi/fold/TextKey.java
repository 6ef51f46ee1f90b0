package dev.tenon.spi.fold;

import dev.tenon.spi.Codec;
import dev.tenon.spi.Codecs;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import org.jspecify.annotations.Nullable;

/** A text in each group's key. */
public final class TextKey extends KeyPart<TextKey> {
  private static final Codec<@Nullable String> CODEC = Codecs.nullable(Codecs.STRING);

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
    CODEC.write(get(group), out);
  }

  @Override
  void read(int group, Decoder in) {
    keys().restore(group, index, CODEC.read(in));
  }
}
