package dev.tenon.samples.tickets;

import dev.tenon.Rows;
import dev.tenon.io.Csv;
import dev.tenon.samples.tickets.Tickets.Labelled;
import dev.tenon.samples.tickets.Tickets.Score;
import dev.tenon.samples.tickets.Tickets.Ticket;
import dev.tenon.spark.SparkEngine;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import org.apache.hadoop.fs.Path;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Two pipelines: one trains and saves a model, and the other loads it and tags new tickets. */
public final class TicketsSample {
  private static final Tickets TICKETS = new TicketsImpl();

  private TicketsSample() {}

  /** Takes the folder of labelled.csv and new.csv, and a folder for the results. */
  public static void main(String[] args) throws IOException {
    if (args.length != 2) {
      System.err.println("Usage: TicketsSample INPUT_FOLDER OUTPUT_FOLDER");
      System.exit(2);
    }
    SparkSession spark = SparkSession.builder().appName("Tickets").getOrCreate();
    try {
      run(SparkEngine.on(spark), args[0], args[1], System.out);
    } finally {
      spark.stop();
    }
  }

  static void run(SparkEngine engine, String input, String output, PrintStream out)
      throws IOException {
    String model = new Path(output, "model").toString();
    Score score = train(engine, new Path(input, "labelled.csv").toUri(), model);
    out.println("Saved " + model);
    out.println(
        "Accuracy: " + score.right() + " of " + score.tickets() + " tickets held out of training");

    Path review = new Path(output, "review");
    long written = tag(engine, new Path(input, "new.csv").toUri(), model, review.toUri());
    out.println("Wrote " + written + " tagged tickets to " + review);
  }

  private static Score train(SparkEngine engine, URI labelled, String saved) throws IOException {
    Rows<Labelled> examples =
        TICKETS.examples(Csv.of(Tickets_LabelledSchema.INSTANCE).read(labelled));
    Dataset<Row> learnt =
        engine.dataset(TICKETS.share(examples, false), Tickets_LabelledSchema.INSTANCE);
    Dataset<Row> heldOut =
        engine.dataset(TICKETS.share(examples, true), Tickets_LabelledSchema.INSTANCE);

    PipelineModel model = Classifier.train(learnt);
    model.write().overwrite().save(saved);

    return engine
        .toList(
            TICKETS.score(engine.rows(model.transform(heldOut), Tickets_GuessedSchema.INSTANCE)))
        .get(0);
  }

  private static long tag(SparkEngine engine, URI tickets, String saved, URI review) {
    Rows<Ticket> clean = TICKETS.clean(Csv.of(Tickets_TicketSchema.INSTANCE).read(tickets));
    Dataset<Row> tagged =
        PipelineModel.load(saved).transform(engine.dataset(clean, Tickets_TicketSchema.INSTANCE));
    return engine
        .run(
            TICKETS.forReview(engine.rows(tagged, Tickets_TaggedSchema.INSTANCE)),
            Csv.of(Tickets_ReviewSchema.INSTANCE).write(review))
        .rowsWritten();
  }
}
