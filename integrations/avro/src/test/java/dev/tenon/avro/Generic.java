package dev.tenon.avro;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Conversions;
import org.apache.avro.Schema;
import org.apache.avro.data.TimeConversions;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.io.DecoderFactory;

/** Avro's own reader and writer, with its own conversions of logical types. */
final class Generic {
  private static final GenericData DATA = new GenericData();

  static {
    List.of(
            new Conversions.DecimalConversion(),
            new Conversions.BigDecimalConversion(),
            new Conversions.UUIDConversion(),
            new TimeConversions.DateConversion(),
            new TimeConversions.TimeMillisConversion(),
            new TimeConversions.TimeMicrosConversion(),
            new TimeConversions.TimestampMillisConversion(),
            new TimeConversions.TimestampMicrosConversion(),
            new TimeConversions.TimestampNanosConversion(),
            new TimeConversions.LocalTimestampMillisConversion(),
            new TimeConversions.LocalTimestampMicrosConversion())
        .forEach(DATA::addLogicalTypeConversion);
  }

  private Generic() {}

  /** A record of these fields, in JSON with single quotes. */
  static Schema schema(String fields) {
    return new Schema.Parser()
        .parse(("{'type':'record','name':'Row','fields':[" + fields + "]}").replace('\'', '"'));
  }

  static GenericRecord row(Schema schema, Object... values) {
    GenericRecord row = new GenericData.Record(schema);
    for (int i = 0; i < values.length; i++) {
      row.put(i, values[i]);
    }
    return row;
  }

  /** From Avro's JSON encoding, with single quotes. */
  static Path write(Path file, String fields, String... rows) throws IOException {
    Schema schema = schema(fields);
    List<GenericRecord> records = new ArrayList<>();
    for (String row : rows) {
      records.add(
          new GenericDatumReader<GenericRecord>(schema)
              .read(null, DecoderFactory.get().jsonDecoder(schema, row.replace('\'', '"'))));
    }
    return write(file, "null", records);
  }

  /** In many small blocks. */
  static Path write(Path file, String codec, List<GenericRecord> rows) throws IOException {
    Schema schema = rows.get(0).getSchema();
    try (var writer = new DataFileWriter<GenericRecord>(new GenericDatumWriter<>(schema, DATA))) {
      writer.setCodec(CodecFactory.fromString(codec)).setSyncInterval(2000);
      writer.create(schema, file.toFile());
      for (GenericRecord row : rows) {
        writer.append(row);
      }
    }
    return file;
  }

  static DataFileReader<GenericRecord> open(Path file) throws IOException {
    return new DataFileReader<>(file.toFile(), new GenericDatumReader<>(null, null, DATA));
  }

  static List<GenericRecord> read(Path file) throws IOException {
    List<GenericRecord> rows = new ArrayList<>();
    try (DataFileReader<GenericRecord> reader = open(file)) {
      reader.forEach(rows::add);
    }
    return rows;
  }
}
