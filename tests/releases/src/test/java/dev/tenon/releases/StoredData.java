package dev.tenon.releases;

import dev.tenon.releases.stored.Place;
import dev.tenon.releases.stored.Reading;
import dev.tenon.releases.stored.Writing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;

/**
 * The files and tables that a release has written, by compiling the package {@code stored} with its
 * processor and running that on its jars.
 */
final class StoredData implements AutoCloseable {
  private static final Path PROGRAM = Path.of("src/test/java/dev/tenon/releases/stored");

  /** Today's, for both sides: a driver is the user's, and H2 may not open an older one's file. */
  private static final List<String> DRIVERS = List.of("h2", "postgresql", "sqlite-jdbc");

  private final Release release;
  private final Path scratch;
  private final Path classes;
  private final Place place;

  StoredData(Release release, Path scratch) throws IOException {
    this.release = release;
    this.scratch = scratch;
    classes = Files.createTempDirectory(scratch, "classes");
    place = new Place(Files.createTempDirectory(scratch, "stored"));
  }

  Place place() {
    return place;
  }

  void write() throws IOException, InterruptedException, SQLException {
    ClassPath then =
        release
            .jars()
            .then(ClassPath.of(DRIVERS.stream().map(ClassPath.today()::jar).toArray(Path[]::new)));
    for (String format : List.of("excel", "parquet", "jdbc")) {
      then = then.then(release.libraries("integrations/" + format));
    }
    Jdk.javac(then, List.of(PROGRAM), classes).assertSuccess();
    place.createSchema();
    List<String> arguments = List.of(Writing.class.getName(), place.folder().toString());
    Jdk.java(ClassPath.of(classes).then(then), arguments, scratch).assertSuccess();
  }

  /** Reads on today's jars, with the classes that wrote. */
  Findings readByTheReleasesClasses() throws IOException, InterruptedException {
    return read("stored, read by its classes", ClassPath.of(classes).then(ClassPath.today()));
  }

  /** Reads on today's jars, with the classes that Maven has just compiled. */
  Findings readByTodaysClasses() throws IOException, InterruptedException {
    return read("stored, read by today's classes", ClassPath.today());
  }

  private Findings read(String check, ClassPath classPath)
      throws IOException, InterruptedException {
    List<String> options = List.of("-D" + Reading.FOLDER + "=" + place.folder());
    return new TestRun(classPath, List.of(Reading.class.getName()), options, scratch)
        .findings(release + " " + check, scratch);
  }

  @Override
  public void close() throws SQLException {
    place.dropSchema();
  }
}
