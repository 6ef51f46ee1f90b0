package dev.tenon.manual.steps;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** An example as the Java that a user would write: records, a descriptor, and a call of it. */
final class Program extends SimpleJavaFileObject {
  private static final String TEMPLATE =
      """
      package %s;

      import dev.tenon.*;
      import dev.tenon.annotations.*;
      import java.math.*;
      import java.time.*;
      import java.util.*;
      import java.util.stream.*;

      public class Start {
        public static Rows<?> rows() {
          return new DescriptorImpl().run(%s);
        }
      }

      %s

      @Transforms
      interface Descriptor {
      %s

      @DeriveResult
      @Steps(\"""
      %s
      \""")
      Rows<Result> run(%s);
      }
      """;

  private final String packageName;
  private final Example example;

  Program(String packageName, Example example) {
    super(URI.create("example:///" + packageName + "/Start.java"), Kind.SOURCE);
    this.packageName = packageName;
    this.example = example;
  }

  Example example() {
    return example;
  }

  String startClass() {
    return packageName + ".Start";
  }

  /** Whether a file is this one, or was generated for it. */
  boolean owns(JavaFileObject file) {
    return file != null && file.toUri().getPath().contains("/" + packageName + "/");
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    List<String> declarations = new ArrayList<>();
    List<String> parameters = new ArrayList<>();
    List<String> arguments = new ArrayList<>();
    for (Map.Entry<String, String> input : example.inputs().entrySet()) {
      String name = input.getKey().replace("$", "");
      List<Value> values = Value.parse(input.getValue());
      JavaType type = JavaType.of(values, name.equals("rows") ? "Row" : "Of_" + name, declarations);
      if (input.getKey().startsWith("$")) {
        parameters.add(type.name() + " " + name);
        arguments.add(type.expression().apply(values.get(0)));
      } else {
        parameters.add("Rows<" + type.name() + "> " + name);
        arguments.add("Rows.of(" + type.list().expression().apply(new Value.Items(values)) + ")");
      }
    }
    return TEMPLATE.formatted(
        packageName,
        String.join(", ", arguments),
        String.join("\n", declarations),
        example.parts().getOrDefault("java", ""),
        example.steps(),
        String.join(", ", parameters));
  }
}
