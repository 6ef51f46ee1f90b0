package dev.tenon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StaffSampleTest {
  @TempDir Path input;
  @TempDir Path output;

  @BeforeEach
  void copyTheSampleData() throws IOException {
    for (String table : List.of("employees.csv", "tickets.csv", "projects.csv")) {
      Files.copy(Path.of("data", "staff", table), input.resolve(table));
    }
  }

  @Test
  void printsTheReport() {
    String table =
        """
        Name                Title         Since  City            Open  Done  Hours
        Tock Gearwhistle    Manager       2009   Moonbase North  0     1     1
        Nutmeg Q. Sprocket  Cheese miner  2016   Moonbase North  3     1     9.25
        Fizz Wobblebolt     Rover driver  2019   Far Side        1     0     0
        Ion X. Moonboots    Cheese miner  2021   Far Side        0     2     11.5
        Clank Tinwhisker    Apprentice    2024   Moonbase South  -     -     -

        """;

    Path page = output.resolve("run.html");
    String ending = "Wrote " + report() + "\nThe page of this run is " + page.toUri() + "\n";

    assertThat(run()).isEqualTo(new Run(0, table + ending, ""));
    assertThat(page).content().contains("title\tStaff.report");
  }

  @Test
  void writesTheReportAsJsonLines() throws IOException {
    run();

    List<String> lines = Files.readAllLines(report());
    assertThat(lines).hasSize(5);
    assertThat(lines.get(1))
        .isEqualTo(
            """
            {"id":"e2","name":"Nutmeg Q. Sprocket","title":"Cheese miner","since":2016,\
            "address":{"street":"7 Airlock Lane, Pod 2","city":"Moonbase North"},\
            "work":{"open":3,"done":1,"hours_spent":9.25,\
            "projects":["Deep cheddar shaft","Low-gravity fondue"]}}\
            """);
    assertThat(lines.get(4))
        .isEqualTo(
            """
            {"id":"e5","name":"Clank Tinwhisker","title":"Apprentice","since":2024,\
            "address":{"street":"9 Dust Street","city":"Moonbase South"}}\
            """);
  }

  @Test
  void namesEveryBadRowAndKeepsTheOldReport() throws IOException {
    Files.writeString(report(), "old");
    edit("tickets.csv", "Done,6.5", "Done,lots");
    edit("tickets.csv", "t4,p2", "t4,p9");
    edit("tickets.csv", "t7,p1,e4", "t7,p1,e44");

    Run run = run();

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).startsWith("The page of this run is ").hasLineCount(1);
    assertThat(run.err().lines())
        .satisfiesExactly(
            line -> assertThat(line).isEqualTo("3 problems:"),
            line -> assertThat(line).contains("tickets.csv:2", "hours", "lots"),
            line -> assertThat(line).contains("tickets.csv:5", "there is no project p9"),
            line -> assertThat(line).contains("tickets.csv:8", "there is no employee e44"));
    assertThat(report()).hasContent("old");
  }

  @Test
  void refusesAnEmployeeIdThatStandsTwice() throws IOException {
    edit("employees.csv", "e3,Fizz", "e2,Fizz");

    Run run = run();

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("employees.csv:4", "e2");
  }

  @Test
  void warnsOfAMissingOptionalColumn() throws IOException {
    edit("employees.csv", "Middle Name", "Initial");

    Run run = run();

    assertThat(run.out()).contains("Nutmeg Sprocket");
    assertThat(run.err()).startsWith("Warning: ").contains("middleName").hasLineCount(1);
  }

  private Run run() {
    return Run.sample("staff", input, output);
  }

  private Path report() {
    return output.resolve("report.jsonl");
  }

  private void edit(String table, String old, String changed) throws IOException {
    Path file = input.resolve(table);
    Files.writeString(file, Files.readString(file).replace(old, changed));
  }
}
