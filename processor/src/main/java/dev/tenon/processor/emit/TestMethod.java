package dev.tenon.processor.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.plan.Column;
import dev.tenon.processor.plan.Reads;
import dev.tenon.processor.plan.RowTest;
import dev.tenon.processor.plan.Stage;
import java.util.List;
import java.util.stream.Collectors;

/** The static method that tells whether a row passes one of the tests with which a stage starts. */
record TestMethod(Unit unit, RowTest test, StageMethod signature) {
  private static final int COLUMNS_IN_A_NAME = 2;

  /** Named such as {@code totalsAcceptsShipDate}. */
  static TestMethod of(Unit unit, Stage stage, RowTest test, String method) {
    Reads reads = Reads.of(unit.liveness, stage.row(), List.of(), test.condition());
    String subject =
        stage.allColumns().stream()
            .filter(reads::has)
            .limit(COLUMNS_IN_A_NAME)
            .map(Column::field)
            .map(field -> Words.upperFirst(field.name()))
            .collect(Collectors.joining("And"));
    return new TestMethod(
        unit,
        test,
        new StageMethod(unit, stage, unit.memberName(method + "Accepts" + subject), reads));
  }

  MethodSpec write() {
    Body body = new Body(unit);
    MethodSpec.Builder method = signature.start(body).returns(TypeName.BOOLEAN);
    body.comment(test.site());
    body.expressions.into(test.condition(), body::finishWith);
    return body.print(method);
  }
}
