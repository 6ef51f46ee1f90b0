package dev.tenon.manual.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.io.connector.FileConnector;
import dev.tenon.io.connector.FileFormat;
import dev.tenon.manual.Javac;
import dev.tenon.manual.Manual;
import dev.tenon.testkit.ConnectorContract;
import dev.tenon.testkit.Kind;
import dev.tenon.testkit.Store;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** The connector that the manual builds keeps the contract. */
class ConnectorsPageTest extends ConnectorContract {
  @TempDir static Path classes;
  private static URLClassLoader loader;
  private static FileFormat forms;

  @TempDir Path folder;

  @BeforeAll
  static void compile() throws Exception {
    Source source = Scaffold.wholeFile(Manual.blocks(Manual.page("connectors.md"), "java").get(0));
    assertThat(Javac.compile(List.of(source), classes)).isEmpty();
    loader = new URLClassLoader(new URL[] {classes.toUri().toURL()});
    forms = (FileFormat) loader.loadClass("forms.Forms").getConstructor().newInstance();
  }

  @AfterAll
  static void close() throws IOException {
    loader.close();
  }

  @Override
  protected Store emptyStore() {
    Path file = folder.resolve("rows.forms");
    return new Store() {
      @Override
      public <T> Sink<T> sink(RecordSchema<T> schema) {
        return new FileConnector<>(schema, forms).write(file);
      }

      @Override
      public <T> Rows<T> rows(RecordSchema<T> schema) {
        return new FileConnector<>(schema, forms).read(file);
      }
    };
  }

  @Override
  protected Set<Kind> unsupported() {
    return EnumSet.range(Kind.RECORDS, Kind.RECURSION);
  }
}
