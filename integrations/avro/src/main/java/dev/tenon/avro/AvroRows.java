package dev.tenon.avro;

import dev.tenon.FieldType;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.io.connector.DocumentReader;
import dev.tenon.io.connector.UnfitValueException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.jspecify.annotations.Nullable;

/** The rows of a container's blocks, as documents. */
final class AvroRows implements DocumentReader {
  private final Container container;
  private final Decodings decodings;
  private final Decoding row;
  private BinaryDecoder block = DecoderFactory.get().binaryDecoder(new byte[0], null);
  private long rowsLeft;

  AvroRows(Container container, RecordSchema<?> schema, List<SchemaField> needed) {
    this.container = container;
    decodings = new Decodings(container.name());
    row = decodings.ofRow(container.schema(), schema, needed);
  }

  @Override
  public List<Problem> warnings() {
    return decodings.warnings();
  }

  @Override
  @SuppressWarnings("ByteBufferBackingArray") // Avro's own reader takes a block in the same way.
  public @Nullable Map<String, ?> next() throws IOException {
    while (rowsLeft == 0) {
      Container.Block next = container.nextBlock();
      if (next == null) {
        return null;
      }
      ByteBuffer bytes = next.bytes();
      block =
          DecoderFactory.get()
              .binaryDecoder(
                  bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining(), block);
      rowsLeft = next.rows();
    }
    Object value;
    try {
      value = row.read(block);
      if (--rowsLeft == 0 && !block.isEnd()) {
        throw new IOException("bytes are left after its last row");
      }
    } catch (IOException | AvroRuntimeException | UnsupportedOperationException e) {
      throw container.damaged("a block does not follow the file's schema", e);
    }
    if (value instanceof Decodings.Named document) {
      return document.fields();
    }
    throw new UnfitValueException(String.valueOf(value), "is not a record");
  }

  @Override
  public Object plain(Object stored, FieldType wanted) {
    if (stored instanceof UnfitValueException unfit) {
      throw unfit;
    } else if (stored instanceof Decodings.Named record) {
      if (record.isOneOfSeveral() || wanted instanceof FieldType.SealedOf) {
        record.fields().put(TYPE_KEY, record.name());
      }
      return record.fields();
    }
    return stored;
  }

  @Override
  public void close() throws IOException {
    container.close();
  }
}
