package dev.tenon.io.internal.connector;

import dev.tenon.Sink;
import dev.tenon.Source;
import dev.tenon.internal.cluster.Cluster;
import dev.tenon.io.connector.FileFormat;
import dev.tenon.io.internal.files.ByteRange;
import dev.tenon.io.internal.files.Destination;
import dev.tenon.io.internal.files.FileSink;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.RowEncoder;
import dev.tenon.io.internal.files.StoredFile;
import dev.tenon.io.internal.files.TaskFormat;
import dev.tenon.spi.GeneratedSchema;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** A record in a connector's format. */
public record DocumentFormat<T>(GeneratedSchema<T> schema, FileFormat format)
    implements TaskFormat<T> {
  @Override
  public String extensionFor(String name) {
    return format.extension();
  }

  @Override
  public Source.Split<T> split(Input whole) {
    return new DocumentSplit<>(this, InputRange.whole(whole));
  }

  @Override
  public Source.Split<T> piece(Input whole, ByteRange range) {
    return new DocumentSplit<>(this, new InputRange(whole, range.from(), range.to()));
  }

  /** Tasks count the lines of each piece but a file's last, so that the next knows its first. */
  @Override
  public List<List<ByteRange>> cut(List<StoredFile> files, long pieceBytes, Cluster cluster) {
    if (!(format instanceof FileFormat.Splittable splittable)) {
      return files.stream().map(unused -> List.<ByteRange>of()).toList();
    }
    List<List<ByteRange>> ranges =
        files.stream().map(file -> ByteRange.cover(file.input().size(), pieceBytes)).toList();
    List<Count> jobs = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      for (ByteRange range : ranges.get(i).subList(0, ranges.get(i).size() - 1)) {
        jobs.add(new Count(splittable, files.get(i), range));
      }
    }
    Iterator<Long> counts = (jobs.isEmpty() ? List.<Long>of() : cluster.run(jobs)).iterator();
    return ranges.stream().map(ofFile -> numbered(ofFile, counts)).toList();
  }

  private static List<ByteRange> numbered(List<ByteRange> ranges, Iterator<Long> counts) {
    List<ByteRange> numbered = new ArrayList<>();
    long lines = 0;
    for (int i = 0; ranges.size() > 1 && i < ranges.size(); i++) {
      lines += i == 0 ? 0 : counts.next();
      numbered.add(new ByteRange(ranges.get(i).from(), ranges.get(i).to(), lines));
    }
    return numbered;
  }

  private record Count(FileFormat.Splittable format, StoredFile file, ByteRange range)
      implements Cluster.Job<Long> {
    @Override
    public Long call() {
      return new InputRange(file.input(), range.from(), range.to()).lines(format);
    }
  }

  @Override
  public FileSink<T> sink(Destination destination) {
    FileFormat.Writing<T> writing = format.writing(schema);
    RowEncoder.Factory<T> encoders =
        out -> new Encoder<>(writing.start(CloseShieldOutputStream.wrap(out)), out);
    return new FileSink<>(
        schema,
        destination,
        encoders.limitedBy(row -> LoaderWrite.problemsOf(row, writing::check)),
        null,
        this);
  }

  private record Encoder<T>(Sink.Writer<T> writer, OutputStream out) implements RowEncoder<T> {
    @Override
    public void write(T row) throws IOException {
      writer.write(row);
    }

    @Override
    public void flush() {}

    @Override
    public void finish() throws IOException {
      writer.close();
      out.close();
    }
  }
}
