package dev.tenon.benchmarks.questions;

import dev.tenon.Rows;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.benchmarks.questions.Answer.ByAll;
import dev.tenon.benchmarks.questions.Answer.ByRegion;
import dev.tenon.benchmarks.questions.Answer.ByText;
import dev.tenon.benchmarks.questions.Answer.ByTwoTexts;
import dev.tenon.benchmarks.questions.Answer.Correlation;
import dev.tenon.benchmarks.questions.Answer.Largest;
import dev.tenon.benchmarks.questions.Answer.Means;
import dev.tenon.benchmarks.questions.Answer.MedianAndDeviation;
import dev.tenon.benchmarks.questions.Answer.Range;
import dev.tenon.benchmarks.questions.Answer.Reshaped;
import dev.tenon.benchmarks.questions.Answer.SumAndMean;
import dev.tenon.benchmarks.questions.Answer.Sums;
import dev.tenon.benchmarks.tables.Customer;
import dev.tenon.benchmarks.tables.Row;
import dev.tenon.benchmarks.tables.SparseRow;
import dev.tenon.benchmarks.tables.WholeRow;
import dev.tenon.benchmarks.tables.WholeSparseRow;

/**
 * Tenon's side of every workload on a table. A descriptor is compiled against one record, so each
 * of the four row types has its own.
 *
 * @param <R> the row
 */
public interface TenonSteps<R> {
  String Q1 = "aggregate by id1 { v1 = sum(v1) }";
  String Q2 = "aggregate by id1, id2 { v1 = sum(v1) }";
  String Q3 = "aggregate by id3 { v1 = sum(v1), v3 = mean(v3) }";
  String Q4 = "aggregate by id4 { v1 = mean(v1), v2 = mean(v2), v3 = mean(v3) }";
  String Q5 = "aggregate by id6 { v1 = sum(v1), v2 = sum(v2), v3 = sum(v3) }";
  String Q6 = "aggregate by id4, id5 { median = median(v3), deviation = stddev(v3) }";
  String Q7 = "aggregate by id3 { range = max(v1) - min(v2) }";
  String Q8 = "top 2 by v3 desc per id6";
  String Q8_OF_PRESENT = "filter v3 != null; " + Q8;
  String Q9 = "aggregate by id2, id4 { r2 = pow(corr(v1, v2), 2) }";
  String Q10 = "aggregate by id1, id2, id3, id4, id5, id6 { v3 = sum(v3), count = count() }";
  String RESHAPE =
      "filter v2 > 3; set id1 = upper(id1); nest id4, id5, id6 under ids; add total = v1 + v2";
  String JOIN =
      "bring region, rate from customers on id3; aggregate by region { count = count(), amount = sum(v1 * rate) }";

  Rows<ByText> q1(Rows<R> rows);

  Rows<ByTwoTexts> q2(Rows<R> rows);

  Rows<SumAndMean> q3(Rows<R> rows);

  Rows<Means> q4(Rows<R> rows);

  Rows<Sums> q5(Rows<R> rows);

  Rows<MedianAndDeviation> q6(Rows<R> rows);

  Rows<Range> q7(Rows<R> rows);

  Rows<Largest> q8(Rows<R> rows);

  Rows<Correlation> q9(Rows<R> rows);

  Rows<ByAll> q10(Rows<R> rows);

  Rows<Reshaped> reshape(Rows<R> rows);

  Rows<ByRegion> join(Rows<R> rows, Rows<Customer> customers);

  @Transforms
  interface OfRow extends TenonSteps<Row> {
    @Override
    @Steps(Q1)
    Rows<ByText> q1(Rows<Row> rows);

    @Override
    @Steps(Q2)
    Rows<ByTwoTexts> q2(Rows<Row> rows);

    @Override
    @Steps(Q3)
    Rows<SumAndMean> q3(Rows<Row> rows);

    @Override
    @Steps(Q4)
    Rows<Means> q4(Rows<Row> rows);

    @Override
    @Steps(Q5)
    Rows<Sums> q5(Rows<Row> rows);

    @Override
    @Steps(Q6)
    Rows<MedianAndDeviation> q6(Rows<Row> rows);

    @Override
    @Steps(Q7)
    Rows<Range> q7(Rows<Row> rows);

    @Override
    @Steps(Q8)
    Rows<Largest> q8(Rows<Row> rows);

    @Override
    @Steps(Q9)
    Rows<Correlation> q9(Rows<Row> rows);

    @Override
    @Steps(Q10)
    Rows<ByAll> q10(Rows<Row> rows);

    @Override
    @Steps(RESHAPE)
    Rows<Reshaped> reshape(Rows<Row> rows);

    @Override
    @Steps(JOIN)
    Rows<ByRegion> join(Rows<Row> rows, Rows<Customer> customers);
  }

  @Transforms
  interface OfWholeRow extends TenonSteps<WholeRow> {
    @Override
    @Steps(Q1)
    Rows<ByText> q1(Rows<WholeRow> rows);

    @Override
    @Steps(Q2)
    Rows<ByTwoTexts> q2(Rows<WholeRow> rows);

    @Override
    @Steps(Q3)
    Rows<SumAndMean> q3(Rows<WholeRow> rows);

    @Override
    @Steps(Q4)
    Rows<Means> q4(Rows<WholeRow> rows);

    @Override
    @Steps(Q5)
    Rows<Sums> q5(Rows<WholeRow> rows);

    @Override
    @Steps(Q6)
    Rows<MedianAndDeviation> q6(Rows<WholeRow> rows);

    @Override
    @Steps(Q7)
    Rows<Range> q7(Rows<WholeRow> rows);

    @Override
    @Steps(Q8)
    Rows<Largest> q8(Rows<WholeRow> rows);

    @Override
    @Steps(Q9)
    Rows<Correlation> q9(Rows<WholeRow> rows);

    @Override
    @Steps(Q10)
    Rows<ByAll> q10(Rows<WholeRow> rows);

    @Override
    @Steps(RESHAPE)
    Rows<Reshaped> reshape(Rows<WholeRow> rows);

    @Override
    @Steps(JOIN)
    Rows<ByRegion> join(Rows<WholeRow> rows, Rows<Customer> customers);
  }

  @Transforms
  interface OfSparseRow extends TenonSteps<SparseRow> {
    @Override
    @Steps(Q1)
    Rows<ByText> q1(Rows<SparseRow> rows);

    @Override
    @Steps(Q2)
    Rows<ByTwoTexts> q2(Rows<SparseRow> rows);

    @Override
    @Steps(Q3)
    Rows<SumAndMean> q3(Rows<SparseRow> rows);

    @Override
    @Steps(Q4)
    Rows<Means> q4(Rows<SparseRow> rows);

    @Override
    @Steps(Q5)
    Rows<Sums> q5(Rows<SparseRow> rows);

    @Override
    @Steps(Q6)
    Rows<MedianAndDeviation> q6(Rows<SparseRow> rows);

    @Override
    @Steps(Q7)
    Rows<Range> q7(Rows<SparseRow> rows);

    @Override
    @Steps(Q8_OF_PRESENT)
    Rows<Largest> q8(Rows<SparseRow> rows);

    @Override
    @Steps(Q9)
    Rows<Correlation> q9(Rows<SparseRow> rows);

    @Override
    @Steps(Q10)
    Rows<ByAll> q10(Rows<SparseRow> rows);

    @Override
    @Steps(RESHAPE)
    Rows<Reshaped> reshape(Rows<SparseRow> rows);

    @Override
    @Steps(JOIN)
    Rows<ByRegion> join(Rows<SparseRow> rows, Rows<Customer> customers);
  }

  @Transforms
  interface OfWholeSparseRow extends TenonSteps<WholeSparseRow> {
    @Override
    @Steps(Q1)
    Rows<ByText> q1(Rows<WholeSparseRow> rows);

    @Override
    @Steps(Q2)
    Rows<ByTwoTexts> q2(Rows<WholeSparseRow> rows);

    @Override
    @Steps(Q3)
    Rows<SumAndMean> q3(Rows<WholeSparseRow> rows);

    @Override
    @Steps(Q4)
    Rows<Means> q4(Rows<WholeSparseRow> rows);

    @Override
    @Steps(Q5)
    Rows<Sums> q5(Rows<WholeSparseRow> rows);

    @Override
    @Steps(Q6)
    Rows<MedianAndDeviation> q6(Rows<WholeSparseRow> rows);

    @Override
    @Steps(Q7)
    Rows<Range> q7(Rows<WholeSparseRow> rows);

    @Override
    @Steps(Q8_OF_PRESENT)
    Rows<Largest> q8(Rows<WholeSparseRow> rows);

    @Override
    @Steps(Q9)
    Rows<Correlation> q9(Rows<WholeSparseRow> rows);

    @Override
    @Steps(Q10)
    Rows<ByAll> q10(Rows<WholeSparseRow> rows);

    @Override
    @Steps(RESHAPE)
    Rows<Reshaped> reshape(Rows<WholeSparseRow> rows);

    @Override
    @Steps(JOIN)
    Rows<ByRegion> join(Rows<WholeSparseRow> rows, Rows<Customer> customers);
  }
}
