package dev.tenon.samples.staff;

import dev.tenon.Engine;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.io.Csv;
import dev.tenon.io.Json;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads employees.csv, tickets.csv and projects.csv, and writes report.jsonl. */
public final class StaffSample {
  private StaffSample() {}

  /** Writes the report and prints it. Bad input leaves an earlier report as it was. */
  public static void run(Engine engine, Path input, Path output, PrintStream out) {
    Rows<Employee> employees = Csv.of(EmployeeSchema.INSTANCE).read(input.resolve("employees.csv"));
    Rows<Ticket> tickets = Csv.of(TicketSchema.INSTANCE).read(input.resolve("tickets.csv"));
    Rows<Project> projects = Csv.of(ProjectSchema.INSTANCE).read(input.resolve("projects.csv"));

    Path file = output.resolve("report.jsonl");
    List<Report> report = new ArrayList<>();
    engine.run(
        new StaffImpl().report(employees, tickets, projects),
        Sink.all(Json.lines(ReportSchema.INSTANCE).write(file), Sink.into(report)));

    new TextTable<>(report)
        .column("Name", Report::name)
        .column("Title", Report::title)
        .column("Since", Report::since)
        .column("City", row -> row.address().city())
        .column("Open", ofWork(Report.Work::open))
        .column("Done", ofWork(Report.Work::done))
        .column("Hours", ofWork(Report.Work::hoursSpent))
        .print(out);
    out.println("Wrote " + file);
  }

  private static Function<Report, Object> ofWork(Function<Report.Work, Object> value) {
    return row -> row.work().map(value).orElse("-");
  }
}
