package dev.tenon.avro;

import dev.tenon.RecordSchema;
import dev.tenon.SchemaField;
import dev.tenon.Sink;
import dev.tenon.io.connector.DocumentReader;
import dev.tenon.io.connector.FileFormat;
import dev.tenon.io.connector.FileRange;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;

/** Container files. A range has the blocks whose leading marker starts in it. */
record AvroFormat(Avro.Codec codec, DecimalType decimals) implements FileFormat.Splittable {
  @Override
  public String extension() {
    return ".avro";
  }

  @Override
  public DocumentReader read(FileRange file, RecordSchema<?> schema, List<SchemaField> needed)
      throws IOException {
    return Container.open(file, container -> new AvroRows(container, schema, needed));
  }

  @Override
  public long lines(FileRange range) throws IOException {
    try (Container container = Container.open(range, opened -> opened)) {
      return container.countRows();
    }
  }

  @Override
  public <T> Writing<T> writing(RecordSchema<T> schema) {
    Encoding encoding = new Encodings(decimals).ofRecord(schema);
    return new Writing<>() {
      @Override
      public void check(T row) {
        Object unused = encoding.datum().apply(row);
      }

      @Override
      public Sink.Writer<T> start(OutputStream out) throws IOException {
        DataFileWriter<Object> file = new DataFileWriter<>(new GenericDatumWriter<>());
        file.setCodec(codecFactory()).setFlushOnEveryBlock(false);
        file.create(encoding.schema(), out);
        return new Sink.Writer<>() {
          @Override
          public void write(T row) throws IOException {
            file.append(encoding.datum().apply(row));
          }

          @Override
          public void close() throws IOException {
            file.close();
          }
        };
      }
    };
  }

  private CodecFactory codecFactory() {
    return switch (codec) {
      case NONE -> CodecFactory.nullCodec();
      case DEFLATE -> CodecFactory.deflateCodec(CodecFactory.DEFAULT_DEFLATE_LEVEL);
      case SNAPPY -> CodecFactory.fromString("snappy");
      case ZSTANDARD -> CodecFactory.zstandardCodec(CodecFactory.DEFAULT_ZSTANDARD_LEVEL);
      case BZIP2 -> CodecFactory.bzip2Codec();
      case XZ -> CodecFactory.xzCodec(CodecFactory.DEFAULT_XZ_LEVEL);
    };
  }
}
