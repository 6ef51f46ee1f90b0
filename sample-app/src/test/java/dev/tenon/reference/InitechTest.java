package dev.tenon.reference;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tenon.Rows;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Naming;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.io.Csv;
import dev.tenon.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The report that Gallia makes of three tables, from Anthony Cros's gallia-medium-article. */
class InitechTest {
  @Schema
  record Employee(
      @Field("Employee ID") String id,
      String firstName,
      Optional<String> middleName,
      String lastName,
      LocalDate dob,
      int addressNumber,
      String addressStreet,
      String addressCity,
      int addressZip,
      String title,
      int tpsReports,
      String employeeSatisfaction,
      @Field("Good for the company?") boolean good,
      String comment) {}

  enum Status {
    OPEN,
    IN_PROGRESS,
    RESOLVED
  }

  @Schema
  record Issue(String projectId, String employeeId, Status status) {}

  @Schema
  record Project(String id, String name) {}

  record Name(String last, String given) {}

  record Address(int number, String street, String city, int zip) {}

  record Counts(
      @Field("OPEN") Optional<Long> open,
      @Field("IN_PROGRESS") Optional<Long> inProgress,
      @Field("RESOLVED") Optional<Long> resolved) {}

  @Schema(naming = Naming.SNAKE_CASE)
  record Report(
      int age,
      String title,
      int tpsReports,
      int satisfactionLevel,
      boolean toFire,
      String comment,
      Name name,
      Address address,
      boolean isManager,
      Optional<Counts> issues) {}

  @Transforms
  interface Initech {
    @Steps(
        """
        let work = {
          from issues
          bring name -> project from projects on projectId == id
          filter project in ["W2K", "W3K"]
          group by employeeId as issues
          within issues { pivot status using count() }
        }
        rename firstName -> first, middleName -> middle, lastName -> last
        nest first, middle, last under name
        fuse name.given = name.first + ", " + (name.middle ?? "N/A")
        renest address
        add isManager = title == "Manager"
        fuse age = ageIn($year, dob)
        fuse toFire = !good
        fuse satisfactionLevel = match employeeSatisfaction {
          "Abysmal" -> 0, "Poor" -> 3, "Greaaat" -> 10
        }
        bring issues from work on id == employeeId
        """)
    Rows<Report> report(
        Rows<Employee> employees, Rows<Issue> issues, Rows<Project> projects, int year);

    static int ageIn(int year, LocalDate born) {
      return year - born.getYear();
    }
  }

  @Test
  void makesGalliasReport(@TempDir Path folder) throws IOException {
    Path written = folder.resolve("report.jsonl");

    new InitechTest_InitechImpl()
        .report(
            Csv.of(InitechTest_EmployeeSchema.INSTANCE).read(file("employees.tsv")),
            Csv.of(InitechTest_IssueSchema.INSTANCE).read(file("issues.tsv")),
            Csv.of(InitechTest_ProjectSchema.INSTANCE).read(file("projects.tsv")),
            2021)
        .writeTo(Json.lines(InitechTest_ReportSchema.INSTANCE).write(written));

    assertThat(parsed(written)).hasSize(4).isEqualTo(parsed(file("output.jsonl")));
  }

  private static Path file(String name) {
    return ReferenceData.file("initech", name);
  }

  private static List<JsonNode> parsed(Path file) throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    List<JsonNode> objects = new ArrayList<>();
    for (String line : Files.readAllLines(file)) {
      objects.add(mapper.readTree(line));
    }
    return objects;
  }
}
