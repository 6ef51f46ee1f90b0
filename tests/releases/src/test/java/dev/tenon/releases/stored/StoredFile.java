package dev.tenon.releases.stored;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.excel.Excel;
import dev.tenon.io.Csv;
import dev.tenon.io.Json;
import dev.tenon.io.JsonArray;
import dev.tenon.parquet.Parquet;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Function;

/** A file, its rows, and the format that writes and reads it. */
record StoredFile<T>(
    String name, List<T> rows, Function<Path, Sink<T>> writer, Function<Path, Rows<T>> reader) {

  private static final List<Specimen> SPECIMENS = Specimen.all(ZoneOffset.ofHoursMinutes(5, 30));

  static List<StoredFile<?>> all() {
    Csv<Specimen> csv = Csv.of(SpecimenSchema.INSTANCE);
    Excel<Specimen> excel = Excel.of(SpecimenSchema.INSTANCE);
    return List.of(
        csv("plain.csv", csv),
        csv("tabs.tsv", csv),
        csv("packed.csv.gz", csv),
        csv("semicolons.csv", csv.separator(';').decimalMark(',').missing("NA")),
        csv("headless.csv", csv.noHeader()),
        csv("encoded.csv", csv.charset(Charset.forName("GB18030"))),
        excel("plain.xlsx", excel),
        excel("placed.xlsx", excel.sheet("March").range("B3").missing("NA")),
        excel("headless.xlsx", excel.noHeader()),
        lines("specimens.jsonl", SpecimenSchema.INSTANCE, SPECIMENS),
        lines("drawings.jsonl.gz", DrawingSchema.INSTANCE, Drawing.all()),
        lines("trees.jsonl", Drawing_TreeSchema.INSTANCE, Drawing.trees()),
        array("specimens.json", Json.array(SpecimenSchema.INSTANCE), SPECIMENS),
        array("drawings.json", Json.array(DrawingSchema.INSTANCE).at("/data/items"), Drawing.all()),
        parquet("specimens.parquet", SpecimenSchema.INSTANCE, SPECIMENS),
        parquet("drawings.parquet", DrawingSchema.INSTANCE, Drawing.all()));
  }

  void write(Path folder) {
    Rows.of(rows).writeTo(writer.apply(folder.resolve(name)));
  }

  Rows<T> read(Path folder) {
    return reader.apply(folder.resolve(name));
  }

  private static StoredFile<Specimen> csv(String name, Csv<Specimen> format) {
    return new StoredFile<>(name, SPECIMENS, format::write, format::read);
  }

  private static StoredFile<Specimen> excel(String name, Excel<Specimen> format) {
    return new StoredFile<>(name, SPECIMENS, format::write, format::read);
  }

  private static <T> StoredFile<T> lines(String name, RecordSchema<T> schema, List<T> rows) {
    return new StoredFile<>(name, rows, Json.lines(schema)::write, Json.lines(schema)::read);
  }

  private static <T> StoredFile<T> array(String name, JsonArray<T> format, List<T> rows) {
    return new StoredFile<>(name, rows, format::write, format::read);
  }

  private static <T> StoredFile<T> parquet(String name, RecordSchema<T> schema, List<T> rows) {
    return new StoredFile<>(name, rows, Parquet.of(schema)::write, Parquet.of(schema)::read);
  }
}
