package dev.tenon.benchmarks.tables;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Jackson's side of reading and writing: shared mappers, a value at a time, no flush for each. */
public final class Jackson {
  private static final CsvMapper CSV =
      CsvMapper.builder().enable(CsvParser.Feature.EMPTY_STRING_AS_NULL).build();
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(
                  JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
          .build();

  private Jackson() {}

  /** The rows of a CSV file with a header. The caller closes them. */
  public static <T> Stream<T> readCsv(Path file, Class<T> type) throws IOException {
    return stream(
        CSV.readerFor(type).with(CsvSchema.emptySchema().withHeader()).readValues(file.toFile()));
  }

  /** The rows of a JSON Lines file. It is closed at their end, or with them. */
  public static <T> Stream<T> readLines(Path file, Class<T> type) throws IOException {
    return stream(JSON.readerFor(type).readValues(file.toFile()));
  }

  /** Writes JSON Lines. */
  public static void writeLines(Iterator<?> rows, Path file) throws IOException {
    try (SequenceWriter out =
        JSON.writer().withRootValueSeparator("\n").writeValues(file.toFile())) {
      while (rows.hasNext()) {
        out.write(rows.next());
      }
    }
  }

  private static <T> Stream<T> stream(MappingIterator<T> rows) {
    return StreamSupport.stream(
            Spliterators.spliteratorUnknownSize(rows, Spliterator.ORDERED), false)
        .onClose(
            () -> {
              try {
                rows.close();
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
  }
}
