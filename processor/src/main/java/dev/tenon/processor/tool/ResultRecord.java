package dev.tenon.processor.tool;

import dev.tenon.processor.check.DescriptorChecker;
import dev.tenon.processor.emit.RecordWriter;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.outline.RoundedFields;
import org.jspecify.annotations.Nullable;

/** For Tenon's own tools: the record that {@code @DeriveResult} would make, for a user to keep. */
public final class ResultRecord {
  private ResultRecord() {}

  /** The source of its file, or null if the method's steps have mistakes. */
  public static @Nullable String sourceFor(Descriptor descriptor, Method declared, JavaName name) {
    Method method = declared.beforeDerivation();
    DescriptorChecker.Derived result =
        DescriptorChecker.derive(descriptor.replacing(declared, method), method);
    return result.rows() == null
        ? null
        : RecordWriter.writeToKeep(
            name, (Struct) result.rows().row().type(), RoundedFields.of(result.rows()));
  }
}
