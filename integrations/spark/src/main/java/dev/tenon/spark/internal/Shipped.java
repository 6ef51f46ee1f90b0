package dev.tenon.spark.internal;

import dev.tenon.TenonException;
import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.spi.Stage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.JavaSerializer;
import scala.reflect.ClassTag;

/**
 * An object that holds users' code or values, serialized in the driver. What cannot be sent is thus
 * refused before any job starts, and in words that name it.
 */
final class Shipped<V> implements Serializable {
  private static final long serialVersionUID = 1;

  private final byte[] bytes;

  Shipped(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Stands in the stream for a parameter that is not serializable. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
  private record Coded(Stage.CodecOf<?> codec, byte[] value) implements Serializable {
    static <P> Coded of(Stage.Parameter<P> parameter) {
      ByteEncoder out = new ByteEncoder();
      parameter.codec().get().write(parameter.value(), out);
      return new Coded(parameter.codec(), out.take());
    }

    private Object readResolve() {
      return codec.get().read(new ByteDecoder(value));
    }
  }

  /**
   * Serializes a value.
   *
   * @param what its description, for the error
   */
  static <V> Shipped<V> of(String what, V value) {
    try {
      return new Shipped<>(serialize(value));
    } catch (NotSerializableException e) {
      throw new TenonException(
          ("cannot send " + what + " to Spark's tasks: it holds a " + e.getMessage())
              + ", which is not Serializable",
          e);
    } catch (IOException e) {
      throw new TenonException("cannot send " + what + " to Spark's tasks: " + e, e);
    }
  }

  static byte[] serialize(Object value) throws IOException {
    IdentityHashMap<Object, Coded> standIns = new IdentityHashMap<>();
    if (value instanceof Stage<?, ?> stage) {
      stage.codedParameters().stream()
          .filter(parameter -> parameter.value() != null)
          .forEach(parameter -> standIns.put(parameter.value(), Coded.of(parameter)));
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new Replacing(bytes, standIns)) {
      out.writeObject(value);
    }
    return bytes.toByteArray();
  }

  private static final class Replacing extends ObjectOutputStream {
    private final IdentityHashMap<Object, Coded> standIns;

    Replacing(OutputStream out, IdentityHashMap<Object, Coded> standIns) throws IOException {
      super(out);
      this.standIns = standIns;
      enableReplaceObject(true);
    }

    @Override
    protected Object replaceObject(Object object) {
      Coded standIn = standIns.get(object);
      return standIn == null ? object : standIn;
    }
  }

  byte[] bytes() {
    return bytes;
  }

  /** A copy of the value. Spark's own stream finds the application's classes. */
  V get() {
    return new JavaSerializer(new SparkConf(false))
        .newInstance()
        .deserialize(ByteBuffer.wrap(bytes), ClassTag.<V>apply(Object.class));
  }
}
