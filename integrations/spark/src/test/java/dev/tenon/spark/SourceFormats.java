package dev.tenon.spark;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.excel.Excel;
import dev.tenon.io.Csv;
import dev.tenon.io.Json;
import dev.tenon.parquet.Parquet;
import dev.tenon.processor.proof.FileFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Each format that can be both written and read, with its files in one folder. */
record SourceFormats(Path folder, String extension) implements FileFormat {
  static List<FileFormat> in(Path folder) {
    return Stream.of("csv", "parquet", "jsonl", "json", "xlsx")
        .<FileFormat>map(extension -> new SourceFormats(folder, extension))
        .toList();
  }

  @Override
  public Path fileFor(String parameter) {
    return folder.resolve(parameter + "." + extension);
  }

  /** An array's bracket has a line of its own. */
  @Override
  public int headerLines() {
    return List.of("csv", "json", "xlsx").contains(extension) ? 1 : 0;
  }

  @Override
  public <T> Sink<T> write(RecordSchema<T> schema, Path file) {
    return switch (extension) {
      case "csv" -> Csv.of(schema).write(file);
      case "parquet" -> Parquet.of(schema).write(file);
      case "jsonl" -> Json.lines(schema).write(file);
      case "json" -> Json.array(schema).write(file);
      default -> Excel.of(schema).write(file);
    };
  }

  @Override
  public <T> Rows<T> read(RecordSchema<T> schema, Path file) {
    return switch (extension) {
      case "csv" -> Csv.of(schema).read(file);
      case "parquet" -> Parquet.of(schema).read(file);
      case "jsonl" -> Json.lines(schema).read(file);
      case "json" -> Json.array(schema).read(file);
      default -> Excel.of(schema).read(file);
    };
  }

  @Override
  public String toString() {
    return extension;
  }
}
