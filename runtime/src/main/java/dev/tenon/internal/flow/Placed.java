package dev.tenon.internal.flow;

import dev.tenon.spi.Batch;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.function.Consumer;

/** A row with its origin, where no batch holds that. */
public record Placed<T>(T row, long origin) {
  public static <T> void each(Batch<T> batch, Consumer<Placed<T>> action) {
    for (int i = 0; i < batch.size(); i++) {
      action.accept(new Placed<>(batch.row(i), batch.origin(i)));
    }
  }

  public static <T> Codec<Placed<T>> codec(Codec<T> rows) {
    return new Codec<>() {
      @Override
      public void write(Placed<T> placed, Encoder out) {
        out.startObject();
        rows.write(placed.row, out);
        out.putLong(placed.origin);
      }

      @Override
      public Placed<T> read(Decoder in) {
        return new Placed<>(rows.read(in), in.getLong());
      }
    };
  }
}
