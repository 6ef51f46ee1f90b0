package dev.tenon.samples.tickets;

import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.classification.NaiveBayes;
import org.apache.spark.ml.feature.CountVectorizer;
import org.apache.spark.ml.feature.IndexToString;
import org.apache.spark.ml.feature.StopWordsRemover;
import org.apache.spark.ml.feature.StringIndexer;
import org.apache.spark.ml.feature.StringIndexerModel;
import org.apache.spark.ml.feature.Tokenizer;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Plain MLlib: Naive Bayes on the counts of words. */
final class Classifier {
  private Classifier() {}

  /** Learns from the columns {@code text} and {@code category}. The model adds {@code guess}. */
  static PipelineModel train(Dataset<Row> examples) {
    StringIndexerModel labels =
        new StringIndexer().setInputCol("category").setOutputCol("label").fit(examples);
    PipelineStage[] stages = {
      new Tokenizer().setInputCol("text").setOutputCol("words"),
      new StopWordsRemover().setInputCol("words").setOutputCol("terms"),
      new CountVectorizer().setInputCol("terms").setOutputCol("features"),
      new NaiveBayes(),
      new IndexToString()
          .setInputCol("prediction")
          .setOutputCol("guess")
          .setLabels(labels.labelsArray()[0])
    };
    return new Pipeline().setStages(stages).fit(labels.transform(examples));
  }
}
