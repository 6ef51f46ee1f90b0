package dev.tenon.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.Source;
import dev.tenon.spark.Sales.Region;
import dev.tenon.spark.Sales.Sale;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's own source and sink run in tasks when they are serializable. */
class OwnEndsTest {
  private static String place() {
    return TaskContext.get() == null ? "driver" : "task";
  }

  private record OneSale(long id) implements Source.Split<Sale>, Serializable {
    @Override
    public String name() {
      return "sale " + id;
    }

    @Override
    public Source.Reader<Sale> open() {
      return output -> {
        output.row(new Sale(id, Region.EAST, 1, 1, place()), 0);
        return false;
      };
    }
  }

  private record Notes(String folder) implements Sink.Write<Sale>, Serializable {
    @Override
    public Sink.Writer<Sale> writer(int part) throws IOException {
      BufferedWriter out = Files.newBufferedWriter(Path.of(folder, "part" + part));
      return new Sink.Writer<>() {
        @Override
        public void write(Sale sale) throws IOException {
          out.write(sale.id() + " read in " + sale.note() + ", written in " + place());
        }

        @Override
        public void close() throws IOException {
          out.close();
        }
      };
    }

    @Override
    public void commit() throws IOException {
      Files.writeString(Path.of(folder, "committed"), place());
    }

    @Override
    public void abort() {}
  }

  @Test
  void tasksReadAndWriteAndTheDriverCommits(@TempDir Path folder) {
    Source<Sale> source = () -> List.of(new OneSale(7), new OneSale(8));
    SparkSession spark = Sessions.local().getOrCreate();
    try {
      SparkEngine.on(spark)
          .run(
              new SalesImpl().failingOnce(Rows.from(source), -1, ""),
              () -> new Notes(folder.toString()));
    } finally {
      spark.stop();
    }

    assertThat(folder.resolve("part0")).hasContent("7 read in task, written in task");
    assertThat(folder.resolve("part1")).hasContent("8 read in task, written in task");
    assertThat(folder.resolve("committed")).hasContent("driver");
  }
}
