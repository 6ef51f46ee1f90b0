package dev.tenon.processor;

import dev.tenon.processor.check.SchemaChecker;
import dev.tenon.processor.check.lines.LineFormats;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.emit.SchemaWriter;
import dev.tenon.processor.model.LineFormat;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.read.LineFormatReader;
import dev.tenon.processor.read.Names;
import dev.tenon.processor.read.Surroundings;
import dev.tenon.processor.read.TypeReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;

/** Takes a {@code @Schema} record to its schema. */
final class SchemaRounds {
  private SchemaRounds() {}

  /** Whether the work is over; if not, it waits for a type from a later round. */
  static boolean attempt(
      Output output, TypeElement element, Surroundings surroundings, boolean last) {
    ProcessingEnvironment environment = output.environment();
    TypeReader reader = new TypeReader(environment, element, surroundings);
    Type type = reader.read(element.asType());
    List<LineFormat> declared = LineFormatReader.read(element, reader);
    if (!surroundings.broken().containsAll(reader.unresolved())) {
      if (last) {
        output.reportUnresolved(element, reader.unresolved());
      }
      return last;
    }
    List<Finding> findings = new ArrayList<>(reader.findings());
    LineFormats lines =
        declared != null && type instanceof RecordType record
            ? LineFormats.check(record, declared)
            : LineFormats.NONE;
    Stream.concat(SchemaChecker.check(type).stream(), lines.faults().stream())
        .forEach(diagnostic -> findings.add(new Finding(Names.locate(element), diagnostic)));
    if (output.report(findings) || !reader.unresolved().isEmpty() || output.isForTool()) {
      output.standIn(Names.of(element).companion("Schema"), element);
    } else {
      output.write(
          SchemaWriter.write(
              (RecordType) type,
              lines.formats(),
              Names.taken(element, environment.getElementUtils(), surroundings),
              reader.suppressedWarnings()),
          element);
    }
    return true;
  }
}
